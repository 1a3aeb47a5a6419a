import math
import random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine.dice import Dice, RandomSource, parse, roll
from engine.dice.explore import outcomes
from engine.dice.luck import Fortune, luck
from engine.dice.odds import distribution, odds
from engine.errors import LimitError
from tests.support.notation import expressions, pools


def brute_force(text, floor=0.0):
    [what] = parse(text)
    return what, outcomes(lambda dice: (lambda rolled: (rolled.total, rolled.success))(roll(what, dice)), floor=floor)


@settings(derandomize=True, deadline=None, max_examples=80)
@given(expressions(pools(3, 4, exploding=False), most=2), st.sampled_from([">=", "<", "="]), st.integers(-3, 9))
def test_odds_agree_with_rolling_every_combination(text, sign, target):
    assume(math.prod(pool.sides ** (pool.count * (2 if pool.reroll else 1)) for pool in parse(text)[0].pools()) < 5000)
    what, every = brute_force(f"{text}{sign}{target}")
    found = odds(what)
    assert distribution(what.expression) == pytest.approx({total: share for (total, _), share in every.items()})
    assert found.chance == pytest.approx(sum(share for (_, success), share in every.items() if success))
    assert found.mean == pytest.approx(sum(total * share for (total, _), share in every.items()))
    assert sum(band.chance for band in found.bands) == pytest.approx(1)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(pools(2, 4).filter(lambda text: not ("rr" in text and "!" in text)))
def test_odds_of_endless_dice_agree_as_far_as_enumeration_goes(text):
    what, every = brute_force(text, floor=1e-8)
    found = distribution(what.expression)
    assert {total: found[total] for total, _ in every} == pytest.approx(
        {total: share for (total, _), share in every.items()}, abs=1e-5
    )


@pytest.mark.parametrize(
    ("text", "mean"),
    [("100d100", 5050), ("d6!", 4.2), ("d2!", 3), ("20d6!", 84), ("d6rr1!", 4.84), ("d20 adv", 13.825)],
)
def test_known_means(text, mean):
    assert odds(parse(text)[0]).mean == pytest.approx(mean, abs=1e-9)


def test_bands_cover_every_total_once():
    bands = odds(parse("10d10")[0]).bands
    assert [band.low for band in bands] == [10, *(band.high + 1 for band in bands[:-1])]
    assert bands[-1].high == 100
    assert odds(parse("d6!")[0]).bands[-1].high is None


@pytest.mark.parametrize("text", ["1000d1000", "d1000000*d1000000", "1001d2"])
def test_what_is_plainly_too_much_is_refused(text):
    with pytest.raises(LimitError):
        odds(parse(text)[0])


def test_luck_claims_nothing_from_a_few_dice():
    assert luck({20: (29, 29 * 20)}).verdict is Fortune.TOO_FEW
    assert luck({20: (30, 30 * 20), 1: (500, 500)}).verdict is Fortune.HIGH
    assert luck({6: (30, 40)}).verdict is Fortune.LOW


def test_a_table_of_fair_dice_is_seldom_called_unusual():
    source, alarms, tables = RandomSource(random.Random(1)), 0, 400
    for _ in range(tables):
        lucks = []
        for _ in range(5):
            dice = Dice(source)
            lucks.append(
                luck({sides: (20, sum(dice.throw(sides) for _ in range(20))) for sides in (4, 100)}, players=5)
            )
        alarms += any(each.verdict is not Fortune.USUAL for each in lucks)
    assert 0.02 < alarms / tables < 0.08
