"""A message that cannot be run gets a few buttons, each of which leads somewhere."""

import pytest

from bots.chat.catalogue import REGISTRY
from bots.chat.model.reply import plain_text
from bots.chat.text.prefixes import unprefixed
from bots.chat.text.translator import translator
from tests.support.chat import Chat, buttons_of, error, everything_in


@pytest.mark.parametrize("command", REGISTRY.commands, ids=lambda command: command.name)
def test_every_command_has_keywords_in_each_script(command):
    assert command.keywords
    assert all(not "".join(command.keywords.spellings(language)).isascii() for language in ("ru", "th"))


@pytest.mark.parametrize(
    ("language", "game", "texts"),
    [
        ("ru", "savage", ["/парирую удар", "/крадусь к двери", "/атака кого-нибудь", "/как работает шок", "/абырвалг"]),
        ("th", "deadreign", ["/เบนนี่", "/ยิงมั่วไปเรื่อยเปื่อย", "/ขอดูเลือดทุกคน", "/ทอบ d20", "/อร่อยจัง"]),
    ],
)
def test_each_button_of_a_miss_works_and_is_of_the_chats_own_game(language, game, texts):
    chat = Chat(language, game)
    chat.say_all(translator(language).say(REGISTRY.games[game].demo))
    for text in texts:
        reply = chat.say(text)
        assert error(reply) in ("syntax", "not_found"), text
        assert 1 <= len(buttons_of(reply)) <= 4, text
        for button in buttons_of(reply):
            assert not REGISTRY.is_foreign(REGISTRY.find(unprefixed(button.command)).words, chat.table.game), button
            tapped = chat.fork().say(button.command)
            assert error(tapped) in (None, "rule") or tapped.headline.endswith("?"), button


def test_a_miss_offers_no_hidden_foe():
    chat = Chat("ru", "savage")
    chat.say_all("/мастер", by="GM")
    chat.say_all("/ширма", "/враг Оборотень драка к8", by="GM", private=True)
    for text in ("/бью оборотня", "/оборотня вижу", "/лист оборотня"):
        assert "Оборотень" not in everything_in(chat.say(text)), text


def test_an_example_names_the_tables_own_characters():
    chat = Chat("en", "savage")
    chat.say_all("/char Vera", "/npc Ghoul")
    assert "Ghoul" in plain_text(chat.say("/rename"))


def test_help_shows_no_example_of_another_game():
    assert "/odds check" in plain_text(Chat("en", "savage").say("/help odds"))
    assert "/odds check" not in plain_text(Chat("en", "deadreign").say("/help odds"))


def test_help_is_true_about_privacy_mode():
    assert "2d6+3 rolls" in plain_text(Chat("en").say("/help"))
    text = plain_text(Chat("en").say("/help", hard_of_hearing=True))
    assert ("Privacy mode" in text, "2d6+3 rolls" in text) == (True, False)
