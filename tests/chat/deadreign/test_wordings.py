"""Other ways to say a time, a speed, a blow or a target, which are applied or asked about."""

import pytest

from tests.chat.deadreign.playing import ANN, Game, duel

HOUR, DAY = 3600, 86400
PISTOL = "/weapon pistol 3d6 gun"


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
def test_a_blow_aimed_at_a_part_is_called_and_has_no_bonus(text):
    result = Game(ANN).do(text, d20=[2])
    assert (result["cost"], result["modifier"]) == (2, 0)


@pytest.mark.parametrize("text", ["/strike aimed", "/attack pistol aimed head"])
def test_aiming_that_would_do_nothing_is_refused(text):
    assert Game(f"{ANN} wp 2", PISTOL).refused(text) == "rule"


@pytest.mark.parametrize("text", ["/save vs poison dc 16", "/спасбросок яд сл 16", "/perception tn 16"])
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
