"""A channel's comments and direct messages, and a link that adds the bot."""

import math

import pytest

from tests.fakes.telegram_events import BOT_USERNAME
from tests.support.database import count


def test_tapped_results_stay_in_the_comments(bot, telegram, group, anna):
    post = telegram.channel_post(group)
    first = bot.say(group, anna, "/pad", reply_to=post)
    bot.tap(bot.tap(first, anna, data="/r d20"), anna, data="/r d6")
    assert [message.thread for message in group.messages] == [post] * 3


def test_a_tapped_result_in_a_plain_group_quotes_nothing(bot, group, anna):
    assert bot.tap(bot.say(group, anna, "/pad"), anna, data="/r d20").message.reply_to is None


def test_results_of_different_posts_are_never_merged(bot, telegram, group, anna):
    first, second = telegram.channel_post(group), telegram.channel_post(group)
    places = [None, first, first, second, None]
    telegram.fail("sendMessage", times=math.inf)
    bot.deliver(*(telegram.message(group, anna, f"/r d6 #in{post}.", reply_to=post) for post in places))
    telegram.heal()
    bot.settle()
    assert [message.thread if message.thread in group.posts else None for message in group.messages] == [
        *(None, first, second, None)
    ]
    assert group.messages[1].text.count(f"in{first}") == 2


def test_the_answer_to_a_deleted_comment_stays_in_the_comments(bot, telegram, group, anna):
    update = telegram.message(group, anna, "/r d20", reply_to=(post := telegram.channel_post(group)))
    group.deleted_messages.add(update["message"]["message_id"])
    assert bot.send(group, update).message.thread == post


def test_a_channels_direct_messages_are_ignored(bot, telegram, group, anna):
    group.direct_messages, before = True, count(bot.database_url, "events")
    assert bot.send(group, *telegram.bot_added(group, anna), telegram.message(group, anna, "/r d20")) is None
    assert count(bot.database_url, "events") == before


@pytest.mark.parametrize("start_first", [False, True])
@pytest.mark.parametrize("payload", [" true", ""])
def test_a_link_that_adds_the_bot_greets_once(bot, telegram, group, anna, payload, start_first):
    start = f"/start@{BOT_USERNAME}{payload}"
    updates = [*telegram.bot_added(group, anna), telegram.message(group, anna, start)]
    bot.send(group, *(reversed(updates) if start_first else updates))
    assert len(group.messages) == 1
    assert bot.say(group, anna, "/start")
    assert bot.say(group, anna, start, date=updates[-1]["message"]["date"] + 60)
