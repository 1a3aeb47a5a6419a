"""Who is in a fight, in what order, and what each has left to spend (D9, D10)."""

from collections import Counter
from collections.abc import Collection, Iterator
from enum import IntEnum, auto
from typing import NamedTuple

from pydantic import BaseModel, Field

from engine.deadreign.d20 import SIDES
from engine.deadreign.reasons import Why
from engine.dice import Dice
from engine.errors import NotFoundError


class Band(IntEnum):
    """Everyone in one band acts before everyone in the next. Initiative only orders those who share one."""

    AMBUSHER = auto()
    USUAL = auto()
    SHOCKED = auto()
    AMBUSHING_SLOUCHER = auto()
    SLOUCHER = auto()


class Cost(NamedTuple):
    """Attacks paid in this round, and attacks owed by the next."""

    now: int = 0
    later: int = 0


class Combatant(BaseModel):
    """One name in a fight. It need not have a sheet."""

    name: str
    extra: int = 0
    """Added to the sheet's Initiative bonus for the whole fight."""
    slow: bool = False
    """Named a Sloucher for this fight, whatever the sheet says."""
    attacks: int | None = None
    """In place of the sheet's No. of attacks."""

    sloucher: bool = False
    ambush: bool = False
    shocked: bool = False
    bonus: int = 0
    rolls: list[int] = Field(default_factory=list)
    """This round's Initiative dice: one more for each tie."""
    left: int = 0
    owed: int = 0
    parried: list[str] = Field(default_factory=list)
    target: str | None = None

    @property
    def band(self) -> Band:
        if self.sloucher:
            return Band.AMBUSHING_SLOUCHER if self.ambush else Band.SLOUCHER
        return Band.SHOCKED if self.shocked else Band.AMBUSHER if self.ambush else Band.USUAL

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(face + self.bonus for face in self.rolls)

    def pay(self, cost: Cost) -> Cost:
        """What cannot be paid now comes out of the next round."""
        now = min(cost.now, self.left)
        paid = Cost(now, cost.later + cost.now - now)
        self.left -= paid.now
        self.owed += paid.later
        return paid


class Fight(BaseModel):
    began: int = 0
    """The table's number at its start, which tells it from every other fight."""
    round: int = 1
    combatants: list[Combatant] = Field(default_factory=list)
    """As they were listed, which is the order they roll in."""
    marker: str | None = None
    """The turn is this one's, or that of the next who can act."""
    number: int = 0
    """For this turn's buttons."""
    holder: str | None = None
    """Whose turn it was when that number was taken. Those of its buttons that name nobody act as this one."""

    def find(self, name: str | None) -> Combatant | None:
        return next((each for each in self.combatants if each.name == name), None)

    def get(self, name: str) -> Combatant:
        if (found := self.find(name)) is None:
            raise NotFoundError(Why.NOT_FIGHTING, name=name)
        return found

    def order(self) -> list[Combatant]:
        """Highest first within each band. One who came in without a roll is the last of it."""
        return sorted(self.combatants, key=_place)

    def from_marker(self) -> Iterator[Combatant]:
        """Once round the order."""
        order = self.order()
        start = next((place for place, each in enumerate(order) if each.name == self.marker), 0)
        yield from order[start:] + order[:start]

    def step_past(self, names: Collection[str]) -> None:
        """Move the marker to the first who is not one of these."""
        self.marker = next((each.name for each in self.from_marker() if each.name not in names), None)

    def remove(self, names: Collection[str]) -> None:
        self.step_past(names)
        self.holder = None if self.holder in names else self.holder
        self.combatants = [each for each in self.combatants if each.name not in names]
        for each in self.combatants:
            each.target = None if each.target in names else each.target

    def roll_initiative(self, dice: Dice, down: Collection[str] = ()) -> None:
        """Only those whose place depends on it roll, and the tied roll again until none are."""
        rolling = [each for each in self.combatants if each.name not in down and each.band is not Band.SHOCKED]
        while undecided := _undecided(rolling):
            for each in undecided:
                each.rolls.append(dice.of(each.name, "initiative").throw(SIDES))


def _place(combatant: Combatant) -> tuple[int, bool, list[int]]:
    totals = () if combatant.band is Band.SHOCKED else combatant.totals
    return combatant.band, not totals, [-total for total in totals]


def _undecided(combatants: list[Combatant]) -> list[Combatant]:
    """Those whose rolls so far are also how somebody else's in their band begin."""
    starts = Counter((each.band, each.totals[:cut]) for each in combatants for cut in range(len(each.rolls) + 1))
    return [each for each in combatants if starts[each.band, each.totals] > 1]
