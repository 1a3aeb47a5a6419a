"""Blows, armour and defences."""

import pytest

from tests.chat.deadreign.playing import ANN, MACHETE, THUG, ZED, Game, duel


@pytest.mark.parametrize(
    ("text", "face", "hit", "lands"),
    [
        ("+20", 4, False, "nothing"),
        ("-1", 5, False, "nothing"),
        ("-30", 20, True, "body"),
        ("-8 ar 12", 20, True, "armor"),
    ],
)
def test_d11_to_strike(text, face, hit, lands):
    result = Game().do(f"/strike {text}", d20=[face])
    assert (result["hit"], result["lands"]) == (hit, lands)


def test_d11_a_natural_20_stops_a_critical_whatever_the_totals():
    game = Game()
    game.do("/strike +9", d20=[20])
    assert game.do("/dodge", "Other", d20=[20])["success"]
    assert game.do("/damage 5")["total"] == 5


def test_d12_armour_that_an_earlier_hit_broke_does_not_stop_a_waiting_one():
    game = Game(f"{ANN} ar 15 armor 3", cast=[THUG])
    game.gm("/strike as Thug vs Ann 1d6", d20=[10])
    game.gm("/strike as Thug vs Ann 1d6", d20=[10])
    assert game.do("/take", d6=[6])["lands"] == "armor"
    assert game.do("/take", d6=[4])["lands"] == "body"
    assert game.sheet("Ann", "hp", "sdc", "armor") == (20, 6, 0)


def test_d13_a_hit_under_natural_armour_rolls_no_damage():
    game = Game(ANN, MACHETE, cast=[ZED])
    assert game.do("/strike vs Zed", d20=[12])["lands"] == "nothing"
    game.do("/strike vs Zed 25+1d4", d20=[13], d4=[1], d100=[61])
    assert game.sheet("Zed", "hp", "sdc") == (9, 0)


@pytest.mark.parametrize("defence", ["dodge", "entangle"])
def test_d14_one_defence_that_wins_a_tie_and_costs_the_next_round(defence):
    game = duel()
    game.gm("/strike as Thug vs Ann", d20=[12])
    assert game.do(f"/{defence}", d20=[12])["success"]
    assert game.refused("/parry") == "rule"
    assert game.sheet("Ann", "attacks_left") == 4
    game.gm("/round", d20=[15, 5])
    assert game.sheet("Ann", "attacks_left") == 3


def test_d14_a_sneak_attack_allows_no_defence():
    game = Game(f"{ANN} defends dodge", cast=[THUG])
    assert game.gm("/strike as Thug vs Ann sneak", d20=[12], d4=[3])["damage"] == 3


def test_d15_bare_hands_get_no_parry_bonus_against_a_weapon():
    game = Game(f"{ANN} parry +3", cast=[THUG, "/weapon bat 1d8 as Thug"])
    game.gm("/strike as Thug vs Ann", d20=[12])
    assert game.do("/parry", d20=[11], d8=[1])["total"] == 11
    game.gm("/punch as Thug vs Ann", d20=[12])
    assert game.do("/parry unarmed", d20=[11])["total"] == 14
    game.do(MACHETE)
    game.gm("/strike as Thug vs Ann", d20=[12])
    assert game.do("/parry", d20=[11])["total"] == 14


def test_d15_free_parry_and_the_fourth_attacker():
    game = Game(ANN, "/set free-parry on", cast=["/npc Zed x4 sloucher", "/init"])
    game.gm("/strike as Zed vs Ann", d20=[9] * 4)
    warned = []
    for _ in range(4):
        game.do("/parry", d20=[10])
        warned.append("⚠" in game.text)
    assert warned == [False, False, False, True]
    assert game.sheet("Ann", "attacks_left") == 4


@pytest.mark.parametrize(
    ("ps", "attack", "damage"), [(16, "strike", 12), (17, "strike", 16), (17, "shoot", 8)], ids=["ps16", "ps17", "gun"]
)
def test_d16_a_critical_doubles_every_bonus_and_guns_get_none(ps, attack, damage):
    game = Game(f"{ANN} ps {ps} damage +2", "/weapon club 1d6+1", "/weapon gun 1d6+1 gun", cast=[THUG])
    assert game.do(f"/{attack} vs Thug", d20=[20], d6=[3])["damage"] == damage


@pytest.mark.parametrize(("wanted", "face", "damage"), [(1, 11, 1), (1, 10, 3), (9, 20, 3)])
def test_d17_a_pulled_punch(wanted, face, damage):
    game = Game(ANN, cast=[THUG])
    assert game.do(f"/punch vs Thug pull {wanted}", d20=[15, face], d4=[3])["damage"] == damage
    assert game.refused("/shoot pull 2") == "rule"


@pytest.mark.parametrize(("bonus", "face", "damage"), [(0, 15, 1), (11, 15, 3), (11, 20, 6)])
def test_d18_a_punch_is_bare_hands_even_with_a_blade_on_the_sheet(bonus, face, damage):
    game = Game(f"{ANN} damage {bonus}", MACHETE, cast=[ZED])
    assert game.do("/punch vs Zed", d20=[face], d4=[4])["damage"] == damage


def test_d19_a_stuck_blade_is_useless_until_it_is_pulled_out():
    game = Game(ANN, MACHETE, cast=[ZED])
    game.gm("/init", d20=[15, 5])
    assert game.do("/strike vs Zed", d20=[15], d6=[1, 1], d100=[60])["stuck"]
    pull = game.command("Pull out")
    assert game.refused("/strike") == "rule"
    assert game.do(pull)["attacks_left"] == 2
    assert game.refused(pull) == "rule"
    assert not game.do("/strike", d20=[15], d6=[1, 1], d100=[61])["stuck"]


@pytest.mark.parametrize(
    ("sdc", "blow", "faces", "taken", "softened"),
    [
        (10, "knockout", {"d4": [3]}, (20, 4, "unconscious"), (20, 4, "ok")),
        (12, "deathblow", {}, (0, 12, "coma"), (20, 6, "ok")),
        (11, "deathblow", {}, (0, 11, "coma"), (10, 11, "ok")),
    ],
)
def test_d20_knockout_and_death_blow(sdc, blow, faces, taken, softened):
    game = Game(f"/char Ann hp 20 sdc {sdc} defends take", cast=[THUG])
    game.gm(f"/strike as Thug vs Ann {blow}", d20=[12], **faces)
    assert game.sheet("Ann", "hp", "sdc", "state") == taken
    game.do("/impact", d20=[12])
    assert game.sheet("Ann", "hp", "sdc", "state") == softened


def test_d20_failure_costs_an_attack_and_there_is_no_second_try():
    game = duel("/char defends take")
    game.gm("/strike as Thug vs Ann", d20=[12], d4=[4])
    assert game.do("/impact", d20=[11])["damage"] == 4
    assert game.sheet("Ann", "sdc", "attacks_left") == (6, 3)
    assert game.refused("/impact") == "rule"


@pytest.mark.parametrize("attack", ["/strike blade", "/shoot"])
def test_d20_not_against_blades_or_bullets(attack):
    game = Game(f"{ANN} defends take", cast=[THUG])
    game.gm(f"{attack} 1d6 as Thug vs Ann", d20=[12], d6=[4])
    assert game.refused("/impact") == "rule"


def test_d20_softening_an_earlier_blow_undoes_a_later_death_but_not_the_bleeding_between():
    game = Game("/char Ann hp 10 pe 2 defends take bleeding", cast=[THUG])
    game.gm("/strike as Thug vs Ann 1d8", d20=[12], d8=[8])
    game.do("/time 1 min")
    game.gm("/strike as Thug vs Ann 1d4 blade", d20=[12], d4=[4])
    assert game.sheet("Ann", "state") == "dead"
    game.do("/impact", d20=[12])
    assert game.sheet("Ann", "hp", "state", "bleeding") == (1, "ok", True)


def test_d20_blows_close_with_the_round():
    game = duel("/char defends take")
    game.gm("/strike as Thug vs Ann", d20=[12], d4=[4])
    game.gm("/round", d20=[15, 5])
    assert game.refused("/impact") == "rule"


def test_a_defence_button_is_its_targets_and_works_once():
    game = duel(cast=["/gm"])
    game.gm("/strike as Thug vs Ann", d20=[12])
    parry = game.command("Parry")
    game.gm("/strike as Thug vs Ann", d20=[13])
    assert game.refused(parry, "Other") == "forbidden"
    assert game.do(parry, d20=[12])["success"]
    assert game.refused(parry) == "rule"


def test_a_table_with_no_sheets_plays_a_whole_blow_by_buttons():
    game = Game()
    game.do("/strike +1", d20=[20])
    damage = game.command("d6")
    assert not game.do(game.command("Parry"), "Other", d20=[19])["success"]
    assert game.do(damage, d6=[5])["total"] == 10
    assert game.do(game.command("impact"), "Other", d20=[20])["damage"] == 10
    assert game.refused(damage) == "rule"
