"""What one chat remembers, as one versioned model. It is stored as a head, which every message reads, and parts."""

import json
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cache
from typing import Any, Literal, Self

from pydantic import Field, ValidationError

from engine import formats
from engine.deadreign.table import DeadReignTable
from engine.filing import Folder
from engine.history import Entry, Records
from engine.lazy import Lazy, unreadable
from engine.parts import Key, Parts, Patch
from engine.roster import GameState
from engine.savage.table import SavageTable


class GameId(StrEnum):
    """Each is also the field of a table that holds that game's sheets and fight."""

    SAVAGE = auto()
    DEADREIGN = auto()


class Table(Lazy, SavageTable, DeadReignTable):
    version: Literal[3] = 3
    game: GameId | None = None
    language: str | None = None
    """Fixed by `/lang`."""
    heard_language: str | None = None
    """That of the last command word which could belong to only one."""
    screen: bool = False
    """In a private chat: commands act on the group where its user is GM."""
    screen_for: int | None = None
    """That group's key in the store."""
    title: str = ""
    """A group's name, to tell it from its GM's others."""
    history: list[Entry] = Field(default_factory=list)
    records: Records = Field(default_factory=Records)
    pasted: list[str] = Field(default_factory=list)
    """The parts so far of a packed game that takes several pages."""

    def model_post_init(self, context: Any, /) -> None:
        for name in _folders():
            self.__dict__[name].place(self)

    @classmethod
    def load(cls, document: str | None) -> Self:
        """The table of a whole document in any released format. Raises `UnreadableTableError`."""
        if document is None:
            return cls()
        try:
            return cls.model_validate_json(document, extra="forbid")
        except ValidationError:
            upgraded = json.dumps(formats.upgraded(document))
        try:
            return cls.model_validate_json(upgraded, extra="forbid")
        except ValidationError as error:
            raise unreadable(error) from None

    @classmethod
    def open(cls, head: str | None, parts: Parts) -> Self:
        """A stored table, of which only the head is read yet. Any later reading may raise `UnreadableTableError`.

        What the head holds is not looked for in the parts, so a whole document is a head too.
        """
        table = cls.load(head)
        table.place(table, parts)
        for name in _folders().keys() - table.model_fields_set:
            del table.__dict__[name]
        return table

    @property
    def is_whole(self) -> bool:
        """It was read from one document, and not from a head."""
        return not self.model_fields_set.isdisjoint(_folders())

    def _read(self, name: str) -> None:
        self.__dict__[name] = _folders()[name].opened(self.origin, name, self)

    def read_all(self) -> None:
        super().read_all()
        for name in _folders():
            getattr(self, name).read_all()

    def dump(self) -> str:
        """The whole document."""
        return self.model_dump_json()

    def head(self) -> str:
        return self.__pydantic_serializer__.to_json(self, exclude=set(_folders())).decode()

    def snapshot(self, *, checked: bool = False) -> Parts:
        """The parts as they now are. With `checked`, one that has come to break its model's bounds is refused."""
        parts, changes = self.origin or _NOTHING, {}
        for name in _folders().keys() & self.__dict__.keys():
            for key, text, check in self.__dict__[name].written(parts, name):
                if text != parts.get(key):
                    changes[key] = text
                    if checked and text is not None:
                        check(text)
        return parts.patched(changes) if changes else parts

    def rewind(self, snapshot: Parts) -> None:
        """Go back to another moment of this message. The head stays, and so does the history."""
        kept = self.snapshot()
        records = {key: kept.get(key) for key in kept.differing(snapshot) if not _is_play(key)}
        self.place(self, snapshot.patched(records))
        for name in _folders():
            self.__dict__.pop(name, None)

    def duplicate(self) -> Self:
        twin = self.open(self.head(), self.snapshot())
        for game in GameId:
            if game in self.__dict__:
                twin.state(game).screened = self.state(game).screened
        return twin

    def state(self, game: GameId) -> GameState[Any]:
        state: GameState[Any] = getattr(self, game)
        return state

    def board(self) -> Patch:
        """Changes exactly when a sheet, a fight or the campaign does."""
        return {key: text for key, text in self.snapshot().changes.items() if is_undone(key)}

    def clear(self) -> None:
        self.__dict__.clear()
        self.__dict__.update(Table.open(None, _NOTHING).__dict__)
        self.place(self, _NOTHING)


_NOTHING = Parts()


@cache
def _folders() -> dict[str, type[Folder]]:
    kinds = {name: each.annotation for name, each in Table.model_fields.items()}
    return {name: kind for name, kind in kinds.items() if isinstance(kind, type) and issubclass(kind, Folder)}


def _is_play(key: Key) -> bool:
    return key[0].partition(".")[0] != "records"


def is_recent(key: Key) -> bool:
    """It only remembers recent rolls."""
    return key[0] in _folders() and key[1] in _folders()[key[0]].RECENT


def is_undone(key: Key) -> bool:
    """A change to it is a step for `/undo`."""
    return _is_play(key) and not is_recent(key)


def recent_beside(keys: Iterable[Key]) -> set[Key]:
    """The recent rolls of the games that these parts belong to."""
    touched = {folder.partition(".")[0] for folder, _ in keys}
    return {(folder, name) for folder in touched for name in _folders()[folder].RECENT}
