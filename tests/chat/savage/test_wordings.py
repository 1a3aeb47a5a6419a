"""The ways in which this game's things are named in a command."""

import pytest

from bots.chat.catalogue import REGISTRY
from bots.chat.text.translator import translator
from engine.table import GameId
from tests.chat.savage.helpers import refuses, totals
from tests.support.chat import Chat

FAIL = {8: [2], 6: [2]}


@pytest.fixture
def mage(chat):
    chat.say_all("/char Anna spellcasting d8 healing d8 athletics d8 vigor d8 taunt d8 pp 10")
    return chat


def test_a_hero_may_be_called_what_a_skill_is():
    chat = Chat("ru", "savage")
    chat.say_all("/персонаж Вера внимание к8")
    assert totals(chat.say("/проверка Вера внимание", dice={8: [5], 6: [2]})) == [5]


@pytest.mark.parametrize("language", ["en", "ru", "th"])
def test_every_example_is_read(language):
    game, t = REGISTRY.games[GameId.SAVAGE], translator(language)
    chat = Chat(language, "savage")
    chat.say_all(t.say(game.demo))
    document = chat.memory.document
    for example in (t.say(each) for command in game.commands for each in command.examples):
        chat.memory.document = document
        assert chat.say(example).result.get("error") in (None, "rule"), f"{example}: {chat.text}"


@pytest.mark.parametrize(
    ("name", "edge"),
    [
        ("improved attractive", "very_attractive"),
        ("improved luck", "great_luck"),
        ("improved tough as nails", "tougher_than_nails"),
        ("improved resilient", "very_resilient"),
        ("Rock and Roll!", "rock_and_roll"),
    ],
)
def test_an_edge_goes_by_its_other_names(chat, name, edge):
    assert chat.say(f"/char Anna {name}").result["edges"][-1] == edge


def test_dead_shot_and_mighty_blow_each_double_once_a_round(chat):
    chat.say_all("/char Anna dead shot mighty blow")
    chat.say_all("/npc Boss parry 6 toughness 90", by="GM")
    chat.say_all("/init", by="GM", cards=["JK", "KS", "QS", "JS"])
    blow, shot = ("/attack sword vs Boss", {8: [4, 3], 6: [1, 3]}), ("/attack rifle vs Boss", {8: [4, 3, 3], 6: [1]})
    dealt = [chat.say(text, dice=dice).result["damage"][0]["total"] for text, dice in (blow, shot, blow, shot)]
    assert dealt == [16, 16, 8, 8]


def test_a_blade_named_with_athletics_is_thrown(chat):
    chat.say_all("/npc Boss parry 20", by="GM")
    reply = chat.say("/attack athletics sword vs Boss", dice={4: [3], 6: [4, 1], 8: [1]})
    assert reply.result["rolls"][0]["success"]


@pytest.mark.parametrize("said", ["+2 to hit +1 to damage", "+1 to damage +2 to hit", "+2 к атаке +1 к урону"])
def test_a_modifier_may_say_that_it_is_to_hit(chat, said):
    reply = chat.say(f"/attack sword vs Boss {said}", dice={8: [5, 1], 6: [1, 1]})
    assert (totals(reply), reply.result["damage"][0]["total"]) == ([7], 3)


@pytest.mark.parametrize("text", ["/shooting at Boss +1", "/shooting +1 vs Boss", "/стрельба +1 по Boss"])
def test_a_foe_named_after_the_trait_is_not_taken_for_the_roller(chat, text):
    asked = refuses(chat, text, "syntax")
    assert totals(chat.tap("my roll", reply=asked, dice=FAIL)) == [3]
    assert totals(chat.tap("Boss", reply=asked, dice=FAIL)) == [3]
    assert "Anna → Boss · rifle" in chat.text


def test_the_gm_still_names_who_rolls_with_no_word_before_it(chat):
    assert totals(chat.say("/check fighting Boss", by="GM", dice={10: [7], 6: [1]})) == [7]


def test_defending_is_a_command_like_the_other_conditions(chat):
    assert chat.say("/defending Anna").result["conditions"] == ["defending"]
    assert chat.say("/defending Anna off").result["conditions"] == []
