"""The benchmarks must keep working, and their statistics must be right. No time is judged here."""

import importlib
import random
import sys

import pytest

from benchmarks import rig, roller, uniformity
from benchmarks.figure import HEADER, compared
from engine.dice.source import RandomSource


@pytest.mark.skipif(sys.platform != "linux", reason="the benchmarks read /proc")
@pytest.mark.parametrize("name", ["cpu", "startup", "acknowledging", "scale", "size", "journal", "page", "memory"])
def test_a_small_run_gives_rows_of_the_table(name, monkeypatch):
    monkeypatch.setattr(rig, "ROUNDS", 1)
    figures = list(importlib.import_module(f"benchmarks.{name}").measure(0.005))
    assert figures
    assert all(str(figure).count("|") == HEADER.count("|") // 2 for figure in figures)


def test_a_ratio_is_judged_against_its_ceiling():
    assert str(compared("Roll", 0.003, 0.002, 2)) == "| Roll | 3.00 ms | 2.00 ms | 1.50× | ≤ 2× | yes |"
    assert not compared("Roll", 0.003, 0.002, 1.2).met


def test_the_timed_roll_renders_every_die():
    assert roller.taokost()("2d1kh1+4") == "2d1kh1+4 [1, ~1~] + 4 = 5"


@pytest.mark.parametrize(("counts", "cells", "p"), [([50, 50], 2, 1), ([60, 40], 2, 0.0455), ([5, 5], 3, 0.0821)])
def test_p_values_agree_with_the_chi_square_tables(counts, cells, p):
    assert uniformity.p_value(counts, cells) == pytest.approx(p, abs=1e-4)


class Sticky(RandomSource):
    """Every face is as likely as any other, but one throw in ten repeats the last."""

    last = (0, 0)

    def face(self, sides):
        if self.last[0] != sides or super().face(10) > 1:
            self.last = (sides, super().face(sides))
        return self.last[1]


@pytest.mark.parametrize(("source", "fair"), [(RandomSource, True), (Sticky, False)])
def test_the_uniformity_check_passes_fair_dice_and_catches_a_memory(monkeypatch, source, fair):
    monkeypatch.setattr(uniformity, "SYSTEM_SOURCE", source(random.Random(1)))
    [figure] = uniformity.measure(0.02)
    assert figure.met == fair
