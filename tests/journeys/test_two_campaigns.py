"""Two campaigns in two topics of one Telegram group, through the real SDK."""

import pytest

from bots.chat import notices
from bots.config.settings import Settings
from tests.fakes.telegram import REAL_RATES, FakeTelegram
from tests.support.database import count
from tests.support.served import Served, eventually

WEST, SEA = 11, 22
FASTER = 20
"""Every rate, the fake's and the bot's, is this many times the real one."""


@pytest.fixture(scope="module")
def bot():
    with Served(platforms=["telegram"], telegram_language="en") as served:
        yield served


class Forum:
    """Ida runs Savage Worlds for Ann in one topic, and Max runs Dead Reign for her in another."""

    def __init__(self, bot):
        self.bot, self.telegram = bot, bot.telegram
        self.group = self.telegram.group(forum=True)
        self.ida, self.max, self.ann = map(self.telegram.user, ("Ida", "Max", "Ann"))
        self.opening = [
            (WEST, self.ida, "/gm\n/game savage\n/npc Orc toughness 40"),
            (SEA, self.max, "/campaign new Pirates"),
            (SEA, self.max, "/gm\n/game deadreign\n/npc Zed hp 200"),
            (WEST, self.ann, "/char Fox fighting d8"),
            (SEA, self.ann, "/char Owl hp 90"),
            (WEST, self.ida, "/init Fox Orc"),
            (SEA, self.max, "/init Owl Zed"),
        ]

    def say(self, topic, user, text):
        return self.bot.say(self.group, user, text, topic=topic)

    def tracker(self, topic):
        [tracker] = [each for each in self.group.messages if each.quiet and each.topic == topic]
        return tracker

    def shown(self, topic):
        return "\n".join(f"{each.text} {each.keyboard}" for each in self.group.messages if each.topic == topic)

    @property
    def menu(self):
        return [each["command"] for each in self.telegram.commands.get(("en", self.group.id), [])]


@pytest.fixture
def forum(bot):
    forum = Forum(bot)
    for line in forum.opening:
        forum.say(*line)
    return forum


def test_both_fight_at_once_within_the_groups_rates(sqlite_url):
    pace = {name: field.default * FASTER for name, field in Settings.model_fields.items() if "_per_" in name}
    rates = {scope: (most, seconds / FASTER) for scope, (most, seconds) in REAL_RATES.items()}
    with (
        FakeTelegram(rates=rates) as telegram,
        Served(sqlite_url, platforms=["telegram"], telegram=telegram, telegram_language="en", **pace) as bot,
    ):
        forum = Forum(bot)
        round_ = [(WEST, forum.ann, "/attack Orc"), (SEA, forum.ann, "/attack Zed 1d4"), (WEST, forum.ida, "/round")]
        lines = [*forum.opening, *round_, (SEA, forum.max, "/round"), *round_]
        for number, (topic, user, text) in enumerate(lines):
            bot.deliver(telegram.message(forum.group, user, text, topic=topic))
            if number % 2:
                bot.settle()
        eventually(lambda: not count(sqlite_url, "upkeep") and not count(sqlite_url, "outbox"))
        west, sea = forum.tracker(WEST), forum.tracker(SEA)
        assert (west.text[:7], sea.text[:13]) == ("Round 3", "Melee Round 2")
        assert sorted(forum.group.pinned) == sorted([west.id, sea.id])
        assert [name for name in ("Owl", "Zed") if name in forum.shown(WEST)] == []
        assert [name for name in ("Fox", "Orc") if name in forum.shown(SEA)] == []
        assert [call for call in telegram.calls if call.status not in (200, None)] == []


def test_no_secret_or_undo_of_one_reaches_the_other(bot, forum):
    screen, sea = bot.telegram.private(forum.max), forum.tracker(SEA).text
    assert "Pirates" in bot.say(screen, forum.max, "/screen").text
    bot.say(screen, forum.max, "/npc Kraken hp 77")
    secret = forum.say(SEA, forum.max, "/secret d1+4320")
    assert "4321" in bot.tap(secret, forum.max, secret.labels[0]).text
    peek = secret.message.keyboard[0][0]["callback_data"].partition(":")[2]
    assert "4321" not in bot.tap(forum.say(WEST, forum.ida, "/status"), forum.ida, data=peek).text
    assert "Kraken" not in forum.say(WEST, forum.ida, "/status").text

    forum.say(WEST, forum.ida, "/undo")
    assert "The fight is over" in forum.tracker(WEST).text
    assert (forum.tracker(SEA).text, forum.group.pinned) == (sea, [forum.tracker(SEA).id])
    bot.say(screen, forum.max, "/end")
    assert ("The fight is over" in forum.tracker(SEA).text, forum.group.pinned) == (True, [])
    assert "Kraken" not in forum.shown(WEST) + forum.shown(SEA)


def test_a_deleted_topic_loses_no_campaign_and_its_buttons_work_in_no_other(bot, forum):
    forum.group.deleted_topics.add(SEA)
    strayed = forum.say(SEA, forum.ann, "/r d6")
    assert strayed.message.topic is None
    refused = bot.tap(strayed, forum.ann, "Again")
    assert (refused.alert, "another campaign" in refused.text) == (True, True)
    forum.say(33, forum.max, "/campaign Pirates")
    assert "Owl" in forum.say(33, forum.ann, "/sheet").text


def test_the_menu_has_both_games_until_one_is_forgotten(bot, forum):
    assert forum.menu == [word for word, _ in notices.menu("en", "deadreign,savage")]
    assert "is erased" in bot.tap(forum.say(SEA, forum.max, "/forget"), forum.max, "erase").text
    assert forum.group.pinned == [forum.tracker(WEST).id]
    assert forum.menu == [word for word, _ in notices.menu("en", "savage")]


def test_one_after_another_each_keeps_its_tracker_and_its_buttons(bot):
    group, ida = bot.telegram.group(), bot.telegram.user("Ida")
    fight = bot.say(group, ida, "/game savage\n/char Fox\n/npc Orc\n/init")
    started = bot.say(group, ida, "/campaign new Pirates")
    assert "Ida" in bot.tap(started, ida, "I am the GM").text
    assert "another campaign" in bot.tap(fight, ida, fight.labels[0]).text
    bot.say(group, ida, "/char Owl\n/npc Rat\n/init")
    assert ["Fox" in each.text for each in group.messages if each.quiet] == [True, False]
    bot.say(group, ida, "/campaign main")
    assert not bot.tap(fight, ida, "Next").alert
