"""A group that becomes a supergroup, whenever the bot comes to hear of it."""

import math

import pytest

from bots.service import sender
from tests.support.database import count, query
from tests.support.served import Served, eventually


@pytest.fixture
def bot(database_url, monkeypatch):
    monkeypatch.setattr(sender, "LONGEST_RETRY_SECONDS", 0.05)
    with Served(database_url, platforms=["telegram"], telegram_language="en") as served:
        yield served


@pytest.fixture
def old(bot, anna):
    group = bot.telegram.group(supergroup=False)
    bot.say(group, anna, "/char Elder\n/r d20 #before")
    return group


def test_a_move_that_was_never_told_is_found_at_the_start(bot, telegram, anna, old):
    left, supergroup = telegram.group(supergroup=False), telegram.group()
    for group in (left, supergroup):
        bot.say(group, anna, "/r d20")
    bot.stop()
    left.kicked = True
    new, _ = telegram.migrate(old, anna)
    telegram.fail("getChatMemberCount", 502, times=2)
    bot.start()
    eventually(lambda: query(bot.database_url, "SELECT id FROM chats WHERE moved_to IS NOT NULL"))
    assert "Elder" in bot.say(new, anna, "/sheet").text
    assert {call.chat for call in telegram.calls_of("getChatMemberCount")} == {old.id, left.id}


def test_a_late_notice_keeps_both_tables_whole_as_two_campaigns(bot, telegram, anna, boris, old):
    bot.say(old, boris, "/gm")
    new, notices = telegram.migrate(old, anna)
    bot.say(new, anna, "/gm\n/char Younger\n/r d20 #since")
    told = bot.send(new, *notices)
    assert told.text.count("Elder") == told.text.count("Younger") == 1
    assert "Younger" in bot.say(new, anna, "/sheet").text
    assert bot.tap(told, telegram.user(), "earlier").alert
    assert "Elder" in bot.tap(told, anna, "earlier").text
    log = bot.say(new, anna, "/log").text
    assert ("before" in log, "since" in log, "Elder" in bot.say(new, anna, "/sheet").text) == (True, False, True)
    assert "Younger" in bot.say(new, boris, "/campaign main").text
    assert "since" in bot.say(new, anna, "/log").text
    bot.say(new, anna, "/undo")
    assert "Younger" not in bot.say(new, anna, "/status").text


def test_a_few_rolls_give_way_to_the_campaign_and_are_kept_until_forgotten(bot, telegram, anna, old):
    new, notices = telegram.migrate(old, anna)
    bot.say(new, anna, "/r d20 #since")
    assert "earlier" in bot.send(new, *notices).text
    assert "Elder" in bot.say(new, anna, "/sheet").text
    assert count(bot.database_url, "rolls") == 2
    bot.say(new, anna, "/forget all yes")
    assert query(bot.database_url, "SELECT id FROM chats WHERE document IS NOT NULL") == []
    assert (count(bot.database_url, "rolls"), count(bot.database_url, "parts")) == (0, 0)


def test_every_campaign_moves_with_its_group(bot, telegram, anna, old):
    bot.say(old, anna, "/campaign new Pirates")
    bot.say(old, anna, "/char Sailor")
    new, notices = telegram.migrate(old, anna)
    assert bot.send(new, *notices) is None
    assert "Sailor" in bot.say(new, anna, "/sheet").text
    assert "Elder" in bot.say(new, anna, "/campaign main").text


def test_a_timely_move_says_nothing_and_welcomes_nobody(bot, telegram, anna, old):
    new, notices = telegram.migrate(old, anna)
    assert bot.send(new, *notices, telegram.bot_status(new, anna, "left", "member")) is None
    assert "Elder" in bot.say(new, anna, "/sheet").text


def test_a_reply_that_is_on_its_way_during_the_move_is_posted_once(bot, telegram, anna, old):
    new, notices = telegram.migrate(old, anna)
    telegram.latency = 0.2
    bot.send(new, telegram.message(new, anna, "/r d20 #in flight"), *notices)
    bot.say(new, anna, "/r d20")
    assert sum(each.text.count("in flight") for each in new.messages) == 1


def test_unsent_replies_of_both_addresses_arrive(bot, telegram, anna, old):
    telegram.fail("sendMessage", times=math.inf)
    bot.deliver(telegram.message(old, anna, "/r d20 #first"))
    new, notices = telegram.migrate(old, anna)
    bot.deliver(telegram.message(new, anna, "/r d20 #second"), *notices)
    telegram.heal()
    telegram.wait(lambda: all(any(word in each.text for each in new.messages) for word in ("first", "second")))
