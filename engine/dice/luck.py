"""How a player's dice compare with fair ones."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from statistics import NormalDist

ENOUGH_DICE = 30
"""With fewer, the normal approximation is poor and nothing is claimed."""
FALSE_ALARMS = 0.05
"""How often a whole table of fair dice may be called unusual."""


class Fortune(Enum):
    TOO_FEW = auto()
    USUAL = auto()
    HIGH = auto()
    LOW = auto()


@dataclass(frozen=True, slots=True)
class Luck:
    dice: int
    height: float
    """How high the dice fell on average, from 0 to 1. Fair dice tend to one half."""
    verdict: Fortune


def luck(thrown: Mapping[int, tuple[int, int]], *, players: int = 1) -> Luck:
    """A two-sided test of the faces' mean, each die weighing the same whatever its sides.

    `thrown` has a count and a sum for each number of sides. The bar is raised with the number of `players` compared,
    since in a large group somebody is bound to look lucky.
    """
    tallies = [(sides, count, total) for sides, (count, total) in thrown.items() if sides > 1]
    dice = sum(count for _, count, _ in tallies)
    if not dice:
        return Luck(0, 0.5, Fortune.TOO_FEW)
    height = sum((total - count) / (sides - 1) for sides, count, total in tallies) / dice
    if dice < ENOUGH_DICE:
        return Luck(dice, height, Fortune.TOO_FEW)
    spread = math.sqrt(sum(count * (sides + 1) / (sides - 1) / 12 for sides, count, _ in tallies)) / dice
    if abs(height - 0.5) <= spread * NormalDist().inv_cdf(1 - FALSE_ALARMS / players / 2):
        return Luck(dice, height, Fortune.USUAL)
    return Luck(dice, height, Fortune.HIGH if height > 0.5 else Fortune.LOW)
