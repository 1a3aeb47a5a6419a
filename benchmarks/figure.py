"""One row of the table."""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass

HEADER = "| Measure | Taokost | Baseline | Ratio | Target | Met |\n|---|--:|--:|--:|---|---|"


@dataclass(frozen=True, slots=True)
class Figure:
    measure: str
    ours: str
    baseline: str
    ratio: str
    target: str
    met: bool

    def __str__(self) -> str:
        cells = (self.measure, self.ours, self.baseline, self.ratio, self.target, "yes" if self.met else "**no**")
        return f"| {' | '.join(cells)} |"


def duration(seconds: float) -> str:
    return f"{seconds * 1e6:.0f} µs" if seconds < 2e-4 else f"{seconds * 1e3:.{2 if seconds < 0.01 else 0}f} ms"


def compared(measure: str, ours: float, baseline: float, at_most: float) -> Figure:
    """Two times in seconds, whose ratio has a ceiling."""
    ratio = ours / baseline
    return Figure(measure, duration(ours), duration(baseline), f"{ratio:.2f}×", f"≤ {at_most:g}×", ratio <= at_most)


def median_figure(measure: str, values: Sequence[int], at_most: int, unit: str = "") -> Figure:
    median = statistics.median_high(values)
    ours = f"{median:,}{unit} ({min(values):,} to {max(values):,})"
    return Figure(measure, ours, "", "", f"≤ {at_most:,}{unit}", median <= at_most)
