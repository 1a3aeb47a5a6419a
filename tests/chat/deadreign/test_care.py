"""Bleeding, dying, help and rest."""

import pytest

from tests.chat.deadreign.playing import ANN, Game, duel


def test_d6_four_rounds_of_bleeding_cost_a_point():
    game = duel("/bleed")
    for expected in (20, 20, 20, 19):
        game.gm("/round", d20=[15, 5])
        assert game.sheet("Ann", "hp") == expected


def test_d7_the_hours_count_from_the_moment_of_falling():
    game = Game("/char Ann hp 2 pe 3 bleeding")
    game.say_all("/time 3 min", "/bandage", "/time 2 h 59 min")
    assert game.sheet("Ann", "hp", "state") == (-1, "coma")
    game.do("/time 1 s yes")
    assert game.sheet("Ann", "state") == "dead"
    assert game.refused("/heal Ann 5") == "rule"


def test_d7_bleeding_kills():
    game = Game("/char Ann hp 2 pe 3 bleeding", "/time 1 day yes")
    assert game.sheet("Ann", "hp", "state", "bleeding") == (-4, "dead", False)


@pytest.mark.parametrize(
    ("care", "chance"),
    [("firstaid", 18), ("nurse", 32), ("doctor", 46), ("clinic", 56), ("hospital", 66), ("major", 70)],
)
def test_d8_each_kind_of_help(care, chance):
    assert Game().do(f"/coma {care} +1", d100=[chance + 1, chance + 2, 100])["passes"] == 1


@pytest.mark.parametrize("waking", ["/heal 1", "/scene"])
def test_d8_help_stops_the_bleeding_and_the_stabilised_sleep_on(waking):
    game = Game(ANN, "/damage 33 vs Ann", "/bleed")
    game.do("/coma 10", d100=[90, 90, 90])
    assert game.sheet("Ann", "bleeding") is False
    game.do("/time 59 min")
    assert game.refused("/coma 10") == "rule"
    game.do("/time 1 min")
    game.do("/coma 10", d100=[1, 1, 90])
    assert game.sheet("Ann", "hp", "state") == (1, "unconscious")
    game.do(waking)
    assert game.sheet("Ann", "state") == "ok"
