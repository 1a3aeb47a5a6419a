"""Whose turn it is, and what its buttons do."""

from tests.chat.savage.helpers import labels, refuses, totals
from tests.support.chat import Chat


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
    assert chat.say("/end").result.items() >= {"round": 2, "order": [], "turn": None, "command": "end"}.items()
