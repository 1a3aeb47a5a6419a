from collections import Counter
from itertools import product

import pytest

from engine.dice import Dice, ScriptedSource
from engine.percentile import Level, Percentile, check, odds


@pytest.mark.parametrize("asked", [Percentile(49), Percentile(60, 1), Percentile(97, -1), Percentile(23, -2)], ids=str)
def test_the_odds_are_the_count_of_every_way_that_the_dice_can_fall(asked):
    falls = list(product(range(1, 101), *[range(1, 11)] * abs(asked.extra)))
    levels = Counter(check(asked, Dice(ScriptedSource({100: [first], 10: tens}))).level for first, *tens in falls)
    assert odds(asked) == pytest.approx({level: levels[level] / len(falls) for level in Level})
