"""A stored dict whose values lie apart, so that a message reads only those that it asks for."""

from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from typing import Annotated, TypeVar

T = TypeVar("T")

APART = object()
Shelf = Annotated[dict[str, T], APART]
"""Only as a field of a `Folder`. Its keys cost nothing, and its values may be changed in place."""


class OpenShelf(MutableMapping[str, T]):
    """What a `Shelf` is while some of its values are unread."""

    def __init__(self, keys: Iterable[str], fetch: Callable[[str], T]) -> None:
        self._keys, self._fetch = dict.fromkeys(keys), fetch
        self.read: dict[str, T] = {}

    def __getitem__(self, key: str) -> T:
        if key not in self.read:
            self._keys[key]  # Raises `KeyError`.
            self.read[key] = self._fetch(key)
        return self.read[key]

    def __setitem__(self, key: str, value: T) -> None:
        self._keys[key], self.read[key] = None, value

    def __delitem__(self, key: str) -> None:
        del self._keys[key]
        self.read.pop(key, None)

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __reversed__(self) -> Iterator[str]:
        return reversed(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    def __or__(self, other: Mapping[str, T]) -> dict[str, T]:
        return {**self, **other}
