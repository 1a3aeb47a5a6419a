"""Guns and ammunition."""

import pytest

from tests.chat.deadreign.playing import ANN, THUG, ZED, Game, duel


def shot(text, *own):
    result = Game(*own).do(f"/shoot {text}", d20=[1])
    return result["modifier"], result["cost"]


def test_d21_a_shot_takes_no_melee_bonus_and_a_natural_4_misses():
    game = Game(f"{ANN} strike +5 pp 24")
    assert game.do("/shoot", d20=[8])["modifier"] == 0
    assert not game.do("/shoot wp 9", d20=[4])["hit"]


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


def test_shoot_in_a_fight_offers_the_kinds_of_shot_at_their_true_cost():
    def offered():
        game = Game(f"{ANN} wp 1", "/weapon pistol 2d6 gun", cast=["/npc Zed sloucher", "/init"])
        game.do("/shoot")
        return game

    labels = offered().labels
    assert len(labels) == 8
    for label in labels:
        game = offered()
        assert f"({game.do(game.command(label), d20=[1])['cost']})" in label


@pytest.mark.parametrize(
    ("gun", "thing", "fits"),
    [
        ('"9mm pistol"', "9mm rounds", True),
        ('"9mm pistol"', ".45 pistol rounds", False),
        ("shotgun", "shotgun shells", True),
        ("pistol", "shotgun shells", False),
        ("pistol", "bullets", True),
        ("pistol", "pistol holster", False),
        ("crossbow", "bullets", False),
        ("crossbow", "bolts", True),
        ("ปืนพก", "กระสุนปืนพก", True),
        ("ปืนพก", "กระสุนลูกซอง", False),
        ('"9mm pistol"', "กระสุนปืนพก", True),
        ("ปืนพก", "เสื้อกันกระสุน", False),
        ("дробовик", "патроны для дробовика", True),
    ],
)
def test_d29_a_reload_draws_on_the_gear_that_is_that_guns_ammunition(gun, thing, fits):
    game = Game(ANN, f"/weapon {gun} 3d6 shots 1/6", f'/gear "{thing}" 8')
    assert game.do("/reload")["spare"] == (3 if fits else None)
    assert ("not counted" in game.text) != fits
    assert game.sheet("Ann", "gear") == {thing: 3 if fits else 8}


def test_d29_the_spare_shots_go_first_and_the_last_round_leaves_none():
    game = Game(ANN, "/weapon pistol 3d6 shots 0/6 spare 2", "/gear bullets 3")
    assert game.do("/reload")["ammo"] == 5
    game = Game(ANN, "/weapon pistol 3d6 shots 0/6", "/gear bullets 3")
    assert game.do("/reload")["ammo"] == 3
    assert game.refused("/reload") == "rule"
    game.do("/gear bullets 10")
    assert game.do("/reload") == {"ammo": 6, "spare": 7, "cost": 2}


@pytest.mark.parametrize(
    "said",
    [
        *("from a vehicle", "jumping", "falling", "drunk", "in panic", "из машины", "в панике", "จากรถ", "หวาดกลัว"),
        *("โกรธ", "ตื่นตระหนก", "เสียสมาธิ", "เสียสมดุล", "เมา", "จากยานพาหนะ", "จากม้า", "กวาดลาน", "อยู่ใต้ดงกระสุน"),
        *("กระโดด", "กำลังหลบ", "กำลังตก", "ถูกจับห้อยหัว"),
    ],
)
def test_d26_each_situation_of_the_source_is_wild(said):
    assert Game().do(f"/shoot {said}", d20=[15])["total"] == 9


@pytest.mark.parametrize("verb", ["/attack", "/strike", "/โจมตี"])
def test_a_plain_attack_by_one_who_holds_only_a_gun_asks(verb):
    game = duel("/weapon pistol 3d6 gun")
    assert game.refused(f"{verb} vs Thug +1") == "syntax"
    shoot, punch = game.command("🔫"), game.command("👊")
    assert game.do(shoot, d20=[9], d6=[1, 1, 1])["total"] == 10
    assert game.do(punch, d20=[9], d4=[2])["damage"] == 2


@pytest.mark.parametrize(("foe", "left"), [("zombie", (16, 25)), ("hp 20 sdc 25", (20, 21))])
def test_d28_a_zombies_head_is_past_its_sdc(foe, left):
    game = Game(ANN, "/weapon bat 2d6", cast=[f"/npc Foe {foe}"])
    game.do("/strike head vs Foe", d20=[15], d6=[2, 2])
    assert game.sheet("Foe", "hp", "sdc") == left


def test_rounds_that_no_guns_name_claims_are_offered_as_its_spare_shots():
    game = Game(ANN, "/weapon HK33 5d6 gun shots 30", "/weapon HK33 shots -7", '/gear "5.56 rounds" 60', "/reload")
    game.do(game.command("5.56 rounds fits it"))
    sheet = game.table.deadreign.get("Ann")
    assert (sheet.weapons[0].ammo.spare, sheet.gear) == (60, {})
