"""The numbers, distances and bonuses that several of Dead Reign's commands read."""

import re
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from bots.chat.games.deadreign import words
from bots.chat.model.complaint import Complaint
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Reader, Scanner
from bots.chat.text.folding import THAI
from bots.chat.text.politeness import filler_end
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.actors import MODIFIER
from engine.deadreign import Bonus, Mod
from engine.deadreign.d20 import SIDES
from engine.deadreign.guns import POINT_BLANK, worth
from engine.deadreign.reasons import MAX_NUMBER, within
from engine.dice import Expression
from engine.dice.tree import pools
from engine.errors import Kind

T = TypeVar("T")
_FEET = Words("deadreign unit", "ft, foot, feet")
_INCHES = Words("deadreign unit", "in, inch, inches")
_METRES_IN = {
    words.METRES: 1.0,
    Words("deadreign unit", "cm"): 0.01,
    _INCHES: 0.0254,
    _FEET: 0.3048,
    Words("deadreign unit", "yd, yard, yards"): 0.9144,
}
DICE = re.compile(r"[0-9]{0,2}d(?!100)[0-9]{1,2}(?:[-+][0-9]{1,3})?")
"""Damage dice somewhere in a sentence, in Latin letters."""
_INCH_MARK = re.compile('["”″]')
_DOT = re.compile(r"\.?")
_AFTER_AN_ABBREVIATION = re.compile(r"(?:\. ?[=:]? ?)?")
_PERCENT_SIGN = re.compile(" ?%")
_D20 = re.compile(rf"1?[dk]{SIDES}(?![0-9!]|[dk][hl]?[0-9])")
_D100 = re.compile(r"1?[dk](?:100(?![0-9])|%)(?: ?<(?!=))?")
_INITIALS = re.compile(r"[a-z]\.[a-z](?![a-z0-9])")
"""The `M.` of `M.E.` is no metre."""
_THAI_LETTERS = re.compile(rf"[{THAI}]{{2}}")


def unit(scanner: Scanner, units: Collection[Words]) -> Words | None:
    """The unit that follows a number, perhaps after a space."""
    start = scanner.position
    scanner.skip_space()
    first = scanner.position
    found = values.one_of({each: each for each in units})(scanner)
    begins_a_word = scanner.position == first + 1 and _THAI_LETTERS.match(scanner.folded, first)
    if found is None or begins_a_word or _INITIALS.match(scanner.folded, first):
        scanner.position = start
        return None
    scanner.match(_DOT)
    return found


def distance(scanner: Scanner) -> float | None:
    """`3m`, `4,6 m` or `24in`, in metres. Feet round to the tenths that the rules' own metres have."""
    size = values.decimal(scanner)
    measure = None if size is None else _INCHES if scanner.match(_INCH_MARK) else unit(scanner, _METRES_IN)
    if size is None or measure is None:
        return None
    metres = round(size * _METRES_IN[measure], 1 if measure is _FEET else 4)
    within(int(metres))
    return metres


def _unitless(read: Reader[int]) -> Reader[int]:
    def read_unitless(scanner: Scanner) -> int | None:
        scanner.match(_AFTER_AN_ABBREVIATION)
        value = read(scanner)
        end = scanner.position
        if value is None or scanner.match(_PERCENT_SIGN) or unit(scanner, _METRES_IN):
            return None
        scanner.position = end
        return within(value, -MAX_NUMBER)

    return read_unitless


number = _unitless(values.number)
"""A number that is neither a percentage nor a distance."""
integer = _unitless(values.integer)


def bare_number(scanner: Scanner) -> int | None:
    """A number with no word before it. No target is ever 555, so that is a laugh."""
    return None if filler_end(scanner.folded, scanner.position) else number(scanner)


def percentage(scanner: Scanner) -> int | None:
    """`55` or `55%`."""
    value = None if filler_end(scanner.folded, scanner.position) else values.number(scanner)
    scanner.match(_PERCENT_SIGN)
    return None if value is None else within(value)


def percent(scanner: Scanner) -> int | None:
    """`45%`."""
    value = values.percent(scanner)
    return None if value is None else within(value)


def _signed_percent(scanner: Scanner) -> int | None:
    """`-10` or `-10%`."""
    value = values.signed(scanner)
    scanner.match(_PERCENT_SIGN)
    return value


def _own_die(scanner: Scanner) -> tuple[int, ...] | None:
    """`1d20+5`, as the bonuses that it states."""
    if not scanner.match(_D20, dice=True):
        return None
    stated: list[int] = []
    while True:
        end = scanner.position
        scanner.skip_space()
        if (value := values.signed(scanner)) is None:
            scanner.position = end
            return tuple(stated)
        stated.append(value)


def damage_dice(scanner: Scanner) -> Expression | None:
    """Dice among an attack's options. A D20 there is the To Strike's own die, and never damage."""
    if scanner.folded.startswith(("+", "-"), scanner.position):
        return None  # A sign starts a bonus.
    expression = values.unspaced_dice(scanner)
    if expression is None or any(each.sides == SIDES for each in pools(expression)):
        return None
    return expression


OWN_DIE = Option(None, _own_die)
OWN_D100 = Option(None, lambda scanner: bool(scanner.match(_D100, dice=True)) or None)
PERCENT_MODIFIER = Option(None, _signed_percent, "-10", repeats=True)
DAMAGE_BONUS = Option(words.TO_DAMAGE, values.signed, "+2", repeats=True, either_way=True)
HIT_BONUS = Option(words.TO_HIT, values.signed, repeats=True, either_way=True)
BONUSES = (MODIFIER, OWN_DIE)
TO_STRIKE = Option(vocabulary.VS, number, "15")
"""The total that a defence has to reach."""
ALL_ROUND = flag(words.ALL_ROUND)
ONESELF = flag(words.ME)
CRITICAL = flag(words.CRITICAL)
BULLET = flag(words.GUN)
DISTANCE = Option(None, distance, "10m", slot=distance)
POINT_BLANK_RANGE = flag(words.POINT_BLANK, slot=distance, worth=worth(Mod.POINT_BLANK))


def percent_modifier(args: Args) -> int:
    return within(sum(args.all(PERCENT_MODIFIER)), -MAX_NUMBER)


def damage_bonus(args: Args) -> int:
    return within(sum(args.all(DAMAGE_BONUS)), -MAX_NUMBER)


def range_of(args: Args) -> float | None:
    """How far the shot flies, in metres."""
    one_of_these(args, DISTANCE, POINT_BLANK_RANGE)
    return POINT_BLANK if POINT_BLANK_RANGE in args else args.get(DISTANCE)


def bonus(args: Args) -> Bonus:
    stated = args.get(OWN_DIE)
    extra = within(sum(args.all(MODIFIER)) + sum(args.all(HIT_BONUS)), -MAX_NUMBER)
    return Bonus(extra, within(sum(stated), -MAX_NUMBER) if stated else None)


def bonus_as_typed(args: Args) -> list[str]:
    """For a button that must carry the command's bonus on."""
    given = bonus(args)
    stated = [] if given.stated is None else [f"1d{SIDES}{given.stated:+}"]
    return [f"{given.extra:+}", *stated] if given.extra else stated


def one_of_these(args: Args, *options: Option[Any]) -> None:
    """Refuse two ways of saying one thing."""
    given = [each for each in args.given if each.option in options]
    if len({each.option for each in given}) > 1:
        raise Complaint(Kind.SYNTAX, "Two of these options contradict each other.\nLeave one of them out.")


def chosen(args: Args, choices: Mapping[Option[bool], T]) -> T | None:
    """What the one of these flags that was given stands for."""
    one_of_these(args, *choices)
    return next((value for option, value in choices.items() if option in args), None)
