"""Command and option words. They live in the catalogs, and every language's are always understood."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from bots.chat.text.folding import LETTER, THAI, THAI_TAIL, clean, fold, script
from locales import LANGUAGES, catalog, facts

_PUNCTUATION = str.maketrans("", "", ". -_")
_SLIP = "~"
_THAI = re.compile(rf"[{THAI}]")
_LETTER = re.compile(rf"[{LETTER}]")
_IN_A_WORD = re.compile(f"[{LETTER}]{{2}}")
_WORD_END = rf"(?:(?<=[{LETTER}])(?![{LETTER}])|(?<![{LETTER}])(?![{THAI_TAIL}]))"
"""Once for a whole list of spellings, since a class of letters is slow to compile."""


def key_of(spelling: str) -> str:
    """What two spellings share when they are the same word."""
    return fold(spelling).translate(_PUNCTUATION)


def initial_of(spelling: str) -> str:
    return fold(clean(spelling)).lstrip(".")[0]


@dataclass(frozen=True)
class Words:
    """One meaning and all its spellings: a catalog entry of comma-separated aliases, the printed one first.

    An alias that starts with `~` is a known misspelling: understood, but never shown.
    """

    context: str
    english: str

    def _aliases(self, language: str) -> list[str]:
        return [word.strip() for word in catalog(language).gettext(self.english, self.context).split(",")]

    def spellings(self, language: str) -> list[str]:
        return self._spellings[language]

    @cached_property
    def _spellings(self) -> dict[str, list[str]]:
        return {code: [word for word in self._aliases(code) if not word.startswith(_SLIP)] for code in LANGUAGES}

    @property
    def printable(self) -> list[str]:
        return [word for language in LANGUAGES for word in self.spellings(language)]

    @cached_property
    def languages(self) -> dict[str, str]:
        """Every alias in every language, and the first language that has it."""
        return {word.removeprefix(_SLIP): code for code in reversed(LANGUAGES) for word in self._aliases(code)}

    @cached_property
    def keys(self) -> frozenset[str]:
        return frozenset(map(key_of, self.languages))

    @cached_property
    def initials(self) -> frozenset[str]:
        """What its spellings start with, folded. To look here first is much cheaper than to try the pattern."""
        return frozenset(map(initial_of, self.languages))

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return pattern_of(self.languages)

    def end(self, folded: str, start: int = 0) -> int | None:
        """Where the longest spelling at `start` ends, if one is there."""
        found = self.pattern.match(folded, start)
        return found and found.end()

    def within(self, folded: str) -> Iterator[re.Match[str]]:
        """Each spelling in the text. In Thai that is anywhere, and elsewhere a whole word: `swarm` holds no `arm`."""
        found = self.pattern.finditer(folded)
        return (each for each in found if not (each.start() and _IN_A_WORD.match(folded, each.start() - 1)))


def pattern_of(spellings: Iterable[str], *, drawled: bool = False) -> re.Pattern[str]:
    """Matches the longest of these in folded text. Dots and the gaps inside a phrase are optional.

    A `drawled` word may have its last letter again and again, up to the next space.
    """
    words = sorted({fold(clean(word)).replace(".", "") for word in spellings}, key=lambda word: (-len(word), word))
    patterns = (_word_pattern(word) + rf"(?:{re.escape(word[-1:])}+(?![^ ]))?" * drawled for word in words)
    return re.compile(f"(?:{'|'.join(patterns)}){_WORD_END}")


def _word_pattern(word: str) -> str:
    between = r"\.?" if len(word) <= 5 and not _THAI.search(word) else ""
    parts = (between.join(map(re.escape, part)) for part in re.split("[- ]", word) if part)
    body = "-" * word.startswith("-") + r"\.?[-_ ]?".join(parts)
    return body + between if _LETTER.match(word[-1]) else body


def language_of(word: str) -> str | None:
    """The language that is written in the word's script, unless that is Latin."""
    return _languages_by_script().get(script(word))


@cache
def _languages_by_script() -> dict[str, str]:
    found = {script(facts(code).names[code]): code for code in LANGUAGES}
    return {name: code for name, code in found.items() if name != "LATIN"}


def nearest(word: str, spellings: Iterable[str], *, typos: int | None) -> str | None:
    """The spelling that is fewest slips of the thumb away, if it is within `typos`."""
    found = process.extractOne(word, list(spellings), scorer=OSA.distance, processor=key_of, score_cutoff=typos)
    return found[0] if found else None


def usual_typos(word: str) -> int:
    """How far a suggestion may be from a word of this length."""
    return 1 if len(word) < 7 else 2
