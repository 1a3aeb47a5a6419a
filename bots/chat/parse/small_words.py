"""The little words of a sentence, which mean nothing to any command."""

import re
from functools import cache

from bots.chat.text.words import Words, pattern_of

AND = Words("small word", "and")
LINKS = Words("small word", "at, the, a, an, my, to, on, in, for, of, within, points")
MEANS = Words("small word, which before a character's name would say who acts", "with, using, by, from")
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
