"""Where a name ends: it may be several words, and Thai puts no space after it."""

import re
from collections.abc import Collection

from rapidfuzz.distance import Prefix

from bots.chat.parse.kinds import of_the_kind
from bots.chat.parse.likeness import folded, matching
from bots.chat.parse.scanner import Scanner
from bots.chat.parse.small_words import small_word_end
from bots.chat.text.folding import LETTER, THAI, THAI_TAIL
from bots.chat.text.politeness import filler_end
from engine.bounds import MAX_NAME

_MOST_WORDS = 4
_SHORTEST_MIDDLE = 6
_INSIDE_A_WORD = re.compile(rf"[{LETTER}][{LETTER}]|[^ ][0-9]|[0-9][{LETTER}][0-9]|.[{THAI_TAIL}]")
_LOOSE_WORD = re.compile(rf"[{THAI}]{{1,{2 * MAX_NAME}}}[0-9]*|[^ ,#^+:=]+?(?=$|[ ,#^+:=]|-[0-9])")
_THAI_THEN_DIGITS = re.compile(rf"(?<=[{THAI}])[0-9]+")
_THAI_PART = re.compile(f"[{THAI}]{{3}}")
_IN_A_SYLLABLE = re.compile(rf"[\u0e40-\u0e44].|.[{THAI_TAIL}]")
_DIGITS = re.compile("[0-9]+")
_CALIBRE = re.compile(r"\.[0-9]+|[0-9][0-9.]*-?[^\W\d]{2,}")
_ONLY_ARITHMETIC = re.compile(r"[0-9]* ?(?:[-+*/]|$)")


def starts_an_option(scanner: Scanner, start: int) -> bool:
    """The number here is the start of something longer, such as `3 m`, `2d6` or `2 actions`."""
    return not _ONLY_ARITHMETIC.match(scanner.folded[start : scanner.reach(start)])


def whole_name(scanner: Scanner, names: Collection[str]) -> str | None:
    """The longest name that stands here in full. Thai runs straight into a number, which may be another option's."""
    text, start = scanner.folded, scanner.position
    here = sorted((name for name in names if text.startswith(folded(name).whole, start)), key=len)
    name = next((name for name in reversed(here) if not _INSIDE_A_WORD.match(text, start + len(name) - 1)), None)
    for short in here:
        if number := _THAI_THEN_DIGITS.match(text, start + len(short)):
            numbered = any(folded(each).words == folded(short).whole for each in names if each != short)
            if starts_an_option(scanner, number.start()) or not (numbered or len(name or "") > len(short)):
                name = short
    scanner.position += len(name or "")
    return name


def _loose_word(scanner: Scanner) -> str:
    """The next word, less another option's number, or any particles at its end that leave more than two letters."""
    found = _LOOSE_WORD.match(scanner.folded, scanner.position)
    if not found:
        return ""
    end = found.end()
    if (number := _THAI_THEN_DIGITS.search(scanner.folded, found.start(), end)) and starts_an_option(
        scanner, number.start()
    ):
        end = number.start()
    for cut in range(end - 1, found.start() + 2, -1) if not found[0].isascii() and len(found[0]) < 2 * MAX_NAME else ():
        if filler_end(scanner.folded, cut) == end:
            end = cut
    scanner.position = end
    return scanner.typed[found.start() : end]


def _by_a_figure(word: str, names: Collection[str]) -> list[str] | None:
    """A word of a name that is no number, though it starts like one: `9mm`, `.45`."""
    is_a_word = _CALIBRE.fullmatch(whole := folded(word).whole)
    return [name for name in names if is_a_word and whole in folded(name).whole.split()] or None


def _by_a_part(word: str, names: Collection[str]) -> tuple[list[str], int]:
    """Any word of a Thai name stands for it, as a title or a nickname does. Gives the longest that opens the word."""
    lengths: dict[str, int] = {}
    for name in names if _THAI_PART.match(word) else ():
        _, letters, number, _ = folded(name)
        for start in (at for at in range(len(letters)) if letters.startswith(word[:3], at)):
            length = Prefix.similarity(word, letters[start:])
            end, digits = start + length, _DIGITS.match(word, length)
            is_whole = _is_a_break(word, length) and all(_is_a_break(letters, at) for at in (start, end) if at)
            is_telling = start == 0 or end == len(letters) or length >= _SHORTEST_MIDDLE
            if is_whole and is_telling and (not number or (digits and digits[0] == number)):
                lengths[name] = max(lengths.get(name, 0), length + len(number))
    longest = max(lengths.values(), default=0)
    found = [name for name, length in lengths.items() if length == longest]
    return [name for name in found if folded(name).whole.startswith(word[:longest])] or found, longest


def _is_a_break(text: str, place: int) -> bool:
    return not _IN_A_SYLLABLE.match(text, place - 1)


def loose_name(scanner: Scanner, names: Collection[str]) -> list[str] | None:
    """The names that fit the most words from here on; None when no word is here."""
    start, scanner.guessed = scanner.position, True
    if not (word := _loose_word(scanner))[:1].isalpha():
        return _by_a_figure(word, names)
    if small_word_end(scanner.folded, start) == scanner.position < len(scanner.typed):
        return []  # The `at` of `at 2` is not the start of Attila2.
    found, end = matching(word, names), scanner.position
    if not found and (alike := of_the_kind(word, names))[0]:
        found, end = alike[0], start + alike[1]
    if not found and (in_part := _by_a_part(folded(word).whole, names))[0]:
        found, end = in_part[0], start + in_part[1]
    for _ in range(_MOST_WORDS - 1):
        if not (any(" " in name for name in found) and scanner.folded.startswith(" ", end)):
            break
        scanner.position = end + 1
        if not _loose_word(scanner)[:1].isalpha():
            break
        if not (longer := matching(scanner.typed[start : scanner.position], names)):
            break
        found, end = longer, scanner.position
    scanner.position = end
    return found
