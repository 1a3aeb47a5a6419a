"""Reads and shows a length of game time: `10 min`, `a day and a half`, `3 days 2 nights`."""

import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.alphabet import DIE
from bots.chat.text.folding import THAI
from bots.chat.text.politeness import without_tail
from bots.chat.text.translator import Term, Translator
from bots.chat.text.words import Words
from engine.campaign.state import DAY, HOUR, MINUTE
from engine.dice import Expression
from engine.errors import Kind

MINUTES = Words("span", "min, m, mins, minute, minutes")
HOURS = Words("span", "h, hr, hrs, hour, hours")
DAYS = Words("span", "days, day")
ROUNDS = Words("span", "rounds, round")
NIGHTS = Words("span", "nights, night")
_SECONDS_IN = {
    Words("span", "s, sec, second, seconds"): 1,
    MINUTES: MINUTE,
    HOURS: HOUR,
    DAYS: DAY,
    NIGHTS: DAY,
    Words("span", "week, weeks"): 7 * DAY,
    Words("span", "month, months"): 30 * DAY,
}
_HALF_A_DAY = Words("span", "half a day")
_HALF_AN_HOUR = Words("span", "half an hour")
_MORNING = Words("span that lasts until the next day", "until morning, till morning, next morning, next day, overnight")
_PLUS = re.compile(r"\+ ?(?=[0-9])")
COUPLE = Words("word for two", "a couple of, couple of")
_FRACTION = values.one_of({COUPLE: 2, Words("span", "half a, half"): 0.5, Words("span", "one and a half"): 1.5})
_ONE = Words("span, after the unit", "long")
_AND_A_HALF = Words("span, after the unit", "and a half")
_NO_UNIT = re.compile(rf"[a-z]\.[a-z](?![a-z0-9])|[{THAI}]{{2}}")
"""After a unit of one letter: the `M.` of `M.E.` is no minute."""
_DOT = re.compile(r"\.?")

Span = tuple[Words, int]
"""The unit, and the seconds."""


def _unit(scanner: Scanner, units: list[Words]) -> Words | None:
    start = scanner.position
    scanner.skip_space()
    first = scanner.position
    found = values.one_of({each: each for each in units})(scanner)
    one_letter = len(scanner.folded[first : scanner.position].rstrip(".")) == 1
    if found is None or (one_letter and _NO_UNIT.match(scanner.folded, first)):
        scanner.position = start
        return None
    scanner.match(_DOT)
    return found


def _of_what(scanner: Scanner, start: int) -> Complaint:
    number, t = scanner.typed[start : scanner.position], scanner.scene.t
    spans = (f"{number} {t.word(each)}" for each in (DAYS, HOURS, MINUTES))
    offer = [Button(each, scanner.retyped(start, scanner.position, each)) for each in spans]
    return Complaint(Kind.SYNTAX, "{number} of what?\nSay minutes, hours, days or weeks.", number=number, buttons=offer)


def option(more: Mapping[Words, int] | None = None, *, among_words: bool = False) -> Option[Span]:
    """`more` are a game's own units, in seconds. From an hour up, the unit alone is one of it.

    `among_words` of the player's own, as in `night vision`, that holds only at the end.
    """
    seconds_in = {**_SECONDS_IN, **(more or {})}

    def read(scanner: Scanner) -> Span | None:
        start = scanner.position
        if scanner.word(_HALF_A_DAY):
            return HOURS, DAY // 2
        if scanner.word(_HALF_AN_HOUR):
            return HOURS, HOUR // 2
        if scanner.word(_MORNING) and not (among_words and without_tail(scanner.typed[scanner.position :]).strip()):
            return HOURS, DAY - scanner.scene.table.campaign.clock % DAY
        scanner.position = start
        if not among_words:
            scanner.match(_PLUS)
        start = scanner.position
        if (size := _FRACTION(scanner) or values.decimal(scanner)) is None:
            scanner.position = start
        units = [each for each, seconds in seconds_in.items() if size is not None or seconds >= HOUR]
        if (measure := _unit(scanner, units)) is None:
            if size is not None and scanner.typed[start:].strip().isdecimal():
                raise _of_what(scanner, start)
            return None
        if size is None:
            scanner.word(_ONE)
            if among_words and without_tail(scanner.typed[scanner.position :]).strip():
                return None
            size = 1
        if _unit(scanner, [_AND_A_HALF]):
            size += 0.5
        scanner.guessed = False
        return measure, round(size * seconds_in[measure])

    return Option(None, read, Term("placeholder in help", "2 h"), repeats=True)


SPAN = option()


class Rolled(NamedTuple):
    dice: Expression
    unit: int | None
    """In seconds; None for rounds."""


def _rolled(scanner: Scanner) -> Rolled | None:
    """`1d10 hours`."""
    if not DIE.match(scanner.latin, scanner.position + scanner.latin[scanner.position :][:1].isdigit()):
        return None
    dice = values.unspaced_dice(scanner)
    unit = _unit(scanner, [ROUNDS, *_SECONDS_IN]) if dice else None
    return Rolled(dice, _SECONDS_IN.get(unit)) if dice and unit else None


ROLLED = Option(None, _rolled)


def seconds(args: Args, span: Option[Span] = SPAN) -> int:
    """Nights that are named with days are those days' own."""
    by_unit = Counter[Words]()
    for measure, length in args.all(span):
        by_unit[measure] += length
    return by_unit.total() - min(by_unit[DAYS], by_unit[NIGHTS])


def text(t: Translator, seconds: int) -> str:
    days, rest = divmod(seconds, DAY)
    hours, rest = divmod(rest, HOUR)
    minutes, rest = divmod(rest, MINUTE)
    parts = (
        t.plural("{n} day", "{n} days", days) if days else "",
        t.say(Term("span", "{n} h"), n=hours) if hours else "",
        t.say(Term("span", "{n} min"), n=minutes) if minutes else "",
        t.say(Term("span", "{n} s"), n=rest) if rest or not seconds else "",
    )
    return " ".join(filter(None, parts))


def roughly(t: Translator, seconds: int) -> str:
    """Time that is left, without its small change."""
    unit = HOUR if seconds >= DAY else MINUTE if seconds >= MINUTE else 1
    return text(t, -(-seconds // unit) * unit)
