"""Of a foe whose sheet is the GM's, the group sees its name, state and dice, and what they had to beat."""

import pytest

from tests.chat.savage.helpers import labels, refuses
from tests.support.chat import Chat, everything_in

SECRETS = (
    "d12",
    "fangs",
    "crossbow",
    "Dodge",
    "Block",
    "Brawny",
    "Quick",
    "Fearless",
    "Scale",
    "Bolt",
    "77",
    "wounds −",
)


@pytest.fixture
def chat():
    chat = Chat("en", "savage")
    chat.say_all("/char Ann fighting d8 shooting d8 strength d8 spellcasting d8 pp 10\n/weapon bow 2d6 shooting")
    chat.say_all(
        "/gm",
        "/npc Dragon wc fighting d12 vigor d12 spirit d12 smarts d12 spellcasting d12 shooting d12 armor 4 size 4"
        " dodge block brawny quick fearless power bolt pp 77 bennies 77 wounds 1 parry 3 toughness 37",
        "/weapon fangs str+d12 ap 2 as Dragon",
        "/weapon crossbow 2d12 shooting shots 77 as Dragon",
        "/set hide-cast on",
        "/init",
        by="GM",
    )
    return chat


@pytest.mark.parametrize(
    "texts",
    [
        ["/attack as Dragon vs Ann", "/benny", "/fix +1", "/log"],
        ["/shot as Dragon vs Ann", "/reload as Dragon", "/reload as Dragon", "/attack rof 3 as Dragon vs Ann"],
        ["/check notice as Dragon", "/benny", "/bennies", "/bennies Dragon -1", "/tb Dragon 90"],
        ["/damage as Dragon vs Ann", "/damage 45 vs Dragon", "/soak Dragon", "/unshake Dragon", "/heal Dragon 9"],
        ["/cast protection as Dragon", "/maintain as Dragon", "/benny pp as Dragon", "/rest 1 h Dragon", "/end"],
        ["/cast blast cost 90 as Dragon vs Ann", "/fear Dragon", "/defend as Dragon", "/status"],
        ["/opposed fighting as Dragon vs Ann strength", "/test taunt as Dragon vs Ann", "/condition Dragon"],
        ["/moves", "/next", "/moves", "/wound Dragon 9", "/survive Dragon", "/injury Dragon", "/sheet Dragon"],
    ],
    ids=lambda texts: texts[0],
)
def test_nothing_that_the_gm_does_in_the_group_shows_the_sheet(chat, texts):
    for text in texts:
        said = everything_in(chat.say(text, "GM", keeps_tracker=True))
        assert [each for each in (*SECRETS, "Toughness 3", "Parry 3", "Parry 7") if each in said] == [], said


@pytest.mark.parametrize(
    "text",
    [
        *("/attack unarmed vs Dragon gang up 2", "/attack vs Dragon", "/cast bolt vs Dragon", "/cast stun vs Dragon"),
        *("/test taunt vs Dragon", "/test intimidation vs Dragon", "/aid Dragon", "/attack fang vs Dragon"),
        *("/damage 0 vs Dragon", "/opposed strength vs Dragon strength"),
    ],
)
def test_nor_does_anything_that_a_player_does(chat, text):
    for each in (text, "/benny"):
        said = everything_in(chat.say(each))
        assert [secret for secret in SECRETS if secret in said and secret.casefold() not in text] == [], said


@pytest.mark.parametrize("text", ["/check as Dragon", "/cast as Dragon"])
def test_what_is_offered_for_it_would_be_offered_for_any_sheet(chat, text):
    chat.say_all("/npc Rat", by="GM")
    assert labels(chat.say(text, "GM")) == labels(chat.say(text.replace("Dragon", "Rat"), "GM"))


def test_a_player_is_told_the_numbers_that_their_own_rolls_had_to_beat(chat):
    chat.say("/attack unarmed vs Dragon -2", dice={8: [3, 2], 6: [2]})
    assert "against Parry 3" in chat.text and "against Toughness 37" in chat.text
    assert "the GM's figures +2" in chat.text
    assert "37" not in everything_in(chat.say("/damage 5 vs Dragon"))


@pytest.mark.parametrize(
    "text",
    [
        "attack vs Dragon",
        "damage 2d6 vs Dragon",
        "cast bolt vs Dragon",
        "cast entangle vs Dragon",
        "test taunt vs Dragon",
    ],
)
def test_odds_that_would_give_the_figures_away_are_refused(chat, text):
    refuses(chat, f"/odds {text}", "forbidden")
    refuses(chat, "/odds check notice as Dragon", "forbidden", by="GM")
