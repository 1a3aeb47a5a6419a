"""What the bot says of itself in a group, in whatever order Telegram tells of its joining and its rights."""

import pytest

from tests.fakes.telegram import FakeTelegram
from tests.fakes.telegram_events import BOT, BOT_USERNAME
from tests.support.served import Served

WARNING, GREETING, THANKS = "/setprivacy", "Привет", "спасибо"
PIN_LINK = f"https://t.me/{BOT_USERNAME}?startgroup=play&admin=pin_messages"


@pytest.fixture
def privacy(telegram, monkeypatch):
    monkeypatch.setattr(telegram, "privacy", True)


def joining(telegram, group, user, status):
    return [
        telegram.bot_status(group, user, "left", status),
        telegram.message(group, user, new_chat_members=[BOT]),
        telegram.message(group, user, f"/start@{BOT_USERNAME} play"),
    ]


@pytest.mark.parametrize("order", [(0, 1, 2), (1, 2, 0), (2, 0, 1)])
@pytest.mark.parametrize(("privacy", "status"), [(False, "member"), (True, "member"), (True, "administrator")])
def test_one_greeting_that_is_true(bot, telegram, group, anna, monkeypatch, privacy, status, order):
    monkeypatch.setattr(telegram, "privacy", privacy)
    events = joining(telegram, group, anna, status)
    bot.send(group, *(events[each] for each in order))
    [greeting], deaf = group.messages, privacy and status == "member"
    assert GREETING in greeting.text
    assert (WARNING in greeting.text, f"/roll@{BOT_USERNAME} 2к6+3" in greeting.text) == (deaf, deaf)
    assert ("просто 2к6+3" in greeting.text) != deaf
    assert greeting.links == ([] if status == "administrator" else [PIN_LINK])


@pytest.mark.usefixtures("privacy")
@pytest.mark.parametrize("asked", ["/start", "/help"])
def test_the_warning_lasts_until_the_bot_is_an_admin(bot, telegram, group, anna, asked):
    assert WARNING in bot.say(group, anna, asked).text
    assert WARNING not in bot.say(telegram.private(anna), anna, asked).text
    assert THANKS in bot.send(group, telegram.bot_status(group, anna, "member", "administrator")).text
    assert WARNING not in bot.say(group, anna, asked).text
    assert bot.send(group, telegram.bot_status(group, anna, "administrator", "member")) is None
    assert THANKS in bot.send(group, telegram.bot_status(group, anna, "member", "administrator")).text


@pytest.mark.usefixtures("privacy")
def test_turning_privacy_off_counts_once_the_bot_is_added_again(bot, telegram, group, anna):
    bot.send(group, *telegram.bot_added(group, anna))
    telegram.privacy = False
    assert WARNING in bot.say(group, anna, "/start").text
    bot.send(group, telegram.bot_kicked(group, anna))
    assert WARNING not in bot.send(group, *joining(telegram, group, anna, "member")[::-1]).text


@pytest.mark.usefixtures("privacy")
def test_a_link_that_adds_and_then_promotes_takes_its_warning_back(bot, telegram, group, anna):
    bot.send(group, *telegram.bot_added(group, anna))
    promoted = telegram.bot_status(group, anna, "member", "administrator")
    bot.send(group, promoted, telegram.message(group, anna, f"/start@{BOT_USERNAME} play"))
    assert [(WARNING in each.text, THANKS in each.text) for each in group.messages] == [(True, False), (False, True)]


def test_a_hint_advises_a_roll_that_would_arrive():
    with FakeTelegram(privacy=True) as telegram, Served(platforms=["telegram"], telegram=telegram) as bot:
        assert f"/roll@{BOT_USERNAME} 2к6+3" in bot.say(telegram.group(), telegram.user(), f"@{BOT_USERNAME}").text


def test_a_fight_is_pinned_when_the_right_arrives(bot, telegram, group, anna):
    group.may_pin = False
    bot.say(group, anna, "/персонаж Лис\n/враг Волк\n/инициатива")
    [tracker] = [each for each in group.messages if each.quiet]
    bot.say(group, anna, "/дальше")
    assert (group.pinned, tracker.links) == ([], [PIN_LINK])
    thanks = bot.send(group, telegram.bot_status(group, anna, "member", "administrator"))
    assert (group.pinned, thanks.message.links) == ([], [PIN_LINK])
    thanks = bot.send(group, telegram.bot_status(group, anna, "administrator", "administrator", may_pin=True))
    assert (group.pinned, tracker.links, thanks.message.links) == ([tracker.id], [], [])


def test_a_fight_that_is_over_by_then_is_not(bot, telegram, group, anna):
    group.may_pin = False
    bot.say(group, anna, "/персонаж Лис\n/враг Волк\n/инициатива")
    bot.say(group, anna, "/конец")
    bot.send(group, telegram.bot_status(group, anna, "member", "administrator", may_pin=True))
    assert (group.pinned, [each.links for each in group.messages if each.quiet]) == ([], [[]])


@pytest.mark.parametrize("played", [False, True])
@pytest.mark.parametrize("join_first", [False, True])
@pytest.mark.parametrize("status", ["member", "administrator"])
def test_a_supergroup_is_not_greeted_again(bot, telegram, anna, played, join_first, status):
    old = telegram.group(supergroup=False)
    bot.send(old, *telegram.bot_added(old, anna))
    if played:
        bot.say(old, anna, "/персонаж Лис")
    new, notices = telegram.migrate(old, anna)
    joined = telegram.bot_status(new, anna, "left", status)
    bot.send(new, *([joined, *notices] if join_first else [*notices, joined]))
    assert [THANKS in each.text for each in new.messages] == ([True] if status == "administrator" else [])
    assert ("Лис" in bot.say(new, anna, "/лист").text) == played
