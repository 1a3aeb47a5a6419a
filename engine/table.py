"""What one chat remembers, as one versioned model. It is stored as a head, which every message reads, and parts."""

import json
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, TypeAdapter, ValidationError, create_model

from engine import formats
from engine.bounds import Few, Name, Serial, Word
from engine.deadreign.table import DeadReignTable
from engine.filing import Folder
from engine.history import LONGEST_LINE, MAX_ENTRIES, Entry, Records
from engine.lazy import Lazy, require_readable, unreadable
from engine.other.state import OtherTable
from engine.parts import Key, Parts, Patch
from engine.roster import GameState
from engine.savage.table import SavageTable

MAX_PLACES = 100


class GameId(StrEnum):
    """Each is also the field of a table that holds that game's sheets and fight."""

    SAVAGE = auto()
    DEADREIGN = auto()
    OTHER = auto()


class Table(Lazy, SavageTable, DeadReignTable, OtherTable):
    version: Literal[3] = 3
    game: GameId | None = None
    language: Name | None = None
    """Fixed by `/lang`."""
    heard_language: Name | None = None
    """That of the last command word which could belong to only one."""
    screen: bool = False
    """In a private chat: commands act on the group where its user is GM."""
    screen_for: Serial | None = None
    """That group's key in the store."""
    title: Word = ""
    """A group's name, to tell it from its GM's others."""
    name: Name = ""
    """The campaign's, once it has been given one."""
    places: list[Word] = Field(default_factory=list, max_length=MAX_PLACES)
    """The topics where it has been played, the latest last. The chat outside any topic is the empty one."""
    history: list[Entry] = Field(default_factory=list, max_length=MAX_ENTRIES)
    records: Records = Field(default_factory=Records)
    pasted: Few[Annotated[str, Field(max_length=LONGEST_LINE)]] = Field(default_factory=list)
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

        In place of a head there may be a whole document, of any released format.
        """
        try:
            fields = _head().validate_json("{}" if head is None else head, extra="forbid").__dict__
        except ValidationError:
            table = cls.load(head)
        else:
            table = cls.__new__(cls)
            table.__setstate__({"__dict__": fields, "__pydantic_fields_set__": set()})
        table.place(table, parts)
        return table

    @property
    def is_whole(self) -> bool:
        """It was read from one document, and not from a head."""
        return bool(self.model_fields_set)

    def _read(self, name: str) -> None:
        self.__dict__[name] = _folders()[name].opened(self.origin, name, self)

    def read_all(self) -> None:
        super().read_all()
        for name in _folders():
            getattr(self, name).read_all()

    def dump(self) -> str:
        """The whole document."""
        return self.model_dump_json()

    def head(self, *, checked: bool = False) -> str:
        head = self.__pydantic_serializer__.to_json(self, exclude=set(_folders())).decode()
        if checked:
            require_readable(_head(), head)
        return head

    def snapshot(self, *, checked: bool = False) -> Parts:
        """The parts as they now are. With `checked`, one that has come to break its model's bounds is refused."""
        return (self.origin or _NOTHING).patched(self._changes(_folders(), checked=checked))

    def with_records(self, snapshot: Parts) -> Parts:
        """As `snapshot`, where only the history can have changed since that one."""
        return snapshot.patched(self._changes(["records"], checked=False))

    def _changes(self, folders: Iterable[str], *, checked: bool) -> Patch:
        parts, changes = self.origin or _NOTHING, {}
        for name in self.__dict__.keys() & set(folders):
            for key, text, check in self.__dict__[name].written(parts, name):
                if text != parts.get(key):
                    changes[key] = text
                    if checked and text is not None:
                        check(text)
        return changes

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

    def played_at(self, place: str) -> None:
        self.places = [*(each for each in self.places if each != place), place][-MAX_PLACES:]

    def clear(self) -> None:
        self.__dict__.clear()
        self.__dict__.update(Table.open(None, _NOTHING).__dict__)
        self.place(self, _NOTHING)


_NOTHING = Parts()


@cache
def _folders() -> dict[str, type[Folder]]:
    kinds = {name: each.annotation for name, each in Table.model_fields.items()}
    return {name: kind for name, kind in kinds.items() if isinstance(kind, type) and issubclass(kind, Folder)}


@cache
def _head() -> TypeAdapter[BaseModel]:
    fields: dict[str, Any] = {name: (each.annotation, each) for name, each in Table.model_fields.items()}
    return TypeAdapter(create_model("Head", **{name: fields[name] for name in fields if name not in _folders()}))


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
