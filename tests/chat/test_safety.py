"""Random evenings made from the command declarations, so that every new command is played too."""

import random
import re

import pytest

from bots.chat.catalogue import REGISTRY
from bots.chat.text.translator import translator
from engine.table import GameId
from tests.support.chat import Chat, buttons_of, everything_in, games_of

PLAYERS = ("Player", "Player", "Other", "Third", "GM", "GM")
STEPS = 120
HIDDEN = {"savage": "/npc Qzx{} wc vigor d8 parry 4 toughness 6", "deadreign": "/npc Qzx{} hp 9 hf 9"}
VALUES = ("+2", "-2", "+9", "1", "2", "6", "d8", "2d6", "x2")
SPARED = {"forget", "gm", "screen", "lang, language", "start", "swap-table"}
"""These end the evening, or change who is who."""


def options_of(generator, command, t, names):
    for option in generator.sample(command.options, min(len(command.options), generator.choice([0, 0, 1, 2]))):
        sample = t.option(None, option.sample)
        value = generator.choice(names) if sample.isupper() else sample or generator.choice(["", *VALUES])
        yield f"{t.word(option.words)} {'' if option.is_flag else value}" if option.words else value


def line_of(generator, game, t, names):
    """An example from help or a bare command word, with some of the table's names and of the command's options."""
    command = generator.choice(
        [each for each in (*game.commands * 3, *REGISTRY.general) if each.words.english not in SPARED]
    )
    start = generator.choice([*map(t.say, command.examples), t.command(command.words)])
    extra = [generator.choice(names)] if generator.random() < 0.2 else []
    return " ".join([start.partition("#")[0], *extra, *options_of(generator, command, t, names)])


def records(chat):
    return chat.memory.document, list(chat.memory.logged), list(chat.memory.steps)


def evening(game, language, seed):
    generator, t, chat = random.Random(seed), translator(language), Chat(language, game.id, seed)
    chat.say_all(t.say(game.demo))
    chat.say_all("/gm", by="GM")
    chat.say_all("/screen", by="GM", private=True)
    offered = {False: [], True: []}
    for step in range(STEPS):
        by = generator.choice(PLAYERS)
        private, state = by == "GM" and generator.random() < 0.5, chat.table.state(game.id)
        sheets = [*state.characters, *(state.backstage if private else ())]
        names = [f'"{name}"' for each in sheets for name in (each.name, each.group) if name] or ["Nobody"]
        text = line_of(generator, game, t, names)
        if offered[private] and generator.random() < 0.35:
            text = generator.choice(offered[private]).command
        if private and step % 5 == 0:
            text = HIDDEN[game.id].format("abcdefghijklmnopqrstuvwxyz"[step // 5] * 3)
        if (found := REGISTRY.find(text[1:])) and found.words.english in SPARED:
            continue
        before = records(chat)
        reply = chat.say(
            f"{text} #Qzxlabel" if private and "^" not in text and found and REGISTRY.is_check(found.words) else text,
            by,
            private=private,
            keeps_tracker=not private,
        )
        if reply is None or reply.failed:
            assert records(chat) == before, text
        if reply is not None:
            offered[private] = buttons_of(reply) or offered[private]
            yield chat, text, reply, private


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("language", ["en", "ru", "th"])
@pytest.mark.parametrize("game", REGISTRY.games.values(), ids=lambda game: game.id)
def test_an_evening_keeps_its_secrets_and_its_export_is_whole(game, language, seed):
    known = set()
    for chat, text, reply, private in evening(game, language, seed):
        table = chat.table
        known |= {word for each in GameId for sheet in table.state(each).characters for word in secrets_in(sheet.name)}
        assert private or secrets_in(everything_in(reply)) <= known, text
    assert len(chat.memory.steps) > 5
    there = Chat(language)
    there.say_all("/gm", by="GM")
    there.say_all("/screen", *chat.pages("GM", private=True), by="GM", private=True)
    assert games_of(there.table) == games_of(chat.table)
    assert there.table.settings == chat.table.settings


def secrets_in(text):
    return set(re.findall("Qzx[a-z]+", text))
