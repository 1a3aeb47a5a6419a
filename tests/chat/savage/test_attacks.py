"""Which weapon, which target, and how many of each."""

from bots.chat.model.reply import plain_text
from tests.chat.savage.helpers import labels, refuses
from tests.support.chat import Chat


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


def test_a_crowd_of_two_hundred_still_shows_what_matters():
    chat = Chat("ru", "savage")
    chat.say_all("/char Анна", "/npc Орк x199 fighting d6")
    assert "Анна: 3 ранения" in plain_text(chat.say("/attack as Орк vs Анна"))
    assert len(chat.say("/status").body) == 3
    refuses(chat, "\n".join(["/damage 3 vs Орк"] * 6), "limit")
    refuses(chat, "/damage 3 vs Орк Орк", "limit")
    refuses(chat, "/attack as Орк area damage 2d6 vs Орк", "limit")
    assert "Орк1: " in plain_text(chat.say("/check notice as Орк"))
