"""Everything in a roll's text that could change its number, each with its readings.

A phrase gives one draft when it is sure, a list when it must be asked about, and None when it does not apply.
A position says that the text up to there is part of a note, as is whatever no phrase takes.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache

from bots.chat.parse.rolls.draft import SPACED_DIE, WINDOW, Draft, Readings, repeats
from bots.chat.parse.rolls.loose_notation import another_bots, more_of_the_sum, notation, suffix_or_roll
from bots.chat.parse.rolls.spoken import (
    DICE,
    SIDES,
    a_better_hit,
    advantage,
    against,
    by_a_factor,
    exploding,
    keep_or_drop,
    or_more,
    repeats_first,
    so_many_dice,
    so_many_sides,
    so_many_times,
)
from bots.chat.text.alphabet import DIE, in_latin
from bots.chat.text.folding import LETTER, THAI
from bots.chat.text.numbers import MINUS, PLUS, UNREAD_NUMBER
from bots.chat.text.politeness import without_tail
from bots.chat.text.words import Words

Phrase = Callable[[Draft, re.Match[str]], Readings]

_KEEP = Words("word of a roll", "keep, take")
_DROP = Words("word of a roll", "drop, without, discard")
_HIGHEST = Words("word of a roll", "highest, best, the highest, the best")
_LOWEST = Words("word of a roll", "lowest, worst, the lowest, the worst")
_EXPLODING = Words("word of a roll", "explode, exploding, explodes, acing")
_A_BLAST = Words("word of a roll that may mean exploding dice, or be a note", "ace, aces, explosion")
_ONES = Words("word of a roll, only after reroll", "ones")
_REROLL = Words("word of a roll", "reroll, rerolling")
_AGAINST = Words("word of a roll", "vs, versus, against, to beat")
_TARGET = Words("word of a roll", "target, need")
_DIFFICULTY = Words("word of a roll", "dc, tn, ac, difficulty, target number")
_OVER = Words("word of a roll", "over, above, more than, greater than, higher than")
_UNDER = Words("word of a roll", "under, below, less than, lower than")
_AT_LEAST = Words("word of a roll", "at least")
_AT_MOST = Words("word of a roll", "at most")
_OR_MORE = Words("word of a roll", "or more, or higher, or better")
_OR_LESS = Words("word of a roll", "or less, or lower, or under")
_HIGH = Words("word of a roll, only after keep or drop", "high, higher, the higher, better, the better")
_LOW = Words("word of a roll, only after keep or drop", "low, lower, the lower, worse, the worse")
_DOUBLED = Words("word of a roll", "double, doubled")
_HALVED = Words("word of a roll", "half, halved")
_CRITICAL = Words("word of a roll", "crit, critical")
_RAISE = Words("word of a roll", "raise, with a raise, with raise")
_FOLD = Words("word of a roll", "fold")
_LINK = Words("small word inside a roll", "and, with, of")
_NOT = Words("word of a roll", "no, not, without")
_TELLING = Words(
    "word that could change a roll, and so is never a note",
    "plus, minus, times, multiplied, divided, reroll, rerolling, wild die, squared, maximised, maximized",
)

PERCENTILE = 100
_WORD = rf"(?<![{LETTER}])"
_COUNT = rf"(?<![{LETTER}0-9.])(?P<count>[0-9]+)"


def _in_brackets(draft: Draft, found: re.Match[str]) -> Readings:
    """`[fire]` is a note that the sum goes on after, and `(dc 15)` is what it says."""
    start, end = found.span("inside")
    if not any_phrase().search(draft.text.latin, start, end):
        return replace(replace(draft, position=start).noted(end), position=found.end(), adjacent=draft.adjacent)
    if not SPACED_DIE.search(found[0]):
        read = readings(replace(draft, position=start))[0]
        if isinstance(read, Draft) and read.position == end:
            return replace(read, position=found.end())
    return [] if found[0][0] == "[" else None


def _laughter(draft: Draft, found: re.Match[str]) -> Readings:
    rest = draft.text.typed[found.start() - 1 : found.start() + WINDOW]
    return None if without_tail(rest) else len(draft.text.typed)


def _separator(draft: Draft, found: re.Match[str]) -> Readings:
    spaced = found[0] == ";" and (after := draft.stretch(found.end())) and after[0].pools()
    if draft.rolls:
        parts = spaced or draft.text.last_die >= found.end()
    else:  # `door; s8`
        parts = not draft.waiting and draft.text.short_form(found.end()) is not None
    return draft.closed(found.end()) if parts else None


def _doubtful(draft: Draft, found: re.Match[str]) -> Readings:
    return []


def _beside_the_roll(draft: Draft, found: re.Match[str]) -> Readings:
    """Where a note begins, this is more likely a slip in the roll."""
    return [] if draft.adjacent and (draft.last or not found[0][0].isalpha()) else None


def _bonus_of_nothing(draft: Draft, found: re.Match[str]) -> Readings:
    """`d20 bonus` has lost its number, and beside a d100 the word may ask for a bonus die."""
    percentile = draft.last and any(pool.sides == PERCENTILE for pool in draft.last.pools())
    return [] if percentile or (draft.last and draft.adjacent and not draft.words_follow(found.end())) else None


def _link(draft: Draft, found: re.Match[str]) -> Readings:
    """The `and` of `d20 and +2` is no note."""
    return draft.passed(found.end()) if draft.adjacent and (draft.rolls or draft.waiting) else None


@cache
def _phrases() -> list[tuple[re.Pattern[str], Phrase]]:
    keep, drop, high, low, dice, sides = map(in_latin, (_KEEP, _DROP, _HIGHEST, _LOWEST, DICE, SIDES))
    before = r"(?: *(?P<before>[0-9]+)(?![0-9]|[dk][0-9]))?"
    after = rf"(?: *(?P<after>[0-9]+)(?![0-9]| *[{LETTER}{THAI}]))?"
    comparisons = (
        rf"(?P<against>{in_latin(_AGAINST)}|{in_latin(_AT_LEAST)})|(?P<most>{in_latin(_AT_MOST)})"
        rf"|(?P<over>{in_latin(_OVER)})|(?P<under>{in_latin(_UNDER)})"
        rf"|(?P<target>{in_latin(_TARGET)})(?=[ =:]*[0-9])|{in_latin(_DIFFICULTY)}"
    )
    rows: Iterable[tuple[str, Phrase]] = (
        (r"(?<=[0-9]\))[dk][0-9%]", _doubtful),
        (r"[(\[](?P<inside>[^()\[\]]{1,80})[)\]]", _in_brackets),
        (r"(?<= )5{3,}\+*(?![^ ])", _laughter),
        ("[,;]", _separator),
        (rf"{_WORD}{in_latin(_LINK)} *(?=[-+] *[0-9]|[0-9]+[- ]?{sides})", _link),
        (rf"(?:{_WORD}{dice} *)?{_COUNT} *{dice}", so_many_dice),
        (rf"(?:{_WORD}{dice} *)?{_COUNT}[- ]?{sides}", so_many_sides),
        (rf"(?:{repeats().pattern})(?: {in_latin(_LINK)}(?= [0-9]*[dk][0-9]))?", so_many_times),
        (rf"{_WORD}(?:x *|(?<![0-9])(?=[0-9]+ +[0-9]+[dk]))(?P<count>[0-9]+) ", repeats_first),
        (rf"{_WORD}(?:(?P<not>{in_latin(_NOT)}) *)?(?P<word>adv|dis)(?![{LETTER}0-9])", advantage),
        (
            rf"{_WORD}(?:{keep}|(?P<drop>{drop})){before}"
            rf"(?: *(?:(?P<high>{high}|{in_latin(_HIGH)})|(?P<low>{low}|{in_latin(_LOW)})){after})?",
            keep_or_drop,
        ),
        (rf"{_WORD}(?<![0-9])(?:(?P<before>[0-9]+) *)?(?:(?P<high>{high})|(?P<low>{low})){after}", keep_or_drop),
        (
            rf"{_WORD}(?:{in_latin(_EXPLODING)}|(?P<maybe>{in_latin(_A_BLAST)}|i?e(?= *$| *[-+;,]))"
            rf"|{in_latin(_REROLL)} *(?:(?P<face>[0-9]+)s?(?![0-9{LETTER}])|(?P<ones>{in_latin(_ONES)})))",
            exploding,
        ),
        (rf"{_WORD}(?:{comparisons})[ =:]*|(?P<sign>[<>]=?|==?) *", against),
        (rf"{_COUNT} *(?:(?P<more>{in_latin(_OR_MORE)})|{in_latin(_OR_LESS)})", or_more),
        (
            rf"{_COUNT}[- ]?{in_latin(_FOLD)}|{_WORD}(?:{in_latin(_DOUBLED)}|(?P<half>{in_latin(_HALVED)}))(?!-)",
            by_a_factor,
        ),
        (rf"{_WORD}(?:(?P<critical>{in_latin(_CRITICAL)})|{in_latin(_RAISE)})", a_better_hit),
        (rf"{_WORD}(?P<letter>t|i?e) ?(?P<number>[0-9]+)(?![0-9{LETTER}]):?", another_bots),
        (
            rf"{_WORD}(?:(?:[kd] ?[hl]?|r ?[or]?|[sf]) *(?:[<>]=? *)?[0-9]+|[kd][hl](?![{LETTER}]))"
            rf"|!|- ?[lh](?![{LETTER}0-9])",
            suffix_or_roll,
        ),
        (
            rf"^ *-(?![0-9]+ +[dk])|^\+(?=[0-9]*[dk])|(?<![{LETTER}0-9])(?:[0-9({{]|[dk](?= *[0-9%]|f\b)|sw[0-9])",
            notation,
        ),
        (rf"(?:[-+*/]|{_WORD}x) *(?=[-+]? *(?:[0-9({{]|[dk] ?[0-9%]|df\b))", more_of_the_sum),
        (rf"{_WORD}(?:[kd][hl]|r[or])[sfr]+ *[0-9]", _doubtful),
        (rf"{_WORD}(?:{in_latin(PLUS)}|{in_latin(MINUS)})", _bonus_of_nothing),
        (rf"{UNREAD_NUMBER}+|{_WORD}{in_latin(_TELLING)}(?!-)|{DIE.pattern}", _doubtful),
        (
            rf"[+*/<>=()!%;.\[\]{{}}0-9]|-(?! *[^-+ ])|(?<=[0-9])(?:[{LETTER}]{{1,3}}(?![{LETTER}])|[{LETTER}]+[0-9])"
            rf"|{_WORD}(?:ea *$|(?:m[ia][nx]?|c[sf]|ra|ir|[wpb]) *[<>=]?[0-9])"
            rf"|(?<=!)p\b|{_WORD}[\u0430-\u044f][0-9]+\b|{_WORD}[kdfrsx](?= *$| [^{LETTER} ]| [hlfor]\b)",
            _beside_the_roll,
        ),
    )
    return [(re.compile(pattern), phrase) for pattern, phrase in rows]


@cache
def any_phrase() -> re.Pattern[str]:
    return re.compile("|".join(re.sub(r"\(\?P<\w+>", "(?:", pattern.pattern) for pattern, _ in _phrases()))


def readings(draft: Draft) -> tuple[Draft | list[Draft] | None, int]:
    """Those of the first phrase that takes the text at the cursor, and where its words end."""
    for pattern, phrase in _phrases():
        if (found := pattern.match(draft.text.latin, draft.position)) and (read := phrase(draft, found)) is not None:
            return (None, read) if isinstance(read, int) else (read, found.end())
    return None, draft.position + 1
