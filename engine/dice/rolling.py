"""Rolls a tree, keeping every die."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from engine.dice.source import Dice
from engine.dice.tree import COMPARISONS, Expression, Negated, Number, Operation, Pool, Roll, calculate

FATE_OFFSET = 2
"""A Fate die is a d3 less two."""


@dataclass(frozen=True, slots=True)
class Die:
    value: int
    faces: tuple[int, ...]
    """More than one when it exploded."""
    rerolled: tuple[int, ...] = ()
    """The faces that were thrown away first."""
    kept: bool = True


@dataclass(frozen=True, slots=True)
class Thrown:
    pool: Pool
    dice: tuple[Die, ...]
    total: int


@dataclass(frozen=True, slots=True)
class Rolled:
    """One repeat of a roll. `pools` runs left to right; `success` and `target` exist only with a comparison."""

    roll: Roll
    total: int
    pools: tuple[Thrown, ...]
    success: bool | None = None
    target: int | None = None


def roll_all(rolls: Sequence[Roll], dice: Dice) -> list[Rolled]:
    """Every repeat of every roll, in order."""
    dice.ask(repeats=sum(each.repeats for each in rolls if each.repeats > 1))
    return [roll(each, dice) for each in rolls for _ in range(each.repeats)]


def roll(what: Roll | Expression, dice: Dice) -> Rolled:
    """Roll once, whatever the repeats."""
    if not isinstance(what, Roll):
        what = Roll(what)
    thrown: list[Thrown] = []
    total = _value(what.expression, dice, thrown)
    if what.comparison is None or what.target is None:
        return Rolled(what, total, tuple(thrown))
    target = _value(what.target, dice, thrown)
    return Rolled(what, total, tuple(thrown), COMPARISONS[what.comparison](total, target), target)


def _value(node: Expression, dice: Dice, thrown: list[Thrown]) -> int:
    if isinstance(node, Pool):
        thrown.append(_throw_pool(node, dice))
        return thrown[-1].total
    if isinstance(node, Number):
        return node.value
    if isinstance(node, Operation):
        return calculate(node.sign, _value(node.left, dice, thrown), _value(node.right, dice, thrown))
    inner = _value(node.inner, dice, thrown)
    return -inner if isinstance(node, Negated) else inner


def _throw_pool(pool: Pool, dice: Dice) -> Thrown:
    dice.ask(pool.count)
    if pool.reroll or pool.explodes or pool.fate:
        fallen = [_throw_die(pool, dice) for _ in range(pool.count)]
    else:
        fallen = [_plain_die(dice.throw(pool.sides)) for _ in range(pool.count)]
    if pool.keep:
        ranked = sorted(range(pool.count), key=lambda index: fallen[index].value, reverse=pool.keep.highest)
        for index in ranked[pool.keep.count :]:
            die = fallen[index]
            fallen[index] = Die(die.value, die.faces, die.rerolled, kept=False)
    values = [die.value for die in fallen if die.kept]
    return Thrown(pool, tuple(fallen), sum(map(pool.successes.score, values) if pool.successes else values))


@lru_cache(maxsize=128)
def _plain_die(face: int) -> Die:
    return Die(face, (face,))


def _throw_die(pool: Pool, dice: Dice) -> Die:
    face = dice.throw(pool.sides)
    rerolled: list[int] = []
    while pool.reroll and pool.reroll.matches(face) and not (pool.reroll.once and rerolled):
        rerolled.append(face)
        face = dice.throw(pool.sides)
    faces = dice.explode(pool.sides, face) if pool.explodes else (face,)
    return Die(sum(faces) - FATE_OFFSET * pool.fate, faces, tuple(rerolled))
