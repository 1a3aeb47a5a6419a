"""Which names a typed word could be: their whole, a start, one of their words, or another grammatical case."""

import re
from collections.abc import Collection
from functools import lru_cache
from string import digits
from typing import NamedTuple

from bots.chat.text.folding import THAI_TAIL, fold
from bots.chat.text.words import Words
from engine.bounds import MAX_NAME

_CASE_ENDINGS = Words("endings that a name takes in a sentence", "s")
_NAME_ENDINGS = Words("endings that a name loses in a sentence", "s")
_FLEETING_VOWELS = Words("vowels that drop out before a name's last letter", "-")
_LEFT_BY_A_VOWEL = Words("letters that such a vowel may leave behind", "-")
TITLES = Words("title that is run on to a name, and may stand for it", "-")
_AROUND_A_NICKNAME = "'‘’()"
_SHORTEST_STEM = 2
_SHORTEST_LATER_WORD = 3
_THAI_TAIL = re.compile(f"[{THAI_TAIL}]")
_JOINING_HYPHEN = re.compile(r"(?<=[^\W\d]{3})-(?=[^\W\d]{3})")
_PLURAL_ENDINGS = Words("endings that a name loses after a number", "s")
_KEPT_ENDINGS = Words("endings that a name keeps after a number", "ss, us, ves, ies")


def _less(word: str, endings: Words) -> set[str]:
    cuts = (word.removesuffix(ending) for ending in endings.keys)
    return {word, *(stem for stem in cuts if len(stem) >= _SHORTEST_STEM)}


def _stems(word: str) -> set[str]:
    stems = _less(word, _NAME_ENDINGS)
    if len(word) > _SHORTEST_STEM and word[-2] in _FLEETING_VOWELS.keys:
        stems |= {word[:-2] + left + word[-1] for left in _LEFT_BY_A_VOWEL.keys}
    return stems


def base_forms(word: str) -> list[str]:
    """What a word in another grammatical case may be in the dictionary."""
    stems = _less(fold(word), _CASE_ENDINGS) - {fold(word)}
    return sorted(stem + ending for stem in stems for ending in _NAME_ENDINGS.keys)


def _words(name: str) -> list[str]:
    """Each half of a double name is one, and a nickname's quotes or brackets are no part of it."""
    return [word.strip(_AROUND_A_NICKNAME) or word for word in _JOINING_HYPHEN.sub(" ", name).split()]


def _word_fits(word: str, whole: str, *, later: bool) -> bool:
    if later and len(word) < _SHORTEST_LATER_WORD:
        return word == whole
    if whole.startswith(word):
        return not _THAI_TAIL.match(whole, len(word))  # To stop before a tone mark is a slip, not a start.
    return not _stems(whole).isdisjoint(_less(word, _CASE_ENDINGS))


@lru_cache(maxsize=2048)
def _fits_from(typed: str, name: str) -> int | None:
    """The word of the name from which `typed` is, word by word, a start or another case of it."""
    words, wholes = _words(typed), _words(name)
    for first in range(len(wholes) - len(words) + 1) if words else ():
        pairs = enumerate(zip(words, wholes[first:], strict=False), first)
        if all(_word_fits(word, whole, later=place > 0) for place, (word, whole) in pairs):
            return first
    return None


class Folded(NamedTuple):
    whole: str
    words: str
    number: str
    initials: str


@lru_cache(maxsize=2048)
def folded(name: str) -> Folded:
    whole = fold(name)
    words = whole.rstrip(digits)
    return Folded(whole, words, whole[len(words) :], "".join(word[0] for word in _words(words)))


def matching(typed: str, names: Collection[str]) -> list[str]:
    """The names that `typed` could mean. A number must be the name's own, and a group stands for its members."""
    if len(typed) > 2 * MAX_NAME:
        return []
    whole, words, number, initials = folded(typed)
    forms = {name: folded(name) for name in names}
    found = [name for name, each in forms.items() if each.whole == whole]
    if not found:
        opening = initials[:1]  # No ending or fleeting vowel changes it, and it rules out most of a large table.
        alike = {name: each for name, each in forms.items() if number in ("", each.number) and opening in each.initials}
        places = {name: _fits_from(words, each.words) for name, each in alike.items()}
        found = [name for name, place in places.items() if place is not None]
        found = [name for name in found if forms[name].words.strip() == words.strip()] or found
        found = [name for name in found if not places[name]] or found
    groups = set(found)
    return [name for name in found if not any(name[:-cut] in groups for cut in range(1, len(forms[name].number) + 1))]


def callings(name: str) -> list[str]:
    """A Thai name that opens with a title, as Aunt or Sergeant, is also called by that, and by the rest alone."""
    end = TITLES.end(fold(name))
    return [name[:end], name[end:].strip()] if end and len(name) > end + 1 else []


def is_spelt_out(typed: str, name: str) -> bool:
    """As against a mere start of the name, which could as well be a slip."""
    return len(typed.strip()) >= min(map(len, name.split()), default=0) - 1 or typed.strip() in callings(name)


def singular(word: str) -> str:
    """The `goblins` of `5 goblins` as a name: `Goblin`."""
    key = fold(word)
    ending = next((each for each in _PLURAL_ENDINGS.keys if key.endswith(each)), "")
    kept = key.endswith(tuple(_KEPT_ENDINGS.keys)) or len(word) - len(ending) <= _SHORTEST_STEM
    return word[0].upper() + word[1 : None if kept else len(word) - len(ending)]
