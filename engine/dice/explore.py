"""Odds by playing a rule on every way its dice can fall, so that no rule is written twice."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from typing import TypeVar

from engine.dice.source import Dice

T = TypeVar("T", bound=Hashable)

NEGLIGIBLE = 1e-12
"""A run of explosions is followed until it is this unlikely."""


class _NegligibleError(Exception):
    pass


class _Odometer:
    """A source that goes through every sequence of faces, one sequence a play."""

    def __init__(self, floor: float) -> None:
        self._floor = floor
        self._wheels: list[list[int]] = []
        self._used = 0
        self.chance = 1.0

    def face(self, sides: int) -> int:
        self.chance /= sides
        if self.chance < self._floor:
            raise _NegligibleError
        if self._used == len(self._wheels):
            self._wheels.append([1, sides])
        self._used += 1
        return self._wheels[self._used - 1][0]

    def card(self, deck: Sequence[str]) -> str:
        return deck[self.face(len(deck)) - 1]

    def advance(self) -> bool:
        while self._wheels and self._wheels[-1][0] == self._wheels[-1][1]:
            self._wheels.pop()
        if self._wheels:
            self._wheels[-1][0] += 1
        self._used, self.chance = 0, 1.0
        return bool(self._wheels)


def outcomes(play: Callable[[Dice], T], *, floor: float = NEGLIGIBLE) -> dict[T, float]:
    """The chance of each thing that `play` returns. It must depend on its dice alone and change nothing.

    The work grows with the product of all the dice's sides: this suits a check, not a handful of dice.
    """
    chances: dict[T, float] = defaultdict(float)
    odometer = _Odometer(floor)
    while True:
        try:
            outcome = play(Dice(odometer))
            chances[outcome] += odometer.chance
        except _NegligibleError:
            pass
        if not odometer.advance():
            return dict(chances)
