"""What is stored of a fight: who is in it, whose turn it is, and its Dramatic Task."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from pydantic import BaseModel, Field

from engine.bounds import Amount, ByName, Name, Serial, Word
from engine.savage.cards import Card
from engine.savage.modifiers import MOST_ACTIONS
from engine.savage.reasons import MAX_COMBATANTS, MAX_EDGES, Count
from engine.savage.sheet import Sheet

LONGEST_LABEL = 100
MOST_SKILLS = 8


class Combatant(BaseModel):
    """A character, a group of Extras or a bare name. `edges` are for this fight, on top of the sheet's."""

    name: Name
    edges: list[Word] = Field(default_factory=list, max_length=MAX_EDGES)
    card: Card | None = None
    holding: bool = False
    had_turn: bool = False
    """S23: it has acted this round, or been passed."""
    surprised: bool = False
    """S38: it has no card in the first round."""


@dataclass(frozen=True, slots=True)
class Actions:
    """S36: how many a character has `declared` for this turn, and `made`. A free off-hand attack is neither."""

    declared: Annotated[int, Field(ge=1, le=MOST_ACTIONS)] = 1
    made: Annotated[int, Field(ge=0, le=MOST_ACTIONS)] = 0
    off_hand: bool = False

    @property
    def left(self) -> int:
        return max(self.declared - self.made, 0)


class TaskState(StrEnum):
    ON = auto()
    WON = auto()
    LOST = auto()


class Task(BaseModel):
    """S33: `wanted` tokens by the end of `last_round`."""

    wanted: Count
    last_round: Serial
    tokens: Amount = 0
    failed: bool = False
    label: Annotated[str, Field(max_length=LONGEST_LABEL)] = ""
    skills: Annotated[tuple[Name, ...], Field(max_length=MOST_SKILLS)] = ()
    """Those that were named for it."""

    @property
    def state(self) -> TaskState:
        return TaskState.LOST if self.failed else TaskState.WON if self.tokens >= self.wanted else TaskState.ON


class Fight(BaseModel):
    number: Serial = 0
    """Taken when it began, and so unlike any other fight's."""
    round: Annotated[Serial, Field(ge=1)] = 1
    combatants: list[Combatant] = Field(default_factory=list, max_length=MAX_COMBATANTS)
    """In the order that they joined, which is the order of dealing."""
    order: list[Name] = Field(default_factory=list, max_length=MAX_COMBATANTS)
    """Their names in the order of acting."""
    turn: Name | None = None
    """None when nobody is left to act this round."""
    doubled: ByName[ByName[Serial]] = Field(default_factory=dict)
    """Who has done a Joker's double damage this round: by which Edge, and with which roll."""
    task: Task | None = None

    def find(self, name: str | None) -> Combatant | None:
        return next((each for each in self.combatants if each.name == name), None)

    def place_of(self, sheet: Sheet) -> Combatant | None:
        return self.find(sheet.name) or self.find(sheet.group)
