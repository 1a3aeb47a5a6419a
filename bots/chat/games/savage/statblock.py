"""What this game's stat blocks say beyond its options."""

import re
from collections.abc import Callable

from bots.chat.games.savage import fields, meanings, words
from bots.chat.games.savage.content_words import CONDITIONS, EDGES, POWERS, RANKS
from bots.chat.games.savage.hindrance_words import BACKGROUNDS, HINDRANCES, MAJOR, MINOR
from bots.chat.parse import values
from bots.chat.parse.block import MOST_WORDS_IN_A_NAME
from bots.chat.parse.options import BEFORE_VALUE
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import AND, LINKS
from bots.chat.text.folding import fold
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit.sheets.ammunition import shots_last
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.pasted_things import as_name
from bots.chat.toolkit.sheets.statblock import NOTED, ON_THE_SHEET, SKILLS, StatBlock
from engine.bounds import MAX_NAME
from engine.dice import parse_expression
from engine.savage import DamageDice, Rank, Trait
from engine.savage.edges import IMPROVED
from engine.savage.sheet import ADVANCES_A_RANK
from engine.savage.traits import ATTRIBUTES
from engine.savage.weapons import WEAPON_SKILLS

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
_PLUS = re.compile(r"\+ ?([0-9]{1,2})")
_REMARK = re.compile(r"[(:]| [-–—] ")
_KNOWN = frozenset((*EDGES, *HINDRANCES, *BACKGROUNDS, *POWERS))
_PARTS_OF_A_NAME = (MINOR, MAJOR, *BACKGROUNDS.values())
_EDGES = Words("stat block heading", "edges, hindrances, edges and hindrances")
_RANK = Words("savage stat block", "rank")
_ADVANCES = Words("savage stat block, after a number", "advances, advance")
_TO_PARRY = Words("savage stat block, after a bonus", "parry")
_RANK_NAMED = values.one_of({each: rank for rank, each in RANKS.items()})
_WEAPON_SKILL = values.one_of({words.TRAITS[each]: each for each in WEAPON_SKILLS})
_COUNT_IN_BRACKETS = re.compile(r"(?: ?\(|, )([0-9]{1,2})")
_OPENED, _CLOSED = re.compile(r" ?\("), re.compile(r"\)?")
_A_TRAIT_DIE = re.compile(r"[ :]*[dk][0-9]")
_ADDED_DICE = re.compile(r" ?\+ ?([0-9]?[dk][1-9][0-9]?(?:[-+][0-9]{1,2})?)")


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
    rating = fields.rated(scanner, fields.known_trait(name) or name)
    return Changes({NOTED: len(name)}) if rating and fields.means_many(bare) else rating


def _entry(scanner: Scanner, path: str, meaning: Callable[[str], str]) -> Changes | None:
    """One that the game does not know is kept by its name. A remark on one that it knows is kept as a note."""
    text, scanner.position = as_name(scanner.typed.rstrip(".")), len(scanner.typed)
    name = as_name(_REMARK.split(text, maxsplit=1)[0])
    remark, first = text[len(name) :].strip(" ():"), _IMPROVED.end(fold(name))
    plain = meaning(name[first:].strip(". ")) if first else meaning(name) if key_of(remark) in _IMPROVED.keys else ""
    if plain in _BETTER:  # Imp. Block, Frenzy (Imp)
        return Changes({f"{path}.{_BETTER[plain]}": True})
    parts = [text] if meaning(text) != text else re.split(f"/| (?:{AND.pattern.pattern}) ", name)  # boost/lower
    ids = [meaning(part.strip()) for part in parts]
    if all(each in _KNOWN for each in ids):
        says_more = bool(remark) and not any(key_of(remark) in each.keys for each in _PARTS_OF_A_NAME)
        return Changes({f"{path}.{each}": True for each in ids} | {NOTED: says_more and len(name)})
    if not 0 < len(name) <= MAX_NAME or name.count(" ") >= MOST_WORDS_IN_A_NAME:
        return None
    fits = len(text) <= MAX_NAME
    return Changes({f"{path}.{text if fits else name}": True, NOTED: not fits and len(name)})


def _worn(thing: str) -> Changes:
    """`Mail (+2)` or `leather armor +1`."""
    guard = meanings.guard(thing)
    return Changes(clad=guard.armor) if guard.armor else Changes()


def _rank(scanner: Scanner) -> Changes | None:
    """`Rank: Seasoned (5 advances)`. With no count it is the fewest that the Rank takes."""
    if not (scanner.word(_RANK) and scanner.match(BEFORE_VALUE)) or (rank := _RANK_NAMED(scanner)) is None:
        return None
    end = scanner.position
    if (found := scanner.match(_COUNT_IN_BRACKETS)) and scanner.word(_ADVANCES) and scanner.match(_CLOSED):
        return Changes({"fields.advances": int(found[1])})
    scanner.position = end
    return Changes(ranked=list(Rank).index(rank) * ADVANCES_A_RANK)


def _skill_and_its_die(scanner: Scanner) -> Changes | None:
    """`Shooting d8` among a weapon's figures. That die is its wielder's, and no damage."""
    if (skill := _WEAPON_SKILL(scanner)) is None or not _A_TRAIT_DIE.match(scanner.latin, scanner.position):
        return None
    die = fields.rated(scanner, skill) or Changes()
    return Changes({ON_THE_SHEET + path: value for path, value in die.items()}, skill=skill)


def _strength_and_its_die(scanner: Scanner) -> Changes | None:
    """`STR(d10)+d6`."""
    if not (scanner.word(words.TRAITS[Trait.STRENGTH]) and scanner.match(_OPENED)):
        return None
    if (die := fields.rated(scanner, Trait.STRENGTH)) is None or not scanner.match(_CLOSED):
        return None
    added = scanner.match(_ADDED_DICE, dice=True)
    damage = DamageDice(str(parse_expression(added[1])) if added else "", strength=True)
    return Changes({ON_THE_SHEET + path: value for path, value in die.items()}, damage=damage)


def _parry_after_its_figure(scanner: Scanner) -> Changes | None:
    """`+1 Parry`, `-1 to Parry`."""
    bonus = values.signed(scanner)
    scanner.word(LINKS)
    return Changes(parry=bonus) if bonus and scanner.word(_TO_PARRY) else None


def _finish(changes: Changes) -> Changes:
    """The armour in the brackets of Toughness is all of it. Failing that it is the ability's, and then the gear's."""
    if (ranked := changes.pop("ranked", None)) is not None:
        changes.setdefault("fields.advances", ranked)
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


def _parry(scanner: Scanner) -> Changes | None:
    """`Parry 7 (1)`, with what a weapon gives of it."""
    if not scanner.word(words.PARRY):
        return None
    scanner.match(BEFORE_VALUE)
    total = values.number(scanner)
    return Changes(parry=total) if total is not None and scanner.match(_ARMOUR_IN_BRACKETS) else None


BLOCK = StatBlock(
    readers=(_parry, _short_rating, _armour_after_its_figure, _toughness, _rank, fields.all_attributes),
    labels=(*words.TRAITS.values(), *_SHORT_NAMES, *EDGES.values(), *CONDITIONS.values(), _RANK, fields.ALL_ATTRIBUTES),
    unlabelled=r"\+",
    lists={
        SKILLS: _skill,
        _EDGES: lambda at: _entry(at, "edges", meanings.edge),
        Words("stat block heading", "powers, spells"): lambda at: _entry(at, "powers", meanings.power),
    },
    weapon_readers=(shots_last, _skill_and_its_die, _strength_and_its_die, _parry_after_its_figure),
    marks={Words("mark of a Wild Card beside a name", "wild card, wildcard, wc"): Changes(wild_card=True)},
    worn=_worn,
    spares=True,
    finish=_finish,
)
