"""Named modifiers, and the situations of S12 and S19 that give them."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.errors import RuleError
from engine.savage.reasons import SavageReason


class Cause(StrEnum):
    GIVEN = auto()
    """A bare number from the player."""
    TRAIT = auto()
    UNSKILLED = auto()
    WOUNDS = auto()
    FATIGUE = auto()
    JOKER = auto()
    SUPPORT = auto()
    RANGE = auto()
    COVER = auto()
    LIGHT = auto()
    ACTIONS = auto()
    RECOIL = auto()


@dataclass(frozen=True, slots=True)
class Modifier:
    cause: Cause
    value: int


UNSKILLED = Modifier(Cause.UNSKILLED, -2)
JOKER = Modifier(Cause.JOKER, 2)
RECOIL = Modifier(Cause.RECOIL, -2)

USUAL_STEPS = (-4, -2, 2, 4)
PENALTIES = {Cause.RANGE: (0, 2, 4, 8), Cause.COVER: (2, 4, 6, 8), Cause.LIGHT: (2, 4, 6)}
MOST_ACTIONS = 3
PER_FURTHER_ACTION = -2


def situation(cause: Cause, penalty: int) -> Modifier:
    """Range, cover or poor light, at one of the steps that the rules have."""
    if abs(penalty) not in PENALTIES[cause]:
        raise RuleError(SavageReason.NO_SUCH_SITUATION)
    return Modifier(cause, -abs(penalty))


def actions(count: int) -> Modifier:
    """S19: two actions are −2 each, three −4."""
    if not 1 <= count <= MOST_ACTIONS:
        raise RuleError(SavageReason.NO_SUCH_SITUATION)
    return Modifier(Cause.ACTIONS, PER_FURTHER_ACTION * (count - 1))


def in_force(modifiers: Iterable[Modifier]) -> tuple[Modifier, ...]:
    return tuple(each for each in modifiers if each.value)


def net(modifiers: Iterable[Modifier]) -> int:
    return sum(each.value for each in modifiers)
