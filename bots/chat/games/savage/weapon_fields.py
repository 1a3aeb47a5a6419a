"""The rows of a weapon."""

import re
from dataclasses import replace
from functools import lru_cache

from bots.chat.games.savage import readers, words
from bots.chat.games.savage.words import TRAITS
from bots.chat.parse import values
from bots.chat.parse.scanner import Scanner
from bots.chat.text.dice import notation
from bots.chat.text.translator import Term, Translator, translator
from bots.chat.text.words import Words
from bots.chat.toolkit.sheets.ammunition import AMMUNITION
from bots.chat.toolkit.sheets.arming import BLADES, BOWS, CLUBS, GUNS, kind_by_name
from bots.chat.toolkit.sheets.fields import Fields, Form, SheetField
from engine.dice import parse_expression
from engine.dice.limits import whole_number
from engine.savage import DamageDice, Trait, Weapon
from engine.savage.weapons import WEAPON_SKILLS

_RANGES = re.compile(r"([0-9]+) ?/ ?([0-9]+) ?/ ?([0-9]+)(?![0-9])")
_SHOTGUN = re.compile(r"1 ?- ?(?=3[dk]6)")


def _ranges(scanner: Scanner) -> tuple[int, ...] | None:
    found = scanner.match(_RANGES)
    return found and tuple(map(whole_number, found.groups()))


def _damage(scanner: Scanner) -> DamageDice | None:
    if _RANGES.match(scanner.folded, scanner.position):
        return None
    if scanner.match(_SHOTGUN, dice=True):
        found = readers.damage(scanner)
        return found and replace(found, shotgun=True)
    return readers.damage(scanner)


@lru_cache(maxsize=1024)
def _dice_text(language: str, dice: str) -> str:
    return notation(translator(language), parse_expression(dice))


def damage_text(t: Translator, damage: DamageDice) -> str:
    """`Strength+d8`, in a form that can be typed back."""
    dice = _dice_text(t.language, damage.dice) if damage.dice else ""
    dice = f"1-{dice}" if damage.shotgun else dice
    strength = t.word(TRAITS[Trait.STRENGTH]) if damage.strength else ""
    return strength + ("+" if strength and dice and not damage.dice.startswith("-") else "") + dice


@lru_cache(maxsize=512)
def skill_by_name(name: str) -> Trait | None:
    return kind_by_name(name, _SKILLS_BY_NAME)


def _states_skill(weapon: Weapon) -> bool:
    """Fighting goes unsaid, unless the weapon's name or figures would say otherwise."""
    return weapon.ranged or bool(weapon.evident_skill) or skill_by_name(weapon.name) not in (None, Trait.FIGHTING)


_SKILLS_BY_NAME = {
    **dict.fromkeys((BLADES, CLUBS), Trait.FIGHTING),
    **dict.fromkeys((GUNS, BOWS), Trait.SHOOTING),
    Words(
        "names of thrown weapons", "javelin, grenade, sling, shuriken, throwing knife, throwing axe"
    ): Trait.ATHLETICS,
}

WEAPON = Fields(
    SheetField("damage", None, Form(_damage, "2d6", damage_text)),
    *(
        SheetField("skill", TRAITS[skill], on=skill, off=..., rivals=True, stated=_states_skill)
        for skill in WEAPON_SKILLS
    ),
    SheetField(
        "ranges",
        Words("savage weapon option", "range"),
        Form(_ranges, "12/24/48", lambda t, ranges: "/".join(map(str, ranges))),
        bare=_ranges,
    ),
    SheetField("ap", words.AP, Form(values.number, "2"), off=0),
    SheetField("rof", words.ROF, Form(values.number, "3"), off=1),
    *AMMUNITION,
    SheetField(
        "min_strength",
        Words("savage weapon option", "min, min str, minimum strength, min strength"),
        Form(readers.sides, "d8", Translator.dice),
        label=Term("page", "Minimum Strength"),
    ),
    SheetField("parry", words.PARRY, Form(values.integer, "+1", lambda t, value: f"{value:+}"), off=0),
    SheetField("heavy", Words("savage weapon option", "heavy, heavy weapon, hw"), off=False),
    SheetField(
        "area",
        Words(
            "savage weapon option",
            "area, sbt, mbt, lbt, small blast template, medium blast template, large blast template, cone, "
            "cone template",
        ),
        off=False,
    ),
    SheetField("blunt", Words("savage weapon option", "blunt"), off=False),
    SheetField("two_handed", Words("savage weapon option", "two-handed, two hands, 2 hands"), off=False),
)
