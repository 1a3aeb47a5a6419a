"""Dice as each language types them, mapped onto the Latin letters that the engine reads."""

import re
from functools import cache

from bots.chat.text.folding import LETTER, THAI
from bots.chat.text.words import Words

_LETTERS = {"d": Words("dice letter", "d"), "k": Words("dice letter", "k"), "x": Words("dice letter", "x")}
_WRONG_LAYOUT = Words("the D key in the wrong layout", "d")
KEYWORDS = {
    "adv": Words("dice word", "adv, advantage, with advantage, with adv"),
    "dis": Words("dice word", "dis, disadvantage, with disadvantage, disadv"),
}

DIE = re.compile(rf"(?<![{LETTER}])[dk](?:[0-9]+|%|f(?![{LETTER}]))|(?<=[0-9)]x)[dk][0-9]+")
"""An unspaced die in Latin text."""


@cache
def _table() -> dict[int, str]:
    return {ord("×"): "x"} | {ord(letter): latin for latin, words in _LETTERS.items() for letter in words.languages}


@cache
def _wrong_layout() -> re.Pattern[str]:
    return re.compile(rf"(?<![{LETTER}{THAI}])[{''.join(_WRONG_LAYOUT.languages)}](?=[0-9%])")


@cache
def _keywords() -> re.Pattern[str]:
    named = "|".join(f"(?P<{latin}>{words.pattern.pattern})" for latin, words in KEYWORDS.items())
    return re.compile(rf"(?<![{LETTER}])(?:{named})")


def latin(folded: str, *, any_layout: bool = True) -> str:
    """Folded text of the same length, with dice letters and words in Latin."""
    text = _keywords().sub(lambda found: str(found.lastgroup).rjust(len(found[0])), folded)
    if text.isascii():
        return text
    return (_wrong_layout().sub("d", text) if any_layout else text).translate(_table())


def in_latin(words: Words) -> str:
    """A group for a pattern that finds these words in text that `latin` has been through."""
    return f"(?:{words.pattern.pattern.translate(_table())})"
