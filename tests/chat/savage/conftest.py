import pytest

from tests.support.chat import Chat


@pytest.fixture
def chat():
    chat = Chat("en", "savage")
    chat.say_all(
        "/char Anna fighting d8 shooting d8 strength d6 vigor d6 spirit d8 soldier",
        "/weapon sword str+d8",
        "/weapon rifle 2d8 rof 3",
    )
    chat.say_all("/char Boris fighting d6", by="Boris")
    chat.say_all(
        "/gm", "/npc Bandit x3 fighting d6 parry 5 toughness 5", "/npc Boss wildcard fighting d10 strength d10", by="GM"
    )
    return chat


@pytest.fixture
def fight(chat):
    """The order is Anna, Boris, the Bandits, the Boss."""
    chat.say_all("/init", by="GM", cards=["AS", "KS", "QS", "JS"])
    return chat
