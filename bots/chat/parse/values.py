"""Readers for the values that both games' options take."""

import re
from collections.abc import Mapping
from typing import TypeVar

from bots.chat.parse.scanner import Reader, Scanner
from bots.chat.text.folding import LETTER
from bots.chat.text.words import Words
from engine.dice import Expression
from engine.dice.limits import whole_number
from engine.dice.notation import read_expression
from engine.dice.tree import pools

T = TypeVar("T")

_WHOLE = r"(?![0-9]|[.,][0-9]|[dk][0-9%])"
_NUMBER = re.compile(rf"[0-9]+{_WHOLE}")
_SIGNED = re.compile(rf"([-+]) ?([0-9]+){_WHOLE}")
_PERCENT = re.compile(r"([0-9]+) ?%")
_DECIMAL = re.compile(r"([0-9]+)(?:[.,]([0-9]{1,6}))?(?![0-9]|[dk][0-9%])")
_WORD = re.compile(rf"[^\W\d_](?:[^\W\d]|[\u0e31-\u0e4e]|[-.'/](?=[{LETTER}]))*")


def number(scanner: Scanner) -> int | None:
    """`6`: whole and unsigned, and not the count of a die."""
    found = scanner.match(_NUMBER, dice=True)
    return found and whole_number(found[0])


def signed(scanner: Scanner) -> int | None:
    """`+2`, `- 1`."""
    found = scanner.match(_SIGNED, dice=True)
    return found and whole_number(found[1] + found[2])


def integer(scanner: Scanner) -> int | None:
    """`3`, `+3` or `-3`."""
    value = signed(scanner)
    return number(scanner) if value is None else value


def percent(scanner: Scanner) -> int | None:
    """`45%`."""
    found = scanner.match(_PERCENT)
    return found and whole_number(found[1])


def decimal(scanner: Scanner) -> float | None:
    """`3`, `4.6` or `4,6`."""
    found = scanner.match(_DECIMAL, dice=True)
    return found and float(f"{whole_number(found[1])}.{found[2] or 0}")


def amount(scanner: Scanner) -> Expression | None:
    """`2d6 + 1`, or a plain number."""
    expression, scanner.position = read_expression(scanner.latin, scanner.position)
    return expression


def unspaced_dice(scanner: Scanner) -> Expression | None:
    """`2d6+1`, which holds a die and ends at a space, so that a `+2` after it stays a modifier of its own."""
    expression, scanner.position = read_expression(scanner.latin, scanner.position, spaces=False)
    return expression if expression is not None and pools(expression) else None


def free_word(scanner: Scanner) -> str | None:
    """Any word without digits, or a quoted phrase, as typed."""
    if (phrase := scanner.quoted()) is not None:
        return phrase or None
    found = scanner.match(_WORD)
    return found and scanner.typed[found.start() : found.end()]


def rest(scanner: Scanner) -> str | None:
    """All that is left, as typed, a `#label` included."""
    text, scanner.position = scanner.typed[scanner.position :], len(scanner.typed)
    return text or None


def one_of(choices: Mapping[Words, T]) -> Reader[T]:
    """A reader for the value whose word is the longest match."""

    def read(scanner: Scanner) -> T | None:
        best: T | None = None
        start = scanner.position
        for words, value in choices.items():
            if (end := words.end(scanner.folded, start)) and end > scanner.position:
                best, scanner.position = value, end
        return best

    return read
