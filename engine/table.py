"""What one chat remembers, as one versioned JSON document."""

import json
from enum import StrEnum, auto
from typing import Any, Literal, Self

from pydantic import Field, ValidationError

from engine import formats
from engine.campaign.state import Campaign
from engine.deadreign.table import DeadReignTable
from engine.journal import Entry
from engine.roster import GameState
from engine.savage.table import SavageTable


class GameId(StrEnum):
    """Each is also the field of a table that holds that game's sheets and fight."""

    SAVAGE = auto()
    DEADREIGN = auto()


class Table(SavageTable, DeadReignTable):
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
    campaign: Campaign = Field(default_factory=Campaign)
    journal: list[Entry] = Field(default_factory=list)
    pasted: list[str] = Field(default_factory=list)
    """The parts so far of a packed game that takes several pages."""

    @classmethod
    def load(cls, document: str | None) -> Self:
        """The table of a document in any released format. Raises `UnreadableTableError`, and never drops a field."""
        if document is None:
            return cls()
        try:
            return cls.model_validate_json(document, extra="forbid")
        except ValidationError:
            upgraded = json.dumps(formats.upgraded(document))
        try:
            return cls.model_validate_json(upgraded, extra="forbid")
        except ValidationError as error:
            newer = all(each["type"] in formats.UNKNOWN_FIELD for each in error.errors())
            raise (formats.NewerTableError if newer else formats.DamagedTableError) from None

    def dump(self) -> str:
        return self.model_dump_json()

    def duplicate(self) -> Self:
        twin = self.load(self.dump())
        for game in GameId:
            twin.state(game).screened = self.state(game).screened
        return twin

    def state(self, game: GameId) -> GameState[Any]:
        state: GameState[Any] = getattr(self, game)
        return state

    def board(self) -> tuple[str, ...]:
        """Changes exactly when a sheet or a fight does."""
        return (self.campaign.model_dump_json(), *(self.state(game).board() for game in GameId))

    def clear(self) -> None:
        blank = Table()
        for name in Table.model_fields:
            setattr(self, name, getattr(blank, name))

    def snapshot(self) -> str:
        """The games alone, for `rewind`."""
        return self.model_dump_json(include={"version", "campaign", *GameId})

    def rewind(self, snapshot: str) -> None:
        before = self.load(snapshot)
        for name in ("campaign", *GameId):
            setattr(self, name, getattr(before, name))

    def recent(self) -> str:
        """The games' recent rolls alone, for `recall`."""
        return self.model_dump_json(include=_RECENT)

    def recall(self, recent: str) -> None:
        before = self.load(recent)
        for game in GameId:
            for name in self.state(game).RECENT:
                setattr(self.state(game), name, getattr(before.state(game), name))


_RECENT: dict[str, Any] = {"version": True, **{game.value: set(Table().state(game).RECENT) for game in GameId}}
