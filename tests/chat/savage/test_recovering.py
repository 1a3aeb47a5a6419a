"""What time, rest and injuries do, as it is told."""

import pytest

from bots.chat.model.reply import plain_text
from tests.chat.savage.helpers import labels, refuses


@pytest.fixture
def mage(chat):
    chat.say_all("/char Anna spellcasting d8 healing d8 athletics d8 vigor d8 taunt d8 pp 10")
    return chat


def test_what_time_ends_is_named(fight):
    fight.say_all("/distracted Anna", "/effect Anna luck +1 all 1 round")
    fight.say_all("/round", by="GM", cards=["AH", "KH", "QH", "JH"])
    assert "Anna: no longer luck" in fight.text
    assert "Anna: no longer Distracted" in plain_text(fight.say("/next"))


def test_the_roll_to_survive_offers_the_injury_once(chat):
    chat.say("/wound Anna 4")
    injury = chat.button("Injury", chat.tap("Survive", dice={6: [2, 2]})).command
    assert chat.say(injury, dice={6: [1, 2]}).result["injury"] == "arm"
    refuses(chat, injury, "rule")


def test_a_long_rest_offers_each_of_the_wounded_one_roll(chat):
    chat.say_all("/wound Anna 2", "/rest 5 days", by="GM")
    assert labels(chat.last) == ["Heal naturally: Anna"]
    command = chat.button("Anna").command
    assert chat.say(command, dice={6: [2, 2]}).result["wounds"] == 2
    refuses(chat, command, "rule")


def test_rest_counts_whole_hours(mage):
    mage.say_all("/char Anna pp 0/20")
    assert mage.say("/rest 30 min").result["power_points"] == 0
    assert mage.say("/rest 1 h 90 min").result["power_points"] == 10


def test_the_fall_of_the_last_foe_is_told(fight):
    fight.say_all("/wound Bandit1 1", "/wound Bandit2 1", "/wound Boss 4", "/init", by="GM")
    assert "Q♠ Bandit3" in fight.text
    fight.say_all("/damage 20 vs Bandit3", by="GM", keeps_tracker=True)
    assert "No foe is left standing" in fight.text
    assert "No foe is left standing" in fight.last.tracker.headline
