"""How commands are read, who may give them, and what their buttons do."""

import pytest

from tests.chat.deadreign.playing import ANN, THUG, Game, duel


@pytest.mark.parametrize(
    ("text", "faces", "total"),
    [
        ("/โจมตี 1d20+5", {"d20": [10]}, 15),
        ("/strike d20", {"d20": [10]}, 12),
        ("/удар 1к20 + 5 - 1", {"d20": [10]}, 14),
        ("/strike +5", {"d20": [10]}, 17),
        ("/parry d20+3 vs 12", {"d20": [10]}, 13),
        ("/выстрел прицельно", {"d20": [10]}, 13),
        ("/shoot 1D20+4 aimed", {"d20": [10]}, 16),
        ("/สกิล 1d100 55", {"d100": [10]}, 10),
        ("/Skilll check 1D100 55", {"d100": [10]}, 10),
        ("/skill d%<55", {"d100": [10]}, 10),
    ],
)
def test_a_checks_own_die_states_the_whole_bonus(text, faces, total):
    assert Game(f"{ANN} strike +2 parry +1 wp 1").do(text, **faces)["total"] == total


@pytest.mark.parametrize(
    ("text", "target", "modifier"),
    [
        ("/ยิงซอมบี้2เผาขนหัวครับ", "ซอมบี้2", 4),
        ("/ยิงใส่ซอมบี้ 2 3 ม. หยุดนิ่ง 555", "ซอมบี้2", 3),
        ("/ยิงปืนพกใส่โจร3เมตรกดรัวค่ะ", "โจร", 0),
        ("/ยิง ใส่ 3 Aimed Shot", "ซอมบี้3", 3),
        ("/ยิงโจรด้วยปืนพกที่ขา", "โจร", 1),
        ("/ยิง ซอมบี้ 1 มองไม่เห็น wp 3 มั่ว", "ซอมบี้1", -13),
        ("/ยิงมั่วใส่โจร", "โจร", -5),
        ("/ยิง ปิน low calibur โจร", "โจร", 1),
    ],
)
def test_thai_as_it_is_typed(text, target, modifier):
    own = ("/ตัวละคร สมชาย H.P. 20 Modern W.P. 1", "/อาวุธ ปืนพก 3D6 ปืน")
    game = Game(*own, cast=["/ศัตรู ซอมบี้ x3", "/ศัตรู โจร hp9"], language="th")
    assert game.do(text, d20=[1])["modifier"] == modifier
    assert f"→ {target} " in game.text


def test_a_laugh_is_no_target():
    game = Game(f"{ANN} prowl 45%")
    assert game.do("/สกิล prowl 555", d100=[50])["target"] == 45
    assert game.do("/สติแตก 555+", d20=[5])["target"] == 12


def test_a_number_after_a_name_is_a_distance_an_amount_or_a_member():
    game = Game("/char มะลิ hp 5/20", cast=["/npc Zed x3 zombie sdc 0"])
    assert game.do("/รักษามะลิ5")["hp"] == 10
    assert game.do("/ดาเมจใส่มะลิ1d6", d6=[2])["total"] == 2
    game.do("/damage 5 vs Zed 2")
    game.do("/heal Zed 2")
    game.do("/heal Zed 2 1")
    assert game.sheet("Zed 2", "hp") == 18
    assert game.refused("/shoot vs Zed 3 m 1d6") == "not_found"
    assert game.do(game.command("Zed1"), d20=[1])["total"] == 1


def test_the_template_makes_a_character_in_every_language():
    for language in ("en", "ru", "th"):
        for word in ("/char", "/npc"):
            game = Game(word, language=language)
            game.say_all(game.last.copyable)
            assert game.table.deadreign.characters[-1].weapons


def test_a_field_with_no_name_before_it_changes_the_active_character():
    game = Game("/char Ann hp 9", "/char prowl 45%", "/char hth", "/char wp 2", "/char Prowl 50%")
    [ann] = game.table.deadreign.characters
    assert (ann.skills, ann.hth, ann.wp) == ({"prowl": 50}, True, 2)


def test_sheets_are_made_with_no_spaces_too():
    game = Game("/ตัวละครสมชายhp20sdc10attacks4", "/อาวุธมีด1d6มีคม", "/อาวุธปืนAK47 4d6ปืน", cast=["/ศัตรูซอมบี้x2"])
    game.gm("/ศัตรูซอมบี้2 hp5")
    sheets = game.table.deadreign.characters
    assert [(each.name, each.hp) for each in sheets] == [("สมชาย", 20), ("ซอมบี้1", 20), ("ซอมบี้2", 5)]
    assert [(each.name, each.blade) for each in sheets[0].weapons] == [("มีด", True), ("ปืนAK47", False)]


def test_the_sources_slip_is_never_printed():
    assert "skilll" not in Game("/help skilll").text


def test_a_second_wave_takes_after_the_first():
    game = Game(cast=["/npc Zed x2 zombie hp 7 sdc 0", "/weapon claw 1d6 as Zed", "/damage 7 vs Zed1", "/npc Zed x3"])
    assert [(each.now.hp, len(each.weapons)) for each in game.table.deadreign.cast()] == [(7, 1)] * 3


def test_naming_a_weapon_alone_puts_it_first():
    game = Game(ANN, "/weapon club 1d6", "/weapon axe 1d8", "/weapon axe", cast=[THUG])
    assert game.do("/strike vs Thug", d20=[12], d8=[5])["damage"] == 5
    assert game.do("/weapon axe off")["weapons"] == ["club"]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("/strike vs Nobody", "not_found"),
        ("/strike vs Ghost", "not_found"),
        ("/horror vs Thug", "not_found"),
        ("/shoot vs Thug", "not_found"),
        ("/skill swimming", "not_found"),
        ("/heal Nobody 5", "not_found"),
        ("/skill", "syntax"),
        ("/horror", "syntax"),
        ("/weapon axe", "syntax"),
        ("/strike vs Thug ar 12", "syntax"),
        ("/shoot aimd", "syntax"),
        ("/time 10", "syntax"),
        ("/strike vs Ann", "rule"),
        ("/weapon axe 1d6!", "rule"),
        ("/weapon axe 1d6/0", "rule"),
        ("/coma Ann 50", "rule"),
        ("/next", "rule"),
        ("/weapon axe 21d6", "limit"),
        ("/char attacks 0", "limit"),
        ("/char hp 21/20", "limit"),
        ("/time 366 days", "limit"),
    ],
)
def test_bad_input_gets_a_cause_and_a_fix(text, kind):
    game = Game(ANN, cast=[THUG, "/npc Ghost ar 5"])
    assert game.refused(text) == kind
    assert len(game.text.splitlines()) > 1


@pytest.mark.parametrize(
    "text",
    [
        "/strike as Thug vs Ann",
        "/damage 5 vs Thug",
        "/hp Bob -1",
        "/round",
        "/end",
        "/time 1 h",
        "/scene",
        "/next Bob",
    ],
)
def test_with_a_gm_players_change_only_their_own(text):
    game = duel(cast=["/gm"])
    game.say_all("/char Bob hp 9", "/join", by="Other")
    assert game.refused(text) == "forbidden"


def test_a_defence_button_is_its_targets_and_works_once():
    game = duel(cast=["/gm"])
    game.gm("/strike as Thug vs Ann", d20=[12])
    parry = game.command("Parry")
    game.gm("/strike as Thug vs Ann", d20=[13])
    assert game.refused(parry, "Other") == "forbidden"
    assert game.do(parry, d20=[12])["success"]
    assert game.refused(parry) == "rule"


def test_a_turns_prompt_attacks_once_and_the_target_is_remembered():
    game = duel()
    attack, other = game.command("Thug"), game.command("Other action")
    game.do(attack, d20=[12], d4=[1])
    assert game.refused(attack) == game.refused(other) == "rule"
    assert game.gm("/strike vs Ann", d20=[1])["rolls"][0]["name"] == "Thug"
    assert game.do("/strike", d20=[12], d4=[2])["damage"] == 2


def test_a_fallen_target_is_not_attacked_by_habit():
    game = duel(cast=["/npc Rat hp 2"])
    game.say_all("/join Rat", by="GM")
    game.do("/strike vs Rat", d20=[12], d4=[4])
    assert game.refused("/strike") == "not_found"
    assert game.labels == ["Thug"]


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


def test_the_round_settles_what_nobody_answered():
    game = duel()
    game.gm("/strike as Thug vs Ann", d20=[12])
    game.gm("/round", d4=[3], d20=[15, 5])
    assert game.sheet("Ann", "sdc") == 7


def test_a_group_spreads_its_attacks_and_leaves_the_fallen_alone():
    game = Game("/char Ann hp 3 defends take", cast=["/npc Zed x4 sloucher"])
    game.do("/char Bob hp 30 defends take", "Other")
    game.gm("/strike as Zed vs all", d20=[12] * 4, d4=[3, 1, 1, 1])
    assert (game.sheet("Ann", "hp"), game.sheet("Bob", "hp")) == (0, 27)


def test_a_table_with_no_sheets_plays_a_whole_blow_by_buttons():
    game = Game()
    game.do("/strike +1", d20=[20])
    damage = game.command("d6")
    assert not game.do(game.command("Parry"), "Other", d20=[19])["success"]
    assert game.do(damage, d6=[5])["total"] == 10
    assert game.do(game.command("impact"), "Other", d20=[20])["damage"] == 10
    assert game.refused(damage) == "rule"


def test_bare_names_spend_their_attacks():
    game = Game()
    game.do("/init Player attacks 1 Zed sloucher")
    game.do("/strike", d20=[1])
    assert game.do("/init")["turn"] == "Zed"
    assert game.refused("/strike") == "rule"


def test_a_sender_with_no_id_can_roll():
    game = Game()
    game.do("/strike", None, d20=[20])
    assert game.do("/damage 1d6", None, d6=[2])["total"] == 4


def test_a_session_clears_the_fallen_cast_and_keeps_wounds():
    game = duel()
    game.say_all("/damage 16 vs Thug", "/damage 12 vs Ann", "/session", by="GM")
    assert [(each["name"], each["hp"]) for each in game.do("/status")["characters"]] == [("Ann", 18)]
    assert game.table.deadreign.fight is None


@pytest.mark.parametrize("language", ["en", "ru", "th"])
def test_an_export_gives_the_same_sheets(language):
    game = Game(
        '/char "Old Tom" hp -3/20 sdc 0/9 pe 9 ps 18 pp 17 hth wp 0 ar 11 armor 0/30 occ -1 defends dodge bleeding',
        '/char "dodge" 45% "Pilot 2" 30% ยิงธนู 20% shocked braved sneak dreads Zed dreads "*" stuck axe',
        '/weapon axe 1d6x10-1 blade strike -1 wp 2\n/weapon "range" 5 lowcal heavy range 4,65m',
        "/time 90 s",
        cast=["/npc Zed x4 zombie sdc 0 nar 0 head 9", "/npc Zed2 human hth unconscious", "/npc ซอมบี้ human"],
        language=language,
    )
    game.do("/coma 1", d100=[9, 9, 9])
    game.say_all("/damage 99 vs Zed1", "/remove Zed3", "/weapon claw 1d6 as Zed4", "/export", by="GM")
    copy = Game(game.last.copyable)

    def sheets(chat):
        return [each.model_dump(exclude={"owner", "free"}) for each in chat.table.deadreign.characters]

    assert sheets(copy) == sheets(game)
