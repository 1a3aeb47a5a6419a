"""Numbers up to twenty, and arithmetic, in words."""

import re
from functools import cache, cached_property

from bots.chat.text.folding import LETTER
from bots.chat.text.translator import Term, translator
from bots.chat.text.words import Words, key_of, pattern_of
from locales import LANGUAGES

PLUS = Words("arithmetic", "plus, bonus")
MINUS = Words("arithmetic", "minus, penalty")
_LARGER = Words("what makes a number word part of a larger number", "hundred, thousand")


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
        any_one = pattern_of(self.spellings).pattern
        return re.compile(rf"(?>{any_one})(?![- ]?(?:{any_one}|{_LARGER.pattern.pattern}))")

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
