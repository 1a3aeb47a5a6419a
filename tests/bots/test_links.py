"""Buttons that lead to the private chat or to the web, and what the bot tells a group unasked."""

from urllib.parse import unquote

import pytest

from bots.chat.model.reply import Reply
from bots.store import chats
from tests.fakes.telegram_events import BOT_USERNAME
from tests.support.process import get
from tests.support.served import Served


@pytest.fixture(scope="module")
def bot():
    with Served() as served:
        yield served


def test_on_telegram_a_link_runs_the_page_command_and_no_other(bot):
    group, anna = bot.telegram.group(), bot.telegram.user()
    bot.say(group, anna, "/персонаж Лис")
    assert bot.say(group, anna, "/страница").message.links == [f"https://t.me/{BOT_USERNAME}?start=page"]
    private = bot.telegram.private(anna)
    [link] = bot.say(private, anna, "/start page").message.links
    assert link.startswith("https://taokost.invalid/page/")
    assert "Привет" in bot.say(private, anna, "/start forget").text


def test_on_line_a_link_opens_the_private_chat_with_the_command_typed(bot):
    group, somchai = bot.line.group(), bot.line.user()
    bot.say(group, somchai, "/ตัวละคร แดง hp 20")
    [(_, link)] = bot.say(group, somchai, "/หน้าเว็บ").message.buttons
    assert unquote(link) == "https://line.me/R/oaMessage/@123taoko/?/หน้าเว็บ"
    assert link.isascii()
    targets = [target for _, target in bot.say(bot.line.private(somchai), somchai, "/หน้าเว็บ").message.buttons]
    assert targets[0].startswith("https://taokost.invalid/page/")


def tell(bot, platform, group, text):
    def post(transaction):
        chat = chats.lock(transaction, f"{platform}:{group.id}")
        return bot.service.sender.carriers[platform].tell(chat, Reply(headline=text))

    async def send():
        bot.service.sender.follow(await bot.service.db.write(post))

    bot.run(send())
    bot.settle()


def test_telegram_tells_the_topic_of_the_fight(bot):
    forum, anna = bot.telegram.group(forum=True), bot.telegram.user()
    for topic, text in ((5, "/персонаж Лис"), (7, "/инициатива"), (9, "/лист"), (9, "/бросок к6")):
        bot.say(forum, anna, text, topic=topic)
    tell(bot, "telegram", forum, "news")
    assert (forum.messages[-1].text, forum.messages[-1].topic) == ("news", 7)


def test_line_tells_it_with_the_next_reply(bot):
    group, somchai = bot.line.group(), bot.line.user()
    tell(bot, "line", group, "news")
    assert group.replies == []
    assert bot.say(group, somchai, "/r d1+76").text.startswith("news\n")


def test_the_page_is_served_unless_it_is_off(bot):
    assert get(bot.url, "/page/static/page.css")[0] == 200
    with Served(platforms=["telegram"], page=False) as without:
        assert get(without.url, "/page/static/page.css")[0] == 404
