"""Checks and saves."""

import pytest

from tests.chat.deadreign.playing import ANN, THUG, ZED, Game, duel


@pytest.mark.parametrize(
    ("text", "face", "ties", "success"),
    [
        ("55", 54, "off", True),
        ("55", 55, "off", False),
        ("55", 55, "on", True),
        ("55 -10%", 45, "off", False),
        ("120", 98, "off", True),
        ("120", 99, "off", False),
        ("99", 99, "on", False),
    ],
)
def test_d1_skill(text, face, ties, success):
    assert Game(f"/set skill-ties {ties}").do(f"/skill {text}", d100=[face])["success"] is success


def test_d1_shows_both_dice_and_names_the_setting_on_a_tie():
    game = Game()
    game.do("/skill 50", d100=[100])
    assert "[00] [0] = 100" in game.text
    game.do("/skill 47", d100=[47])
    assert "[40] [7]" in game.text
    assert "/set skill-ties on" in game.text


def test_d2_the_ladder_is_offered_with_the_bonus_kept():
    game = Game(f"{ANN} perception +1")
    game.do("/perception +2")
    ladder = [game.command(label) for label in game.labels]
    results = [game.do(command, d20=[12]) for command in ladder]
    assert [each["target"] for each in results] == [4, 8, 14, 17, 15, 17, 19]
    assert [each["success"] for each in results] == [True, True, True, False, True, False, False]


def test_d3_the_sheets_supply_both_skills_and_the_hider_rolls_once():
    game = Game(f"{ANN} Detect Ambush 39%", cast=[f"{THUG} Prowl 60% camouflage 20%"])
    game.do("/char Bob hp 9", "Other")
    rolls = game.gm("/perception all vs Thug +1", d20=[10, 12, 6])["rolls"]
    assert [(each["total"], each["target"], each["success"]) for each in rolls] == [(13, 13, True), (12, 13, False)]


def test_d4_insanity():
    game = Game(f"{ANN} insanity +2")
    assert game.do("/insanity", d20=[10])["success"]
    assert not game.do("/insanity 15", d20=[12])["success"]


def test_d5_a_shock_in_a_fight_costs_an_attack_and_the_place_for_this_round_only():
    game = duel()
    game.do("/horror 12", d20=[11])
    assert game.do("/init")["order"] == ["Thug", "Ann"]
    assert game.sheet("Ann", "attacks_left") == 3
    assert game.gm("/round", d20=[15, 5])["order"] == ["Ann", "Thug"]
    assert game.sheet("Ann", "attacks_left") == 4


def test_d5_only_that_creatures_first_attack_is_undefended_and_a_miss_uses_it_up():
    game = Game(ANN, cast=[THUG, ZED])
    game.do("/horror vs Zed", d20=[1])
    assert "damage" not in game.gm("/strike as Thug vs Ann", d20=[15])
    game.gm("/strike as Zed vs Ann", d20=[2])
    assert "damage" not in game.gm("/strike as Zed vs Ann", d20=[15])


def test_d5_the_shock_also_holds_against_a_hit_on_no_named_target():
    game = Game(ANN)
    game.do("/horror 12", d20=[1])
    game.gm("/strike", d20=[15])
    assert game.refused("/parry") == "rule"
    game.do("/take")
    assert game.do("/parry vs 15", d20=[15])["success"]


def test_a_sender_with_no_id_can_roll():
    game = Game()
    game.do("/strike", None, d20=[20])
    assert game.do("/damage 1d6", None, d6=[2])["total"] == 4


@pytest.mark.parametrize(
    ("text", "face", "target", "success"),
    [
        ("/roll ps", 14, 14, True),
        ("/roll P.S.", 15, 14, False),
        ("ทอยPS-2ครับ", 12, 12, True),
        ("/ps +9", 20, 23, False),
        ("/ทอย IQ 9", 9, 9, True),
    ],
)
def test_d41_an_attribute_check(text, face, target, success):
    result = Game("/char Ann hp 9 ps 14").do(text, d20=[face])
    assert (result["total"], result["target"], result["success"]) == (face, target, success)


def test_d41_a_missing_attribute_is_not_guessed_and_dice_beside_the_word_are_a_plain_roll():
    game = Game("/char Ann hp 9 ps 14")
    assert game.refused("/roll iq") == "not_found"
    assert game.do("/odds ps")["chance"] == 0.7
    assert "success" not in game.do("/roll me a d20", d20=[3])
