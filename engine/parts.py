"""A stored table is a head and many parts: JSON texts in folders, each fetched only when it is first asked for."""

import base64
import json
import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from engine.errors import DamagedTableError

Key = tuple[str, str]
"""A folder and a name."""
Patch = Mapping[Key, str | None]
"""None is a part that is not there."""

FEW = 8
"""Past this many of one folder's parts, it is cheaper to fetch them all."""


class Cabinet(Protocol):
    """Where one table's parts are kept."""

    def part(self, folder: str, name: str) -> str | None: ...

    def folder(self, folder: str) -> Mapping[str, str]:
        """Its parts, by name."""

    def names(self, folder: str) -> Collection[str]: ...


class Fetched:
    """A cabinet's parts as one message found them. None is fetched twice."""

    def __init__(self, cabinet: Cabinet | None = None) -> None:
        self._cabinet = cabinet
        self._folders: dict[str, Mapping[str, str]] = {}
        self._names: dict[str, Collection[str]] = {}
        self._parts: dict[Key, str | None] = {}
        self._asked: Counter[str] = Counter()

    def folder(self, folder: str) -> Mapping[str, str]:
        if folder not in self._folders:
            found = self._cabinet.folder(folder) if self._cabinet else {}
            earlier = {name: text for (where, name), text in self._parts.items() if where == folder}
            self._folders[folder] = {name: text for name, text in {**found, **earlier}.items() if text is not None}
        return self._folders[folder]

    def names(self, folder: str) -> Collection[str]:
        if folder in self._folders or self._cabinet is None:
            return self.folder(folder).keys()
        if folder not in self._names:
            self._names[folder] = set(self._cabinet.names(folder))
        return self._names[folder]

    def get(self, key: Key) -> str | None:
        folder, name = key
        if key in self._parts:
            return self._parts[key]
        if folder in self._names and name not in self._names[folder]:
            return None
        if folder in self._folders or self._cabinet is None or self._asked[folder] >= FEW:
            return self.folder(folder).get(name)
        self._asked[folder] += 1
        self._parts[key] = self._cabinet.part(folder, name)
        return self._parts[key]


@dataclass(frozen=True, slots=True)
class Parts:
    """The parts at one moment: those that were found, and how they have come to differ."""

    found: Fetched = field(default_factory=Fetched, compare=False)
    changes: Patch = field(default_factory=dict)

    def get(self, key: Key) -> str | None:
        return self.changes[key] if key in self.changes else self.found.get(key)

    def names(self, folder: str) -> set[str]:
        changed = {name: text for (where, name), text in self.changes.items() if where == folder}
        return {name for name in (*self.found.names(folder), *changed) if changed.get(name, "") is not None}

    def patched(self, patch: Patch) -> "Parts":
        if not patch:
            return self
        changes = {**self.changes, **patch}
        return Parts(self.found, {key: text for key, text in changes.items() if text != self.found.get(key)})

    def differing(self, other: "Parts") -> set[Key]:
        """From another moment of the same message."""
        return {key for key in (*self.changes, *other.changes) if self.get(key) != other.get(key)}

    def way_back(self, keys: Iterable[Key]) -> str:
        """A patch that makes those parts what they are here, as text to be kept."""
        text = json.dumps([(*key, self.get(key)) for key in sorted(keys)], ensure_ascii=False)
        return base64.b64encode(zlib.compress(text.encode(errors="surrogatepass"), 1)).decode()


def patch_of(way_back: str) -> Patch:
    try:
        text = zlib.decompress(base64.b64decode(way_back, validate=True)).decode(errors="surrogatepass")
        return {(folder, name): part for folder, name, part in json.loads(text)}
    except (ValueError, TypeError, zlib.error):
        raise DamagedTableError from None
