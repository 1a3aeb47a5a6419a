"""Skill checks, Perception, the saves and attribute checks (D1 to D4, D33, D41). They change nothing."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum

from engine.deadreign.d20 import D20, NO_BONUS, SIDES, Bonus, Check, Mod, Modifier, nonzero, roll_d20
from engine.deadreign.sheet import OTHER_ROLLS, Knack, Sheet
from engine.dice import Dice

PERCENTILE = 100
ALWAYS_FAILS = 99
PERCENT_A_POINT = 10
INSANITY_TARGET = 12


@dataclass(frozen=True, slots=True)
class SkillCheck:
    total: int
    skill: int
    modifier: int
    ties_pass: bool
    labels: tuple[Modifier, ...] = ()

    @property
    def target(self) -> int:
        return self.skill + self.modifier + sum(each.value for each in self.labels)

    @property
    def hopeless(self) -> bool:
        return self.total >= ALWAYS_FAILS

    @property
    def tied(self) -> bool:
        return self.total == self.target and not self.hopeless

    @property
    def success(self) -> bool:
        return not self.hopeless and (self.total < self.target or (self.tied and self.ties_pass))

    @property
    def faces(self) -> tuple[int, int]:
        """The tens die and the units die. Two noughts are 100."""
        return self.total % PERCENTILE // 10 * 10, self.total % 10


def skill_check(
    skill: int, dice: Dice, *, modifier: int = 0, ties_pass: bool = False, labels: tuple[Modifier, ...] = ()
) -> SkillCheck:
    """1D100 must come up lower than the Skill total, which the modifier and the labels change."""
    return SkillCheck(dice.throw(PERCENTILE), skill, modifier, ties_pass, labels)


class Rung(Enum):
    """The Perception ladder. Two rungs share a target, so each has a name beside it."""

    TRIVIAL = ("trivial", 4)
    EASY = ("easy", 8)
    HARD = ("hard", 14)
    DARK = ("dark", 17)
    ZOMBIE = ("zombie", 15)
    CUNNING = ("cunning", 17)
    SUDDEN = ("sudden", 19)

    @property
    def target(self) -> int:
        return self.value[1]


def _skilled(percent: int) -> tuple[Modifier, ...]:
    return nonzero(Modifier(Mod.SKILL, percent // PERCENT_A_POINT))


@dataclass(frozen=True, slots=True)
class Side:
    """What one who looks or hides brings to the roll."""

    skill: int = 0
    bonus: Bonus = NO_BONUS


def perception_modifiers(sheet: Sheet, side: Side) -> tuple[Modifier, ...]:
    return (*_skilled(side.skill), *sheet.adds(Knack.PERCEPTION, side.bonus))


def spot(lookers: Sequence[tuple[Sheet, Side]], against: int | Side, dice: Dice) -> tuple[list[Check], D20 | None]:
    """Perception against a target, or against the one roll of somebody who hides. So the perceiver wins a tie."""
    rolls = [roll_d20(perception_modifiers(sheet, side), dice.of(sheet.name, "perception")) for sheet, side in lookers]
    if isinstance(against, int):
        return [Check(roll, against) for roll in rolls], None
    hidden = roll_d20((*_skilled(against.skill), *against.bonus.over()), dice.of("hiding"))
    return [Check(roll, hidden.total) for roll in rolls], hidden


class Peril(Enum):
    """What a save is made against: a name, the target and the sheet's bonus."""

    INSANITY = ("insanity", INSANITY_TARGET, Knack.INSANITY)
    POISON = ("poison", 14, Knack.POISON)
    NONLETHAL = ("nonlethal", 16, Knack.POISON)
    DRUGS = ("drugs", 15, Knack.POISON)
    DISEASE = ("disease", 14, Knack.POISON)

    @property
    def target(self) -> int:
        return self.value[1]

    @property
    def knack(self) -> Knack:
        return self.value[2]


def save(sheet: Sheet, peril: Peril | None, target: int, dice: Dice, *, bonus: Bonus = NO_BONUS) -> Check:
    """With no peril named, the sheet adds nothing."""
    modifiers = sheet.adds(peril.knack, bonus) if peril else (*bonus.over(), *sheet.labelled(OTHER_ROLLS))
    return Check(roll_d20(modifiers, dice.of(sheet.name, "save")), target)


@dataclass(frozen=True, slots=True)
class AttributeCheck:
    total: int
    score: int
    modifiers: tuple[Modifier, ...] = ()

    @property
    def target(self) -> int:
        return self.score + sum(each.value for each in self.modifiers)

    @property
    def success(self) -> bool:
        return self.total <= self.target and self.total < SIDES


def attribute_check(sheet: Sheet, score: int, dice: Dice, *, bonus: Bonus = NO_BONUS) -> AttributeCheck:
    """1D20 passes at the attribute or below, which a modifier changes. A natural 20 fails."""
    return AttributeCheck(
        dice.of(sheet.name, "attribute").throw(SIDES), score, (*bonus.over(), *sheet.labelled(OTHER_ROLLS))
    )
