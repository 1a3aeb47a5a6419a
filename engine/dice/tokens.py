"""Cuts the longest stretch that can be one roll out of running text, as tokens for the grammar."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from lark import Token

from engine.dice.limits import MAX_NESTING, MAX_NOTATION, MAX_SIDES, DiceReason, whole_number
from engine.dice.tree import FATE_SIDES, Keep, Number, Pool, Reroll, Successes
from engine.errors import LimitError, NotationError

_WORD_END = r"(?![a-z\u0400-\u04ff])"
_NO_WORD_FOLLOWS = r"(?![0-9]| ?[a-z\u0400-\u0e7f]{2}|[dk][0-9%]| [dk] ?[0-9%])"
_KEEP = rf"[kd][hl]?[0-9]+|[kd][hl](?: +[0-9]+{_NO_WORD_FOLLOWS}|{_WORD_END}|(?=(?:s|r[or]?)[0-9]))"
_SUFFIX = rf"!!?|{_KEEP}|r[or]?(?:[<>]=?)?[0-9]+|s[0-9]+(?:f[0-9]+)?"
_SUFFIX_PARTS = re.compile(r"!!?|([kd][hl]? *[0-9]*)|(r[or]?)([<>]?=?)([0-9]+)|s([0-9]+)(?:f([0-9]+))?")
_CLOSES = {"_CLOSE": "_OPEN", "KEEP": "_BRACE"}
_ENDS_AN_OPERAND = ("pool", "number", "OPERAND", *_CLOSES)
_ADVANTAGE = rf"(?P<advantage>adv|dis){_WORD_END}(?![0-9])"


@dataclass(frozen=True, slots=True)
class Spacing:
    """The patterns for what may come next, before an operand and after one."""

    before_operand: re.Pattern[str]
    after_operand: re.Pattern[str]


def _spacing(*, between: str, after_count: str, whole_roll: bool) -> Spacing:
    sides = rf"{between}(?:[0-9]+|%)|f(?={_KEEP}|{_WORD_END})"
    pool = rf"(?P<pool>(?:(?P<count>[0-9]+){after_count})?[dk](?P<sides>{sides})(?P<suffixes>(?:{_SUFFIX})*))"
    extras = rf"|(?P<COMPARISON>[<>]=?|==?)|{_ADVANTAGE}" if whole_roll else ""
    in_braces = rf"(?P<_COMMA>,)|\}}{between}(?P<KEEP>{_KEEP})"
    return Spacing(
        re.compile(rf"{between}(?:{pool}|(?P<number>[0-9]+)|(?P<SIGN>[-+])|(?P<_OPEN>\()|(?P<_BRACE>\{{))"),
        re.compile(rf"{between}(?:(?P<SIGN>[-+])|(?P<TIMES>[*/x])|(?P<_CLOSE>\))|{in_braces}{extras})"),
    )


ROLL = _spacing(between=" *", after_count=" *", whole_roll=True)
"""A whole roll, with spaces anywhere."""
AMOUNT = _spacing(between=" *", after_count="", whole_roll=False)
"""Arithmetic among other options, where `2 d6` is two things."""
UNSPACED = _spacing(between="", after_count="", whole_roll=False)
"""Arithmetic that ends at the first space."""


@dataclass(slots=True)
class Stretch:
    tokens: list[Token] = field(default_factory=list)
    advantages: list[str] = field(default_factory=list)
    end: int = 0


def cut(text: str, start: int, spacing: Spacing) -> Stretch:
    """The longest complete expression at `start` of lower-case text. It has no tokens when there is none."""
    stretch, tokens = Stretch(end=start), list[Token]()
    position, complete, kind, compared = start, 0, "", False
    opened: list[str] = []
    pattern = spacing.before_operand
    while found := pattern.match(text, position):
        own_sign = pattern is spacing.before_operand and kind == "SIGN"
        kind = found.lastgroup or ""
        if kind in ("_OPEN", "_BRACE"):
            opened.append(kind)
        elif kind in _CLOSES and (not opened or opened.pop() != _CLOSES[kind]):
            break
        if (kind == "COMPARISON" and (compared or opened)) or (kind == "_COMMA" and opened[-1:] != ["_BRACE"]):
            break
        if kind == "SIGN" and own_sign and (len(tokens) < 2 or tokens[-2].type not in _ENDS_AN_OPERAND):
            break
        position, compared = found.end(), compared or kind == "COMPARISON"
        _check_size(len(opened), position - start)
        if kind == "advantage":
            stretch.advantages.append(found[kind])
        else:
            tokens.append(_token(kind, found))
            pattern = spacing.after_operand if kind in _ENDS_AN_OPERAND else spacing.before_operand
        if pattern is spacing.after_operand and not opened:
            complete, stretch.end = len(tokens), position
    stretch.tokens = tokens[:complete]
    return stretch


def _check_size(depth: int, length: int) -> None:
    if depth > MAX_NESTING:
        raise LimitError(DiceReason.TOO_DEEP, limit=MAX_NESTING)
    if length > MAX_NOTATION:
        raise LimitError(DiceReason.TOO_LONG, limit=MAX_NOTATION)


def _token(kind: str, found: re.Match[str]) -> Token:
    if kind == "pool":
        return _pool_token(*found.group("pool", "count", "sides", "suffixes"))
    return _operand(Number(whole_number(found[kind]))) if kind == "number" else _sign_token(kind, found[kind])


def _operand(node: Number | Pool) -> Token:
    token = Token("OPERAND", "")
    token.value = node
    return token


@lru_cache(maxsize=64)
def _sign_token(kind: str, text: str) -> Token:
    return Token(kind, text.replace("x", "*").replace("==", "="))


@lru_cache(maxsize=128)
def _pool_token(text: str, count: str | None, sides: str, suffixes: str) -> Token:
    """New expressions are mostly made of the same few pools."""
    return _operand(_pool(text, whole_number(count or "1"), sides.strip(), suffixes))


def _pool(text: str, count: int, face: str, written_suffixes: str) -> Pool:
    sides = {"%": 100, "f": FATE_SIDES}.get(face) or whole_number(face)
    if sides > MAX_SIDES:
        raise LimitError(DiceReason.TOO_MANY_SIDES, limit=MAX_SIDES)
    if not sides:
        raise NotationError(DiceReason.NO_SIDES)
    if not count:
        raise NotationError(DiceReason.NO_DICE)
    if not written_suffixes:
        return Pool(count, sides, face == "f")
    suffixes = [_suffix(part, count) for part in _SUFFIX_PARTS.finditer(written_suffixes)]
    pool = Pool(count, sides, face == "f", **dict(suffixes))
    if len(dict(suffixes)) < len(suffixes) or (pool.fate and (pool.explodes or pool.reroll)):
        raise NotationError(DiceReason.BAD_SUFFIX, text=text)
    if _is_endless(pool):
        raise LimitError(DiceReason.ENDLESS)
    return pool


def _suffix(part: re.Match[str], count: int) -> tuple[str, Any]:
    """The field of `Pool` that a suffix sets, and its value."""
    keep, reroll, comparison, face, success, failure = part.groups()
    if keep:
        return "keep", keep_of(keep, count)
    if reroll:
        return "reroll", Reroll(reroll != "rr", comparison or "=", whole_number(face))
    if success:
        return "successes", Successes(whole_number(success), whole_number(failure) if failure else None)
    return "explodes", True


def keep_of(suffix: str, count: int) -> Keep:
    """What `kh3`, `k3` or `dl` keeps of so many. With no number it is one."""
    keeps, chosen = suffix[0] == "k", whole_number(suffix.lstrip("kdhl ") or "1")
    kept = chosen if keeps else count - chosen
    if not 1 <= kept <= count:
        raise NotationError(DiceReason.KEEPS_TOO_MANY, count=count)
    return Keep(highest=suffix[1] != ("l" if keeps else "h"), count=kept)


def _is_endless(pool: Pool) -> bool:
    if pool.explodes and pool.sides == 1:
        return True
    reroll = pool.reroll
    return reroll is not None and not reroll.once and reroll.matches(1) and reroll.matches(pool.sides)
