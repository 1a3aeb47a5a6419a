"""Checks and their options as they are typed, well and badly."""

import pytest

from tests.chat.savage.helpers import refuses, totals
from tests.support.chat import Chat


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("/check shooting medium", 5),
        ("/check shoot range long", 3),
        ("/check d8 extreme cover", -3),
        ("/check d8 cover -6 dim", -1),
        ("/check d8 medium cover", 3),
        ("/check d8 pitch dark 2 actions", -1),
        ("/check d8 actions 3 recoil", 1),
        ("/проверка на стрельбу дальняя дистанция", 3),
        ("/п стрел, темнота, +1", 4),
        ("/เช็กยิงปืนระยะกลางสลัวครับ", 3),
        ("!s8 + 2", 9),
    ],
)
def test_situations_by_name(chat, text, total):
    assert totals(chat.say(text, dice={8: [7], 6: [2]})) == [total]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("/check", "syntax"),
        ("/check d7", "rule"),
        ("/check d8 wild d1", "rule"),
        ("/check 0d8", "rule"),
        ("/check 101d8", "limit"),
        ("/check d8+5000", "limit"),
        ("/check d8 d6", "syntax"),
        ("/check d8 long medium", "syntax"),
        ("/check d8 cover 3", "rule"),
        ("/check d8 extra wildcard", "syntax"),
        ("/check swimming", "syntax"),
        ("/check notice as Boss", "forbidden"),
        ("/check notice all", "forbidden"),
        ("/r e6w8", "syntax"),
        ("/opposed d8 vs Nobody", "not_found"),
        ("/opposed 2d8 vs d6", "rule"),
        ("/resist d8", "not_found"),
        ("/benny", "not_found"),
        ("/attack vs Nobody", "not_found"),
        ("/attack vs Anna", "rule"),
        ("/attack axe vs Boss", "syntax"),
        ("/attack rof 4 vs Boss", "rule"),
        ("/attack vs Bandit1 Bandit2", "syntax"),
        ("/attack vs Boss toughness 3", "syntax"),
        ("/attack as Boris vs Boss", "forbidden"),
        ("/damage d1 vs Boss", "limit"),
        ("/damage 2d6 armor 2", "syntax"),
        ("/soak", "rule"),
        ("/unshake", "rule"),
        ("/survive", "rule"),
        ("/heal Anna", "rule"),
        ("/wound Anna -1", "syntax"),
        ("/support d8 for Anna", "rule"),
        ("/bennies Anna -4", "rule"),
        ("/bennies Anna +100", "limit"),
        ("/bennies reset", "forbidden"),
        ("/char Anna armor d8", "syntax"),
        ("/char Anna fightnig d8", "syntax"),
        ("/char Anna fighting", "syntax"),
        ("/char Anna quick hesitant", "rule"),
        ("/char Boris fighting d4", "forbidden"),
        ("/weapon sword str+d8 shiny", "syntax"),
        ("/weapon axe", "syntax"),
        ("/weapon bomb 5000d6", "limit"),
        ("/next", "rule"),
        ("/init", "forbidden"),
        ("/session", "forbidden"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(chat, text, kind):
    refuses(chat, text, kind)


def test_extras_roll_one_by_one_and_owe_nothing_to_the_senders_sheet(chat):
    chat.say("/wound Anna 2")
    assert totals(chat.say("/r 3e6+1", dice={6: [2, 1, 4, 6, 3]})) == [3, 2, 10]
    assert totals(chat.say("/check d8", dice={8: [5], 6: [2]})) == [3]


def test_a_sheet_takes_short_names_and_any_skill_in_any_language(chat):
    chat.say_all(
        '/перс Вера лов 8, вын=к10, скрыт к6, плавание к8, "знание улиц" к6', "/ตัวละคร Вера ว่ายน้ำd10", by="Vera"
    )
    traits = {name: die.sides for name, die in chat.table.savage.get("Вера").traits.items()}
    assert traits == {"agility": 8, "vigor": 10, "stealth": 6, "плавание": 8, "знание улиц": 6, "ว่ายน้ำ": 10}
    assert totals(chat.say("/проверка плавания", "Vera", dice={8: [5], 6: [2]})) == [5]
    assert totals(chat.say("/проверка знание улиц", dice={4: [3], 6: [5]})) == [3]


@pytest.mark.parametrize("language", ["en", "ru", "th"])
@pytest.mark.parametrize("command", ["/char", "/npc"])
def test_the_template_works_as_it_is_copied(language, command):
    chat = Chat(language, "savage")
    chat.say_all(chat.say(command).copyable)
    assert all(each.weapons and each.parry == 5 for each in chat.table.savage.characters)


def test_odds_use_the_sheet_and_roll_nothing(chat):
    chat.say("/wound Anna 2")
    assert chat.say("/odds check shooting", dice={}).result == chat.say("/odds s8-2", "Other").result
    assert (
        chat.say("/odds attack vs Bandit1", dice={}).result["chance"]
        == chat.say("/odds s8t7", "Other").result["chance"]
    )
    assert chat.say("/odds damage d6 toughness 5", dice={}).result["chance"] == pytest.approx(1 / 3)
    assert chat.say("/odds resist d4 extra vs 4", "Other", dice={}).result["chance"] == pytest.approx(1 / 4)
    for text in ("support d8", "opposed d8 vs d6", "check 5d8", "attack rof 3 vs Bandit"):
        assert 0 < chat.say(f"/odds {text}", dice={}).result["chance"] < 1
    chat.say("/damage 20 vs Anna", "GM")
    for text in ("soak", "survive"):
        assert 0 < chat.say(f"/odds {text}", dice={}).result["chance"] < 1
    for text in ("support d8", "attack vs Boss", "unshake", "check notice as Boss"):
        refuses(chat, f"/odds {text}", chat.say(f"/{text}").result["error"])
