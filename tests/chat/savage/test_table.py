"""Savage Worlds as it is typed and tapped."""

import pytest

from bots.chat.model.reply import plain_text
from engine.roster import MAX_CHARACTERS
from tests.chat.savage.helpers import labels, refuses, totals
from tests.support.chat import Chat

WOUNDING = {10: [7, 9], 6: [2]}
"""The boss hits Anna for one wound."""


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


def test_the_first_fitting_weapon_is_used_and_a_name_alone_takes_another_in_hand(chat):
    miss = {8: [2], 6: [2]}
    assert "sword" in chat.say("/attack vs Bandit1", dice=miss).caption
    assert "rifle" in chat.say("/выстрел по Bandit1", dice=miss).caption
    assert "bare hands" in chat.say("/attack unarmed vs 1", dice=miss).caption
    chat.say_all("/weapon rifle", "/weapon rifle 2d10")
    assert "rifle · Shooting" in chat.say("/attack vs Bandit 1", dice=miss).caption


def test_a_group_as_a_target_is_asked_about_unless_there_are_dice_to_spread(chat):
    assert labels(refuses(chat, "/attack vs Bandit", "not_found")) == ["Bandit1", "Bandit2", "Bandit3"]
    reply = chat.say("/attack rof 2 vs Bandit", dice={8: [7, 6, 1, 1, 1, 1], 6: [2]})
    assert [each["target"] for each in reply.result["damage"]] == ["Bandit1", "Bandit2"]


def test_an_attack_needs_no_sheet_and_no_sender():
    reply = Chat().say("/attack d8 parry 6 damage 2d6 +1 toughness 5", None, dice={8: [5], 6: [2, 4, 5]})
    assert reply.result["damage"] == [{"total": 9, "shaken": True, "wounds": 1, "target": None}]


def test_a_turn_offers_each_standing_enemy_and_each_button_works_once(fight):
    prompt = fight.last
    assert labels(prompt) == ["⚔ Bandit1", "⚔ Bandit2", "⚔ Bandit3", "⚔ Boss", "Next", "Hold", "Other moves…"]
    refuses(fight, fight.button("Bandit2", prompt).command, "forbidden", by="Boris")
    assert fight.tap("Bandit2", reply=prompt, dice={8: [5, 7], 6: [2, 3]}).result["damage"][0]["wounds"] == 1
    refuses(fight, fight.button("Bandit1", prompt).command, "rule")
    refuses(fight, fight.button("Next", prompt).command, "rule", by="GM")
    refuses(fight, "/next", "forbidden", by="Vera")
    assert "⚔ Bandit2" not in labels(fight.say("/next", "Boris"))


def test_a_fight_remembers_the_target_and_an_attack_moves_the_marker(fight):
    assert "Boss" in labels(refuses(fight, "/attack", "not_found", by="Boris"))
    fight.tap("Bandit3", "Boris", dice={6: [2, 2]})
    assert "Bandit3" in fight.say("/attack", "Boris", dice={6: [2, 2]}).caption
    assert fight.say("/next", "Boris").result["turn"] == "Anna"
    assert fight.say("/next").result["turn"] == "Bandit"
    assert totals(fight.say("/attack vs Anna Boris", "GM", dice={6: [2, 3, 4]})) == [2, 3, 4]


def test_the_shaken_are_offered_the_spirit_roll_once_and_then_the_benny(fight):
    fight.say("/damage 5 vs Anna", "GM")
    assert labels(fight.say("/init"))[-3:] == ["Spirit roll", "Benny: unshake", "Next"]
    assert labels(fight.tap("Spirit", dice={8: [2], 6: [2]})) == ["Benny: unshake", "± Fix", "Next"]
    assert "⚔ Boss" in labels(fight.tap("Benny"))


def test_a_groups_button_leaves_those_who_stay_shaken_out_of_the_attack(fight):
    fight.say_all("/damage 5 vs Bandit2", "/next", "/next", by="GM")
    assert totals(fight.tap("Anna", "GM", dice={4: [2], 6: [2, 3]})) == [2, 3]


def test_a_soak_button_answers_its_own_blow_and_the_word_the_oldest(chat):
    chat.say("/attack as Boss vs Anna", "GM", dice=WOUNDING)
    second = chat.say("/damage 13 vs Anna", "GM")
    refuses(chat, chat.button("Soak", second).command, "forbidden", by="Boris")
    assert chat.tap("Soak", reply=second, dice={6: [4, 2]}).result["wounds"] == 3
    refuses(chat, chat.button("Soak", second).command, "rule")
    assert chat.say("/soak", dice={6: [4, 2]}).result["wounds"] == 1


def test_a_benny_after_a_hit_is_for_the_damage_unless_it_says_attack(chat):
    hit = chat.say("/attack as Boss vs Anna", "GM", dice=WOUNDING)
    refuses(chat, chat.button("Benny: damage", hit).command, "forbidden")
    assert chat.say("/benny", "GM", dice={10: [10, 3]}).result["damage"][0]["wounds"] == 2
    refuses(chat, chat.button("Benny: damage", hit).command, "rule", by="GM")
    assert chat.say("/benny attack", "GM", dice={10: [10, 1, 2], 6: [2, 1]}).result["damage"][0]["total"] == 3
    assert chat.say("/sheet").result["wounds"] == 0


def test_another_player_cannot_spend_a_benny_on_a_roll_even_with_no_gm():
    chat = Chat("en", "savage")
    chat.say("/check d8", dice={8: [2], 6: [2]})
    refuses(chat, chat.button("Benny").command, "forbidden", by="Other")


def test_after_a_check_for_all_each_player_rerolls_their_own(chat):
    assert totals(chat.say("/check notice all", "GM", dice={4: [2, 3], 6: [2, 2]})) == [2, 3]
    assert labels(refuses(chat, "/benny", "not_found", by="GM")) == ["Anna · 2", "Boris · 3"]
    assert totals(chat.say("/benny", "Boris", dice={4: [2], 6: [5]})) == [5]
    assert chat.say("/bennies").result["bennies"] == {"Anna": 3, "Boris": 2, "Boss": 2}


def test_a_named_defender_answers_by_a_button_of_their_own(chat):
    first = chat.say("/opposed stealth vs Boris", dice={4: [3], 6: [5]})
    second = chat.tap("Benny", dice={4: [4, 2], 6: [2]})
    refuses(chat, chat.button("Notice", first).command, "rule", by="Boris")
    refuses(chat, chat.button("Notice", second).command, "forbidden")
    assert chat.tap("Notice", "Boris", reply=second, dice={4: [3], 6: [5]}).result["winner"] == "attacker"
    refuses(chat, "/benny", "rule")


def test_a_fight_of_bare_names_with_the_short_commands():
    chat = Chat("en", "savage")
    assert (
        chat.say("!di Huey -q Dewey -lq Louie -h", cards=["2S", "9S", "KS", "3S", "AS", "4S"]).result["turn"] == "Dewey"
    )
    assert chat.tap("Hold").result["turn"] == "Huey"
    assert chat.say("!di Donald", cards=["5S"]).result["order"] == ["Dewey", "Huey", "Donald", "Louie"]
    assert chat.say("/drop lou").result["order"] == ["Dewey", "Huey", "Donald"]
    assert chat.say("!rd", cards=["6S", "7S"]).result["order"] == ["Donald", "Huey", "Dewey"]
    assert chat.tap("Act now").result["turn"] == "Dewey"
    assert chat.say("/end").result == {"round": 2, "order": [], "turn": None}


def test_bennies_are_given_taken_set_and_come_back_with_the_session(chat):
    chat.say_all("/gb Anna", "/tb Boris 2", "/bennies all +1", "/bennies Boss 0", "/bennies gm -1", by="GM")
    assert chat.last.result == {"bennies": {"Anna": 5, "Boris": 2, "Boss": 0}, "gm": 1}
    assert chat.say_all("/wound Bandit2", "/session", by="GM").result["cleared"] == ["Bandit2"]
    assert chat.say("/bennies").result == {"bennies": {"Anna": 3, "Boris": 3, "Boss": 2}, "gm": 2}


def test_the_names_that_have_bennies_are_bounded():
    chat = Chat("en", "savage")
    chat.say_all("/gb " + " ".join(f"Guest{number}" for number in range(MAX_CHARACTERS)))
    refuses(chat, "/gb Latecomer", "limit")
    assert chat.say("/gb Guest7").result["bennies"]["Guest7"] == 2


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


def test_a_crowd_of_two_hundred_still_shows_what_matters():
    chat = Chat("ru", "savage")
    chat.say_all("/char Анна", "/npc Орк x199 fighting d6")
    assert "Анна: 3 ранения" in plain_text(chat.say("/attack as Орк vs Анна"))
    assert len(chat.say("/status").body) == 3
    refuses(chat, "\n".join(["/damage 3 vs Орк"] * 6), "limit")
    refuses(chat, "/damage 3 vs Орк Орк", "limit")
    assert "Орк1: " in plain_text(chat.say("/check notice as Орк"))
