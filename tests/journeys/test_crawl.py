"""Taps every button that can be reached from the menus, and the longest of each kind on both platforms' fakes."""

import random
import re
from collections import defaultdict
from functools import cache
from typing import NamedTuple

import pytest

from bots.chat import referee
from bots.chat.catalogue import REGISTRY
from bots.chat.model.reply import Reply, plain_text
from bots.chat.text.translator import translator
from bots.chat.toolkit import vocabulary
from bots.store import chats
from bots.store.memory import StoredMemory
from engine.dice import RandomSource
from locales import LANGUAGES
from locales.update import template
from tests.support.chat import Chat, buttons_of
from tests.support.served import Served

SCRIPTS = {"ru": "[\u0400-\u04ff]", "th": "[\u0e00-\u0e7f]"}
DEEPEST_ON_A_PLATFORM = 3


@cache
def source_messages():
    return [each for part in template().values() for each in part]


@cache
def english_sentences(language):
    """Stretches of three words or more that the catalog has other words for."""
    t = translator(language)
    messages = source_messages()
    texts = (message.id for message in messages if isinstance(message.id, str) and not message.context)
    stretches = {each for text in texts for each in re.findall(r"[A-Za-z']+(?: [a-z']+){2,}", text)}
    kept = " ".join(t._translate(message.id) for message in messages if isinstance(message.id, str))
    return {each for each in stretches if each not in kept}


def assert_translated(reply, language):
    labels = (button.label for button in buttons_of(reply) if button.command.split()[-1] not in LANGUAGES)
    shown = " ".join([plain_text(reply), *labels])
    assert reply.language == language
    assert not re.search(r"[{}]|\bNone\b(?! yet)", shown), shown
    assert not any(re.search(script, shown) for other, script in SCRIPTS.items() if other != language), shown
    assert [each for each in english_sentences(language) if each in shown] == []


@pytest.fixture(scope="module")
def bot():
    with Served() as served:
        yield served


@pytest.fixture
def replies(monkeypatch):
    """What the referee said, which tells an error from an answer and what each button will send."""
    said, answer = [], referee.answer

    def watched(incoming, memory, *arguments):
        reply = answer(incoming, memory, *arguments)
        if isinstance(memory, StoredMemory):  # Not a trial of whether an old button still works.
            said.append(reply)
        return reply

    monkeypatch.setattr(referee, "answer", watched)
    return said


def is_refused(reply):
    """As against a question, such as at whom, that another tap answers."""
    return reply.failed and not (reply.headline.endswith("?") and reply.buttons)


def word_of(command):
    return REGISTRY.find(command[1:]).words


class Tap(NamedTuple):
    """A menu, the buttons tapped since, and what the last of them led to."""

    menu: str
    path: tuple
    reply: Reply


def crawl(language, game):
    """Each button is tapped once, in a copy of the chat as it was when the button was offered.

    `/start` leads on to the other languages' menus, and those are left to their own crawls.
    """
    start, taps, tapped = Chat(language, game), [], set()
    waiting = [(start, root, ()) for root in ("/start", "/pad", "/help", "/rule")]
    for before, menu, path in waiting:
        chat = before.fork()
        reply = chat.say(path[-1].command if path else menu, "Kim")
        taps.append(Tap(menu, path, reply))
        if reply.language != language and word_of(path[-1].command) is not vocabulary.START:
            continue
        for button in buttons_of(reply):
            if (move := button.command.partition(" ^")[0]) not in tapped or word_of(move) is vocabulary.HELP:
                if button.command not in tapped:
                    waiting.append((chat, menu, (*path, button)))
                tapped |= {move, button.command}
    return taps


@pytest.mark.parametrize("game", REGISTRY.games)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_button_works_is_translated_and_is_shown_by_each_platform(language, game, bot, replies):
    taps = crawl(language, game)
    assert [(menu, path[-2:], plain_text(reply)) for menu, path, reply in taps if is_refused(reply)] == []
    for menu, _, reply in taps:
        assert_translated(reply, reply.language if word_of(menu) is vocabulary.START else language)
    assert len(taps) > 100
    for platform in ("telegram", "line"):
        tap_through(bot, platform, Chat(language, game).memory.document, heaviest(taps), replies)


def heaviest(taps):
    """For each command: the longest button that sends it, and the one that leads to the most buttons."""
    kinds = defaultdict(list)
    for tap in taps:
        if 0 < len(tap.path) <= DEEPEST_ON_A_PLATFORM:
            kinds[word_of(tap.path[-1].command)].append(tap)
    weights = (lambda tap: len(tap.path[-1].command.encode()), lambda tap: len(repr(tap.reply.buttons).encode()))
    return {(tap.menu, tap.path) for kind in kinds.values() for tap in (max(kind, key=each) for each in weights)}


def tap_through(bot, platform, table, paths, replies):
    fake = getattr(bot, platform)
    user = fake.user("Kim")
    for menu, path in sorted(paths, key=repr):
        chat = fake.group()
        seat(bot, f"{platform}:{chat.id}", table)
        seen = bot.say(chat, user, menu)
        for button in path:
            bot.service.source = RandomSource(random.Random(0))
            seen = bot.tap(seen, user, button.label)
            assert not is_refused(replies[-1]), (menu, path, seen.text)
            assert seen.labels == [each.label for each in buttons_of(replies[-1])], (menu, path)


def seat(bot, address, document):
    bot.run(bot.service.db.write(lambda transaction: StoredMemory(chats.lock(transaction, address)).save(document, {})))
