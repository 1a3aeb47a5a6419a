import re
from collections import defaultdict
from string import Formatter

import pytest
from babel.messages.plurals import get_plural

from bots.chat.catalogue import REGISTRY
from bots.chat.dispatch.errors import SHARED_REFUSALS
from bots.chat.parse.options import flag
from bots.chat.text.translator import translator
from bots.chat.text.words import key_of
from engine.errors import Reason
from locales import FOLDER, LANGUAGES, entries, facts
from locales.update import facts_of, template

TRANSLATED = LANGUAGES[1:]
COMMANDS = REGISTRY.commands


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_entry_is_missing_or_stale(language):
    wanted = {(message.context, forms(message.id)) for part in template().values() for message in part}
    assert {(message.context, forms(message.id)) for message in entries(language)} == wanted


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_entry_is_finished_and_keeps_its_placeholders(language):
    for message in entries(language):
        assert not message.fuzzy, message.id
        assert len(forms(message.string)) == (get_plural(language).num_plurals if message.pluralizable else 1), (
            message.id
        )
        for text in forms(message.string):
            assert text, message.id
            assert fields(text) == fields(forms(message.id)[-1]), message.id
            assert text.count("`") % 2 == 0, message.id


@pytest.mark.parametrize(("language", "foreign"), [("ru", "[\u0e00-\u0e7f]"), ("th", "[\u0400-\u04ff]")])
def test_no_catalog_holds_the_others_script(language, foreign):
    assert [message.id for message in entries(language) if re.search(foreign, "".join(message.string))] == []


def test_no_russian_or_thai_in_the_source():
    sources = [path for package in ("bots", "engine", "locales") for path in (FOLDER.parent / package).rglob("*.py")]
    assert [path.name for path in sources if re.search("[\u0400-\u04ff\u0e00-\u0e7f]", path.read_text("utf-8"))] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_copied_facts_are_babels(language):
    assert facts(language) == facts_of(language, LANGUAGES), "run `make catalogs`"


def test_russian_plurals():
    said = [translator("ru").plural("{n} die", "{n} dice", count) for count in (1, 2, 5, 11, 21, 112)]
    assert said == ["1 кость", "2 кости", "5 костей", "11 костей", "21 кость", "112 костей"]


def claimed_twice(all_words):
    claims = defaultdict(set)
    for words in all_words:
        for key in words.keys:
            claims[key].add(words)
    return {key: claimants for key, claimants in claims.items() if len(claimants) > 1}


def test_no_command_word_is_claimed_twice():
    assert claimed_twice(words for command in COMMANDS for words in (command.words, *command.also)) == {}
    for game in REGISTRY.games.values():
        used = [words for command in [*REGISTRY.general, *game.commands] for words in (command.words, *command.also)]
        assert len(used) == len(set(used))


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.words.english)
def test_no_option_word_is_claimed_twice(command):
    """A word may be both a flag and an option with a value, since the value tells them apart."""
    alone = flag(command.words).read
    for takes_value in (True, False):
        options = [option for option in command.options if (option.read is not alone) == takes_value]
        assert claimed_twice(option.words for option in options if option.words) == {}


def test_every_command_word_finds_its_command():
    for spelling, (words, _) in REGISTRY.spellings.items():
        request = REGISTRY.find(spelling.upper())
        assert (request.words, request.rest) == (words, ""), spelling


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_command_has_a_word_in_the_languages_own_script(language):
    lacking = [
        each.words for each in COMMANDS if all(key_of(word).isascii() for word in each.words.spellings(language))
    ]
    assert lacking == []


def test_every_reason_for_a_refusal_has_words():
    worded = {*SHARED_REFUSALS, *REGISTRY.refusals}
    assert {reason for reasons in Reason.__subclasses__() for reason in reasons} == worded
