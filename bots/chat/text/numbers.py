"""Numbers up to twenty, and arithmetic, in words."""

import re
from functools import cache, cached_property

from bots.chat.text.folding import LETTER, THAI
from bots.chat.text.translator import Term, translator
from bots.chat.text.words import Words, key_of, pattern_of
from locales import LANGUAGES

PLUS = Words("arithmetic", "plus, bonus")
MINUS = Words("arithmetic", "minus, penalty")
_ADD = Words("arithmetic in a roll", "add, mod, modifier")
_SUBTRACT = Words("arithmetic in a roll", "subtract, less")
_TIMES = Words("arithmetic", "times, multiplied by")
_DIVIDED = Words("arithmetic", "divided by")
_LARGER = Words("number words past twenty", "thirty, forty, fifty, sixty, seventy, eighty, ninety, hundred, thousand")
UNREAD_NUMBER = "\x00"
"""Stands for a number in words that has no figure here. Clean text never holds it."""


class NumberWords:
    """One catalog entry for them all: commas between a number's spellings, and semicolons between numbers."""

    def __init__(self, entry: Term, first: int) -> None:
        self._entry, self._first = entry, first

    @cached_property
    def spellings(self) -> dict[str, int]:
        return {
            word.strip(): value
            for language in LANGUAGES
            for value, words in enumerate(translator(language).say(self._entry).split(";"), self._first)
            for word in words.split(",")
        }

    @cached_property
    def _values(self) -> dict[str, int]:
        return {key_of(word): value for word, value in self.spellings.items()}

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """It matches no part of `twenty five`, which is past what the catalog holds."""
        return re.compile(rf"(?>{self.any_one})(?![- ]?(?:{self.any_one}|{_LARGER.pattern.pattern}))")

    @cached_property
    def any_one(self) -> str:
        return pattern_of(self.spellings).pattern

    def value(self, word: str) -> int:
        return self._values[key_of(word)]


CARDINALS = NumberWords(
    Term(
        "numbers from 0 to 20",
        "zero; one; two; three; four; five; six; seven; eight; nine; ten; eleven; twelve; thirteen; fourteen; "
        "fifteen; sixteen; seventeen; eighteen; nineteen; twenty",
    ),
    first=0,
)
ORDINALS = NumberWords(
    Term("places from 1 to 10", "first; second; third; fourth; fifth; sixth; seventh; eighth; ninth; tenth"), first=1
)


@cache
def _spoken_term() -> re.Pattern[str]:
    sign = rf"(?P<plus>{PLUS.pattern.pattern})|(?P<minus>{MINUS.pattern.pattern})|[-+]"
    term = rf"(?P<word>{CARDINALS.pattern.pattern})|(?=[{LETTER}]?[0-9])"
    return re.compile(rf"(?<![{LETTER}])(?P<sign>{sign}) ?(?:{term})")


def in_figures(folded: str) -> str:
    """Text of the same length with `plus two` as `      +2`, so that it reads as part of a sum."""

    def figures(found: re.Match[str]) -> str:
        sign = "+" if found["plus"] else "-" if found["minus"] else found["sign"]
        return (sign + (str(CARDINALS.value(found["word"])) if found["word"] else "")).rjust(len(found[0]))

    return _spoken_term().sub(figures, folded)


@cache
def _numbers() -> re.Pattern[str]:
    part = rf"(?>{CARDINALS.any_one}|{_LARGER.pattern.pattern})"
    return re.compile(rf"(?<![{LETTER}])(?:(?P<one>{CARDINALS.pattern.pattern})(?![0-9])|{part}(?:[- ]?{part})*)")


@cache
def _operators() -> re.Pattern[str]:
    plus, minus = (
        f"{one.pattern.pattern}|{other.pattern.pattern}" for one, other in ((PLUS, _ADD), (MINUS, _SUBTRACT))
    )
    signs = rf"(?<![{LETTER}])(?:(?P<plus>{plus})|(?P<minus>{minus})(?: ?-)?)"
    factors = rf"(?<=[0-9)!%]) ?(?:(?P<times>{_TIMES.pattern.pattern})|(?P<divided>{_DIVIDED.pattern.pattern}))"
    return re.compile(rf"(?:{signs}|{factors})(?= *[-+]?[{LETTER}]?[0-9({UNREAD_NUMBER}])")


_SIGNS = {"plus": "+", "minus": "-", "times": "x", "divided": "/"}
_WORD_FOLLOWS = re.compile(rf"[- ]?[{LETTER}{THAI}]{{2}}")


def all_in_figures(folded: str) -> str:
    """Text of the same length with every number word and every word of arithmetic before a number in figures."""

    def figures(found: re.Match[str]) -> str:
        in_a_phrase = _WORD_FOLLOWS.match(folded, found.end())
        if found["one"] and not (in_a_phrase and folded.endswith("- ", 0, found.start())):  # `d20 - one ring`
            return str(CARDINALS.value(found[0])).rjust(len(found[0]))
        return UNREAD_NUMBER * len(found[0])

    text = _numbers().sub(figures, folded)
    return _operators().sub(lambda found: _SIGNS[str(found.lastgroup)].rjust(len(found[0])), text)
