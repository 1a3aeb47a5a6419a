"""What one chat remembers, as one versioned JSON document."""

from enum import StrEnum, auto
from typing import Literal, Self

from pydantic import BaseModel, Field

from engine.deadreign.state import DeadReignState
from engine.savage.state import SavageState
from engine.seats import Seats


class GameId(StrEnum):
    SAVAGE = auto()
    DEADREIGN = auto()


class Games(BaseModel):
    """Every game's sheets and fight: the part of a table that `/undo` rewinds."""

    savage: SavageState = Field(default_factory=SavageState)
    deadreign: DeadReignState = Field(default_factory=DeadReignState)

    def board(self) -> tuple[str, ...]:
        """Changes exactly when a sheet or a fight does."""
        return tuple(getattr(self, game).board() for game in GameId)


class Table(Seats, Games):
    version: Literal[1] = 1
    game: GameId | None = None
    language: str | None = None
    """Fixed by `/lang`."""
    heard_language: str | None = None
    """That of the last command word which could belong to only one."""
    screen: bool = False
    """In a private chat: commands act on the group where its user is GM."""

    @classmethod
    def load(cls, document: str | None) -> Self:
        return cls() if document is None else cls.model_validate_json(document)

    def dump(self) -> str:
        return self.model_dump_json()

    def clear(self) -> None:
        blank = Table()
        for name in Table.model_fields:
            setattr(self, name, getattr(blank, name))

    def snapshot(self) -> str:
        """The games alone, for `rewind`."""
        return self.model_dump_json(include={"version", *Games.model_fields})

    def rewind(self, snapshot: str) -> None:
        before = self.load(snapshot)
        for game in Games.model_fields:
            setattr(self, game, getattr(before, game))
