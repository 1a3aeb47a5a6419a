"""Everything in a roll's text that could change its number, each with its readings.

A phrase gives one draft when it is sure, a list when it must be asked about, and None when it does not apply.
A position says that the text up to there is part of a note, as is whatever no phrase takes.
"""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from bots.chat.parse.roll_draft import SPACED_DIE, WINDOW, Change, Draft, on_a_pool, repeats, suffixed
from bots.chat.text.alphabet import DIE, in_latin
from bots.chat.text.folding import LETTER, THAI
from bots.chat.text.numbers import UNREAD_NUMBER
from bots.chat.text.politeness import without_tail
from bots.chat.text.words import Words
from engine.dice import Expression, Pool, Roll, parse, parse_expression
from engine.dice.limits import MAX_REPEATS, DiceReason, whole_number
from engine.dice.notation import read_expression, with_advantage
from engine.dice.tree import Number, pools
from engine.errors import LimitError, NotationError

Readings = Draft | list[Draft] | int | None
Phrase = Callable[[Draft, re.Match[str]], Readings]

DICE = Words("word of a roll", "dice, die")
SIDES = Words("word of a roll", "sided, sides, sided die, sided dice")
_KEEP = Words("word of a roll", "keep, take")
_DROP = Words("word of a roll", "drop, without, discard")
_HIGHEST = Words("word of a roll", "highest, best, the highest, the best")
_LOWEST = Words("word of a roll", "lowest, worst, the lowest, the worst")
_EXPLODING = Words("word of a roll", "explode, exploding, explodes, acing")
_REROLL = Words("word of a roll", "reroll, rerolling")
_AGAINST = Words("word of a roll", "vs, versus, against")
_DIFFICULTY = Words("word of a roll", "dc, tn, ac, difficulty")
_NOT = Words("word of a roll", "no, not, without")
_TELLING = Words(
    "word that could change a roll, and so is never a note",
    "plus, minus, times, multiplied, divided, doubled, halved, reroll, rerolling, highest, lowest",
)

TRAIT_DICE = (4, 6, 8, 10, 12)
_SURELY_A_SUFFIX = 3
"""Nobody adds a d1, d2 or d3 after a space."""
_FEW_FOES = 5
_WORD = rf"(?<![{LETTER}])"
_COUNT = rf"(?<![{LETTER}0-9.])(?P<count>[0-9]+)"
_DIE_NEXT = re.compile(r" *[dk] ?[0-9%]")
_WORD_NEXT = re.compile(rf"[- :]*[{LETTER}{THAI}]{{2}}|:")
_SPACED_COUNT = re.compile(r"[0-9]+ +(?=[dk])")
_NUMBER_FIRST = re.compile(r"[0-9]+ *[-+*/]")
_DIGITS = re.compile("[0-9]+")


def _valid(*attempts: Callable[[], Draft | None]) -> list[Draft]:
    """The readings that make a roll."""
    found = []
    for attempt in attempts:
        with suppress(NotationError):
            found.append(attempt())
    return list(filter(None, found))


def _words_follow(draft: Draft, end: int) -> bool:
    """Words of a note do, as opposed to a particle or another phrase."""
    text = draft.text
    if not _WORD_NEXT.match(text.latin, end) or not without_tail(text.typed[end : end + WINDOW]).strip():
        return False
    found = any_phrase().search(text.latin, end, end + WINDOW)
    return found is None or bool(text.latin[end : found.start()].strip())


def _in_brackets(draft: Draft, found: re.Match[str]) -> Readings:
    """`[fire]` is a note that the sum goes on after, and `(dc 15)` is what it says."""
    start, end = found.span("inside")
    inner = any_phrase().search(draft.text.latin, start, end)
    if inner is None and not re.search("[0-9]", found[0]):
        return replace(replace(draft, position=start).noted(end), position=found.end(), adjacent=draft.adjacent)
    if inner and inner.start() == start and not SPACED_DIE.search(found[0]) and not found["inside"][0].isdigit():
        read = readings(replace(draft, position=start))[0]
        if isinstance(read, Draft) and read.position == end:
            return replace(read, position=found.end())
    return [] if found[0][0] == "[" else None


def _laughter(draft: Draft, found: re.Match[str]) -> Readings:
    rest = draft.text.typed[found.start() - 1 : found.start() + WINDOW]
    return len(draft.text.typed) if draft.rolls and not without_tail(rest) else None


def _separator(draft: Draft, found: re.Match[str]) -> Readings:
    spaced = found[0] == ";" and (after := draft.stretch(found.end())) and after[0].pools()
    return draft.closed(found.end()) if draft.rolls and (spaced or draft.text.last_die >= found.end()) else None


def _counted(count: int) -> Change:
    return on_a_pool(0, lambda pool: suffixed(pool.suffixes)(_pool(count, pool.sides)) if pool.count != count else pool)


def _pool(count: int, sides: int) -> Pool:
    return parse(f"{count}d{sides}")[0].pools()[0]


def _so_many_dice(draft: Draft, found: re.Match[str]) -> Readings:
    """`2 dice` are d6, unless their sides are given before or after."""
    count, end, last = whole_number(found["count"]), found.end(), draft.last
    if last is not None:
        sure = draft.adjacent and last.pools()[0].count in (1, count) and not _words_follow(draft, end)
        return draft.changed(_counted(count), end) if sure else _valid(partial(draft.changed, _counted(count), end))
    if _DIE_NEXT.match(draft.text.latin, end) or _sides().match(draft.text.latin, end):
        return draft.changed(_counted(count), end)
    return draft.begun(Roll(_pool(count, 6)), end) if draft.text.last_die < end else []


@cache
def _sides() -> re.Pattern[str]:
    return re.compile(rf" *[0-9]+[- ]?{in_latin(SIDES)}")


def _so_many_sides(draft: Draft, found: re.Match[str]) -> Readings:
    return draft.begun(Roll(_pool(1, whole_number(found["count"]))), found.end()) if draft.separated else None


def repeated(count: int) -> Change:
    def change(roll: Roll) -> Roll:
        if not count:
            raise NotationError(DiceReason.NO_DICE)
        if roll.repeats * count > MAX_REPEATS:
            raise LimitError(DiceReason.TOO_MANY_REPEATS, limit=MAX_REPEATS)
        return replace(roll, repeats=roll.repeats * count)

    return change


def _repeats(draft: Draft, found: re.Match[str]) -> Readings:
    return draft.changed(repeated(whole_number(found["count"] or "2")), found.end())


def _repeats_first(draft: Draft, found: re.Match[str]) -> Readings:
    """`x3 d20`, or `2 4d6k3`."""
    return _repeats(draft, found) if draft.separated and draft.adjacent else None


def _on_each_pool(draft: Draft, suffix: str, end: int) -> Readings:
    """A suffix in words goes to the one pool that can take it."""
    if draft.last is None:
        return draft.changed(on_a_pool(0, suffixed(suffix)), end)
    places = range(len(pools(draft.last.expression)))
    attempts = [partial(draft.changed, on_a_pool(index, suffixed(suffix)), end) for index in places]
    several = [each for each, pool in zip(attempts, draft.last.pools(), strict=False) if pool.count > 1]
    found = _valid(*(several if suffix[0] in "kd" else attempts))
    return found[0] if len(found) == 1 else found


def _kept(draft: Draft, found: re.Match[str]) -> Readings:
    """`drop lowest`, `keep the best 3`, `keep 3`."""
    count, drops = found["before"] or found["after"], bool(found["drop"])
    if not (found["high"] or found["low"]) and (not count or _words_follow(draft, found.end())):
        return None
    end = "h" if found["high"] or not (found["low"] or drops) else "l"
    read = _on_each_pool(draft, f"{'d' if drops else 'k'}{end}{count or 1}", found.end())
    return [read] if isinstance(read, Draft) and _words_follow(draft, found.end()) and not draft.adjacent else read


def _exploding(draft: Draft, found: re.Match[str]) -> Readings:
    read = _on_each_pool(draft, f"ro{found['face']}" if found["face"] else "!", found.end())
    return [read] if isinstance(read, Draft) and _words_follow(draft, found.end()) else read


def _advantage(draft: Draft, found: re.Match[str]) -> Readings:
    """In the middle of a note, as in `take advantage of him`, it is asked about."""
    if found["not"]:
        return []
    read = draft.changed(partial(with_advantage, word=found["word"]), found.end())
    return [read] if not draft.adjacent and _words_follow(draft, found.end()) else read


def _compared(sign: str, target: Expression) -> Change:
    return lambda roll: replace(roll, comparison=sign, target=target)


def _target(draft: Draft, found: re.Match[str]) -> Readings:
    """`vs 15`. A few after `vs` and before a word may be foes, as in `vs 2 orcs`."""
    target, end = read_expression(draft.text.latin, found.end(), spaces=draft.last is not None)
    if target is None:
        return None
    read = draft.changed(_compared((found["sign"] or ">=").replace("==", "="), target), end)
    foes = found["against"] and isinstance(target, Number) and target.value <= _FEW_FOES and _words_follow(draft, end)
    return [read] if foes or (draft.last and draft.last.comparison) else read


def _another_bots(draft: Draft, found: re.Match[str]) -> Readings:
    """`t7` counts dice in one bot and is a Toughness in another. `e6` explodes in one and is an Extra's die here."""
    number, end = whole_number(found["number"]), found.end()
    if found["letter"] == "t":
        counted = partial(draft.changed, on_a_pool(0, suffixed(f"s{number}")), end)
        return _valid(counted, partial(draft.changed, _compared(">=", Number(number)), end))
    sides = [pool.sides for pool in draft.last.pools()] if draft.last else []
    explodes = [partial(draft.changed, on_a_pool(sides.index(number), suffixed("!")), end)] if number in sides else []
    return _valid(*explodes, partial(_as_a_check, draft))


def _as_a_check(draft: Draft) -> Draft | None:
    form = draft.text.short_form(draft.position)
    return draft.check(form) if form and form.start() == draft.position else None


def _as_a_roll(draft: Draft) -> Draft | None:
    found = draft.stretch(draft.position)
    return draft.begun(*found) if found and found[0].pools() else None


def _suffix_or_roll(draft: Draft, found: re.Match[str]) -> Readings:
    """A piece that could be the last pool's suffix, the rest of a die whose count went before, or a new roll."""
    piece, end, ends_in = found[0].replace(" ", ""), found.end(), draft.ends_in
    loose = piece == "!" or piece[0] == "-" or found[0][1:2] == " "
    if draft.last is None or (loose and not draft.adjacent):
        return None if loose or piece[1:].isdigit() or draft.last else []
    suffix = f"d{piece[1]}" if piece[0] == "-" else piece
    own = pools(draft.last.expression)
    on_a_die = isinstance(ends_in, Pool)
    as_suffix = partial(draft.joined, suffix, end)
    if not on_a_die:
        as_suffix = partial(draft.changed, on_a_pool(len(own) - 1, suffixed(suffix)), end)
    number = int(piece[1:8]) if piece[1:].isdigit() else 0
    letter = draft.text.typed[found.start()].lower()
    rolls: list[Draft] = []
    if piece[0] == "s" and number in TRAIT_DICE and (rolls := _valid(partial(_as_a_check, draft))):
        possible = own and (number <= own[-1].sides or own[-1].explodes) and (on_a_die or own[-1].count > 1)
        suffixes = _valid(as_suffix) if possible else []
    else:
        if number and piece[0] in "dk" and (letter != "k" or "d" not in draft.text.typed.lower()):
            rolls = _valid(partial(_as_a_roll, draft))
        if on_a_die and not rolls and not loose:
            return as_suffix()
        suffixes = _valid(as_suffix)
    dice = _valid(partial(draft.joined, piece, end)) if isinstance(ends_in, Number) and piece[0] in "dk" else []
    if piece[0] == "-" and not suffixes:
        return None
    if draft.adjacent and not dice and not (loose and piece != "!" and _words_follow(draft, end)):
        if on_a_die and suffixes and (not rolls or number <= _SURELY_A_SUFFIX):
            return suffixes[0]
        if rolls and not suffixes and not loose:
            return rolls[0]
    return [*rolls, *suffixes, *dice]


def _roll(draft: Draft, found: re.Match[str]) -> Readings:
    """Notation, which starts a roll if it holds a die."""
    start, text = found.start(), draft.text.latin
    if draft.last and draft.adjacent and text[start - 1] == " " and (check := _as_a_check(draft)):
        return check
    if (stretch := draft.stretch(start)) is None:
        return None
    roll, end = stretch
    if not roll.pools() or (not draft.adjacent and draft.text.last_die >= 0 and not DIE.search(text, start, end)):
        in_words = not draft.text.typed[start].isdigit() and text[start].isdigit() and _words_follow(draft, end)
        return [] if (draft.adjacent and not in_words) or re.search("[-+]", text[start:end]) else end
    begun = draft.begun(roll, end)
    count = _SPACED_COUNT.match(text, start)
    if draft.separated and (draft.adjacent or not count):
        return begun
    if count and not draft.adjacent:
        return [begun, *_valid(partial(_as_a_roll, draft.noted(count.end())))]
    if isinstance(draft.ends_in, Number) and text[start] in "dk":
        return [begun, *_valid(partial(draft.joined, "", start))]
    if draft.adjacent and text[start - 1] == " " and not _NUMBER_FIRST.match(text, start):
        return begun
    return [begun, *_valid(partial(draft.changed, summed(f"+{roll.expression}"), end))]


def summed(more: str) -> Change:
    return lambda roll: replace(roll, expression=parse_expression(f"{roll.expression}{more}"))


def _sum(draft: Draft, found: re.Match[str]) -> Readings:
    """`+2` goes on with the roll that it follows. A dash between a note and the first die is punctuation."""
    start, text = found.start(), draft.text.latin
    if draft.last is None and found[0][0] == "-" and not draft.adjacent:
        after = draft.stretch(start + 1)
        if after and after[0].pools() and not _SPACED_COUNT.match(text, found.end()):
            return None
    if found[0][0] == "x" and draft.last is None:
        return (
            [draft.changed(repeated(int(count[0][:4])), count.end())]
            if (count := _DIGITS.match(text, found.end()))
            else []
        )
    more, end = read_expression("0" + text[start : start + WINDOW], 0, spaces=" " in found[0])
    if more is None or end == 1:
        return None
    attempt = partial(draft.changed, summed(text[start : start + end - 1]), start + end - 1)
    if draft.last and draft.adjacent:
        return attempt() if draft.last.comparison else draft.joined("", start)
    return _valid(attempt)


def _doubtful(draft: Draft, found: re.Match[str]) -> Readings:
    return []


def _beside_the_roll(draft: Draft, found: re.Match[str]) -> Readings:
    """Where a note begins, this is more likely a slip in the roll."""
    return [] if draft.adjacent and (draft.last or not found[0][0].isalpha()) else None


@cache
def _phrases() -> list[tuple[re.Pattern[str], Phrase]]:
    keep, drop, high, low = map(in_latin, (_KEEP, _DROP, _HIGHEST, _LOWEST))
    rows: Iterable[tuple[str, Phrase]] = (
        (r"[(\[](?P<inside>[^()\[\]]{1,80})[)\]]", _in_brackets),
        (r"(?<= )5{3,}\+*(?![^ ])", _laughter),
        ("[,;]", _separator),
        (rf"{_COUNT} *{in_latin(DICE)}", _so_many_dice),
        (rf"(?:{_WORD}{in_latin(DICE)} *)?{_COUNT}[- ]?{in_latin(SIDES)}", _so_many_sides),
        (repeats().pattern, _repeats),
        (rf"{_WORD}(?:x *|(?<![0-9])(?=[0-9]+ +[0-9]+[dk]))(?P<count>[0-9]+) ", _repeats_first),
        (rf"{_WORD}(?:(?P<not>{in_latin(_NOT)}) *)?(?P<word>adv|dis)(?![{LETTER}0-9])", _advantage),
        (
            rf"{_WORD}(?:{keep}|(?P<drop>{drop}))(?: *(?P<before>[0-9]+)(?![0-9]|[dk][0-9]))?"
            rf"(?: *(?:(?P<high>{high})|(?P<low>{low}))(?: *(?P<after>[0-9]+)(?![0-9]| *[{LETTER}{THAI}]))?)?",
            _kept,
        ),
        (rf"{_WORD}(?:{in_latin(_EXPLODING)}|{in_latin(_REROLL)} *(?P<face>[0-9]+)s?(?![0-9{LETTER}]))", _exploding),
        (
            rf"{_WORD}(?:(?P<against>{in_latin(_AGAINST)})|{in_latin(_DIFFICULTY)})[ =:]*|(?P<sign>[<>]=?|==?) *",
            _target,
        ),
        (rf"{_WORD}(?P<letter>t|i?e) ?(?P<number>[0-9]+)(?![0-9{LETTER}]):?", _another_bots),
        (
            rf"{_WORD}(?:(?:[kd] ?[hl]?|r ?[or]?|[sf]) *(?:[<>]=? *)?[0-9]+|[kd][hl](?![{LETTER}]))"
            rf"|!|- ?[lh](?![{LETTER}0-9])",
            _suffix_or_roll,
        ),
        (rf"^ *-(?![0-9]+ +[dk])|^\+(?=[0-9]*[dk])|(?<![{LETTER}0-9])(?:[0-9({{]|[dk](?= *[0-9%]|f\b)|sw[0-9])", _roll),
        (rf"(?:[-+*/]|{_WORD}x) *(?=[-+]? *(?:[0-9({{]|[dk] ?[0-9%]|df\b))", _sum),
        (rf"{_WORD}(?:[kd][hl]|r[or])[sfr]+ *[0-9]", _doubtful),
        (rf"{UNREAD_NUMBER}+|{_WORD}{in_latin(_TELLING)}(?!-)|{DIE.pattern}", _doubtful),
        (
            rf"[+*/<>=()!%;.\[\]{{}}0-9]|-(?! *[^-+ ])|(?<=[0-9])(?:[{LETTER}]{{1,3}}(?![{LETTER}])|[{LETTER}]+[0-9])"
            rf"|{_WORD}(?:(?:m[ia][nx]?|c[sf]|ra|ir|[wpb]) *[<>=]?[0-9]|[kdfrsx](?= *$| [^{LETTER} ]| [hlfor]\b))",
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
