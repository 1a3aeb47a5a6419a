"""Tells a roll from its label."""

import re
from dataclasses import dataclass

from bots.chat.model.complaint import Complaint
from bots.chat.text.alphabet import DIE, latin
from bots.chat.text.folding import LETTER, fold
from bots.chat.text.politeness import without_tail
from engine.dice import Roll
from engine.dice.limits import DiceReason
from engine.dice.notation import read_rolls
from engine.errors import Kind, LimitError, NotationError

USUAL_SIDES = frozenset({2, 3, 4, 6, 8, 10, 12, 20, 100})

_START = re.compile(
    rf"^ *[-+]|(?<![{LETTER}0-9])(?:[0-9(]|[dk](?= *[0-9%]|f)|(?:adv|dis) )|(?<= )[-+](?=[0-9]+ *[-+*/])"
)
_OPENS_WITH_A_DIE = re.compile(rf" *(?:(?:adv|dis) )?[-+*/x#()0-9 ]*[dk](?: *[0-9%]|f(?![{LETTER}]))")
_OPENS_UNSPACED = re.compile(rf"[-+(]*(?:[0-9]+[-+*/x#(]+)*[0-9]*[dk](?:[0-9%]|(?<=[0-9].)f(?![{LETTER}]))")
_NOT_A_LABEL = re.compile(rf"^[-+*/×<>=()!%;.0-9]|[-+] *[0-9]|(?<![{LETTER}])(?:adv|dis)(?![{LETTER}])|{DIE.pattern}")
_SPACED_DIE = re.compile(r"[0-9] +[dk] *[0-9%]|[dk] +[0-9%]")
_BARE_NUMBER_LAST = re.compile(rf"(?<![-+{LETTER}0-9])(?<![-+] )[0-9]+ ?$")
_REPEATABLE = re.compile(r"[-+*/()0-9 ]*[a-z](?:[0-9%]|f\b)")
_GLUED = re.compile(rf"[0-9](?:[{LETTER}]{{1,3}}(?![{LETTER}])|[{LETTER}]+[0-9])")
"""Letters stuck to a roll that look more like a suffix, such as `kh`, than like a word."""
_DASH_AFTER = re.compile(r" *(?:[-,:] *(?=[^ ]))?")


@dataclass(frozen=True, slots=True)
class LabelledRolls:
    rolls: tuple[Roll, ...]
    label: str
    length: int
    """Of the notation, as typed."""


def split_label(typed: str) -> tuple[str, str]:
    """The text before `#` and the label after it. The `#` of `6#4d6` repeats, and starts no label."""
    text, position = latin(fold(typed)), -1
    while (position := text.find("#", position + 1)) >= 0:
        before = text[:position].rpartition(";")[2]
        if DIE.search(before) or not (_BARE_NUMBER_LAST.search(before) and _REPEATABLE.match(text, position + 1)):
            return typed[:position].rstrip(), without_tail(typed[position + 1 :].strip())
    return typed, ""


def label_around(typed: str, start: int, end: int) -> str:
    """The words before and after a roll. Whatever could be a slip in the roll itself is an error instead."""
    text = latin(fold(typed))
    if _GLUED.match(text, end - 1):
        raise NotationError(DiceReason.UNREADABLE, text=typed[end:])
    after = without_tail(typed[end:])
    dash = _DASH_AFTER.match(fold(after))
    before, after = typed[: len(text[:start].rstrip(" -:,"))], after[dash.end() if dash else 0 :]
    for words in (before, after):
        if _NOT_A_LABEL.search(latin(fold(words))) or (words is before and words.endswith(tuple("+*/(<>=#"))):
            raise Complaint(
                Kind.SYNTAX,
                "I can't tell whether “{text}” is part of the roll.\n"
                "Keep the roll in one piece and put a note after #: `/roll d20+5 #attack 2`",
                text=words,
            )
    return f"{before} {after}".strip()


def read_roll(typed: str) -> LabelledRolls:
    """The longest stretch of notation in the text, and the rest as its label."""
    typed, label = split_label(typed)
    text = latin(fold(typed))
    best: tuple[Roll, ...] = ()
    start = end = position = 0
    while found := _START.search(text, position):
        rolls, stop = read_rolls(text, found.start())
        if stop - found.start() > end - start and any(roll.pools() for roll in rolls):
            best, start, end = rolls, found.start(), stop
        position = max(stop, found.end())
    if not best:
        raise Complaint(Kind.SYNTAX, "I see no dice in “{text}”.", text=typed or label)
    if not all(roll.pools() for roll in best):
        raise NotationError(DiceReason.NO_DICE)
    around = label_around(typed, start, end) if (start, end) != (0, len(text)) else ""
    return LabelledRolls(best, f"{around} {label}".strip(), end - start)


def opens_with_a_roll(folded: str) -> bool:
    return bool(_OPENS_WITH_A_DIE.match(latin(folded)))


def opens_with_a_plain_die(folded: str) -> bool:
    """Stricter, for text with no prefix: the die is unspaced and its letter cannot mean thousands."""
    found = _OPENS_UNSPACED.match(latin(folded, any_layout=False))
    return found is not None and "k" not in folded[: found.end()]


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
    return bool(rolls) and usual and not without_tail(text[end:]).strip() and all(roll.pools() for roll in rolls)
