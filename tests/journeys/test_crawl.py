"""Taps every button that can be reached from the menus, on both platforms' fakes."""

import random
import re
from functools import cache

import pytest

from bots.chat import referee
from bots.chat.catalogue import REGISTRY
from bots.chat.model.reply import plain_text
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
EVERY_LANGUAGE_ON_PURPOSE = "Choose a language"


@cache
def english_sentences(language):
    """Stretches of three words or more that the catalog has other words for."""
    t = translator(language)
    texts = (message.id for message in template() if isinstance(message.id, str) and not message.context)
    stretches = {each for text in texts for each in re.findall(r"[A-Za-z']+(?: [a-z']+){2,}", text)}
    kept = " ".join(t._translate(message.id) for message in template() if isinstance(message.id, str))
    return {each for each in stretches if each not in kept}


def assert_translated(reply, language):
    shown = " ".join([plain_text(reply), *(button.label for button in buttons_of(reply))])
    if EVERY_LANGUAGE_ON_PURPOSE in shown:
        return
    assert reply.language == language
    assert not re.search(r"[{}]|\bNone\b", shown), shown
    assert not any(re.search(script, shown) for other, script in SCRIPTS.items() if other != language), shown
    assert [each for each in english_sentences(language) if each in shown] == []


@pytest.fixture
def replies(monkeypatch):
    """What the referee said, which tells an error from an answer and what each button will send."""
    said, answer = [], referee.answer

    def watched(*arguments):
        said.append(answer(*arguments))
        return said[-1]

    monkeypatch.setattr(referee, "answer", watched)
    return said


@pytest.mark.parametrize("game", REGISTRY.games)
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("platform", ["telegram", "line"])
def test_no_button_leads_to_an_error_or_to_untranslated_text(platform, language, game, replies):
    """Each button is tapped once, in a new chat where the last menu and the taps since have just been played.

    `/start` leads on to the other languages' menus, and those are left to their own crawls.
    """
    with Served(platforms=[platform], source=RandomSource(random.Random(1))) as bot:
        fake = getattr(bot, platform)
        user, table = fake.user("Kim"), Chat(language, game).memory.document
        waiting, tapped = [(root, ()) for root in ("/start", "/pad", "/help", "/rule")], set()
        while waiting:
            menu, path = waiting.pop(0)
            chat, bot.service.source = fake.group(), RandomSource(random.Random(1))
            seat(bot, f"{platform}:{chat.id}", table)
            seen = bot.say(chat, user, menu)
            for button in path:
                seen = bot.tap(seen, user, button.label)
            reply = replies[-1]
            assert not reply.failed, (menu, path, seen.text)
            assert seen.labels == [button.label for button in buttons_of(reply)], (menu, path)
            touring = REGISTRY.find(menu[1:]).words is vocabulary.START
            assert_translated(reply, reply.language if touring else language)
            if reply.panel and path:
                menu, path = path[-1].command, ()
                if reply.language != language and REGISTRY.find(menu[1:]).words is not vocabulary.START:
                    continue
            for button in buttons_of(reply):
                if (move := button.command.partition(" ^")[0]) not in tapped:
                    tapped.add(move)
                    waiting.append((menu, (*path, button)))
    assert len(tapped) > 100


def seat(bot, address, document):
    bot.run(bot.service.db.write(lambda transaction: StoredMemory(chats.lock(transaction, address)).save(document)))
