"""What this game's stat blocks say beyond its options."""

import re

from bots.chat.games.savage import fields, words
from bots.chat.games.savage.content_words import CONDITIONS, EDGES, POWERS
from bots.chat.parse import values
from bots.chat.parse.block import MOST_WORDS_IN_A_NAME
from bots.chat.parse.options import BEFORE_VALUE
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import AND
from bots.chat.text.folding import fold
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit.sheets.ammunition import shots_last
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.pasted_things import as_name
from bots.chat.toolkit.sheets.statblock import NOTED, SKILLS, StatBlock
from engine.bounds import MAX_NAME
from engine.savage import Trait
from engine.savage.edges import IMPROVED
from engine.savage.traits import ATTRIBUTES

_SHORT_NAMES = {
    Words("savage attribute's short name", "ag, agl"): Trait.AGILITY,
    Words("savage attribute's short name", "sm, smt"): Trait.SMARTS,
    Words("savage attribute's short name", "sp, spr"): Trait.SPIRIT,
    Words("savage attribute's short name", "st"): Trait.STRENGTH,
    Words("savage attribute's short name", "vi, vg"): Trait.VIGOR,
}
_BETTER = {str(plain): better for plain, better in IMPROVED.items()}
_IMPROVED = Words("mark of an improved Edge", "imp, impr, improved")
_ARMOUR_IN_BRACKETS = re.compile(r" ?[(\[] ?\+? ?([0-9]{1,2})(?: [^()0-9]{1,12})? ?[)\]]")
_SKILL_NAME = re.compile(r"[^\W\d_][^0-9,;+]*?(?=[ :=-]*(?<![a-z\u0400-\u04ff])1?[dk][0-9])")
_PLUS = re.compile(r"\+ ?([0-9]{1,2})(?![0-9dk])")
_ARMOUR_ALONE = re.compile(r"\+ ?([0-9]{1,2}) ?(?:$|[,;])")


def _short_rating(scanner: Scanner) -> Changes | None:
    trait = values.one_of(_SHORT_NAMES)(scanner)
    return None if trait is None else fields.rated(scanner, trait)


def _armour_after_its_figure(scanner: Scanner) -> Changes | None:
    """`+2 Armor`."""
    found = scanner.match(_PLUS)
    return Changes(armor=int(found[1])) if found and scanner.word(words.ARMOR) else None


def _skill(scanner: Scanner) -> Changes | None:
    """`Language (French) d8` is a skill of that name, and `Fighting (Agility) d8` is Fighting."""
    if (found := scanner.match(_SKILL_NAME, dice=True)) is None:
        return None
    name = as_name(scanner.typed[: found.end()])
    bare, _, remark = (part.strip(" )") for part in name.partition("("))
    linked = fields.known_trait(remark) in ATTRIBUTES or any(key_of(remark) in each.keys for each in _SHORT_NAMES)
    name = bare if linked else name
    if len(name) > MAX_NAME or bare.count(" ") >= MOST_WORDS_IN_A_NAME - 1 or fields.is_a_field(name):
        return None
    return fields.rated(scanner, fields.known_trait(name) or name)


def _parts(name: str, known: dict[str, Words]) -> list[str]:
    """`boost/lower`, or `Brawny and Block`."""
    return [name] if fields.id_of(name, known) in known else re.split(f"/| (?:{AND.pattern.pattern}) ", name)


def _entry(scanner: Scanner, path: str, known: dict[str, Words]) -> Changes | None:
    """One that the game does not know is kept by its name. A remark on one that it knows is kept as a note."""
    text, scanner.position = as_name(scanner.typed.rstrip(".")), len(scanner.typed)
    name = as_name(re.split(r"[(:]| [-–—] ", text, maxsplit=1)[0])
    remark, first = text[len(name) :].strip(" ()"), _IMPROVED.end(fold(name))
    if first and (better := _BETTER.get(fields.id_of(name[first:].strip(". "), known))):
        return Changes({f"{path}.{better}": True})
    ids = [fields.id_of(part.strip(), known) for part in _parts(name, known)]
    if all(each in known for each in ids):
        if key_of(remark) in _IMPROVED.keys and (better := _BETTER.get(ids[0])):
            return Changes({f"{path}.{better}": True})
        return Changes({f"{path}.{each}": True for each in ids} | {NOTED: bool(remark)})
    if not 0 < len(name) <= MAX_NAME or name.count(" ") >= MOST_WORDS_IN_A_NAME:
        return None
    fits = len(text) <= MAX_NAME
    return Changes({f"{path}.{text if fits else name}": True, NOTED: not fits})


def _worn(remark: str) -> Changes:
    """`+2`, `Armor 2` or `+2 Armor`, but not a shield's `+2 Parry`."""
    folded = fold(remark)
    if found := _ARMOUR_ALONE.match(folded):
        return Changes(clad=int(found[1]))
    armour = words.ARMOR.pattern.pattern
    found = re.search(rf"(?:{armour}){BEFORE_VALUE.pattern}\+?([0-9]{{1,2}})|\+([0-9]{{1,2}}) (?:{armour})", folded)
    return Changes(clad=int(found[1] or found[2])) if found else Changes()


def _finish(changes: Changes) -> Changes:
    """The armour in the brackets of Toughness is all of it. Failing that it is the ability's, and then the gear's."""
    worn, clad = changes.pop("worn", None), changes.pop("clad", None)
    armor = next((each for each in (worn, changes.get("armor"), clad) if each is not None), None)
    if armor is not None or "toughness" in changes:
        changes["armor"] = armor or 0
    return changes


def _toughness(scanner: Scanner) -> Changes | None:
    """`Toughness 9 (+2)`, as some books print the armour."""
    if not scanner.word(words.TOUGHNESS):
        return None
    scanner.match(BEFORE_VALUE)
    total, found = values.number(scanner), scanner.match(_ARMOUR_IN_BRACKETS)
    return Changes(toughness=total, worn=int(found[1])) if total is not None and found else None


BLOCK = StatBlock(
    readers=(_short_rating, _armour_after_its_figure, _toughness),
    labels=(*words.TRAITS.values(), *_SHORT_NAMES, *EDGES.values(), *CONDITIONS.values()),
    unlabelled=r"\+",
    lists={
        SKILLS: _skill,
        Words("stat block heading", "edges, hindrances, edges and hindrances"): lambda at: _entry(at, "edges", EDGES),
        Words("stat block heading", "powers, spells"): lambda at: _entry(at, "powers", POWERS),
    },
    weapon_readers=(shots_last,),
    marks={Words("mark of a Wild Card beside a name", "wild card, wildcard, wc"): Changes(wild_card=True)},
    worn=_worn,
    finish=_finish,
)
