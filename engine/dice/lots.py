"""Drawing lots. Each draw is a throw of as many sides as there are things left."""

from collections.abc import Sequence
from typing import TypeVar

from engine.dice.source import Dice

T = TypeVar("T")


def pick(things: Sequence[T], dice: Dice) -> T:
    dice.ask(1)
    return things[dice.throw(len(things)) - 1]


def shuffled(things: Sequence[T], dice: Dice) -> list[T]:
    """In the order drawn. The last needs no draw."""
    dice.ask(len(things))
    left = list(things)
    return [left.pop(dice.throw(count) - 1) for count in range(len(left), 1, -1)] + left
