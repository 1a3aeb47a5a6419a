"""A sheet of any named numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Annotated, ClassVar

from pydantic import Field

from engine.bounds import MAX_NAME, Name
from engine.counters import Counter
from engine.errors import LimitError, Reason, RuleError
from engine.projection import mask, veiled
from engine.roster import Character, RosterReason

MAX_NUMBERS = 100
MAX_NUMBER = 999_999
MAX_XP = 999_999_999
DICE = r"(?:[1-9][0-9]?)?d[1-9][0-9]{0,2}(?:[-+](?:[1-9][0-9]?)?d[1-9][0-9]{0,2}|[-+][0-9]{1,3}){0,4}"


class OtherReason(Reason):
    TOO_MANY_NUMBERS = auto()
    TOO_LARGE = auto()
    NO_HIT_POINTS = auto()
    NO_SUCH_NUMBER = auto()
    NO_DICE = auto()
    TOO_LITTLE = auto()
    NO_ORDER = auto()
    NOT_IN_THE_ORDER = auto()
    ORDER_IS_FULL = auto()


class Use(StrEnum):
    VALUE = auto()
    BONUS = auto()
    PERCENT = auto()
    DICE = auto()
    """Dice alone, as for a spell that never misses."""


@dataclass(frozen=True, slots=True)
class Number:
    use: Use
    value: Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
    dice: Annotated[str, Field(pattern=f"^(?:{DICE})?$", max_length=34)] = ""
    """Its damage."""


def modest(number: int, limit: int = MAX_NUMBER) -> int:
    if abs(number) > limit:
        raise LimitError(OtherReason.TOO_LARGE, limit=limit)
    return number


class Sheet(Character):
    BRIEF: ClassVar[frozenset[str]] = Character.BRIEF | {"hp"}

    hp: Counter | None = None
    xp: Annotated[int, Field(ge=0, le=MAX_XP)] = 0
    numbers: Annotated[dict[Name, Number], Field(max_length=MAX_NUMBERS)] = Field(default_factory=dict)

    @property
    def standing(self) -> bool:
        return self.hp is None or self.hp.left > 0

    def write(self, numbers: Mapping[str, Number | None]) -> None:
        """None takes one off."""
        if any(len(label) > MAX_NAME for label in numbers):
            raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
        self.numbers = {label: each for label, each in (self.numbers | dict(numbers)).items() if each}
        modest(max((abs(each.value) for each in self.numbers.values()), default=0))
        if len(self.numbers) > MAX_NUMBERS:
            raise LimitError(OtherReason.TOO_MANY_NUMBERS, limit=MAX_NUMBERS)

    def change_hp(self, by: int) -> None:
        """It stays between nought and the maximum."""
        if self.hp is None:
            raise RuleError(OtherReason.NO_HIT_POINTS, name=self.name)
        self.hp = Counter(min(max(self.hp.left + by, 0), self.hp.full), self.hp.full)

    def shift(self, label: str, by: int) -> None:
        """Only a bonus goes below nought."""
        number = self.numbers[label]
        value = number.value + by
        self.write({label: replace(number, value=value if number.use is Use.BONUS else max(value, 0))})

    def earn(self, points: int) -> None:
        self.xp = modest(max(self.xp + points, 0), MAX_XP)


def blank(name: str) -> Sheet:
    return Sheet(name=name)


def recruit(model: Sheet, name: str) -> Sheet:
    """A new member for a group: the same numbers as `model`, with nothing done to it yet."""
    return model.model_copy(update={"name": name, "hp": model.hp and model.hp.refilled(), "effects": ()}, deep=True)


@veiled.register
def _mask(sheet: Sheet) -> Sheet:
    """Out of two: unhurt, hurt or down."""
    hp = sheet.hp
    return mask(sheet, hp=hp and Counter((hp.left > 0) + (hp.left == hp.full), 2))
