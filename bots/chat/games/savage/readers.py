"""Readers for traits, their dice, the short forms and damage."""

import re
from dataclasses import dataclass
from functools import cache

from bots.chat.games.savage import terms, words
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import names, values
from bots.chat.parse.likeness import matching
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import LETTER, fold
from bots.chat.text.words import Words, key_of, nearest, pattern_of, usual_typos
from bots.chat.toolkit.game import NamedCheck
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.new_names import words_until
from engine.dice.limits import whole_number
from engine.dice.notation import read_expression
from engine.errors import Kind
from engine.savage import DamageDice, Toughness, Trait
from engine.savage.reasons import modest

SHORTEST_START = 3
_YARDS_AN_INCH = 2
_INCHES = Words("unit of a distance on the table", "inches, inch, squares, square")
BECAUSE = Words("word between a modifier and its reason", "for, due to, because of")

_SHORT = r"([0-9]*)(s|e)(?:(?<=s)w)?([0-9]+)(?:w([0-9]+)(?:t([0-9]+))?|t([0-9]+)(?:w([0-9]+))?)?"
SHORT_FORM = re.compile(rf"(?<![{LETTER}0-9%])(?<![0-9]!){_SHORT}(?: ?[-+] ?[0-9]+(?![0-9{LETTER}]))*(?![0-9{LETTER}])")
"""`3s8w10t6+2` or `4e6`, with its modifiers."""
_SHORT_ALONE = re.compile(rf"{_SHORT}(?![0-9{LETTER}])")
_DICE = re.compile(r"([0-9]*)[dk] ?([0-9]+)!?(?![0-9])")
_SIDES = re.compile(r"1?[dk] ?([0-9]+)|([0-9]+)(?![0-9]|[dk][0-9])")
_BONUS_DICE = re.compile(r"\+ ?([1-9]?)[dk]([0-9]+)!?(?![0-9])")
_PLUS = re.compile(r" ?\+ ?")
_ARMOR_IN_BRACKETS = re.compile(r" ?\( ?([0-9]+) ?\)")


@dataclass(frozen=True, slots=True)
class Handful:
    """Trait dice as typed. A short form says more: whose they are, the Wild Die and the target."""

    count: int
    sides: int
    wild_card: bool | None = None
    wild_die: int | None = None
    target: int | None = None


def handful(scanner: Scanner) -> Handful | None:
    """`d8`, `3d8`, or a short form without its modifiers."""
    if found := scanner.match(_DICE, dice=True):
        return Handful(whole_number(found[1] or "1"), whole_number(found[2]))
    if not (found := scanner.match(_SHORT_ALONE)):
        return None
    wild, target = found[4] or found[7], found[5] or found[6]
    if wild and found[2] == "e":
        raise Complaint(Kind.SYNTAX, "An Extra has no Wild Die.\nFor a Wild Card: `/check d8 wild d10`")
    count, sides = whole_number(found[1] or "1"), whole_number(found[3])
    return Handful(
        count, sides, found[2] == "s", whole_number(wild) if wild else None, whole_number(target) if target else None
    )


def sides(scanner: Scanner) -> int | None:
    """`d10`, or `10`."""
    found = scanner.match(_SIDES, dice=True)
    return found and whole_number(found[1] or found[2])


@cache
def _spellings() -> dict[str, str]:
    return {spelling: trait for trait, each in words.TRAITS.items() for spelling in each.languages}


@cache
def _keys() -> dict[str, str]:
    return {key_of(spelling): trait for spelling, trait in _spellings().items()}


@cache
def _pattern() -> re.Pattern[str]:
    return pattern_of(_spellings())


def own_skills(scanner: Scanner) -> list[str]:
    """The skills that players at this table have named for themselves."""
    return names.belongings(scanner, lambda sheet: (trait for trait in sheet.traits if trait not in words.TRAITS))


def whole_trait(scanner: Scanner, own: list[str]) -> str | None:
    """The longest trait that stands here in full."""
    found = _pattern().match(scanner.folded, scanner.position)
    ends = {_keys()[key_of(found[0])]: found.end()} if found else {}
    for skill in own:
        end = scanner.position + len(skill)
        runs_on = re.match(f"[{LETTER}]{{2}}", scanner.folded[end - 1 : end + 1])
        if scanner.folded.startswith(fold(skill), scanner.position) and not runs_on:
            ends[skill] = end
    best = max(ends, key=ends.__getitem__, default=None)
    scanner.position = ends[best] if best else scanner.position
    return best


def loose_traits(word: str, own: list[str]) -> list[str]:
    """The traits that a word is the start or another case of."""
    matches = matching(word, [*_spellings(), *own]) if len(word) >= SHORTEST_START else []
    return list(dict.fromkeys(_spellings().get(match, match) for match in matches))


def bonus_dice(scanner: Scanner) -> tuple[int, ...] | None:
    """`+d6` or `+2d6`, as the sides of each."""
    found = scanner.match(_BONUS_DICE, dice=True)
    return found and (whole_number(found[2]),) * int(found[1] or 1)


def strange_words(scanner: Scanner) -> str | None:
    """Those up to the next option, or to one that begins as someone's name does and so may be a slip for it."""
    start, known = scanner.position, [word for name in names.everyone(scanner.scene) for word in fold(name).split()]

    def like_a_name(at: int) -> bool:
        opening = scanner.folded[at : at + SHORTEST_START]
        return len(opening) == SHORTEST_START and any(word.startswith(opening) for word in known)

    if like_a_name(start):
        return None
    return words_until(scanner, lambda at: at > start and (like_a_name(at) or scanner.reach(at) > at))


def explained(scanner: Scanner) -> int | None:
    """`-2 for the rain`: a modifier and its reason, which is like nobody's name."""
    if (value := values.signed(scanner)) is None or not scanner.word(BECAUSE):
        return None
    scanner.skip_space()
    start = scanner.position
    try:
        if names.target(scanner):
            return None
    except names.UnknownNameError as unknown:
        if unknown.near() or not scanner.typed[start].islower():
            return None
    scanner.position = start
    if any(each.end(scanner.folded, start) for each in (words.ON_DAMAGE, words.TWO_ACTIONS, words.THREE_ACTIONS)):
        return None
    reason = strange_words(scanner)
    scanner.guessed, scanner.coined = True, False
    return value if reason else None


def _is_a_name(scanner: Scanner, start: int, found: str) -> bool:
    """A character may be called what a skill is, and is meant while no sheet has that skill."""
    scene, typed = scanner.scene, scanner.folded[start : scanner.position]
    called = any(fold(each.name) == typed for each in scene.state.characters)
    return called and not any(each.die(found) for each in names.sheets_meant(scanner))


def trait(scanner: Scanner) -> str | None:
    """A trait known by name or found on a sheet: whole, by its start, or in another case."""
    own, start, t = own_skills(scanner), scanner.position, scanner.scene.t
    if whole := whole_trait(scanner, own):
        return None if _is_a_name(scanner, start, whole) else whole
    if (word := values.free_word(scanner)) is None:
        return None
    scanner.guessed, found = True, loose_traits(word, own)
    if len(found) > 1:
        raise names.ambiguous(scanner, start, scanner.position, [terms.trait_name(t, each) for each in found])
    # The letter of a die comes through here too, and is not worth a search.
    if found or len(word) < SHORTEST_START:
        return found[0] if found else None
    if near := nearest(word, [*_spellings(), *own], typos=usual_typos(word)):
        offer = Button(near, scanner.retyped(start, scanner.position, near))
        raise Complaint(
            Kind.SYNTAX, "I don't know “{text}”.\nDid you mean “{word}”?", text=word, word=near, buttons=[offer]
        )
    return None


def check_named(scene: Scene, line: str) -> NamedCheck | None:
    """A trait as a command: `/notice +2`."""
    scanner = Scanner(scene, line)
    if (found := whole_trait(scanner, own_skills(scanner))) is None:
        return None
    own = scene.table.savage.active_of(scene.sender)
    return NamedCheck(words.CHECK, scanner.position, own is not None and own.die(found) is not None)


def _damage(scanner: Scanner, *, spaces: bool) -> DamageDice | None:
    strength = scanner.word(words.TRAITS[Trait.STRENGTH])
    start = scanner.position
    signed = scanner.folded[start:].lstrip(" " if spaces else "").startswith(("+", "-"))
    if strength != signed:
        return DamageDice(strength=True) if strength else None
    expression, end = read_expression(scanner.latin, start, spaces=spaces)
    if expression is None:
        return None
    scanner.position = end
    if not strength and not (strength := bool(scanner.match(_PLUS)) and scanner.word(words.TRAITS[Trait.STRENGTH])):
        scanner.position = end
    return DamageDice(str(expression), strength)


def damage(scanner: Scanner) -> DamageDice | None:
    """`2d6 + 1`, `7`, `str+d8` or `str`."""
    return _damage(scanner, spaces=True)


def unspaced_damage(scanner: Scanner) -> DamageDice | None:
    """The same up to the first space, so that a `+2` after it belongs to the attack."""
    return _damage(scanner, spaces=False)


def measured(scanner: Scanner) -> int | None:
    """`12 squares`, or `24 yards`, as the tabletop's inches."""
    if (count := values.number(scanner)) is None:
        return None
    return count if scanner.word(_INCHES) else -(-count // _YARDS_AN_INCH) if scanner.word(words.YARDS) else None


def distance(scanner: Scanner) -> int | None:
    """The same, or with no unit."""
    start = scanner.position
    if (inches := measured(scanner)) is not None:
        return inches
    scanner.position = start
    return values.number(scanner)


def toughness(scanner: Scanner) -> Toughness | None:
    """`8`, or `8 (2)` as a stat block gives its armour."""
    if (total := values.number(scanner)) is None:
        return None
    armor = scanner.match(_ARMOR_IN_BRACKETS)
    return Toughness(modest(total), modest(whole_number(armor[1])) if armor else 0)


def armor(scanner: Scanner) -> int | None:
    """`2`, or `+2` as a gear list gives it."""
    scanner.match(_PLUS)
    return values.number(scanner)
