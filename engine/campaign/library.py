"""A campaign's own content, by kind and name. What is added behind the screen lies apart until the GM shows it.

>>> from engine.campaign.state import Campaign
>>> campaign = Campaign()
>>> Library(campaign, screened=True).put(SHARED_ROLLS, "omen", "1d12")
>>> Library(campaign).names(SHARED_ROLLS)
[]
>>> Library(campaign, gm=True).use(SHARED_ROLLS, "omen"), Library(campaign).names(SHARED_ROLLS)
('1d12', ['omen'])
"""

import json
import re
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field, TypeAdapter

from engine.bounds import MAX_NAME
from engine.campaign.journal import make_room
from engine.campaign.reasons import CampaignReason
from engine.campaign.state import Campaign
from engine.errors import LimitError, NotFoundError
from engine.roster import RosterReason
from engine.shelf import Shelf

T = TypeVar("T")
USUAL_LIMIT = 200
LONGEST_ROLL = 500
_SPACED_LETTER = r"[^\W\d_\u0e00-\u0e7f]"


class Kind(Generic[T]):
    """One sort of entry, declared once at import by whoever knows its type. That type states its own bounds."""

    def __init__(
        self, id: str, type: type[T], *, limit: int = USUAL_LIMIT, shown: Callable[[T], T] = lambda value: value
    ) -> None:
        """`id` is stored. A game's own start with the game's id and a dot.

        `shown` is what the players may have of an entry. If that is less than all of it, the whole stays secret too.
        """
        self.id, self.limit, self.shown = id, limit, shown
        self._adapter = TypeAdapter(type)
        KINDS[id] = self

    def read(self, stored: str) -> T:
        return self._adapter.validate_json(stored, extra="forbid")

    def written(self, value: T) -> str:
        return self._adapter.dump_json(value).decode()


KINDS: dict[str, Kind[Any]] = {}
_Roll: Any = Annotated[str, Field(min_length=1, max_length=LONGEST_ROLL)]
SHARED_ROLLS = Kind[str]("roll", _Roll)


def _names(shelf: Shelf[str], kind: Kind[Any]) -> list[str]:
    prefix = f"{kind.id}:"
    return [key[len(prefix) :] for key in shelf if key.startswith(prefix)]


def _key(shelf: Shelf[str], kind: Kind[Any], name: str) -> str | None:
    wanted = f"{kind.id}:{name}".casefold()
    return next((key for key in shelf if key.casefold() == wanted), None)


def _size(key: str, stored: str) -> int:
    return len(f"{key}{stored}".encode())


class Library:
    """The library as one command may see it. Letter case makes no difference to a name.

    Behind the screen a secret entry hides an open one of its name, and takes its place when it is shown.
    """

    def __init__(self, campaign: Campaign, *, screened: bool = False, gm: bool = False) -> None:
        """`gm` is for the GM in the group, who may name a secret entry there."""
        self._campaign, self.screened, self._gm = campaign, screened, gm or screened

    def _shelf(self, secret: bool) -> Shelf[str]:
        return self._campaign.gm_library if secret else self._campaign.library

    def names(self, kind: Kind[Any]) -> list[str]:
        """Those that the reply may list or suggest. No entry is read."""
        return self._merged(kind, self.secrets(kind) if self.screened else ())

    def nameable(self, kind: Kind[Any], typed: str) -> list[str]:
        """As `names`, with the secret ones that the GM has spelt out in this text."""
        return self._merged(kind, (each for each in self.secrets(kind) if self.screened or _spelt(each, typed)))

    def _merged(self, kind: Kind[Any], secrets: Iterable[str]) -> list[str]:
        return list({each.casefold(): each for each in (*_names(self._shelf(False), kind), *secrets)}.values())

    def secrets(self, kind: Kind[Any]) -> list[str]:
        """Empty for all but the GM."""
        return _names(self._shelf(True), kind) if self._gm else []

    def is_secret(self, kind: Kind[Any], name: str) -> bool:
        return self._gm and _key(self._shelf(True), kind, name) is not None

    def find(self, kind: Kind[T], name: str) -> T | None:
        """A copy of an entry among `names`: to change it, `put` it back."""
        return self._read(kind, name, secret=self.screened and self.is_secret(kind, name))

    def named(self, kind: Kind[T], name: str) -> T | None:
        """What `use` would give. It changes nothing, so it is for reading a command."""
        return self._read(kind, name, secret=self.is_secret(kind, name))

    def _read(self, kind: Kind[T], name: str, *, secret: bool) -> T | None:
        key = _key(self._shelf(secret), kind, name)
        return None if key is None else kind.read(self._shelf(secret)[key])

    def use(self, kind: Kind[T], name: str) -> T:
        """An entry that a command plays. The GM's use of it in the group ends its secrecy."""
        if (found := self.named(kind, name)) is None:
            raise NotFoundError(CampaignReason.NOT_IN_THE_LIBRARY, text=name)
        if not self.screened:
            self.reveal(kind, name)
        return found

    def reveal(self, kind: Kind[T], name: str) -> None:
        if self._gm and (key := _key(self._shelf(True), kind, name)):
            self._open(kind, key.partition(":")[2], kind.read(self._shelf(True)[key]))

    def put(self, kind: Kind[T], name: str, value: T) -> None:
        """Add an entry, or replace the one of that name. The caller has made sure that the sender may."""
        if self.screened:
            self._store(kind, name, kind.written(value), secret=True)
        else:
            self._open(kind, name, value)

    def _open(self, kind: Kind[T], name: str, value: T) -> None:
        """It takes the place of the GM's secret one too."""
        whole, shown = kind.written(value), kind.written(kind.shown(value))
        if whole != shown:
            self._store(kind, name, whole, secret=True)
        elif self._gm and (key := _key(self._shelf(True), kind, name)):
            self._take(key, secret=True)
        self._store(kind, name, shown, secret=False)

    def every_secret(self) -> list[str]:
        """The names of the secret entries of every kind."""
        keys = self._shelf(True) if self._gm else ()
        return list(dict.fromkeys(key.partition(":")[2] for key in keys))

    def reveal_any(self, name: str) -> None:
        for kind in KINDS.values():
            self.reveal(kind, name)

    def drop(self, kind: Kind[Any], name: str) -> None:
        """Delete the entry that `find` gives or, if there is none, the GM's secret one."""
        for secret in (True, False) if self.screened else (False, True) if self._gm else (False,):
            if key := _key(self._shelf(secret), kind, name):
                self._take(key, secret=secret)
                return
        raise NotFoundError(CampaignReason.NOT_IN_THE_LIBRARY, text=name)

    def _store(self, kind: Kind[Any], name: str, stored: str, *, secret: bool) -> None:
        shelf = self._shelf(secret)
        if len(name) > MAX_NAME:
            raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
        if old := _key(shelf, kind, name):
            self._take(old, secret=secret)
        if len(_names(shelf, kind)) >= kind.limit:
            raise LimitError(CampaignReason.LIBRARY_IS_FULL, limit=kind.limit)
        shelf[key := f"{kind.id}:{name}"] = stored
        self._weigh(_size(key, stored), secret=secret)
        make_room(self._campaign)

    def _take(self, key: str, *, secret: bool) -> str:
        stored = self._shelf(secret).pop(key)
        self._weigh(-_size(key, stored), secret=secret)
        return stored

    def _weigh(self, change: int, *, secret: bool) -> None:
        if secret:
            self._campaign.gm_library_size += change
        else:
            self._campaign.library_size += change


def _spelt(name: str, typed: str) -> bool:
    """Whole, and not as a part of another word. Thai has no spaces to tell that by."""
    name, typed = name.casefold(), typed.casefold()
    return name in typed and bool(re.search(rf"(?<!{_SPACED_LETTER}){re.escape(name)}(?!{_SPACED_LETTER})", typed))


def migrate(campaign: dict[str, Any], kind: str, name: str, data: object) -> None:
    """For a format's step: add an open entry to a campaign's JSON."""
    key, stored = f"{kind}:{name}", json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    campaign.setdefault("library", {})[key] = stored
    campaign["library_size"] = campaign.get("library_size", 0) + _size(key, stored)
