"""Where a term stands in a message, in any grammatical form, in any order of its words, or with a slip."""

import re
import sys
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA, Prefix

from bots.chat.parse.kinds import of_the_kind
from bots.chat.parse.likeness import callings
from bots.chat.parse.names import combatant
from bots.chat.parse.option_reader import gleaned
from bots.chat.parse.options import Given, Option
from bots.chat.parse.scanner import Scanner, Surroundings
from bots.chat.parse.small_words import AND, LINKS, MEANS, QUESTIONS
from bots.chat.text.folding import LETTER, THAI, THAI_TAIL, fold
from bots.chat.text.numbers import CARDINALS
from bots.chat.text.politeness import PARTICLES, without_tail
from bots.chat.text.words import Words
from bots.chat.toolkit.vocabulary import ALL

MOST_LETTERS = 160
"""The rest of a longer message is not looked up."""
SAME, FORM, SLIP = 1.0, 0.8, 0.65
_EMPTY = Words(
    "word that says nothing of what is wanted",
    "I, me, we, our, us, you, your, he, she, it, his, her, is, are, am, be, do, does, can, want, let, this, that, or",
)
_VERB_PREFIXES = Words("prefixes that leave a verb's meaning much the same", "re")
_EMPTY_WEIGHT = 0.25
_THAI_WORD = 4.5
"""So many Thai characters weigh as much as a word with spaces around it."""
_SHORTEST_STEM, _LONG_STEM, _LONGEST_ENDING, _SHORTEST_SLIP = 4, 5, 5, 4
_NAMED = Option(None, combatant, repeats=True)
_SHORTEST_START, _SHORTEST_INSIDE = 4, 2
_PIECE = re.compile(rf"[{LETTER}]+|[{THAI}]+")
_THAI = re.compile(f"[{THAI}]")

Fit = dict[int, float]
"""How well each of the message's letters is accounted for, by its place."""


class Term(NamedTuple):
    """A word or a phrase, folded."""

    words: tuple[str, ...]
    is_counted: bool = False
    """It is written after a figure, as `3 days` is, and so fits only after some number."""

    @classmethod
    def of(cls, text: str) -> "Term":
        return cls(tuple(map(sys.intern, _PIECE.findall(fold(text)))), text.partition(" ")[0].isdigit())


@cache
def empty_words() -> frozenset[str]:
    lists = (AND, LINKS, MEANS, QUESTIONS, PARTICLES, _EMPTY, ALL)
    return frozenset(key for words in lists for key in words.keys)


def mentions(scene: Surroundings, line: str) -> list[Given]:
    """The characters that a line names, by more than a number alone or a few first letters."""
    scanner = Scanner(scene, line)

    def is_sure(found: Given) -> bool:
        typed = scanner.folded[found.start : found.end].strip("0123456789 ")
        is_a_word = (
            typed in (*Term.of(found.value).words, *callings(found.value)) or of_the_kind(typed, [found.value])[0]
        )
        is_numbered = scanner.folded[found.end - 1].isdigit()
        return bool(is_a_word) or len(typed) >= min(_SHORTEST_START - is_numbered, len(found.value) - 1)

    return [*filter(is_sure, gleaned(scanner, [_NAMED]))]


def stem_of(word: str) -> str:
    """What every word that could fit this one begins with, slips aside."""
    return word[:2]


def _is_a_form(typed: str, word: str) -> bool:
    """`wounds` and `wounded`; the shorter the words, the less may differ."""
    shared, (shorter, longer) = Prefix.similarity(typed, word), sorted((len(typed), len(word)))
    if shared >= _LONG_STEM:
        return shorter - shared < _LONGEST_ENDING - 1 and longer - shared <= _LONGEST_ENDING
    if shared == _SHORTEST_STEM:
        return shorter - shared <= 2 and longer - shared < _LONGEST_ENDING - (shorter > shared)
    return shared == _SHORTEST_STEM - 1 and longer - shared <= 1 + (shorter == shared and longer > _LONG_STEM - 1)


@lru_cache(maxsize=8192)
def _likeness(typed: str, word: str) -> float:
    if typed == word:
        return SAME
    if _is_a_form(typed, word):
        return FORM
    slips = 1 + (len(word) >= 2 * _SHORTEST_SLIP)
    return SLIP if len(word) > _LONG_STEM and OSA.distance(typed, word, score_cutoff=slips) <= slips else 0.0


class Wording:
    """One message. Where it `names` the table's characters it holds no other term.

    Its first `known` letters are a command's word, and so no slip for another nor a form of one.
    """

    def __init__(self, line: str, names: Iterable[tuple[int, int]], known: int = 0) -> None:
        self._known, self._whole = known, line
        text = fold(line[:MOST_LETTERS]).partition("#")[0]
        self.text = text
        self._names = list(names)
        self._particles = [each.span() for each in PARTICLES.pattern.finditer(text) if len(each[0]) >= _SHORTEST_STEM]
        pieces = list(_PIECE.finditer(text))
        self.start = pieces[0].start() if pieces else 0
        self.opening = pieces[0][0] if pieces else ""
        self.opens_plainly = self.opening in empty_words() or any(first == self.start for first, _ in self._names)
        """With a name or a little word, which is no slip for a command's."""
        self._spaced = [each for each in pieces if not (_THAI.match(each[0]) or self._is_a_name(*each.span()))]
        self.weights = {
            place: 1 / (_THAI_WORD if _THAI.match(each[0]) else len(each[0]))
            for each in pieces
            for place in range(*each.span())
        }
        """What each letter counts for, so that a word is worth about 1."""
        self._bases: dict[str, list[tuple[re.Match[str], float]]] = {}
        for each in self._spaced:
            worth = _EMPTY_WEIGHT if each[0] in empty_words() else 1
            self.weights |= dict.fromkeys(range(*each.span()), worth / len(each[0]))
            self._bases.setdefault(each[0], []).append((each, SAME))
            for prefix in _VERB_PREFIXES.keys:
                if len(base := each[0].removeprefix(prefix)) >= _SHORTEST_STEM and base != each[0]:
                    self._bases.setdefault(base, []).append((each, FORM))

    def _is_a_name(self, first: int, last: int) -> bool:
        return any(start < last and first < end for start, end in self._names if start >= self._known)

    @property
    def asks(self) -> bool:
        return self.text.endswith("?") or any(QUESTIONS.within(self.text))

    def trimmed(self, start: int, places: Collection[int]) -> tuple[int, int] | None:
        """The message from there on, less the empty words and those `places` that end it. None if nothing is left."""
        end = len(without_tail(self._whole).rstrip(" ?"))
        for word in reversed([*_PIECE.finditer(self.text, start, end)]):
            rest = self.text[word.end() : end].strip(" ,:")
            if rest or end > MOST_LETTERS or not (word[0] in empty_words() or word.start() in places):
                break
            end = word.start()
        start += len(self._whole[start:end]) - len(self._whole[start:end].lstrip(" ,:"))
        return (start, start + len(kept)) if (kept := self._whole[start:end].rstrip(" ,:")) else None

    def places_of(self, words: Words) -> set[int]:
        """Where any of them stands."""
        return {place for word in words.languages for place in self.fit(Term.of(word))}

    def stems(self) -> set[str]:
        """Those of every term that could begin to fit."""
        thai = {self.text[each.start() :][:2] for each in _THAI.finditer(self.text)}
        return thai | set(map(stem_of, self._bases))

    def fit(self, term: Term) -> Fit:
        """Empty unless each of the term's words is there."""
        whole: Fit = {}
        for word in term.words:
            if not (found := self._in_thai(word) if _THAI.match(word) else self._among_spaced(word)):
                return {}
            whole |= found
        return {} if term.is_counted and whole and not self._follows_a_number(min(whole)) else whole

    def _follows_a_number(self, place: int) -> bool:
        before = self.text[:place].rstrip()
        return before[-1:].isdigit() or any(each.end() == len(before) for each in CARDINALS.pattern.finditer(before))

    def slip_for(self, word: str) -> int | None:
        """Where the message's first word ends, if it is one slip from this one. In Thai more may follow at once."""
        if self._known:
            return None
        ends = (len(word), len(word) - 1, len(word) + 1) if _THAI.match(word) else ()
        is_short = len(word) <= _SHORTEST_SLIP
        for typed in (self.opening, *(self.opening[:end] for end in ends if not is_short)):
            if len(word) > 2 and len(typed) > 2 and OSA.distance(typed, word, score_cutoff=1) == 1:
                return self.start + len(typed)
        return None

    def _among_spaced(self, word: str) -> Fit:
        best, found = 0.0, None
        for typed, places in self._bases.items():
            exact = places[0][0].end() <= self._known or typed in empty_words() or word in empty_words()
            likeness = float(typed == word) if exact else _likeness(typed, word)
            if likeness * places[0][1] > best:
                best, found = likeness * places[0][1], places[0][0]
        return dict.fromkeys(range(*found.span()), best) if found else {}

    def _in_thai(self, word: str) -> Fit:
        """A word parts no letter from its vowel or mark. One of two letters is in too many others, unless it opens."""
        pattern = rf"(?<![\u0e40-\u0e44]){re.escape(word)}(?![{THAI_TAIL}])"
        for first, last in (found.span() for found in re.finditer(pattern, self.text)) if word in self.text else ():
            is_in_a_particle = any(start <= first and last <= end for start, end in self._particles)
            opens = not _THAI.match(self.text, max(first - 1, 0)) or first in (0, *(end for _, end in self._names))
            if (opens or len(word) > _SHORTEST_INSIDE) and not (self._is_a_name(first, last) or is_in_a_particle):
                return dict.fromkeys(range(first, last), SAME)
        return {}
