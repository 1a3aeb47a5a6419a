"""Everything that help, the rules and the manual show must really work."""

import re
from pathlib import Path

import pytest

from bots.chat import notices
from bots.chat.catalogue import REGISTRY
from bots.chat.model.reply import plain_text
from bots.chat.reference import PAGES
from bots.chat.text.translator import translator
from bots.chat.toolkit.vocabulary import SCREEN
from locales import LANGUAGES
from locales.update import template
from tests.support.chat import Chat, buttons_of

everywhere = pytest.mark.parametrize(
    ("language", "game"),
    [pytest.param(code, game, id=f"{code}-{game.id}") for code in LANGUAGES for game in REGISTRY.games.values()],
)


def demo_table(language, game):
    chat, t = Chat(language, game.id), translator(language)
    chat.say_all(t.say(game.demo), t.say("/save sword 1d20+5"), "/roll d6")
    return chat.memory.document


def at(document):
    chat = Chat()
    chat.memory.document = document
    chat.memory.seat_gm("Player")
    return chat


@everywhere
def test_every_help_example_runs(language, game):
    """An example that needs a moment of play, such as a hit to parry, may be refused, but only by the rules."""
    document, t = demo_table(language, game), translator(language)
    for command in [*REGISTRY.general, *game.commands]:
        for example in map(t.say, command.examples):
            request = REGISTRY.find(example.removeprefix("/"))
            assert request.words in (command.words, *command.also) or command.short_form, example
            reply = at(document).say(example, private=command.words is SCREEN)
            assert reply.result.get("error") in (None, "rule"), f"{example}: {plain_text(reply)}"


@everywhere
def test_every_command_has_a_help_page(language, game):
    chat, t = Chat(language, game.id), translator(language)
    for command in [*REGISTRY.general, *game.commands]:
        chat.say_all(f"/help {t.word(command.words)}")
        assert t.say(command.examples[0]) in chat.text


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_command_quoted_in_a_reply_starts_with_a_known_word(language):
    t = translator(language)
    for message in (each for part in template().values() for each in part):
        if isinstance(message.id, str) and message.context is None and "`/" in message.id:
            for quoted in re.findall(r"`/([^`{]+)`", t._translate(message.id)):
                assert REGISTRY.find(quoted) or quoted == "setprivacy" or runs_in_another_game(language, quoted), quoted


def runs_in_another_game(language, line):
    """There any word with a number is a check."""
    return not Chat(language, "other").say(f"/{line}").failed


@everywhere
def test_every_rule_is_found_by_each_of_its_terms_and_can_be_tried(language, game):
    for card in game.rules:
        chat = Chat(language, game.id)
        for term in card.terms.spellings(language):
            shown = chat.say_all(f"/rule {term}")
            offered = [shown.result["rule"], *(button.command.split()[-1] for button in buttons_of(shown))]
            assert card.id in offered, term
        assert chat.say_all(f"/rule {card.id}").result["origins"]
        chat.say_all(buttons_of(chat.last)[0].command)


def test_the_rules_are_all_there():
    ids = [card.id for game in REGISTRY.games.values() for card in game.rules]
    assert len(ids) == len(set(ids))
    assert set(ids) >= {*(f"S{n}" for n in range(1, 35)), *(f"D{n}" for n in range(1, 37))}


@everywhere
@pytest.mark.parametrize("modifier", ["", "-2"])
def test_every_key_of_a_characters_pad_works(language, game, modifier):
    document = demo_table(language, game)
    for page in (1, 2, 3):
        for button in buttons_of(at(document).say_all(f"/pad {page} {modifier}")):
            assert not at(document).say(button.command).failed, button


@pytest.mark.parametrize("language", LANGUAGES)
def test_telegrams_menu_is_one_that_it_accepts(language):
    entries = notices.menu(language)
    assert 10 < len(entries) <= 100
    for name, description in entries:
        assert re.fullmatch("[a-z0-9_]{1,32}", name)
        assert 0 < len(description) <= 256
    short, long = notices.about(language)
    assert len(short) <= 120
    assert len(long) <= 512


@pytest.mark.parametrize("name", PAGES)
def test_the_generated_pages_are_current(name):
    page = Path(__file__).parents[2] / "docs" / f"{name}.md"
    assert page.read_text("utf-8") == PAGES[name]() + "\n", "run `make reference`"
