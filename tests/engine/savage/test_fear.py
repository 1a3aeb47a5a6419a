"""Fear (S31)."""

import pytest

from engine import savage
from engine.savage import (
    Ask,
    Edge,
)
from engine.savage.frights import fright_of
from tests.engine.savage.playing import (
    benny,
    deal,
    scripted,
)

MISS = {"d8": [2], "d6": [2]}


def test_a_benny_takes_nausea_back(table, ann):
    with scripted(**MISS) as dice:
        assert not savage.fear(table, "Ann", [ann], Ask(), dice, nausea=True)[0].table_due
    assert (ann.condition.shaken, ann.fatigue) == (True, 1)
    benny(table, ann, d8=[3], d6=[2])
    assert (ann.condition.shaken, ann.fatigue) == (True, 1)
    benny(table, ann, d8=[4], d6=[2])
    assert (ann.condition.shaken, ann.fatigue) == (False, 0)


def test_the_fear_table():
    counts = {"adrenaline": 3, "distracted": 3, "vulnerable": 3, "shaken": 3, "stunned": 1, "hesitant": 2, "panic": 2}
    counts |= {"minor_phobia": 2, "major_phobia": 2, "heart_attack": 3}
    assert [fright_of(total) for total in range(1, 25)] == [name for name, n in counts.items() for _ in range(n)]


@pytest.mark.parametrize(
    ("face", "marks"),
    [
        (3, "joker"),
        (4, "distracted"),
        (9, "vulnerable"),
        (10, "shaken"),
        (13, "stunned prone"),
        (14, "hesitant"),
        (17, "shaken"),
        (18, "minor_phobia"),
        (20, "major_phobia"),
    ],
)
def test_a_fright_goes_on_the_sheet(table, ann, face, marks):
    with scripted(d20=[face]) as dice:
        savage.fright(table, ann, dice)
    assert [each.id for each in ann.held] + ["shaken"] * ann.condition.shaken == marks.split()


def test_a_fright_makes_even_the_quick_hesitant_until_the_fight_ends(table, ann):
    ann.edges = [Edge.QUICK, Edge.LEVEL_HEADED]
    with scripted(d20=[14]) as dice:
        savage.fright(table, ann, dice)
    assert deal(table, "AS", "2C").draws["Ann"].kept == "2C"
    assert deal(table, "AH", "2D").draws["Ann"].kept == "AH"
