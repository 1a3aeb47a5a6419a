import itertools
import math
import re

import pytest

from bots.service import sender
from bots.telegram import api
from bots.telegram.posting import Poster
from tests.support.database import count
from tests.support.served import Served, settings_for


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(sender, "FIRST_RETRY_SECONDS", 0.01)
    monkeypatch.setattr(sender, "LONGEST_RETRY_SECONDS", 0.2)


def labels(chat):
    return re.findall(r"n\d+", "\n".join(message.text for message in chat.messages))


def statuses(telegram, chat):
    return [call.status for call in telegram.calls_of("sendMessage") if call.chat == chat.id]


@pytest.mark.parametrize("status", [500, 502, 401])
def test_a_passing_failure_is_retried(bot, telegram, group, anna, status):
    telegram.fail("sendMessage", status, times=2)
    assert bot.say(group, anna, "/проверка к8").labels
    assert statuses(telegram, group) == [status, status, 200]


def test_a_lost_answer_repeats_the_reply_with_the_same_dice(bot, telegram, group, anna):
    telegram.hang("sendMessage", 0, applied=True)
    bot.say(group, anna, "/r d1000000")
    first, second = group.messages
    assert first.text == second.text


def test_a_call_that_hangs_times_out(bot, telegram, group, anna, monkeypatch):
    monkeypatch.setattr(api, "CALL_SECONDS", 0.5)
    telegram.hang("sendMessage")
    assert bot.say(group, anna, "/r d20")


def test_a_429_is_obeyed_and_stays_in_its_chat(bot, telegram, group, anna):
    other = telegram.group()
    telegram.throttle("sendMessage", 1, chat=group, times=math.inf)
    bot.deliver(telegram.message(group, anna, "/r d20"), telegram.message(other, anna, "/r d20"))
    telegram.wait_for_messages(other)
    telegram.wait(lambda: statuses(telegram, group))
    telegram.heal()
    telegram.wait_for_messages(group)
    *_, refused, sent = (call for call in telegram.calls_of("sendMessage") if call.chat == group.id)
    assert sent.at - refused.at >= 1


def test_replies_that_pile_up_are_merged_in_order_with_working_buttons(bot, telegram, group, anna):
    telegram.fail("sendMessage", times=math.inf)
    bot.deliver(*(telegram.message(group, anna, f"/проверка к8 #n{number}") for number in range(12)))
    telegram.heal()
    bot.settle()
    assert labels(group) == [f"n{number}" for number in range(12)]
    assert len(group.messages) <= 3
    merged = group.messages[-1]
    assert bot.send(group, telegram.tap(merged, anna, merged.labels[-1]))


def test_topics_are_never_merged(bot, telegram, anna):
    forum = telegram.group(forum=True)
    telegram.fail("sendMessage", times=math.inf)
    bot.deliver(*(telegram.message(forum, anna, f"/r d6 #n{topic}", topic=topic) for topic in (1, 2, 2, 1)))
    telegram.heal()
    bot.settle()
    assert labels(forum) == ["n1", "n2", "n2", "n1"]
    assert all(set(re.findall(r"n(\d)", message.text)) == {str(message.topic)} for message in forum.messages)


@pytest.mark.parametrize(("reason", "keeps_buttons"), [("can't parse entities", True), ("no", False)])
def test_a_refused_reply_goes_as_plain_text(bot, telegram, group, anna, reason, keeps_buttons):
    telegram.fail("sendMessage", 400, f"Bad Request: {reason}")
    seen = bot.say(group, anna, "/проверка к8 #n1")
    assert (labels(group), bool(seen.labels), seen.message.entities) == (["n1"], keeps_buttons, [])


def test_a_reply_that_is_refused_for_good_blocks_nothing(bot, telegram, group, anna):
    telegram.fail("sendMessage", 400, "Bad Request: no", times=2)
    assert bot.say(group, anna, "/r d20 #n1") is None
    assert "n1" in bot.say(group, anna, "/log").text
    assert statuses(telegram, group) == [400, 400, 200]


def test_a_reply_that_always_fails_ends_up_as_plain_text(bot, telegram, group, anna, monkeypatch):
    monkeypatch.setattr(sender, "ATTEMPTS_BEFORE_PLAIN", 2)
    telegram.fail("sendMessage", times=math.inf, when=lambda call: "parse_mode" in call.params)
    assert bot.say(group, anna, "/r d20")


def test_a_kicked_bot_gives_up_at_once_and_keeps_the_table(bot, telegram, group, anna):
    group.kicked = True
    assert bot.say(group, anna, "/r d20 #n1") is None
    assert (statuses(telegram, group), count(bot.database_url, "outbox")) == ([403], 0)
    group.kicked = False
    assert "n1" in bot.say(group, anna, "/log").text


def test_a_deleted_topic_or_message_loses_no_result(bot, telegram, anna):
    forum = telegram.group(forum=True)
    forum.deleted_topics.add(5)
    seen = bot.say(forum, anna, "/проверка к8", topic=5)
    assert (seen.message.topic, bool(seen.labels)) == (None, True)
    update = telegram.message(forum, anna, "/r d20")
    forum.deleted_messages.add(update["message"]["message_id"])
    assert bot.send(forum, update).message.reply_to is None


def test_a_burst_of_thirty_passes_at_the_default_limits_and_is_paced():
    defaults = {name: field.default for name, field in type(settings_for()).model_fields.items() if "_per_" in name}
    with Served(platforms=["telegram"], **defaults) as bot:
        group, anna = bot.telegram.group(), bot.telegram.user()
        bot.send(group, *(bot.telegram.message(group, anna, f"/r d20 #n{number}") for number in range(30)))
        assert labels(group) == [f"n{number}" for number in range(30)]
        times = [call.at for call in bot.telegram.calls_of("sendMessage")]
        assert all(later - earlier >= 1 for earlier, later in itertools.pairwise(times))


def test_a_group_never_gets_more_than_twenty_messages_a_minute():
    pace = Poster(None, None, settings_for(telegram_chat_per_second=1, telegram_group_per_minute=20), None).pace("-1")
    now, rested_at, times = 1000, 0, []
    for _ in range(100):
        times.append(now)
        now, rested_at = pace.after_sending(rested_at, now)
    assert min(last - first for first, last in zip(times, times[20:], strict=False)) >= 60
