"""What one message may ask of the dice, and the reasons for which a roll is refused."""

from enum import auto

from engine.errors import LimitError, Reason

MAX_DICE_ASKED = 1000
MAX_DICE_THROWN = 10_000
MAX_SIDES = 1_000_000
MAX_REPEATS = 100
MAX_NESTING = 20
MAX_DIGITS = 15
MAX_NOTATION = 500

_TOO_LARGE = 10**MAX_DIGITS


class DiceReason(Reason):
    UNREADABLE = auto()
    NO_SIDES = auto()
    NO_DICE = auto()
    BAD_SUFFIX = auto()
    KEEPS_TOO_MANY = auto()
    DIVISION_BY_ZERO = auto()
    ENDLESS = auto()
    TOO_MANY_ASKED = auto()
    TOO_MANY_THROWN = auto()
    TOO_MANY_SIDES = auto()
    TOO_MANY_REPEATS = auto()
    TOO_DEEP = auto()
    TOO_MANY_DIGITS = auto()
    TOO_LONG = auto()
    TOO_HARD = auto()


def whole_number(digits: str) -> int:
    """Digits, perhaps signed, as a number within the limit."""
    if len(digits.lstrip("+-")) > MAX_DIGITS:
        raise LimitError(DiceReason.TOO_MANY_DIGITS, limit=MAX_DIGITS)
    return int(digits)


def bounded(total: int) -> int:
    if abs(total) >= _TOO_LARGE:
        raise LimitError(DiceReason.TOO_MANY_DIGITS, limit=MAX_DIGITS)
    return total
