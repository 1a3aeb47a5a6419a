"""Polite particles and laughter, which follow a command and mean nothing to it."""

import re
from functools import cache

from bots.chat.text.folding import THAI, fold
from bots.chat.text.words import Words, pattern_of

PARTICLES = Words("polite particle", "please, pls")
_CLOSING = Words("polite particle that ends no name", "please")
_LAST = Words("polite particle that is also a word, and so counts only at the very end", "thanks")
_SHORTEST_STEM = 3
_LAUGHTER = r"5{3,}\+*(?![^ ])"
_MOST_IN_A_ROW = 6


@cache
def _filler() -> re.Pattern[str]:
    anywhere = pattern_of(PARTICLES.languages, drawled=True).pattern
    return re.compile(rf"{anywhere}|(?:{_LAST.pattern.pattern})$|(?<= ){_LAUGHTER}")


@cache
def _tail() -> re.Pattern[str]:
    return re.compile(rf"(?:^| )(?: ?(?:{_filler().pattern})){{1,{_MOST_IN_A_ROW}}}$")


def filler_end(folded: str, start: int) -> int | None:
    """Where the particle or the laugh at `start` ends, if one is there."""
    found = _filler().match(folded, start)
    return found and found.end()


def without_tail(typed: str) -> str:
    """The text less closing particles and laughter. One glued to a word stays, since it may be part of it."""
    found = _tail().search(fold(typed))
    return typed[: found.start()] if found else typed


@cache
def _closing() -> re.Pattern[str]:
    particles = PARTICLES.pattern.pattern
    before = rf"(?:(?<=[{THAI}]{{{_SHORTEST_STEM}}})(?:{particles}))?"
    return re.compile(rf"(?<=[{THAI}]){before}(?:{_CLOSING.pattern.pattern})(?:{particles})?$")


def without_closing(name: str) -> str:
    """A new Thai name less the particles glued to it. Some also end names, and go only before one that never does."""
    found = _closing().search(fold(name))
    return name[: found.start()] if found else name
