"""Reads a length of time: `10 min`, `a day and a half`, `3 days 2 nights`."""

from collections import Counter

from bots.chat.games.deadreign import options, words
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.translator import Term
from bots.chat.text.words import Words
from engine.deadreign.body import DAY, HOUR, MINUTE, WEEK
from engine.deadreign.rounds import ROUND_SECONDS
from engine.errors import Kind

MONTH = 30 * DAY
_NIGHTS = Words("deadreign span", "nights, night")
_SECONDS_IN = {
    Words("deadreign span", "s, sec, second, seconds"): 1,
    Words("deadreign span", "round, rounds"): ROUND_SECONDS,
    words.MINUTES: MINUTE,
    words.HOURS: HOUR,
    words.DAYS: DAY,
    _NIGHTS: DAY,
    Words("deadreign span", "week, weeks"): WEEK,
    Words("deadreign span", "month, months"): MONTH,
}
_HALF_AN_HOUR = Words("deadreign span", "half an hour")
_FRACTION = values.one_of(
    {Words("deadreign span", "half a, half"): 0.5, Words("deadreign span", "one and a half"): 1.5}
)
_ONE = Words("deadreign span, after the unit", "long")
_AND_A_HALF = Words("deadreign span, after the unit", "and a half")


def _of_what(scanner: Scanner, start: int) -> Complaint:
    number, t = scanner.typed[start : scanner.position], scanner.scene.t
    spans = (f"{number} {t.word(each)}" for each in (words.DAYS, words.HOURS, words.MINUTES))
    offer = [Button(each, scanner.retyped(start, scanner.position, each)) for each in spans]
    return Complaint(Kind.SYNTAX, "{number} of what?\nSay minutes, hours, days or weeks.", number=number, buttons=offer)


def _span(scanner: Scanner) -> tuple[Words, int] | None:
    """The unit and the seconds. From an hour up, the unit alone is one of it."""
    if scanner.word(_HALF_AN_HOUR):
        return words.HOURS, HOUR // 2
    start = scanner.position
    if (size := _FRACTION(scanner) or values.decimal(scanner)) is None:
        scanner.position = start
    units = [each for each, seconds in _SECONDS_IN.items() if size is not None or seconds >= HOUR]
    if (measure := options.unit(scanner, units)) is None:
        if size is not None and scanner.typed[start:].strip().isdecimal():
            raise _of_what(scanner, start)
        return None
    if size is None:
        scanner.word(_ONE)
        size = 1
    if options.unit(scanner, [_AND_A_HALF]):
        size += 0.5
    return measure, round(size * _SECONDS_IN[measure])


SPAN = Option(None, _span, Term("deadreign", "10 min"), repeats=True)


def seconds(args: Args) -> int:
    """Nights that are named with days are those days' own."""
    by_unit = Counter[Words]()
    for measure, length in args.all(SPAN):
        by_unit[measure] += length
    return by_unit.total() - min(by_unit[words.DAYS], by_unit[_NIGHTS])
