"""The campaign's commands as they are typed: their questions, their refusals, their odds and their Bennies."""

import pytest

from bots.chat.catalogue import REGISTRY
from bots.chat.model.reply import plain_text
from bots.chat.text.translator import translator
from engine.table import GameId
from tests.chat.savage.helpers import labels, refuses, totals
from tests.support.chat import Chat, buttons_of

FAIL = {8: [2], 6: [2]}


@pytest.fixture
def mage(chat):
    chat.say_all("/char Anna spellcasting d8 healing d8 athletics d8 vigor d8 taunt d8 pp 10")
    return chat


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("/attack vs Boss desperate 3", "rule"),
        ("/attack vs Boss head limb", "syntax"),
        ("/attack rifle vs Boss wild attack", "rule"),
        ("/attack vs Boss frenzy", "rule"),
        ("/attack vs Boss benny", "rule"),
        ("/cast fireworks vs Boss", "syntax"),
        ("/cast bolt vs Boss cost 11", "rule"),
        ("/cast bolt melee vs Boss", "syntax"),
        ("/maintain", "rule"),
        ("/power bolt cost 0", "forbidden"),
        ("/power flame", "syntax"),
        ("/effect Anna +1 notice", "syntax"),
        ("/effect Boss curse -1 all", "forbidden"),
        ("/effect Anna blessing off", "not_found"),
        ("/prone Boris", "forbidden"),
        ("/test taunt vs Boss distracted vulnerable", "syntax"),
        ("/instead vulnerable", "rule"),
        ("/unstun", "rule"),
        ("/escape", "rule"),
        ("/reload", "rule"),
        ("/aid Boris", "rule"),
        ("/rest 0 h", "rule"),
        ("/fear all", "forbidden"),
        ("/fear table -2", "syntax"),
        ("/task 6", "syntax"),
        ("/task 6 4", "forbidden"),
        ("/task notice", "rule"),
        ("/benny card", "rule"),
        ("/benny pp", "rule"),
        ("/benny card pp", "syntax"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(mage, text, kind):
    refuses(mage, text, kind)


@pytest.mark.parametrize(
    "text",
    [
        *("/attack vs Boss wild", "/cast boost", "/cast bolt vs Bandit", "/test taunt", "/test taunt Boss", "/rest"),
        *("/effect Anna blessing +1", "/check d8 dark -2"),
    ],
)
def test_every_answer_that_a_question_offers_works(mage, text):
    document, question = mage.memory.document, mage.say(text)
    assert question.failed and buttons_of(question), plain_text(question)
    for button in buttons_of(question):
        mage.memory.document = document
        mage.say_all(button.command)


@pytest.mark.parametrize(
    ("before", "text"),
    [
        ("/stunned Anna", "unstun +2"),
        ("/entangled Anna", "escape"),
        ("/wound Boris 1", "aid Boris no kit"),
        ("/wound Anna 1", "recover"),
        ("/distracted Anna", "fear"),
        ("/vulnerable Boss", "cast entangle vs Boss -2"),
        ("/vulnerable Boss", "cast bolt vs Boss -2"),
        ("/prone Anna", "test taunt vs Boss"),
        ("/task 9 3", "task taunt"),
    ],
)
def test_each_roll_has_odds_a_fix_and_a_benny(mage, before, text):
    mage.say_all(before, by="GM", **({"cards": ["AS", "KS"]} if "task" in before else {}))
    assert 0 < mage.say(f"/odds {text}", dice={}).result["chance"] < 1

    def total(reply):
        return reply.result.get("attacker") if "test" in text else totals(reply)[0]

    first = total(mage.say(f"/{text}", dice=FAIL))
    assert total(mage.say("/fix -1", dice={})) == first - 1
    assert total(mage.say("/benny", dice={8: [3], 6: [2]})) == first
    assert mage.table.savage.get("Anna").bennies == 2


def test_a_benny_with_a_number_asks_and_each_reading_works(chat):
    chat.say("/check spirit", dice=FAIL)
    question = refuses(chat, "/benny +2", "syntax")
    assert totals(chat.tap("Reroll", reply=question, dice=FAIL)) == [4]
    assert chat.tap("Bennies", reply=question).headline == "🍀 Anna: Bennies 2 → 4"
    chat.say("/benny free", dice=FAIL)
    assert chat.table.savage.get("Anna").bennies == 4


def test_a_tests_button_swaps_the_condition_once(mage):
    swap = mage.button("Vulnerable", mage.say("/test taunt vs Bandit1", dice={8: [5], 6: [2], 4: [2]})).command
    refuses(mage, swap, "forbidden", by="Boris")
    mage.say_all(swap)
    refuses(mage, swap, "rule")
    assert mage.table.savage.get("Bandit1").statuses == ["vulnerable"]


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
