"""Tells a roll from its label. A word that could change the number is applied or asked about, never kept as a label."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from bots.chat.model.complaint import Complaint
from bots.chat.parse.rolls.draft import COUNT_APART, WINDOW, Check, Draft, RollText
from bots.chat.parse.rolls.phrase_table import any_phrase, readings
from bots.chat.parse.rolls.spoken import DICE, SIDES
from bots.chat.text.alphabet import DIE, KEYWORDS, in_latin, latin
from bots.chat.text.folding import LETTER, fold
from bots.chat.text.numbers import CARDINALS
from bots.chat.text.politeness import without_tail
from bots.chat.text.words import Words, nearest
from engine.dice import Roll, parse
from engine.dice.limits import whole_number
from engine.dice.notation import read_rolls
from engine.dice.tree import Bracketed
from engine.errors import Kind, LimitError, NotationError

USUAL_SIDES = frozenset({2, 3, 4, 6, 8, 10, 12, 20, 100})
MOST_READINGS = 6

_FROM = Words("word before a range", "from, between")
_TO = Words("word inside a range", "to, and")
_OPENS_WITH_A_DIE = re.compile(rf" *(?:(?:adv|dis) |t[0-9]+:)?[-+*/x#(){{0-9 ]*[dk](?: *[0-9%]|f(?![{LETTER}]))")
_OPENS_UNSPACED = re.compile(
    rf"[-+(]*(?:[0-9]+[-+*/x#(]+)*[0-9]*[dk](?![0-9]+s\b)(?:[0-9%]|(?<=[0-9].)f(?![{LETTER}]))"
)
_SPACED_DIE = re.compile(r"[0-9] +[dk] *[0-9%]|[dk] +[0-9%]")
_BARE_NUMBER_LAST = re.compile(rf"(?<![-+{LETTER}0-9])(?<![-+] )[0-9]+ ?$")
_REPEATABLE = re.compile(r"[-+*/()0-9 ]*[a-z](?:[0-9%]|f\b)")
_ARITHMETIC = re.compile(r" *[-(0-9][-+*/x() 0-9]*")
_LONG_WORD = re.compile(r"[^ ,;:.!?()]{7,}")
_TOUGHNESS = re.compile(r"t ?([0-9]+)")


@dataclass(frozen=True, slots=True)
class LabelledRolls:
    pieces: tuple[Roll | Check, ...]
    label: str
    length: int
    """Of the notation, as typed."""
    span: tuple[int, int] | None = None
    """The range that was asked for, when the roll is a draw from one."""
    spaced_times: bool = False
    """It ends in ` x8`, which multiplies here and repeats elsewhere."""

    @property
    def rolls(self) -> tuple[Roll, ...]:
        return tuple(each for each in self.pieces if isinstance(each, Roll))


class Doubt(Complaint):
    """The question of what some words mean. Whoever knows the command makes a button of each reading."""

    def __init__(self, text: str, found: Sequence[LabelledRolls], toughness: int | None = None) -> None:
        asked = Complaint(
            Kind.SYNTAX,
            "I can't tell what “{text}” does to this roll.\n"
            "Keep the roll in one piece and put a note after #: `/roll d20+5 #attack 2`",
        )
        super().__init__(asked.kind, asked.message, text=text)
        self.readings = found
        self.toughness = toughness
        """The last reading may be damage against this Toughness."""


def split_label(typed: str) -> tuple[str, str]:
    """The text before `#` and the label after it. The `#` of `6#4d6` repeats, and starts no label."""
    if "#" not in typed:
        return typed, ""
    text, position = latin(fold(typed)), -1
    while (position := text.find("#", position + 1)) >= 0:
        before = text[:position].rpartition(";")[2]
        if DIE.search(before) or not (_BARE_NUMBER_LAST.search(before) and _REPEATABLE.match(text, position + 1)):
            return typed[:position].rstrip(), without_tail(typed[position + 1 :].strip())
    return typed, ""


@lru_cache(maxsize=64)
def read_roll(typed: str, short_form: re.Pattern[str] | None = None) -> LabelledRolls:
    """The rolls in the text, with the rest as their label. What `short_form` finds is left for its game to read."""
    typed, label = split_label(typed)
    read = _as_spelt(typed, label, short_form)
    if (slip := _slip_in(read.label.removesuffix(label))) is None:
        return read
    try:
        meant = _as_spelt(typed.replace(*slip), label, short_form)
    except (NotationError, Complaint):
        return read
    if meant.pieces != read.pieces:
        raise Doubt(slip[0], [meant, read])
    return read


def _slip_in(note: str) -> tuple[str, str] | None:
    """A long word that is one slip from `advantage` or the like, and that word."""
    for word in _LONG_WORD.findall(note[:WINDOW]):
        if meant := nearest(word, (each for words in KEYWORDS.values() for each in words.printable), typos=1):
            return word, meant
    return None


def _as_spelt(typed: str, label: str, short_form: re.Pattern[str] | None) -> LabelledRolls:
    plain = latin(fold(typed))
    if DIE.search(plain) and not COUNT_APART.search(plain):
        rolls, end = read_rolls(plain, 0)
        note = _plain_note(typed[end:]) if " x" not in plain or end == len(plain) else None
        if rolls and note is not None and all(roll.pools() for roll in rolls):
            return LabelledRolls(rolls, f"{note} {label}".strip(), end, spaced_times=" x" in plain)
    text = RollText(typed, short_form)
    if text.last_die < 0 and (drawn := _without_dice(text, label)):
        return drawn
    return _finished(Draft(text, any_phrase()), label, asking=True)


@lru_cache(maxsize=64)
def _plain_note(typed: str) -> str | None:
    """The usual end of a roll, which needs no drafts: nothing, or a space and words that hold no phrase."""
    if not typed:
        return ""
    text = RollText(typed, None)
    if typed[0] != " " or any_phrase().search(text.latin):
        return None
    return "".join(Draft(text, any_phrase()).noted(len(typed)).notes)


def continued(read: LabelledRolls, typed: str) -> LabelledRolls:
    """The first roll with more said of it, such as `+2`, `adv` or `vs 15`. A new target takes the old one's place."""
    typed, label = split_label(typed)
    first, others = read.rolls[0], read.pieces[1:]
    text = RollText(f" {typed}", None)
    whole = Bracketed(first.expression) if text.latin.lstrip().startswith(("*", "/", "x")) else first.expression
    draft = Draft(text, any_phrase(), rolls=(Roll(whole, repeats=first.repeats),), notes=(read.label,), separated=False)

    def restored(each: LabelledRolls) -> LabelledRolls:
        roll, *more = each.rolls
        roll = roll if roll.comparison else replace(roll, comparison=first.comparison, target=first.target)
        return replace(each, pieces=(roll, *more, *others))

    try:
        return restored(_finished(draft, label, asking=True))
    except Doubt as doubt:
        doubt.readings = [restored(each) for each in doubt.readings]
        raise


def _finished(draft: Draft, label: str, *, asking: bool) -> LabelledRolls:
    """Read on to the end. Unless `asking`, each doubt is settled by its first reading."""
    text, position = draft.text, draft.position
    while True:
        if draft.separated and position == draft.position and (form := text.short_form(position)):
            draft = draft.check(form)
            position = draft.position
            continue
        if (found := any_phrase().search(text.latin, position)) is None:
            break
        here = draft.noted(found.start())
        read, position = readings(here)
        if isinstance(read, list):
            rest = len(text.typed) if here.rolls else position
            read = [*read, draft.noted(rest)]
            if asking:
                raise _doubt(here, position, read, label)
            read = read[0]
        if read is not None:
            draft, position = read, read.position
    draft = draft.noted(len(text.typed)).closed(len(text.typed))
    if not draft.rolls:
        raise Complaint(Kind.SYNTAX, "I see no dice in “{text}”.", text=text.typed or label)
    label = " ".join(filter(None, [*draft.notes, label]))
    return LabelledRolls(draft.rolls, label, draft.length, spaced_times=" x" in latin(text.folded))


def _doubt(draft: Draft, end: int, drafts: Sequence[Draft], label: str) -> Complaint:
    text, found = draft.text, list[LabelledRolls]()
    for each in drafts[-MOST_READINGS:]:
        with suppress(NotationError, Complaint):
            found.append(_finished(each, label, asking=False))
    if not found:
        return Complaint(Kind.SYNTAX, "I see no dice in “{text}”.", text=text.typed)
    found = [each if each.label.strip("+-*/ ") else replace(each, label="") for each in found]
    words = text.typed[text.word_start(draft.position) : end] + text.typed[end:].partition(" ")[0]
    toughness = _TOUGHNESS.match(text.latin, draft.position)
    return Doubt(words.strip(), found, toughness and whole_number(toughness[1]))


@cache
def _range() -> re.Pattern[str]:
    between = rf"-|\.\.\.?|…|{in_latin(_TO)}"
    return re.compile(rf"(?:{in_latin(_FROM)})? *(?P<low>[0-9]+)(?: *(?:{between}) *(?P<high>[0-9]+))?")


def _draw(low: int, high: int, label: str) -> LabelledRolls:
    shift = f"{low - 1:+}" if low != 1 else ""
    return LabelledRolls(
        parse(f"d{high - low + 1}{shift}"), label, len(f"{low}-{high}"), (low, high) if shift else None
    )


def _without_dice(text: RollText, label: str) -> LabelledRolls | None:
    """A number of sides, a range or plain arithmetic."""
    body = text.latin[: len(without_tail(text.typed))].rstrip()
    if re.fullmatch(in_latin(DICE), body):
        return LabelledRolls(parse("d6"), label, len(body))
    if found := _range().match(body):
        low, note = whole_number(found["low"]), without_tail(text.typed[found.end() : len(body)]).strip()
        high = whole_number(found["high"]) if found["high"] else None
        if not (any_phrase().search(body, found.end()) or _more_of_a_die().match(body, found.end())):
            label = f"{note} {label}".strip()
            if high is not None and low < high:
                return _draw(low, high, label)
            if high is None and not note:
                return _draw(1, low, label)
            others = [f"d{low}"] if high is None else [f"d{low}-{high}", f"({low}-{high})"]
            ranged = [_draw(high, low, label)] if high is not None and high < low else []
            raise Doubt(text.typed, [*(LabelledRolls(parse(each), label, 0) for each in others), *ranged])
    if _ARITHMETIC.fullmatch(body) and re.search("[+*/x(]", body):
        return LabelledRolls(parse(body.replace("x", "*")), label, len(body))
    if re.fullmatch(" *[-+] *[0-9]{1,4}", body):
        raise Doubt(text.typed, [LabelledRolls(parse(f"d20{body}"), label, 0)])
    return None


@cache
def _more_of_a_die() -> re.Pattern[str]:
    return re.compile(rf"[- ]*(?:{in_latin(DICE)}|{in_latin(SIDES)}|[dk](?![{LETTER}]))")


@cache
def _spoken_dice() -> re.Pattern[str]:
    count = rf"(?:[0-9]+|{CARDINALS.any_one})"
    dice, sides = DICE.pattern.pattern, SIDES.pattern.pattern
    return re.compile(rf"(?:{dice})? ?{count}[- ]?(?:{dice}|{sides})")


def opens_with_spoken_dice(folded: str) -> bool:
    """`two dice`, or a die by its sides."""
    return _spoken_dice().match(folded) is not None


def is_a_draw(typed: str) -> bool:
    """Nothing but a number of sides, a range or a roll, and perhaps a `#label`."""
    body = without_tail(split_label(typed)[0])
    return bool(_range().fullmatch(RollText(body, None).latin)) or is_bare_roll(typed)


def opens_with_a_roll(folded: str) -> bool:
    return bool(_OPENS_WITH_A_DIE.match(latin(folded)))


def opens_with_a_plain_die(folded: str) -> bool:
    """Stricter, for text with no prefix: the die is unspaced and its letter cannot mean thousands."""
    found = _OPENS_UNSPACED.match(latin(folded, any_layout=False))
    return found is not None and "k" not in folded[: found.end()]


@lru_cache(maxsize=32)
def is_bare_roll(typed: str) -> bool:
    """Nothing but a roll of usual dice, and perhaps a `#label`: too unlike talk to be anything else."""
    folded = fold(without_tail(split_label(typed)[0]))
    text = latin(folded, any_layout=False).rstrip()
    if not opens_with_a_plain_die(folded.replace(" ", "")) or _SPACED_DIE.search(text):
        return False
    try:
        rolls, end = read_rolls(text, 0)
    except LimitError:
        return bool(re.fullmatch(rf"[0-9x#]*[dk](?:{'|'.join(map(str, USUAL_SIDES))})(?:[-+][0-9]+)?", text))
    except NotationError:
        return False
    usual = all(pool.sides in USUAL_SIDES for roll in rolls for pool in roll.pools())
    return usual and not without_tail(text[end:]).strip() and all(roll.pools() for roll in rolls)
