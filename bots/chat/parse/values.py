"""Readers for the values that both games' options take."""

import re
from collections.abc import Mapping
from typing import TypeVar

from bots.chat.parse.scanner import Reader, Scanner
from bots.chat.text.alphabet import DIE
from bots.chat.text.folding import LETTER
from bots.chat.text.numbers import CARDINALS, MINUS, PLUS
from bots.chat.text.words import Words
from engine.dice import Expression
from engine.dice.limits import whole_number
from engine.dice.notation import read_expression
from engine.dice.tree import Number, pools

T = TypeVar("T")

_WHOLE = r"(?![0-9]|[.,][0-9]|[dk][0-9%])"
_NUMBER = re.compile(rf"[0-9]+{_WHOLE}")
_SIGN = re.compile(r"([-+]) ?")
_TIMES = re.compile(r"[x*] ?([0-9]+)(?![0-9]|[dk][0-9])")
HEADS = Words("word that counts heads, after a number", "of them")
_PERCENT = re.compile(r"([0-9]+) ?%")
_DECIMAL = re.compile(r"([0-9]+)(?:[.,]([0-9]{1,6}))?(?![0-9]|[dk][0-9%])")
_WORD = re.compile(rf"[^\W\d_](?:[^\W\d]|[\u0e31-\u0e4e]|[-.'/](?=[{LETTER}])){{0,100}}")


def number(scanner: Scanner) -> int | None:
    """`6` or `six`: whole and unsigned, and not the count of a die."""
    if found := scanner.match(_NUMBER, dice=True):
        return whole_number(found[0])
    if found := scanner.match(CARDINALS.pattern):
        scanner.guessed = True
        return CARDINALS.value(found[0])
    return None


def signed(scanner: Scanner) -> int | None:
    """`+2`, `- 1`, `plus two`, `bonus -2` or `penalty -2`."""
    minus = scanner.match(MINUS.pattern)
    if word := minus or scanner.match(PLUS.pattern):
        scanner.skip_space()
    sign = scanner.match(_SIGN)
    if not (word or sign) or (minus and sign and sign[1] == "+") or (value := number(scanner)) is None:
        return None
    scanner.guessed = False
    return -value if minus or (sign and sign[1] == "-") else value


def integer(scanner: Scanner) -> int | None:
    """`3`, `+3` or `-3`."""
    start = scanner.position
    if (value := signed(scanner)) is not None:
        return value
    scanner.position = start
    return number(scanner)


def head_count(scanner: Scanner) -> int | None:
    """`x3`, or `3` and a word that counts heads."""
    if found := scanner.match(_TIMES, dice=True):
        return whole_number(found[1])
    value = number(scanner)
    return value if scanner.word(HEADS) else None


def percent(scanner: Scanner) -> int | None:
    """`45%`."""
    found = scanner.match(_PERCENT)
    return found and whole_number(found[1])


def decimal(scanner: Scanner) -> float | None:
    """`3`, `4.6` or `4,6`."""
    found = scanner.match(_DECIMAL, dice=True)
    return float(f"{whole_number(found[1])}.{found[2] or 0}") if found else number(scanner)


def amount(scanner: Scanner) -> Expression | None:
    """`2d6 + 1`, or a plain number."""
    expression, scanner.position = read_expression(scanner.latin, scanner.position)
    return expression if expression is not None or (value := number(scanner)) is None else Number(value)


def unspaced_dice(scanner: Scanner) -> Expression | None:
    """`2d6+1`, which holds a die and ends at a space, so that a `+2` after it stays a modifier of its own."""
    expression, scanner.position = read_expression(scanner.latin, scanner.position, spaces=False)
    return expression if expression is not None and pools(expression) else None


def free_word(scanner: Scanner) -> str | None:
    """Any word without digits, or a quoted phrase, as typed. The `d` of a die is no word."""
    if (phrase := scanner.quoted()) is not None:
        return phrase or None
    found = None if DIE.match(scanner.latin, scanner.position) else scanner.match(_WORD)
    return found and scanner.typed[found.start() : found.end()]


def rest(scanner: Scanner) -> str | None:
    """All that is left, as typed, a `#label` included."""
    text, scanner.position = scanner.typed[scanner.position :], len(scanner.typed)
    scanner.coined = True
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
