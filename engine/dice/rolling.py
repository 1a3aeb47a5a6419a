"""Rolls a tree, keeping every die."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from engine.dice.limits import bounded
from engine.dice.source import Dice
from engine.dice.tree import COMPARISONS, Best, Expression, Negated, Number, Operation, Pool, Roll, calculate

D20 = 20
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

    @property
    def natural(self) -> int | None:
        """The 1 or 20 of a roll that rests on one plain d20."""
        twenties = [each for each in self.pools if each.pool.sides == D20]
        faces = [die.value for each in twenties for die in each.dice if die.kept]
        plain = len(faces) == 1 and not any(each.pool.explodes or each.pool.successes for each in twenties)
        return faces[0] if plain and faces[0] in (1, D20) else None


def roll_all(rolls: Sequence[Roll], dice: Dice) -> list[Rolled]:
    """Every repeat of every roll, in order."""
    if repeats := [each.repeats for each in rolls if each.repeats > 1]:
        dice.ask(repeats=sum(repeats))
    return [roll(each, dice.of(place)) for place, each in enumerate(rolls) for _ in range(each.repeats)]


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
    if isinstance(node, Best):
        return _best(node, dice, thrown)
    inner = _value(node.inner, dice, thrown)
    return -inner if isinstance(node, Negated) else inner


def _best(node: Best, dice: Dice, thrown: list[Thrown]) -> int:
    fallen: list[list[Thrown]] = [[] for _ in node.choices]
    values = [_value(choice, dice, own) for choice, own in zip(node.choices, fallen, strict=True)]
    kept = sorted(range(len(values)), key=values.__getitem__, reverse=node.keep.highest)[: node.keep.count]
    for index, own in enumerate(fallen):
        thrown += own if index in kept else map(_dropped, own)
    return bounded(sum(values[index] for index in kept))


def _dropped(thrown: Thrown) -> Thrown:
    return replace(thrown, dice=tuple(replace(die, kept=False) for die in thrown.dice))


def _throw_pool(pool: Pool, dice: Dice) -> Thrown:
    dice.ask(pool.count)
    dice = dice.of(pool.purpose or pool.sides)
    if pool.reroll or pool.explodes or pool.fate:
        fallen = [_throw_die(pool, dice.throw(pool.sides), dice.of(place)) for place in range(pool.count)]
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


def _throw_die(pool: Pool, face: int, dice: Dice) -> Die:
    """A die that first fell as `face`."""
    rerolled: list[int] = []
    while pool.reroll and pool.reroll.matches(face) and not (pool.reroll.once and rerolled):
        rerolled.append(face)
        face = dice.throw(pool.sides)
    faces = dice.explode(pool.sides, face) if pool.explodes else (face,)
    return Die(sum(faces) - FATE_OFFSET * pool.fate, faces, tuple(rerolled))
