"""The odds of each check, against making the check on every way that its dice can fall."""

from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.chat.deadreign.playing import ANN, THUG, Game

SHEET = f"{ANN} strike +2 parry +3 pp 19 impact +1 perception +1 horror +2 insanity -1 wp 2 prowl 45%"
CHECKS = [
    "perception dark",
    "horror 13",
    "insanity",
    "strike",
    "strike nar 14",
    "shoot aimed head moving",
    "shoot zombie pointblank",
    "parry vs 15",
    "parry vs 22 critical",
    "dodge vs 9 10m",
    "entangle vs 12",
    "impact vs 14",
]


def played(game, text, sides, count=1):
    """The result for every fall of the dice, each at the same table."""
    document = game.memory.document
    for faces in product(range(1, sides + 1), repeat=count):
        yield game.do(text, **{f"d{sides}": list(faces)})
        game.memory.document = document


def share(results, holds):
    results = list(results)
    return pytest.approx(sum(map(holds, results)) / len(results))


def passed(result):
    return result.get("success", result.get("hit"))


@pytest.mark.parametrize("check", CHECKS)
@settings(max_examples=3, deadline=None, derandomize=True)
@given(bonus=st.integers(-15, 15))
def test_a_d20_check(check, bonus):
    game, text = Game(SHEET), f"{check} {bonus:+}"
    assert game.do(f"/odds {text}")["chance"] == share(played(game, f"/{text}", 20), passed)


@settings(max_examples=4, deadline=None, derandomize=True)
@given(bonus=st.integers(-50, 70), ties=st.sampled_from(["on", "off"]))
def test_a_skill(bonus, ties):
    game, text = Game(SHEET, f"/set skill-ties {ties}"), f"skill prowl {bonus:+}"
    assert game.do(f"/odds {text}")["chance"] == share(played(game, f"/{text}", 100), passed)


def test_perception_against_hiding():
    game, text = Game(SHEET), "perception 30% vs 75%"
    assert game.do(f"/odds {text}")["chance"] == share(played(game, f"/{text}", 20, 2), passed)


def test_where_an_attack_lands_comes_from_the_targets_sheet():
    game = Game(SHEET, cast=[f"{THUG} ar 15 armor 9"])
    odds = game.do("/odds strike vs Thug")
    assert odds["body_chance"] == share(played(game, "/strike ar 15", 20), lambda each: each["lands"] == "body")
    assert odds["critical"] == pytest.approx(0.05)


@pytest.mark.parametrize("chance", [0, 18, 46, 100])
def test_two_of_three(chance):
    hundred = range(1, 101)
    passing = sum((a <= chance) + (b <= chance) + (c <= chance) >= 2 for a in hundred for b in hundred for c in hundred)
    assert Game().do(f"/odds coma {chance}")["chance"] == pytest.approx(passing / 100**3)


@pytest.mark.parametrize(
    ("before", "move"),
    [
        (["/damage 35 vs Ann"], "strike vs Thug"),
        (["/damage 35 vs Ann"], "horror 12"),
        (["/damage 35 vs Ann"], "parry vs 12"),
        (["/damage 99 vs Thug"], "strike vs Thug"),
        (["/damage 99 vs Thug"], "damage 2d6 vs Thug"),
        (["/init Ann attacks 1 Thug", "/next Ann"], "strike vs Thug"),
        ([], "strike vs Ann"),
        ([], "coma Ann doctor"),
        ([], "aid Ann 50"),
        (["/gm"], "strike as Thug vs Ann"),
    ],
)
def test_odds_refuse_what_the_action_refuses(before, move):
    game = Game("/char Ann hp 20 sdc 10 pe 12", cast=["/npc Thug hp 10"])
    game.say_all(*before, by="GM")
    assert game.refused(f"/odds {move}") == game.refused(f"/{move}")
