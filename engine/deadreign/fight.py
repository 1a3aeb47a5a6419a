"""Who is in a fight, in what order, and what each has left to spend (D9, D10)."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from enum import IntEnum, auto
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field

from engine.bounds import Amount, Few, Figure, Name, Serial
from engine.deadreign.d20 import SIDES
from engine.deadreign.reasons import MAX_COMBATANTS, Attacks, Score, Why
from engine.deadreign.strike import Attack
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

    name: Name
    extra: Figure = 0
    """Added to the sheet's Initiative bonus for the whole fight."""
    slow: bool = False
    """Named a Sloucher for this fight, whatever the sheet says."""
    attacks: Attacks | None = None
    """In place of the sheet's No. of attacks."""

    sloucher: bool = False
    ambush: bool = False
    shocked: bool = False
    bonus: Figure = 0
    rolls: Few[Annotated[int, Field(ge=1, le=SIDES)]] = Field(default_factory=list)
    """This round's Initiative dice: one more for each tie."""
    left: Score = 0
    owed: Amount = 0
    parried: Few[Name] = Field(default_factory=list)
    target: Name | None = None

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


class Order(BaseModel):
    """An attack that is repeated on each of these fighters' turns until the round ends (D38)."""

    fighters: Few[Name]
    """One, or those of a group who were sent together."""
    targets: Few[Name]
    attack: Attack


class Fight(BaseModel):
    began: Serial = 0
    """The table's number at its start, which tells it from every other fight."""
    round: Serial = 1
    combatants: Annotated[list[Combatant], Field(max_length=MAX_COMBATANTS)] = Field(default_factory=list)
    """As they were listed, which is the order they roll in."""
    marker: Name | None = None
    """The turn is this one's, or that of the next who can act."""
    number: Serial = 0
    """For this turn's buttons."""
    holder: Name | None = None
    """Whose turn it was when that number was taken. Those of its buttons that name nobody act as this one."""
    turns: Serial = 0
    """How many times the turn has been passed on."""
    orders: Few[Order] = Field(default_factory=list)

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

    def order_of(self, name: str) -> Order | None:
        return next((each for each in self.orders if name in each.fighters), None)

    def countermand(self, names: Collection[str]) -> None:
        """These have no standing order from here on."""
        for order in self.orders:
            order.fighters = [name for name in order.fighters if name not in names]
        self.orders = [each for each in self.orders if each.fighters and each.targets]

    def remove(self, names: Collection[str]) -> None:
        for order in self.orders:
            order.targets = [name for name in order.targets if name not in names]
        self.countermand(names)
        if self.marker in names:
            self.step_past(names)
        self.holder = None if self.holder in names else self.holder
        self.combatants = [each for each in self.combatants if each.name not in names]
        for each in self.combatants:
            each.target = None if each.target in names else each.target

    def roll_initiative(self, dice: Dice, down: Collection[str], hordes: Mapping[str, str]) -> None:
        """Only those whose place depends on it roll, and the tied roll again until none are. A horde rolls as one."""
        units: dict[tuple[str, Band], list[Combatant]] = {}
        for each in self.combatants:
            if each.name not in down and each.band is not Band.SHOCKED:
                units.setdefault((hordes.get(each.name, each.name), each.band), []).append(each)
        while undecided := _undecided([first for first, *_ in units.values()]):
            for each in undecided:
                each.rolls.append(dice.of(hordes.get(each.name, each.name), "initiative").throw(SIDES))
        for first, *others in units.values():
            for each in others:
                each.rolls, each.bonus = [*first.rolls], first.bonus


def _place(combatant: Combatant) -> tuple[int, bool, list[int]]:
    totals = () if combatant.band is Band.SHOCKED else combatant.totals
    return combatant.band, not totals, [-total for total in totals]


def _undecided(combatants: list[Combatant]) -> list[Combatant]:
    """Those whose rolls so far are also how somebody else's in their band begin."""
    starts = Counter((each.band, each.totals[:cut]) for each in combatants for cut in range(len(each.rolls) + 1))
    return [each for each in combatants if starts[each.band, each.totals] > 1]
