"""A roll as it was understood. `str` of any node is notation that parses back to it."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from engine.dice.limits import DiceReason, bounded
from engine.errors import RuleError

FATE_SIDES = 3
COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


def calculate(sign: str, left: int, right: int) -> int:
    """Whole-number arithmetic: division rounds down."""
    if sign == "/" and right == 0:
        raise RuleError(DiceReason.DIVISION_BY_ZERO)
    return bounded(_OPERATIONS[sign](left, right))


@dataclass(frozen=True, slots=True)
class Number:
    value: int

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True, slots=True)
class Reroll:
    """Throw a die again when its first face matches: once, or until it no longer does."""

    once: bool
    comparison: str
    face: int

    def matches(self, face: int) -> bool:
        return COMPARISONS[self.comparison](face, self.face)

    def __str__(self) -> str:
        return f"{'ro' if self.once else 'rr'}{self.comparison.removeprefix('=')}{self.face}"


@dataclass(frozen=True, slots=True)
class Keep:
    highest: bool
    count: int

    def __str__(self) -> str:
        return f"k{'h' if self.highest else 'l'}{self.count}"


@dataclass(frozen=True, slots=True)
class Successes:
    """Count dice instead of adding them."""

    at_least: int
    failure_at_most: int | None = None

    def score(self, value: int) -> int:
        return (value >= self.at_least) - (self.failure_at_most is not None and value <= self.failure_at_most)

    def __str__(self) -> str:
        return f"s{self.at_least}" + ("" if self.failure_at_most is None else f"f{self.failure_at_most}")


@dataclass(frozen=True, slots=True)
class Pool:
    """Dice of one kind. Each is rerolled, then exploded; then some are kept; then they are added or counted."""

    count: int
    sides: int
    fate: bool = False
    explodes: bool = False
    reroll: Reroll | None = None
    keep: Keep | None = None
    successes: Successes | None = None
    purpose: str = field(default="", compare=False)
    """What a rule added it for, so that it keeps its faces when another pool comes or goes."""

    @property
    def suffixes(self) -> str:
        return f"{'!' * self.explodes}{self.reroll or ''}{self.keep or ''}{self.successes or ''}"

    def __str__(self) -> str:
        return f"{self.count}d{'F' if self.fate else self.sides}{self.suffixes}"


@dataclass(frozen=True, slots=True)
class Negated:
    inner: "Expression"

    def __str__(self) -> str:
        return f"-{self.inner}"


@dataclass(frozen=True, slots=True)
class Bracketed:
    inner: "Expression"

    def __str__(self) -> str:
        return f"({self.inner})"


@dataclass(frozen=True, slots=True)
class Operation:
    sign: str
    left: "Expression"
    right: "Expression"

    def __str__(self) -> str:
        return "".join(map(str, parts(self)))


@dataclass(frozen=True, slots=True)
class Best:
    """The sum of the highest or lowest few of some unlike rolls."""

    choices: tuple["Expression", ...]
    keep: Keep

    def __str__(self) -> str:
        return "".join(map(str, parts(self)))


Expression = Number | Pool | Negated | Bracketed | Operation | Best
_LEAF = (Pool, str, Number)


@dataclass(frozen=True, slots=True)
class Roll:
    """An expression, perhaps compared with another, to be rolled `repeats` times."""

    expression: Expression
    comparison: str | None = None
    target: Expression | None = None
    repeats: int = 1

    def pools(self) -> list[Pool]:
        return pools(self.expression) + ([] if self.target is None else pools(self.target))

    def __str__(self) -> str:
        repeats = f"{self.repeats}x" if self.repeats > 1 else ""
        return f"{repeats}{self.expression}{self.comparison or ''}{self.target or ''}"


def parts(node: Expression) -> list[Number | Pool | str]:
    """The numbers, pools, signs and brackets, left to right."""
    found: list[Number | Pool | str] = []
    waiting: list[Expression | str] = [node]
    while waiting:
        part = waiting.pop()
        if isinstance(part, _LEAF):
            found.append(part)
        elif isinstance(part, Operation):
            waiting += (part.right, part.sign, part.left)
        elif isinstance(part, Negated):
            waiting += (part.inner, "-")
        elif isinstance(part, Bracketed):
            waiting += (")", part.inner, "(")
        else:
            listed: list[Expression | str] = [each for choice in reversed(part.choices) for each in (",", choice)]
            waiting += (f"}}{part.keep}", *listed[1:], "{")
    return found


def pools(node: Expression) -> list[Pool]:
    return [part for part in parts(node) if isinstance(part, Pool)]


def with_pools(node: Expression, change: Callable[[Pool], Pool]) -> Expression:
    """The same expression with each pool changed, left to right."""
    if isinstance(node, Pool):
        return change(node)
    if isinstance(node, Operation):
        return Operation(node.sign, with_pools(node.left, change), with_pools(node.right, change))
    if isinstance(node, Number):
        return node
    if isinstance(node, Best):
        return Best(tuple(with_pools(each, change) for each in node.choices), node.keep)
    return replace(node, inner=with_pools(node.inner, change))
