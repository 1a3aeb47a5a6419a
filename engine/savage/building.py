"""Building a new hero: five points for attributes and twelve for skills."""

from engine.savage.sheet import Sheet
from engine.savage.traits import ATTRIBUTES, CORE_SKILLS, TRAIT_SIDES, UNTRAINED, TraitDie, attribute_of

ATTRIBUTE_POINTS = 5
SKILL_POINTS = 12


def _level(sheet: Sheet, trait: str) -> int:
    """Nought for unskilled, and 1 to 5 for d4 to d12."""
    die = sheet.traits.get(trait, UNTRAINED if trait in ATTRIBUTES or trait in CORE_SKILLS else None)
    return TRAIT_SIDES.index(die.sides) + 1 if die else 0


def _free_level(trait: str) -> int:
    return int(trait in ATTRIBUTES or trait in CORE_SKILLS)


def _spent(sheet: Sheet, trait: str) -> int:
    """A point a step, and for a skill one more for each step above its attribute."""
    level = _level(sheet, trait)
    return level - _free_level(trait) + max(level - _level(sheet, attribute_of(trait)), 0)


def attribute_points(sheet: Sheet) -> int:
    """Those that are left."""
    return ATTRIBUTE_POINTS - sum(_spent(sheet, trait) for trait in ATTRIBUTES)


def skill_points(sheet: Sheet) -> int:
    return SKILL_POINTS - sum(_spent(sheet, trait) for trait in sheet.traits if trait not in ATTRIBUTES)


def step(sheet: Sheet, trait: str, *, up: bool) -> bool:
    """Raise or lower a trait by one die type. False, with nothing changed, past its ends or the points."""
    level, traits = _level(sheet, trait) + (1 if up else -1), dict(sheet.traits)
    if not _free_level(trait) <= level <= len(TRAIT_SIDES):
        return False
    before = attribute_points(sheet), skill_points(sheet)
    sheet.learn(trait, TraitDie(TRAIT_SIDES[level - 1]) if level else None)
    if attribute_points(sheet) < min(before[0], 0) or skill_points(sheet) < min(before[1], 0):
        sheet.traits = traits
        return False
    return True
