"""Whom the table waits for, and the answers that wait for them."""

import pytest

from tests.support.chat import Chat, everything_in

MISS = {8: [2], 6: [2]}


def awaited(chat):
    return chat.say("/remind", "GM").result["awaited"]


def test_a_defence_a_soak_and_the_turn_are_awaited_and_each_has_a_button_that_works(fight):
    fight.say_all("/damage 9 vs Boris", by="GM")
    fight.say("/opposed strength as Boss vs Anna", "GM", dice={10: [9], 6: [2]})
    reminder = fight.say("/remind", "GM")
    assert set(reminder.result["awaited"]) == {"Anna", "Boris"}
    for label in ("Resist", "Soak", "Turn"):
        assert not fight.fork().tap(label, "GM", reply=reminder).failed


def test_the_turn_stays_awaited_until_its_last_action(fight):
    fight.say("/attack vs Boss two actions", dice=MISS)
    assert awaited(fight) == ["Anna"]
    fight.say("/attack vs Boss two actions", dice=MISS)
    assert awaited(fight) == ["Boris"]


def test_those_who_lie_in_wait_are_awaited(chat):
    chat.say_all("/init surprised foes -40", by="GM")
    assert awaited(chat) == ["Anna", "Boris"]


@pytest.mark.parametrize("meanwhile", ["/time 2 days", "/rest 1 h", "/check notice as Anna", "/round\n/round\n/end"])
def test_a_soak_waits_through(fight, meanwhile):
    fight.say_all("/damage 9 vs Anna", meanwhile, by="GM")
    assert fight.say("/soak", dice={6: [5, 2]}).result["wounds"] == 0


@pytest.mark.parametrize("action", ["/attack vs Boss", "/defend", "/test taunt vs Boss", "/push Boss"])
def test_a_hero_who_acts_lets_the_soak_go(fight, action):
    fight.say_all("/damage 9 vs Anna", "/round", by="GM")
    fight.say_all(action)
    assert fight.say("/soak").result["error"] == "rule"


def test_a_waiting_soak_moves_with_an_export_and_tells_nothing_of_its_maker(fight):
    fight.say_all("/set hide-cast on", "/weapon Doomfang 4d12 ap 7 heavy as Boss", by="GM")
    fight.say("/attack as Boss vs Anna", "GM", dice={10: [7], 6: [2], 12: [2, 2, 2, 3]})
    fight.say_all("/round", by="GM")
    assert "Doomfang" not in everything_in(fight.say("/export"))
    assert "4d12" not in fight.table.savage.ledger.model_dump_json()
    other = Chat("en")
    other.say_all(*fight.pages())
    assert other.say("/soak Anna", dice={6: [5, 2]}).result["wounds"] == 0
