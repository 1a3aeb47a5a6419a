"""The campaign in this game: the calendar, labels, experience, and those who are away or awaited."""

import pytest

from tests.chat.deadreign.playing import ANN, THUG, Game, duel


def test_rounds_and_rests_move_one_calendar_that_no_session_resets():
    game = duel()
    game.say_all("/round", "/end", "/rest 2 days", "/session")
    assert game.do("/time 1 min")["clock"] == 2 * 86_400 + 90


@pytest.mark.parametrize("passing", ["/time 1 h", "/rest 1 day"])
def test_time_that_would_kill_a_hero_asks_first_and_offers_help(passing):
    game = Game(ANN, "/bleed")
    assert game.refused(passing) == "syntax"
    yes = game.command("Yes")
    assert game.command("Bandage") == "/bandage Ann"
    game.do(yes)
    assert game.sheet("Ann", "state") == "dead"


@pytest.mark.parametrize("closing", ["/round", "/end", "/scene", "/session", "/init all", "/drop Ann Thug"])
def test_nothing_closes_over_a_heros_unanswered_hit_unasked(closing):
    game = duel()
    game.gm("/strike as Thug vs Ann", d20=[12])
    assert game.refused(closing, "GM") == "syntax"
    game.say_all(game.command("Yes"), by="GM")
    assert game.sheet("Ann", "sdc") < 10


def test_a_label_changes_the_rolls_that_it_names_and_ends_with_its_rounds():
    game = duel("/char prowl 40%")
    game.say_all("/effect Ann dazed -2 1 round", "/effect Ann angry +3 damage", "/effect Ann clumsy -10 skills")
    struck = game.do("/punch vs Thug", d20=[10], d4=[1])
    assert (struck["total"], struck["damage"]) == (8, 4)
    assert "(dazed)" in game.text
    assert game.do("/perception 14", d20=[10])["total"] == 8
    assert game.do("/prowl", d100=[35])["target"] == 30
    assert "dazed" in str(game.say("/round", keeps_tracker=True).body)
    assert game.sheet("Ann", "effects") == ["angry", "clumsy"]
    assert "angry" in game.text


def test_experience_never_falls_below_nought_and_offers_a_level_once():
    game = Game(ANN, "/xp 500")
    level_up = game.command("a new level")
    game.do(level_up, d6=[3])
    assert game.refused(level_up) == "rule"
    game.do("/xp -900")
    assert game.sheet("Ann", "xp", "level") == (0, 2)


def test_an_ally_fights_on_the_heroes_side_and_one_who_is_away_does_not():
    game = Game(ANN, "/ally Hound hp 9", cast=[THUG])
    game.say_all("/char Bob hp 9", "/away", by="Other")
    assert game.gm("/init", d20=[15, 10, 5])["order"] == ["Ann", "Hound", "Thug"]
    assert [each["name"] for each in game.gm("/damage 1 vs all")["targets"]] == ["Ann"]
    game.gm("/damage 99 vs Thug")
    assert "No enemy is left" in game.text


def test_a_defence_is_awaited_before_the_turn():
    game = duel()
    game.do("/next")
    game.gm("/strike vs Ann", d20=[12])
    game.do("/next")
    assert game.do("/remind")["awaited"] == ["Ann", "Thug"]


def test_a_fight_that_leaves_out_every_hero_offers_to_bring_them_in():
    game = Game(ANN, cast=[THUG, "/init Thug"])
    assert game.gm(game.command("Bring the heroes in"), d20=[5, 15])["order"] == ["Ann", "Thug"]


@pytest.mark.parametrize("said", ["/strike it", "/strike vs him", "/ตีมัน"])
def test_it_is_the_last_target(said):
    game = duel(cast=["/npc Wolf hp 9"])
    game.do("/strike vs Wolf", d20=[2])
    game.do(said, d20=[2])
    assert "Wolf" in game.last.headline
