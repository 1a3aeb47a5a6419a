"""Each rule by its id, at its edges."""

import pytest

from tests.chat.deadreign.playing import ANN, THUG, Game, duel

ZED = "/npc Zed zombie hp 15 sdc 20 nar 12 hf 12"
MACHETE = "/weapon machete 2d6 blade"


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


def test_d6_four_rounds_of_bleeding_cost_a_point():
    game = duel("/bleed")
    for expected in (20, 20, 20, 19):
        game.gm("/round", d20=[15, 5])
        assert game.sheet("Ann", "hp") == expected


def test_d7_the_hours_count_from_the_moment_of_falling():
    game = Game("/char Ann hp 2 pe 3 bleeding")
    game.say_all("/time 3 min", "/bandage", "/time 2 h 59 min")
    assert game.sheet("Ann", "hp", "state") == (-1, "coma")
    game.do("/time 1 s")
    assert game.sheet("Ann", "state") == "dead"
    assert game.refused("/heal Ann 5") == "rule"


def test_d7_bleeding_kills():
    game = Game("/char Ann hp 2 pe 3 bleeding", "/time 1 day")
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


def test_d9_only_the_tied_roll_again_however_often():
    order = Game().do("/init A B C D", d20=[9, 9, 20, 9, 4, 7, 7, 1, 2])["order"]
    assert order == ["C", "D", "B", "A"]


def test_d9_a_sneak_attack_that_hits_opens_the_fight():
    game = Game(ANN, cast=[THUG])
    game.do("/strike sneak vs Thug", d20=[12], d4=[1])
    assert game.gm("/init")["order"] == ["Ann", "Thug"]
    assert game.gm("/round", d20=[5, 15])["order"] == ["Thug", "Ann"]


def test_d9_a_latecomer_rolls_and_so_does_one_who_had_no_need_to():
    game = Game()
    game.do("/init Ann Zed sloucher")
    assert game.do("/join Bob +3", d20=[10, 8])["order"] == ["Bob", "Ann", "Zed"]
    assert game.do("/drop Bob") == {"round": 1, "order": ["Ann", "Zed"], "turn": "Ann"}


def test_d10_turns_go_round_until_every_attack_is_spent():
    game = duel()
    assert [game.gm("/next")["turn"] for _ in range(5)] == ["Thug", "Ann", "Thug", "Ann", "Ann"]
    assert game.gm("/next", d20=[5, 15]) == {"round": 2, "order": ["Thug", "Ann"], "turn": "Thug"}


def test_d10_a_debt_goes_into_the_next_round_and_the_spent_cannot_attack():
    game = duel()
    game.do("/shoot wp 1 aimed head", d20=[1])
    game.do("/shoot wp 1 aimed head", d20=[1])
    assert game.refused("/strike") == "rule"
    game.gm("/round", d20=[15, 5])
    assert game.sheet("Ann", "attacks_left") == 2


def test_d10_holding_passes_the_turn_for_nothing():
    game = duel()
    assert game.do("/hold")["turn"] == "Thug"
    assert game.sheet("Ann", "attacks_left") == 4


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


def test_d21_a_shot_takes_no_melee_bonus_and_a_natural_4_misses():
    game = Game(f"{ANN} strike +5 pp 24")
    assert game.do("/shoot", d20=[8])["modifier"] == 0
    assert not game.do("/shoot wp 9", d20=[4])["hit"]


def shot(text, *own):
    result = Game(*own).do(f"/shoot {text}", d20=[1])
    return result["modifier"], result["cost"]


@pytest.mark.parametrize(
    ("text", "modifier"), [("heavy", -5), ("heavy burst", -5), ("heavy burst wp 5", 2), ("burst wp", 0), ("aimed", 0)]
)
def test_d22_training(text, modifier):
    assert shot(text)[0] == modifier


def test_d22_a_guns_own_training_beats_the_sheets():
    assert shot("", f"{ANN} wp 1", "/weapon rifle 4d6 gun wp 3 strike +1") == (4, 1)


@pytest.mark.parametrize(
    ("text", "expected"), [("", (1, 1)), ("aimed", (3, 2)), ("leg", (1, 2)), ("aimed neck small", (0, 3))]
)
def test_d23_aiming_and_calling(text, expected):
    assert shot(f"wp 1 {text}") == expected


@pytest.mark.parametrize("text", ["burst aimed", "wild head", "burst called", "wild aimed"])
def test_d23_bursts_and_wild_shots_are_neither(text):
    assert Game().refused(f"/shoot wp 1 {text}") == "rule"


@pytest.mark.parametrize(
    ("text", "modifier"),
    [
        ("zombie still 0.61m", 7),
        ("zombie 2ft arm", 3),
        ("zombie still 25in", 2),
        ("zombie still 15 ft wp 0 leg", 1),
        ("zombie still 4.7m", 0),
        ("zombie 3m", 0),
        ("pointblank", 0),
    ],
)
def test_d24_close_to_a_zombie(text, modifier):
    assert shot(text)[0] == modifier


def test_d25_low_calibre_halves_only_for_zombies():
    game = Game(ANN, "/weapon pistol 2d6 lowcal", cast=[THUG, ZED])
    assert game.do("/shoot vs Zed", d20=[15], d6=[3, 4])["damage"] == 3
    assert game.do("/shoot vs Thug", d20=[15], d6=[3, 4])["damage"] == 7


@pytest.mark.parametrize(
    ("text", "modifier"),
    [
        ("wild wp 2", -4),
        ("moving 111", -1),
        ("moving 112 km/h", -2),
        ("moving 192", -3),
        ("moving 40m", -1),
        ("zigzag", -2),
        ("cover arm wp 0", 0),
        ("40.1m", -5),
        ("52m far", -5),
    ],
)
def test_d26_hard_shots(text, modifier):
    assert shot(text, ANN, "/weapon pistol 2d6 range 40m")[0] == modifier


@pytest.mark.parametrize("text", ["cover", "52.1m", "still moving"])
def test_d26_impossible_shots(text):
    assert Game(ANN, "/weapon pistol 2d6 range 40m").refused(f"/shoot {text}") == "rule"


@pytest.mark.parametrize(
    ("pp", "distance", "modifier"), [(16, "3m", -9), (17, "3.1m", -3), (20, "15.2m", -1), (40, "15.3m", 9)]
)
def test_d27_dodging_a_bullet(pp, distance, modifier):
    game = Game(f"{ANN} pp {pp} occ +1 dodge +7", cast=[THUG])
    game.gm(f"/shoot as Thug vs Ann 1d6 {distance}", d20=[8])
    assert game.labels[:-1] == ["Dodge", "Take it"]
    assert game.refused("/entangle") == "rule"
    assert game.do("/dodge", d20=[19])["total"] == 19 + modifier


def test_d28_defaults_are_labelled_and_editable_and_a_zombie_has_no_coma():
    game = Game(cast=["/npc Zed sloucher sdc 0"])
    assert "ours" in game.text
    assert game.sheet("Zed", "hp", "sdc", "attacks_left") == (15, 0, 2)
    game.gm("/damage 15 vs Zed")
    assert game.sheet("Zed", "state") == "dead"


def test_d28_an_emptied_head_destroys_it():
    game = Game(cast=[f"{ZED} head 8"])
    game.do("/shoot vs Zed pointblank head 1d8", d20=[5], d8=[7])
    assert game.sheet("Zed", "hp", "sdc", "state") == (15, 20, "ok")
    game.do("/shoot vs Zed pointblank head 1d8", d20=[5], d8=[1])
    assert game.sheet("Zed", "state") == "dead"
