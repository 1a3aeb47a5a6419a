"""Dice notation to a tree. The letters here are Latin; the chat layer maps other alphabets onto them."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from importlib.resources import files
from typing import Any

from lark import Lark, Token, Transformer, v_args
from lark.lexer import Lexer

from engine.dice import tokens
from engine.dice.limits import MAX_NOTATION, MAX_REPEATS, DiceReason, whole_number
from engine.dice.tree import Best, Bracketed, Expression, Keep, Negated, Operation, Pool, Roll, with_pools
from engine.errors import LimitError, NotationError

_OPENING = re.compile(r" *(?:(?P<repeats>[0-9]+) *[x#])? *(?:(?P<advantage>adv|dis) )?")
_SEPARATOR = re.compile(r" *;")


@v_args(inline=True)
class _Builder(Transformer[Token, Roll]):
    """Runs inside the parser, so no input can make it recurse."""

    def operand(self, token: Token) -> Expression:
        node: Expression = token.value
        return node

    def bracketed(self, inner: Expression) -> Expression:
        return Bracketed(inner)

    def best(self, *children: Any) -> Expression:
        *choices, keep = children
        return Best(tuple(choices), tokens.keep_of(keep, len(choices)))

    def signed(self, sign: Token, inner: Expression) -> Expression:
        return Negated(inner) if sign == "-" else inner

    def operation(self, left: Expression, sign: Token, right: Expression) -> Expression:
        return Operation(str(sign), left, right)

    def start(self, expression: Expression, comparison: Token | None = None, target: Expression | None = None) -> Roll:
        return Roll(expression, comparison and str(comparison), target)


class _CutTokens(Lexer):
    """Feeds the parser tokens that are already cut."""

    def __init__(self, configuration: object) -> None:
        pass

    def lex(self, cut: list[Token]) -> Iterator[Token]:  # type: ignore[override]
        return iter(cut)


_PARSER: Any = Lark(
    files(__package__).joinpath("grammar.lark").read_text("utf-8"),
    parser="lalr",
    lexer=_CutTokens,
    transformer=_Builder(),
)


def parse(text: str) -> tuple[Roll, ...]:
    """The rolls of a text that is nothing but notation, such as `6x4d6kh3` or `d20+5 >= 15; 2d6`."""
    text = text.strip().lower()
    rolls, end = read_rolls(text, 0)
    if not rolls or end < len(text):
        raise NotationError(DiceReason.UNREADABLE, text=text[end:])
    return rolls


@lru_cache(maxsize=128)
def parse_expression(text: str) -> Expression:
    """Arithmetic alone, such as a weapon's `2d6+1` or a plain number."""
    text = text.strip().lower()
    expression, end = read_expression(text, 0)
    if expression is None or end < len(text):
        raise NotationError(DiceReason.UNREADABLE, text=text[end:])
    return expression


@lru_cache(maxsize=128)
def read_rolls(text: str, start: int) -> tuple[tuple[Roll, ...], int]:
    """The longest run of rolls at `start` of lower-case text, and where it ends. There may be none."""
    rolls: list[Roll] = []
    position = end = start
    while found := _read_roll(text, position):
        rolls.append(found[0])
        end = found[1]
        if end - start > MAX_NOTATION:
            raise LimitError(DiceReason.TOO_LONG, limit=MAX_NOTATION)
        if not (separator := _SEPARATOR.match(text, end)):
            break
        position = separator.end()
    return tuple(rolls), end


def read_expression(text: str, start: int, *, spaces: bool = True) -> tuple[Expression | None, int]:
    """The longest arithmetic at `start` of lower-case text, and where it ends."""
    stretch = tokens.cut(text, start, tokens.AMOUNT if spaces else tokens.UNSPACED)
    return (_PARSER.parse(stretch.tokens).expression if stretch.tokens else None), stretch.end


def _read_roll(text: str, start: int) -> tuple[Roll, int] | None:
    opening = _OPENING.match(text, start)
    assert opening is not None  # Every part of it is optional.
    stretch = tokens.cut(text, opening.end(), tokens.ROLL)
    if not stretch.tokens:
        return None
    roll: Roll = _PARSER.parse(stretch.tokens)
    for advantage in filter(None, [opening["advantage"], *stretch.advantages]):
        roll = with_advantage(roll, advantage)
    if opening["repeats"]:
        roll = replace(roll, repeats=whole_number(opening["repeats"]))
        if roll.repeats > MAX_REPEATS:
            raise LimitError(DiceReason.TOO_MANY_REPEATS, limit=MAX_REPEATS)
        if not roll.repeats:
            raise NotationError(DiceReason.NO_DICE)
    return roll, stretch.end


def with_advantage(roll: Roll, word: str) -> Roll:
    """The first pool gets one more die, and drops its worst or its best."""
    waiting = [word]

    def change(pool: Pool) -> Pool:
        if not waiting:
            return pool
        if pool.keep:
            raise NotationError(DiceReason.BAD_SUFFIX, text=f"{pool} {word}")
        return replace(pool, count=pool.count + 1, keep=Keep(waiting.pop() == "adv", pool.count))

    return replace(roll, expression=with_pools(roll.expression, change))
