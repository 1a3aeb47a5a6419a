"""The labels that most sheets have, so that `/wisdom` finds `WIS`, and a sheet in one language answers in another."""

import re
from collections.abc import Iterable
from functools import cache

from bots.chat.text.folding import fold
from bots.chat.text.translator import Translator
from bots.chat.text.words import Words, key_of, pattern_of
from engine.other.checks import bonus_of
from engine.other.sheet import Number, Sheet, Use

STR = Words("label of a sheet", "Strength, str")
DEX = Words("label of a sheet", "Dexterity, dex")
CON = Words("label of a sheet", "Constitution, con")
INT = Words("label of a sheet", "Intelligence, int, ~idea")
WIS = Words("label of a sheet", "Wisdom, wis")
CHA = Words("label of a sheet", "Charisma, cha")
ABILITIES = (STR, DEX, CON, INT, WIS, CHA)
SKILLS = {
    Words("label of a sheet", "Athletics"): STR,
    Words("label of a sheet", "Acrobatics"): DEX,
    Words("label of a sheet", "Sleight of Hand, sleight"): DEX,
    Words("label of a sheet", "Stealth, sneak, hide"): DEX,
    Words("label of a sheet", "Arcana"): INT,
    Words("label of a sheet", "History"): INT,
    Words("label of a sheet", "Investigation, investigate"): INT,
    Words("label of a sheet", "Nature"): INT,
    Words("label of a sheet", "Religion"): INT,
    Words("label of a sheet", "Animal Handling"): WIS,
    Words("label of a sheet", "Insight"): WIS,
    Words("label of a sheet", "Medicine"): WIS,
    Words("label of a sheet", "Perception"): WIS,
    Words("label of a sheet", "Survival"): WIS,
    Words("label of a sheet", "Deception, deceive"): CHA,
    Words("label of a sheet", "Intimidation, intimidate"): CHA,
    Words("label of a sheet", "Performance"): CHA,
    Words("label of a sheet", "Persuasion, persuade"): CHA,
}
"""Each with the ability that is rolled by one who does not have it."""
AC = Words("label of a sheet", "AC, armor class, armour class")
INITIATIVE = Words("label of a sheet", "Initiative, init")
DEATH_SAVE = Words("label of a sheet", "Death save, death saving throw, death saves")
SANITY = Words("label of a sheet", "Sanity, san")
LUCK = Words("label of a sheet", "Luck")
MAGIC_POINTS = Words("label of a sheet", "MP, magic points")
_MAGIC = Words("label that is a skill with a sign, and with none a pool of points", "Magic")
SPELL_SLOTS = Words("label of a sheet", "Spell slots, spell slot, slots, slot")
MYTHOS = Words("label of a sheet", "Cthulhu Mythos, mythos")
RUNNING = (SANITY, LUCK, MYTHOS, MAGIC_POINTS, SPELL_SLOTS)
"""They go up and down in play."""
ARMOR = Words("label of a sheet", "Armor, armour")
DAMAGE_BONUS = Words("label of a sheet", "Damage Bonus, db")
LEVEL = Words("label of a sheet", "Level, lvl")
UNROLLED = (
    AC,
    ARMOR,
    DAMAGE_BONUS,
    Words("label of a sheet", "Attacks per round"),
    MAGIC_POINTS,
    SPELL_SLOTS,
    Words("label of a sheet", "Speed, move, mov, move rate"),
    LEVEL,
    Words("label of a sheet", "Age"),
    Words("label of a sheet", "Temp HP, temporary hp, temporary hit points"),
    Words("label of a sheet", "Build"),
    Words("label of a sheet", "Proficiency bonus, proficiency, pb"),
    Words("label of a sheet", "Passive Perception"),
    Words("label of a sheet", "Spell save DC, spell dc"),
)
CHARACTERISTICS = (
    Words("label of a sheet", "Power, pow"),
    Words("label of a sheet", "Size, siz"),
    Words("label of a sheet", "Appearance, app"),
    Words("label of a sheet", "Education, edu, ~know"),
)
_PERCENTILE = {
    Words("label of a sheet", "Spot Hidden, spot"): 25,
    Words("label of a sheet", "Listen"): 20,
    Words("label of a sheet", "Library Use, library"): 20,
    Words("label of a sheet", "Dodge"): 0,
    Words("label of a sheet", "First Aid"): 30,
    Words("label of a sheet", "Psychology"): 10,
    Words("label of a sheet", "Climb"): 20,
    Words("label of a sheet", "Language (Latin), latin"): 1,
    Words("label of a sheet", "Credit Rating, credit"): 0,
    Words("label of a sheet", "Fast Talk"): 5,
    Words("label of a sheet", "Charm"): 15,
    Words("label of a sheet", "Track"): 10,
    MYTHOS: 0,
    Words("label of a sheet", "Jump"): 20,
    Words("label of a sheet", "Swim"): 20,
    Words("label of a sheet", "Occult"): 5,
    Words("label of a sheet", "Drive Auto, drive"): 20,
    Words("label of a sheet", "Locksmith, pick the lock"): 1,
    Words("label of a sheet", "Throw"): 20,
    Words("label of a sheet", "Photography, photograph"): 5,
    Words("label of a sheet", "Psychoanalysis"): 1,
    Words("label of a sheet", "Mechanical Repair"): 10,
    Words("label of a sheet", "Electrical Repair"): 10,
    Words("label of a sheet", "Navigate"): 10,
    Words("label of a sheet", "Ride"): 5,
    Words("label of a sheet", "Disguise"): 5,
    Words("label of a sheet", "Accounting"): 5,
    Words("label of a sheet", "Appraise"): 5,
    Words("label of a sheet", "Archaeology"): 1,
    Words("label of a sheet", "Anthropology"): 1,
    Words("label of a sheet", "Law"): 5,
    Words("label of a sheet", "Natural World"): 10,
}
"""Each with the chance of one who has not learnt it, in Call of Cthulhu."""
FIGHTING = (
    Words("label of a sheet", "Fighting (Brawl), fighting, brawl, fight back, ~punch, ~punches, ~kick, ~kicks"),
    Words("label of a sheet", "Firearms (Handgun), firearms, handgun"),
)
ROLLED = (*ABILITIES, *SKILLS, DEATH_SAVE, SANITY, LUCK, *CHARACTERISTICS, *_PERCENTILE, *FIGHTING)
ALL = (*ROLLED, INITIATIVE, *UNROLLED)
SAVE = Words("word beside an ability, for its saving throw", "save, saving throw, saves, saving throws")
HARM = Words(
    "word for damage, or for a kind of it",
    "damage, dmg, slashing, piercing, bludgeoning, fire, cold, acid, poison, lightning, thunder, necrotic, radiant,"
    " force, psychic",
)
HIGHEST_SCORE = 30
_LOWEST_SKILL = 10
"""An unknown label with no more than this is as likely a count, of bullets perhaps."""


@cache
def pattern(terms: tuple[Words, ...]) -> re.Pattern[str]:
    return pattern_of(spelling for each in terms for spelling in each.languages)


def is_one_of(label: str, *terms: Words) -> bool:
    return any(key_of(label) in each.keys for each in terms)


def base_of(label: str) -> int:
    return next((base for each, base in _PERCENTILE.items() if is_one_of(label, each)), 0)


def before_a_figure(label: str) -> str:
    return f"{label}:" if label[-1].isdigit() else label


def slots_by_level(sheet: Sheet) -> list[str]:
    return [label for label in sheet.numbers if label[-1].isdigit() and is_one_of(label[:-1], SPELL_SLOTS)]


def _keys(name: str | Words) -> frozenset[str]:
    if isinstance(name, Words):
        return name.keys
    return frozenset([key := key_of(name)]).union(*(each.keys for each in ALL if key in each.keys))


def as_printed(t: Translator, name: str) -> str:
    """A common label that was typed in another grammatical case, in its own."""
    key = key_of(name)
    return next((t.word(each) for each in ALL if key in each.keys and key not in map(key_of, each.printable)), name)


def label_of(labels: Iterable[str], name: str | Words) -> str | None:
    """The one that is spelt so, or else another word for the same thing, or one that has it in brackets."""
    keys, known = _keys(name) - {""}, list(labels)
    found = [label for label in known if key_of(label) in keys]
    found = found or [label for label in known if key_of(label.partition("(")[2].rstrip(")")) in keys]
    return max(found, key=lambda label: isinstance(name, str) and fold(label) == fold(name), default=None)


def saving_throw(sheet: Sheet, ability: str) -> str | None:
    """The label of the sheet's own bonus for it, such as `Dex save`."""
    saves = {
        SAVE.pattern.sub("", fold(each)).strip(): each for each in sheet.numbers if SAVE.pattern.search(fold(each))
    }
    return saves.get(label_of(saves, ability) or ability)


def in_percent(sheet: Sheet) -> bool:
    """Its bare numbers are rolled under: it has a skill in percent or a Sanity, and more such than bonuses."""
    uses = [Use.PERCENT if each.value > HIGHEST_SCORE else each.use for each in sheet.numbers.values()]
    telling = label_of(sheet.numbers, SANITY) or any(each.use is Use.PERCENT for each in sheet.numbers.values())
    return bool(telling) and uses.count(Use.PERCENT) > uses.count(Use.BONUS)


def as_rolled(sheet: Sheet, label: str) -> Number:
    """A bare number is a percentile skill or an ability score, where that is plain. Otherwise it stays a value."""
    number = sheet.numbers[label]
    if number.use is not Use.VALUE or is_one_of(label, *UNROLLED, _MAGIC):
        return number
    if in_percent(sheet) and (number.value > _LOWEST_SKILL or is_one_of(label, *ROLLED)):
        return Number(Use.PERCENT, number.value, number.dice)
    is_a_score = is_one_of(label, *ABILITIES) and number.value <= HIGHEST_SCORE
    return Number(Use.BONUS, bonus_of(number.value)) if is_a_score else number


def rolled_for(sheet: Sheet, name: str | Words) -> str | None:
    """The label that the sheet rolls for that name: its own, or else that of the ability behind a d20 skill."""
    if own := label_of(sheet.numbers, name):
        return own
    behind = (
        ability for skill, ability in (*SKILLS.items(), (INITIATIVE, DEX)) if not skill.keys.isdisjoint(_keys(name))
    )
    ability = label_of(sheet.numbers, next(behind, ""))
    return ability if ability and as_rolled(sheet, ability).use is Use.BONUS else None


def armor_class(sheet: Sheet) -> int | None:
    """On a percentile sheet, armor takes points off a blow instead."""
    label = label_of(sheet.numbers, AC) or (None if in_percent(sheet) else label_of(sheet.numbers, ARMOR))
    return sheet.numbers[label].value if label else None
