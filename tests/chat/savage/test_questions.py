"""What the commands refuse and ask, and that each roll has its odds, its fix and its Benny."""

import pytest

from bots.chat.model.reply import plain_text
from tests.chat.savage.helpers import refuses, totals
from tests.support.chat import buttons_of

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
        *("/attack vs Boss wild", "/cast boost", "/cast bolt vs Bandit", "/test taunt", "/rest"),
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
