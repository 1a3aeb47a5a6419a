"""A new survivor, and a new level (D34, D35)."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.deadreign.reasons import within
from engine.deadreign.sheet import ATTRIBUTES, EXCEPTIONAL, TRAINED_ATTACKS, USUAL_SKILL_STEP, Knack, Sheet
from engine.deadreign.state import DeadReignState
from engine.dice import Dice

SIDES = 6
ATTRIBUTE_DICE = 3
STARTING_SDC = 15
"""Our own figure, as is Hand to Hand with its four attacks."""
BEST_SKILL = 98
_BONUSES = {"pp": (Knack.STRIKE, Knack.PARRY, Knack.DODGE), "me": (Knack.INSANITY,), "pe": (Knack.POISON,)}


@dataclass(frozen=True, slots=True)
class Created:
    sheet: Sheet
    faces: Mapping[str, tuple[int, ...]]
    """Each attribute's dice."""
    hp_die: int


@dataclass(frozen=True, slots=True)
class Levelled:
    sheet: Sheet
    hp_die: int
    skills_before: Mapping[str, int]


def _attribute(dice: Dice) -> tuple[int, ...]:
    faces = tuple(dice.throw(SIDES) for _ in range(ATTRIBUTE_DICE))
    return (*faces, dice.throw(SIDES)) if sum(faces) >= EXCEPTIONAL else faces


def roll_survivor(sheet: Sheet, dice: Dice) -> Created:
    """Fill a blank sheet in."""
    faces = {name: _attribute(dice) for name in ATTRIBUTES}
    for name, thrown in faces.items():
        setattr(sheet, name, score := sum(thrown))
        if score > EXCEPTIONAL:
            sheet.knacks |= dict.fromkeys(_BONUSES.get(name, ()), (score - 14) // 2)
    sheet.knacks = {knack: sheet.knacks[knack] for knack in Knack if knack in sheet.knacks}
    hp_die = dice.throw(SIDES)
    sheet.hp = sheet.now.hp = sheet.pe + hp_die
    sheet.sdc = sheet.now.sdc = STARTING_SDC
    sheet.hth, sheet.attacks = True, TRAINED_ATTACKS
    return Created(sheet, faces, hp_die)


def level_up(state: DeadReignState, sheet: Sheet, dice: Dice) -> Levelled:
    """Wounds stay as deep as they were. As any change of the full points does, it closes the sheet's open blows."""
    sheet.require_life()
    sheet.require_standing()
    hp_die, before = dice.throw(SIDES), sheet.skills
    sheet.level, sheet.hp = within(sheet.level + 1), within((sheet.hp or 0) + hp_die)
    sheet.now = sheet.now.model_copy(update={"hp": sheet.now.hp + hp_die})
    steps = {name: sheet.skill_steps.get(name, USUAL_SKILL_STEP) for name in before}
    sheet.skills = {name: max(total, min(total + steps[name], BEST_SKILL)) for name, total in before.items()}
    state.settle(sheet.name)
    return Levelled(sheet, hp_die, before)
