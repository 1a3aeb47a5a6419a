"""A D20 with its named modifiers: the roll behind everything but skills and damage."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from engine.bounds import Figure, Name
from engine.dice import Dice

SIDES = 20


class Mod(StrEnum):
    """What a modifier is for."""

    BONUS = auto()
    """Given with the command."""
    LABEL = auto()
    """One of the table's own effects."""
    SHEET = auto()
    SKILL = auto()
    WEAPON = auto()
    HAND_TO_HAND = auto()
    PS = auto()
    PP = auto()
    OCC = auto()
    BARE_HANDS = auto()
    CLOSE_SHOT = auto()
    WP = auto()
    BURST_WP = auto()
    BURST = auto()
    HEAVY = auto()
    AIMED = auto()
    UNTRAINED_AIM = auto()
    CALLED = auto()
    SMALL = auto()
    TINY = auto()
    POINT_BLANK = auto()
    POINT_BLANK_PART = auto()
    STILL = auto()
    STILL_PART = auto()
    BLIND = auto()
    WILD = auto()
    MOVING = auto()
    FAST = auto()
    ZIGZAG = auto()
    FAR = auto()
    COVER = auto()
    """It adds nothing, and only forbids."""


class Modifier(NamedTuple):
    kind: Mod
    value: Figure
    label: Name = ""


def nonzero(*modifiers: Modifier) -> tuple[Modifier, ...]:
    return tuple(each for each in modifiers if each.value)


@dataclass(frozen=True, slots=True)
class Bonus:
    """What a command adds. `extra` goes on top of the sheet's bonus; `stated`, from `1d20+5`, takes its place."""

    extra: Figure = 0
    stated: Figure | None = None

    def over(self, *own: Modifier) -> tuple[Modifier, ...]:
        """The modifiers of a roll, given the roller's own."""
        base = own if self.stated is None else (Modifier(Mod.BONUS, self.stated),)
        return nonzero(*base, Modifier(Mod.BONUS, self.extra))


NO_BONUS = Bonus()


@dataclass(frozen=True, slots=True)
class D20:
    natural: int
    modifiers: tuple[Modifier, ...] = ()

    @property
    def modifier(self) -> int:
        return sum(each.value for each in self.modifiers)

    @property
    def total(self) -> int:
        return self.natural + self.modifier

    @property
    def critical(self) -> bool:
        return self.natural == SIDES


def roll_d20(modifiers: Iterable[Modifier], dice: Dice) -> D20:
    return D20(dice.throw(SIDES), tuple(modifiers))


@dataclass(frozen=True, slots=True)
class Check:
    """A D20 that passes at its target or more."""

    roll: D20
    target: int

    @property
    def success(self) -> bool:
        return self.roll.total >= self.target
