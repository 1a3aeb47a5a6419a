"""Percentile checks with degrees of success, and sanity rolls. They need no sheet, and work in every game."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.dice import Dice, Expression, Rolled, roll

SIDES = 100
TENS = 10
SURE_HAND = 50
"""Under this skill, a roll of 96 or more is a fumble too."""
SURELY_IMPROVES = 95
LOWEST_FUMBLE = 96


class Level(StrEnum):
    CRITICAL = auto()
    EXTREME = auto()
    HARD = auto()
    REGULAR = auto()
    FAILURE = auto()
    FUMBLE = auto()

    def meets(self, needed: "Level") -> bool:
        return list(Level).index(self) <= list(Level).index(needed)


@dataclass(frozen=True, slots=True)
class Percentile:
    skill: int
    extra: int = 0
    """Bonus dice, or penalty dice if it is below nought."""
    needs: Level = Level.REGULAR


@dataclass(frozen=True, slots=True)
class Checked:
    skill: int | None
    """None in the projection of a veiled sheet's check."""
    totals: tuple[int, ...]
    """With the first tens die, and then with each further one."""
    total: int
    level: Level
    needs: Level

    @property
    def success(self) -> bool:
        return self.level.meets(self.needs)


@dataclass(frozen=True, slots=True)
class Shaken:
    """A sanity roll."""

    check: Checked
    rolled: Rolled
    """The loss. A fumble's dice are not thrown, and show their highest faces."""

    @property
    def loss(self) -> int:
        return max(self.rolled.total, 0)


def level_of(total: int, skill: int) -> Level:
    if total == 1:
        return Level.CRITICAL
    if total == SIDES or (total >= LOWEST_FUMBLE and skill < SURE_HAND):
        return Level.FUMBLE
    limits = {Level.EXTREME: skill // 5, Level.HARD: skill // 2, Level.REGULAR: skill}
    return next((level for level, limit in limits.items() if total <= limit), Level.FAILURE)


def _total(tens: int, units: int) -> int:
    return tens % TENS * TENS + units or SIDES


def check(asked: Percentile, dice: Dice) -> Checked:
    """Every further tens die shares the first roll's units."""
    dice.ask(1 + abs(asked.extra))
    first = dice.throw(SIDES)
    totals = (first, *(_total(dice.throw(TENS), first % TENS) for _ in range(abs(asked.extra))))
    total = min(totals) if asked.extra > 0 else max(totals)
    return Checked(asked.skill, totals, total, level_of(total, asked.skill), asked.needs)


def odds(asked: Percentile) -> dict[Level, float]:
    """For each units digit, the total that counts is the k-th best of ten when no tens die is better."""
    count, ways = 1 + abs(asked.extra), dict.fromkeys(Level, 0)
    for units in range(TENS):
        totals = sorted((_total(tens, units) for tens in range(TENS)), reverse=asked.extra < 0)
        for place, total in enumerate(totals):
            ways[level_of(total, asked.skill)] += (TENS - place) ** count - (TENS - place - 1) ** count
    return {level: each / TENS ** (count + 1) for level, each in ways.items()}


def improvement(skill: int, dice: Dice) -> tuple[int, int]:
    """The d100 and what the skill gains: a d10, if the roll is over it or over 95."""
    dice.ask(2)
    total = dice.throw(SIDES)
    return total, dice.throw(TENS) if total > min(skill, SURELY_IMPROVES) else 0


class _Highest:
    def face(self, sides: int) -> int:
        return sides

    def card(self, deck: Sequence[str]) -> str:
        return deck[0]


def sanity(asked: Percentile, losses: tuple[Expression, Expression], dice: Dice) -> Shaken:
    """`losses` are for a success and for a failure: sums in which no die is taken away or explodes."""
    made = check(asked, dice.of("check"))
    source = Dice(_Highest()) if made.level is Level.FUMBLE else dice.of("loss")
    return Shaken(made, roll(losses[not made.success], source))
