"""Are the production dice fair? Pearson's test, beside a die with a known slight bias that it must catch."""

import math
import os
from collections import Counter
from collections.abc import Callable, Iterator

from benchmarks.figure import Figure
from engine.dice.source import SYSTEM_SOURCE

THROWS = 10_000_000
SIDES = (4, 6, 8, 10, 12, 20, 100)
ALPHA = 0.001
"""Fair dice fail this often."""


def measure(scale: float) -> Iterator[Figure]:
    throws = round(THROWS * scale)
    ours, biased = (_least_p(throw, throws) for throw in (_production, _byte_modulo))
    name = f"Uniformity of {throws:,} throws, d4 to d100, against a random byte modulo the sides"
    shown = [f"p = {p:.3f}" if p >= ALPHA else f"p < {ALPHA}" for p in (ours, biased)]
    yield Figure(name, shown[0], shown[1], "", f"p ≥ {ALPHA}", ours >= ALPHA)


def _production(sides: int, throws: int) -> list[int]:
    return [SYSTEM_SOURCE.face(sides) for _ in range(throws)]


def _byte_modulo(sides: int, throws: int) -> list[int]:
    return [byte % sides + 1 for byte in os.urandom(throws)]


def _least_p(throw: Callable[[int, int], list[int]], throws: int) -> float:
    """The worst of each die's faces and of its successive pairs, corrected for the number of tests (Šidák)."""
    results = []
    for sides in SIDES:
        faces = throw(sides, -(-throws // len(SIDES)))
        if not set(faces) <= set(range(1, sides + 1)):
            return 0.0
        results.append(p_value(list(Counter(faces).values()), sides))
        results.append(p_value(list(Counter(zip(faces[::2], faces[1::2], strict=False)).values()), sides**2))
    return 1 - (1 - min(results)) ** len(results)


def p_value(counts: list[int], cells: int) -> float:
    """The chance that equally likely cells stray this far. Cells that never came up may be left out of `counts`."""
    total = sum(counts)
    half_statistic, half_freedom = (sum(count**2 for count in counts) * cells / total - total) / 2, (cells - 1) / 2
    if half_statistic <= 0:
        return 1.0
    # The lower incomplete gamma function as a series, whose terms fade soon after their peak.
    powers = (half_freedom + n for n in range(int(half_statistic + 10 * math.sqrt(half_statistic)) + 50))
    terms = (math.exp(power * math.log(half_statistic) - half_statistic - math.lgamma(power + 1)) for power in powers)
    return max(0.0, 1 - math.fsum(terms))
