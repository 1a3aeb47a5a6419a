"""What answers a roll: a Soak, a Benny or a defence."""

from engine.roster import MAX_CHARACTERS
from tests.chat.savage.helpers import labels, refuses, totals
from tests.support.chat import Chat

WOUNDING = {10: [7, 9], 6: [2]}
"""The boss hits Anna for one wound."""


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


def test_bennies_are_given_taken_set_and_come_back_with_the_session(chat):
    chat.say_all("/gb Anna", "/tb Boris 2", "/bennies all +1", "/bennies Boss 0", "/bennies gm -1", by="GM")
    assert chat.last.result == {"bennies": {"Anna": 5, "Boris": 2, "Boss": 0}, "gm": 1, "command": "bennies"}
    assert chat.say_all("/wound Bandit2", "/session", by="GM").result["cleared"] == ["Bandit2"]
    assert chat.say("/bennies").result == {"bennies": {"Anna": 3, "Boris": 3, "Boss": 2}, "gm": 2, "command": "bennies"}


def test_the_names_that_have_bennies_are_bounded():
    chat = Chat("en", "savage")
    chat.say_all("/gb " + " ".join(f"Guest{number}" for number in range(MAX_CHARACTERS)))
    refuses(chat, "/gb Latecomer", "limit")
    assert chat.say("/gb Guest7").result["bennies"]["Guest7"] == 2
