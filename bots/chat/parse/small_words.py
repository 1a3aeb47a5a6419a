"""The little words of a sentence, which mean nothing to any command."""

import re
from functools import cache

from bots.chat.text.folding import fold
from bots.chat.text.politeness import filler_end
from bots.chat.text.words import Words, pattern_of

AND = Words("small word", "and")
LINKS = Words("small word", "at, the, a, an, my, to, on, in, for, of, within, points")
MEANS = Words("small word, which before a character's name would say who acts", "with, using, by, from")
BECAUSE = Words("word before the reason for a modifier", "because, since, due to")
QUESTIONS = Words("word that makes a question, anywhere", "what, why, how, when, which, whether, who, whose, where")


@cache
def _pattern() -> re.Pattern[str]:
    return pattern_of(word for words in (AND, LINKS, MEANS) for word in words.languages)


def small_word_end(folded: str, start: int) -> int | None:
    """Where the small word at `start` ends, if one is there. A letter with a number stuck to it is none."""
    found = _pattern().match(folded, start)
    if found is None or (len(found[0]) == 1 and folded[found.end() : found.end() + 1].isdigit()):
        return None
    return found.end()


def telling_words(text: str) -> list[str]:
    """Its words, folded, less the small and the polite ones."""
    words = fold(text).replace(",", " ").split()
    return [word for word in words if len(word) not in (small_word_end(word, 0), filler_end(word, 0))]


def says_nothing(folded: str, start: int) -> bool:
    """From here on there are only small words and polite ones, and at least one of those."""
    polite = False
    while start < len(folded):
        filler = filler_end(folded, start)
        if (end := max(filler or 0, small_word_end(folded, start) or 0)) == 0:
            return False
        start, polite = end + folded.startswith(" ", end), polite or end == filler
    return polite
