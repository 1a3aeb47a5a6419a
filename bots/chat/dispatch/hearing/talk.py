"""Tells talk from a roll, where there is no prefix to say which it is."""

import re
from functools import cache

from bots.chat.parse.rolls.reader import split_label
from bots.chat.parse.small_words import QUESTIONS
from bots.chat.text.folding import LETTER, THAI, clean, fold
from bots.chat.text.numbers import CARDINALS
from bots.chat.text.politeness import PARTICLES
from bots.chat.text.words import Words
from bots.chat.toolkit.vocabulary import ROLL_VERBS

_MAY_I = Words("word before a roll verb", "let me")
_QUESTION_TAGS = Words("word that makes a question, at the end of a phrase", "right, yeah")
_CHOICES = Words("word that offers a choice", "or, if, unless, instead")
_REPORTS = Words(
    "word that makes a report or a remark",
    "always, never, usually, yesterday, was, were, is, got, rolled, lol, every time, last time, and you, then you",
)
_RESULTS = Words("word before what a die showed", "get, and get, gives, came up")
_URGING = Words("word that urges another to roll", "go ahead, too")
_PURPOSE = Words("word before what a roll is to decide", "to see, to decide, to find out")
_INNOCENT = Words("word that only looks as if it held one of talk's", "will-o-the-wisp, right hand")

_WORD_START = rf"(?<![{LETTER}\u0e40-\u0e44])"
"""Those Thai vowels are written before their letter, so no word starts after one."""
_HEAD = 80
_MARKED = re.compile(r"\n[\W_]{0,3}?[/／!！]|\[\[")
_OPENS_AS_NOTATION = re.compile(r"[/!]|[-+*/x#() 0-9\u0445\u00d7]*(?:[dk\u0434\u043a][ 0-9%f]|$)")
PERCENTILE_CHECK = re.compile(r"cc(?:\([-+]?[0-9]\))? ?<= ?[0-9]+")
"""`cc(1)<=60`, which BCDice's players type with no prefix."""
_LAUGHTER = re.compile(r"5{3,}(?![0-9])")


@cache
def _verb() -> re.Pattern[str]:
    return re.compile(rf"(?:(?:{_MAY_I.pattern.pattern}) ?)?(?P<verb>{ROLL_VERBS.pattern.pattern})[ :]*")


def verb_at(line: str) -> tuple[int, int] | None:
    """Where the roll verb that opens the line starts, and where what follows it does."""
    found = _verb().match(fold(line[:_HEAD]))
    return found and (found.start("verb"), found.end())


def could_concern(raw: str) -> bool:
    """False for most talk, at a glance: its first few letters, and one search for a prefix or `[[` further on."""
    head = clean(raw[:_HEAD])
    folded = fold(head)
    return bool(
        _OPENS_AS_NOTATION.match(folded) or PERCENTILE_CHECK.match(folded) or verb_at(head) or _MARKED.search(raw)
    )


def _at_an_end(words: Words) -> str:
    closing = f"{PARTICLES.pattern.pattern}|{_QUESTION_TAGS.pattern.pattern}"
    return rf"(?:{words.pattern.pattern})(?=(?:{closing}){{0,3}}(?![{THAI}]| [{LETTER}]))"


@cache
def _talk() -> re.Pattern[str]:
    anywhere = "|".join(each.pattern.pattern for each in (QUESTIONS, _CHOICES, _REPORTS))
    result = rf"(?:{_RESULTS.pattern.pattern}) ?(?:[0-9]|{CARDINALS.any_one})"
    return re.compile(rf"\?|{_WORD_START}(?:{anywhere}|{result}|{_at_an_end(_QUESTION_TAGS)})")


@cache
def _urging() -> re.Pattern[str]:
    return re.compile(_WORD_START + _at_an_end(_URGING))


def is_talk(said: str) -> bool:
    """What follows a roll verb is a question, a choice or a report. A `#label` or a purpose may hold anything."""
    words = re.sub(rf"(?:{_PURPOSE.pattern.pattern})[^?]*", "", fold(split_label(said)[0]))
    return _talk().search(_INNOCENT.pattern.sub("_", words)) is not None


def is_a_reminder(said: str) -> bool:
    """The words around a check's name urge another to make it, or laugh where its value would go."""
    folded = fold(split_label(said)[0])
    first_number = re.search("[0-9]", folded)
    return bool(_urging().search(folded) or (first_number and _LAUGHTER.match(folded, first_number.start())))
