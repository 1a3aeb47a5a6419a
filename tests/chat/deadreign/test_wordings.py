"""Other ways to say a time, a speed, a blow or a target, which are applied or asked about."""

import pytest

from tests.chat.deadreign.playing import ANN, THUG, Game, duel
from tests.support.chat import buttons_of

HOUR, DAY = 3600, 86400


@pytest.mark.parametrize(
    ("span", "seconds"),
    [
        ("3 days 2 nights", 3 * DAY),
        ("3 วัน 2 คืน", 3 * DAY),
        ("3วัน2คืน", 3 * DAY),
        ("1 week 2 nights", 9 * DAY),
        ("2 ночи", 2 * DAY),
        ("a day and a half", 36 * HOUR),
        ("สองวันครึ่ง", 60 * HOUR),
        ("1 ชั่วโมงครึ่ง", 1.5 * HOUR),
        ("ชั่วโมงครึ่ง", 1.5 * HOUR),
        ("ครึ่งวัน", 12 * HOUR),
        ("half a day", 12 * HOUR),
        ("полтора часа", 1.5 * HOUR),
        ("1 เดือน", 30 * DAY),
    ],
)
def test_a_length_of_time(span, seconds):
    assert Game().do(f"/time {span}")["seconds"] == seconds


@pytest.mark.parametrize("language", ["en", "ru", "th"])
def test_a_number_with_no_unit_is_asked_about(language):
    game = Game(ANN, language=language)
    assert game.refused("/rest 3") == "syntax"
    assert game.do(game.command("3"))["days"] == 3


@pytest.mark.parametrize(
    ("said", "modifier"),
    [
        ("120 km/h", -2),
        ("120 กม./ชม.", -2),
        ("moving 70 mph", -2),
        ("moving 70", -1),
        ("while falling", -6),
        ("ขณะวิ่ง", -6),
        ("в прыжке", -6),
        ("zombie still 5 yards", 2),
    ],
)
def test_a_shot_in_other_words(said, modifier):
    assert Game().do(f"/shoot {said}", d20=[2])["modifier"] == modifier


@pytest.mark.parametrize("word", ["running", "วิ่งอยู่", "бегом"])
@pytest.mark.parametrize(("who", "modifier"), [("shooter", -6), ("target", -1)])
def test_running_asks_who_runs(word, who, modifier):
    game = Game()
    assert game.refused(f"/shoot {word}") == "syntax"
    assert game.do(game.command(who), d20=[2])["modifier"] == modifier


@pytest.mark.parametrize("text", ["/strike aimed head", "/โจมตี เล็งหัว", "/ตีเล็งหัว"])
def test_an_aimed_blow_is_offered_as_a_called_one(text):
    game = Game(ANN)
    assert game.refused(text) == "syntax"
    result = game.do(game.command("Without aiming"), d20=[2])
    assert (result["cost"], result["modifier"]) == (2, 0)


@pytest.mark.parametrize(
    "text", ["/save vs poison dc 16", "/спасбросок яд сл 16", "/เซฟต้านพิษ ความยาก 16", "/perception tn 16"]
)
def test_a_target_number_after_its_word(text):
    assert Game().do(text, d20=[2])["target"] == 16


def test_damage_to_the_word_for_a_zombie_falls_on_the_foe_so_named():
    game = Game(cast=["/npc ซอมบี้ทั่วไป sdc 10"])
    game.do("/ดาเมจ 3 ซอมบี้")
    assert game.sheet("ซอมบี้ทั่วไป", "sdc") == 7


def test_a_critical_doubles_damage_to_several():
    game = Game(ANN, cast=["/npc Zed x2 hp 20"])
    game.do("/strike", d20=[20])
    assert [each["damage"] for each in game.do("/damage 2d6 vs Zed", d6=[1, 2])["targets"]] == [6, 6]
    assert game.do("/damage 2d6 vs Zed", d6=[1, 2])["total"] == 3


def test_with_a_gm_one_hit_does_not_let_a_player_damage_several():
    game = Game(ANN, cast=["/gm", "/npc Zed x2 hp 20"])
    game.do("/strike", d20=[20])
    assert game.refused("/damage 2d6 vs Zed") == "forbidden"


@pytest.mark.parametrize(("fallen", "said", "mark"), [("Thug", "No enemy", "🏆"), ("Ann", "No survivor", "🏁")])
def test_a_decided_fight_says_who_won(fallen, said, mark):
    game = duel()
    game.gm(f"/damage 35 vs {fallen}")
    assert said in game.text
    game.gm("/end")
    assert game.last.headline.startswith(mark)


@pytest.mark.parametrize("said", ["damage +2", "+2 damage", "+2 к урону", "ดาเมจ+2"])
def test_a_damage_bonus_is_typed_or_added_afterwards(said):
    typed, fixed = duel(), duel()
    result = typed.do(f"/strike Thug {said}", d20=[20], d4=[1])
    assert (result["total"], result["damage"]) == (20, 6)
    fixed.do("/strike Thug", d20=[20], d4=[1])
    assert fixed.do(f"/fix {said}")["damage"] == 6


def test_a_signed_number_after_the_word_for_damage_is_not_the_one_before_it():
    result = duel().do("/strike Thug +1 damage +2", d20=[10], d4=[1])
    assert (result["total"], result["damage"]) == (11, 3)


def test_a_damage_bonus_waits_for_the_damage_step():
    game = Game()
    game.do("/shoot damage +2", d20=[15])
    assert game.do("/damage 2d6", d6=[1, 1])["total"] == 4


@pytest.mark.parametrize("said", ["+2", "damage +2"])
@pytest.mark.parametrize("text", ["/damage 2d6", "/damage 2d6 vs Thug"])
def test_damage_by_itself_is_fixed(text, said):
    game = duel()
    game.do(text, d6=[1, 1])
    assert game.do(f"/fix {said}")["total"] == 4


def test_a_bare_name_that_is_a_zombies_goes_last_and_is_one():
    game = Game()
    assert game.do("/init ซอมบี้ Kim")["order"] == ["Kim", "ซอมบี้"]
    game = Game()
    assert game.do("/init Zombie1 fast Kim", d20=[15, 5])["order"] == ["Zombie1", "Kim"]
    assert game.do("/punch 10d4 as Kim vs Zombie1", d20=[15], d4=[1] * 10)["damage"] == 2


@pytest.mark.parametrize("text", ["/horror 12", "/perception 14", "/insanity"])
def test_a_check_in_a_fight_carries_the_next_moves(text):
    game = duel()
    game.do(text, d20=[18])
    assert game.labels[0] == "⚔ Thug"


@pytest.mark.parametrize("said", ["+2 to hit", "to hit +2", "+2 к атаке"])
def test_a_bonus_that_says_it_is_to_hit(said):
    result = duel().do(f"/strike Thug {said} damage +1", d20=[10], d4=[1])
    assert (result["total"], result["damage"]) == (12, 2)


def test_a_second_survivor_is_asked_for_a_name():
    game = Game(ANN)
    assert game.refused("/create") == "syntax"
    assert "needs a name" in game.text


def test_a_foes_only_key_says_whose_attack_it_is():
    game = duel()
    game.do("/next")
    assert game.labels[0] == "⚔ Thug → Ann"


def hurt_by(game, said):
    return [each["name"] for each in game.gm(f"/damage 3 {said}")["targets"]]


@pytest.mark.parametrize(
    ("said", "hurt"),
    [
        ("all thugs", ["Thug1", "Thug2"]),
        ("vs all the thugs", ["Thug1", "Thug2"]),
        ("vs Thug all", ["Thug1", "Thug2"]),
        ("every thug", ["Thug1", "Thug2"]),
        ("ใส่โจรทุกคน", ["โจร"]),
        ("โจรทั้งหมดครับ", ["โจร"]),
        ("all zombies", ["Zed"]),
        ("ใส่ซอมบี้ทุกตัว", ["Zed"]),
        ("по всем зомби", ["Zed"]),
        ("all", ["Ann"]),
        ("all and thugs", ["Thug1", "Thug2", "Ann"]),
        ("all Thug1", ["Thug1", "Ann"]),
    ],
)
def test_all_beside_foes_is_those_foes(said, hurt):
    game = Game(ANN, cast=("/npc Thug x2 hp 10", "/npc โจร hp 10", "/npc Zed zombie"))
    assert hurt_by(game, said) == hurt


def test_all_zombies_is_refused_where_there_are_none():
    assert Game(ANN).refused("/damage 3 all zombies") == "not_found"


@pytest.mark.parametrize(("label", "hurt"), [("Zed", "Zed1"), ("ทุกคน", "Ann")])
def test_a_word_for_all_that_fits_either_side_is_asked_about(label, hurt):
    game = Game(ANN, cast=("/npc Zed x2 zombie",), language="th")
    game.refused("/ดาเมจ 3 ทุกตัว")
    assert game.do(game.command(label))["targets"][0]["name"] == hurt


def test_all_of_a_group_are_tended_and_the_heroes_are_not_levelled_for_them():
    game = Game(ANN, cast=("/npc Thug x2 hp 10",))
    game.gm("/hp all thugs -4")
    game.gm("/heal Thug all 1")
    assert [game.sheet(name, "hp") for name in ("Thug1", "Thug2", "Ann")] == [7, 7, 20]
    assert game.refused("/levelup Thug all") == "syntax"


@pytest.mark.parametrize(
    ("said", "dice"),
    [
        ("/slash Thug", {"d6": [3]}),
        ("/ฟัน Thug", {"d6": [3]}),
        ("/рублю Thug", {"d6": [3]}),
        ("/strike Thug", {"d8": [3]}),
        ("/slash Thug with bat", {"d8": [3]}),
    ],
)
def test_a_slash_is_made_with_the_blade(said, dice):
    game = duel("/weapon bat 1d8", "/weapon knife 1d6 blade")
    assert game.do(said, d20=[12], **dice)["damage"] == 3


def test_a_slash_with_no_blade_takes_what_there_is():
    assert duel("/weapon bat 1d8").do("/slash Thug", d20=[12], d8=[3])["damage"] == 3


@pytest.mark.parametrize(("said", "modifier", "cost"), [("ระยะเผาขน", 7, 1), ("จ่อกลางหัว", 3, 2), ("อีกนัดที่อก", 0, 1)])
def test_a_shot_as_thai_players_say_it(said, modifier, cost):
    result = Game().do(f"/ยิงซอมบี้{said}ค่ะ", d20=[2])
    assert (result["modifier"], result["cost"]) == (modifier, cost)


def test_an_attributes_initial_is_no_unit():
    game = Game("/char Ann hp 10 I.Q. 11 M.E. 12 M.A. 9")
    assert "I.Q. 11 · M.E. 12 · M.A. 9" in game.text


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


def test_the_sources_slip_is_never_printed():
    assert "skilll" not in Game("/help skilll").text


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


def harbour(*cast):
    """Two heroes, in Thai, and a group of zombies."""
    game = Game("/char ป้าแดง hp 20 sdc 10 attacks 4 hth", "/weapon กระทะเหล็ก 1d6", language="th")
    game.do("/char หมอฟ้า hp 20 sdc 10 attacks 4 ปฐมพยาบาล 60%", "Nun")
    game.say_all("/npc ซอมบี้ลูกเรือ x2", *cast, by="GM")
    return game


@pytest.mark.parametrize(
    ("line", "victim"),
    [("/ซอมบี้ทุกตัวรุมป้าแดง", "ป้าแดง"), ("/รุมทุกคนยกเว้นป้าแดง", "หมอฟ้า")],
)
def test_a_swarm_keeps_to_those_named(line, victim):
    game = harbour()
    game.gm(line, d20=[15, 15])
    assert [each.target for each in game.table.deadreign.waiting] == [victim, victim]


@pytest.mark.parametrize("told", ["ที่โรงพยาบาล", "หมอฟ้าเฝ้ายาม", "รอหมอ", "in the old clinic", "в больнице"])
@pytest.mark.parametrize(("label", "sdc"), [("หมอ", 7), ("แค่โน้ต", 5)])
def test_a_rests_note_that_hints_at_care_is_asked_about(told, label, sdc):
    game = harbour()
    game.do("/sdc 1")
    assert game.refused(f"/พัก 1 วัน {told}") == "syntax"
    game.do(game.command(label))
    assert game.sheet("ป้าแดง", "sdc") == sdc


def test_a_rest_with_a_nurse_by_name_and_one_whose_note_holds_more_time():
    game = harbour()
    game.do("/sdc 1")
    game.do("/พัก 1 วัน มีหมอฟ้าดูแล")
    assert game.sheet("ป้าแดง", "sdc") == 7
    assert game.refused("/พัก 2 วัน กับอีกสองวัน") == "syntax"
    assert game.do(game.command("สองวัน"))["days"] == 4


@pytest.mark.parametrize("line", ["/สังเกต 14 ช่วยกันดู", "/perception 14 with a bonus", "/สังเกต 14 ดูดีๆลบสอง"])
def test_words_that_would_change_a_roll_are_no_note(line):
    assert harbour().refused(line) == "syntax"


@pytest.mark.parametrize("line", ["/เอากระทะรับ", "/ปัดโดยใช้แขนซ้าย"])
def test_a_defence_that_may_be_of_another_kind_is_asked_about(line):
    game = harbour()
    game.gm("/ตี ป้าแดง แทน ซอมบี้ลูกเรือ1", d20=[15])
    assert game.refused(line) == "syntax"
    assert game.do(game.command(game.labels[0]), d20=[19])["success"]


@pytest.mark.parametrize(
    "line",
    ["/ฟาดกระทะใส่ซอมบี้ที่กัดหมอ", "/ฟาดตัวที่กัดหมอฟ้า", "/ฟาดใส่ตัวที่กัดหมอ", "/strike the one that bit her"],
)
def test_a_name_in_a_targets_description_is_no_target(line):
    game = harbour()
    game.refused(line)
    assert [each.partition(" ")[0] for each in game.labels[:2]] == ["ซอมบี้ลูกเรือ1", "ซอมบี้ลูกเรือ2"]


def test_of_two_targets_one_is_picked_and_the_attacker_is_none():
    game = harbour()
    game.do("/ตี ป้าแดง ใส่ ซอมบี้ลูกเรือ2", d20=[2])
    assert "ป้าแดง → ซอมบี้ลูกเรือ2" in game.text
    assert game.refused("/ตี หมอฟ้า ใส่ ซอมบี้ลูกเรือ2") == "rule"
    assert game.command("ซอมบี้ลูกเรือ2") == "/ตี ใส่ ซอมบี้ลูกเรือ2"


@pytest.mark.parametrize(("label", "waits"), [("Sneak Attack", False), ("An ordinary attack", True)])
def test_a_blow_from_behind_asks_whether_it_is_a_sneak_attack(label, waits):
    game = duel()
    assert game.refused("/strike Ann from behind as Thug damage 1d6", "GM") == "syntax"
    game.gm(game.command(label), d20=[15], **({} if waits else {"d6": [3]}))
    assert bool(game.table.deadreign.waiting) is waits


@pytest.mark.parametrize(("label", "standing"), [("ซอมบี้ลูกเรือ, ไต้ก๋ง", False), ("ซอมบี้ลูกเรือ", True)])
def test_all_the_zombies_may_be_more_than_the_group_so_named(label, standing):
    game = harbour("/npc ไต้ก๋ง zombie")
    assert game.refused("/ตายหมด ซอมบี้", "GM") == "syntax"
    game.gm(next(each.command for each in buttons_of(game.last) if each.label == label))
    assert game.table.deadreign.get("ไต้ก๋ง").standing is standing


@pytest.mark.parametrize(
    ("name", "slow"),
    [("Fast Attack Zombie", False), ("ซอมบี้ไว", False), ("ซอมบี้วิ่ง", False), ("Быстрый зомби", False), ("ซอมบี้ไวรัส", True)],
)
def test_a_zombies_name_may_say_that_it_is_fast(name, slow):
    game = Game(cast=[f'/npc "{name}"'])
    assert game.table.deadreign.get(name).slow is slow
    game.gm(game.command("Make it fast" if slow else "Make it slow"))
    assert game.table.deadreign.get(name).slow is not slow


def test_a_number_of_bandages_is_no_skill_total():
    game = harbour()
    game.do("/bleed")
    assert game.do("/ปฐมพยาบาล ป้าแดง ผ้าพันแผล 1 ม้วน", "Nun", d100=[22])["target"] == 60


def test_a_defence_that_lets_an_order_play_on_heads_the_reply():
    game = Game(ANN, cast=[THUG])
    game.gm("/init Ann Thug", d20=[15, 5])
    game.do("/strike Thug all round", d20=[2])
    game.gm("/strike Ann as Thug", d20=[15])
    game.do("/parry", d20=[3, 2], d4=[1])
    assert game.last.headline.startswith("🩸 Thug → Ann")
