"""A d20 with a sheet's bonus."""

from dataclasses import dataclass, replace

from engine.campaign import labels
from engine.dice import Dice
from engine.effects import Modifier, net
from engine.other.sheet import Sheet
from engine.percentile import Checked, Shaken
from engine.projection import veiled

SIDES = 20
_AVERAGE_SCORE = 10


@dataclass(frozen=True, slots=True)
class D20:
    faces: tuple[int, ...]
    face: int
    """The one that counts."""
    modifiers: tuple[Modifier, ...]
    target: int | None
    success: bool | None
    partial: bool = False
    """It is the projection of a veiled sheet's roll, and lacks whatever was added."""

    @property
    def total(self) -> int:
        return self.face + net(self.modifiers)


def bonus_of(score: int) -> int:
    """What an ability score such as 14 adds to a d20."""
    return (score - _AVERAGE_SCORE) // 2


def modifiers(sheet: Sheet, label: str, own: int, typed: int) -> tuple[Modifier, ...]:
    """The sheet's `own` number under that label, what was typed, and what its effects add to every roll."""
    found = (Modifier("sheet", own, label), Modifier("typed", typed), *labels.modifiers(sheet, labels.EVERY_ROLL))
    return tuple(each for each in found if each.value)


def throw(added: tuple[Modifier, ...], dice: Dice, *, edge: int = 0, target: int | None = None) -> D20:
    """An `edge` above nought is advantage, and one below it disadvantage."""
    dice.ask(count := 1 + bool(edge))
    faces = tuple(dice.throw(SIDES) for _ in range(count))
    face = min(faces) if edge < 0 else max(faces)
    return D20(faces, face, added, target, None if target is None else face + net(added) >= target)


def chance(bonus: int, target: int, edge: int) -> float:
    once = min(max(SIDES + 1 + bonus - target, 0), SIDES) / SIDES
    return once**2 if edge < 0 else 1 - (1 - once) ** 2 if edge else once


@veiled.register
def _die_alone(made: D20) -> D20:
    return replace(made, modifiers=(), partial=True)


@veiled.register
def _without_the_skill(made: Checked) -> Checked:
    return replace(made, skill=None)


@veiled.register
def _without_the_sanity(shaken: Shaken) -> Shaken:
    return replace(shaken, check=_without_the_skill(shaken.check))
