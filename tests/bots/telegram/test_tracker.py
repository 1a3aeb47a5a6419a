"""The tracker, with a referee for which `/r FIGHT STATE` changes a fight."""

import math

import pytest

from bots.chat import referee
from bots.chat.model.reply import Reply, Span, Tracker
from bots.service import sender
from bots.service.platform import Pace
from bots.telegram import render
from tests.fakes.telegram_limits import checked_text
from tests.support.database import count
from tests.support.served import eventually


@pytest.fixture(autouse=True)
def made_up_fights(monkeypatch):
    real = referee.answer

    def answer(incoming, *rest):
        match incoming.text.split():
            case ["/r", fight, state]:
                tracker = Tracker(fight=fight, headline=f"{fight}: {state}", over=state == "over")
                return Reply(headline=f"result {state}", tracker=tracker)
        return real(incoming, *rest)

    monkeypatch.setattr(referee, "answer", answer)
    monkeypatch.setattr(sender, "LONGEST_RETRY_SECONDS", 0.01)


def trackers(chat):
    return [message.text for message in chat.messages if message.quiet]


def pinned(chat):
    return [message.text for message in chat.messages if message.id in chat.pinned]


def test_a_fight_has_one_pinned_tracker_until_it_is_over(bot, group, anna):
    bot.say(group, anna, "/r a 1")
    assert [message.text for message in group.messages] == ["result 1", "a: 1"]
    bot.restart()
    for state in ("2", "2", "3"):
        bot.say(group, anna, f"/r a {state}")
        assert trackers(group) == pinned(group) == [f"a: {state}"]
    bot.say(group, anna, "/r a over")
    assert (trackers(group), pinned(group)) == (["a: over"], [])
    bot.say(group, anna, "/r a undone")
    assert trackers(group) == pinned(group) == ["a: undone"]


def test_the_next_fight_takes_the_pin(bot, group, anna):
    for text in ("/r a 1", "/r b 1", "/r a over"):
        bot.say(group, anna, text)
    assert (trackers(group), pinned(group)) == (["a: over", "b: 1"], ["b: 1"])


def test_a_deleted_tracker_is_posted_again_unless_the_fight_is_over(bot, group, anna):
    for state in ("1", "2", "over"):
        bot.say(group, anna, f"/r a {state}")
        group.deleted_messages |= {message.id for message in group.messages}
    assert trackers(group) == ["a: 1", "a: 2"]


def test_a_bot_that_may_not_pin_asks_once_and_carries_on(bot, telegram, group, anna):
    group.may_pin = False
    for state in "123":
        bot.say(group, anna, f"/r a {state}")
    assert (trackers(group), pinned(group)) == (["a: 3"], [])
    assert sum(call.chat == group.id for call in telegram.calls_of("pinChatMessage")) == 1


def test_it_stays_in_the_fights_topic_or_comments(bot, telegram, group, anna):
    forum, post = telegram.group(forum=True), telegram.channel_post(group)
    bot.say(forum, anna, "/r a 1", topic=7)
    bot.say(group, anna, "/r a 1", reply_to=post)
    assert (forum.messages[1].topic, group.messages[1].thread) == (7, post)


def test_results_go_first_and_the_edits_behind_them_merge(bot, telegram, group, anna):
    bot.say(group, anna, "/r a 0")
    telegram.fail("sendMessage", times=math.inf)
    for state in "123":
        bot.deliver(telegram.message(group, anna, f"/r a {state}"))
        bot.run(bot.service.upkeep.sweep())
    assert trackers(group) == ["a: 0"]
    telegram.heal()
    bot.settle()
    assert (trackers(group), group.messages[1].edits) == (["a: 3"], 1)


@pytest.mark.parametrize("method", ["editMessageText", "pinChatMessage"])
def test_no_result_waits_for_a_call_that_hangs(bot, telegram, group, anna, method):
    if method == "editMessageText":
        bot.say(group, anna, "/r a 0")
    telegram.hang(method, 3, chat=group)
    bot.deliver(telegram.message(group, anna, "/r a 1"))
    [hung] = telegram.wait(lambda: [call for call in telegram.calls_of(method) if call.chat == group.id])
    bot.deliver(telegram.message(group, anna, "/r a 2"))
    telegram.wait(lambda: group.messages[-1].text == "result 2")
    assert hung.status is None
    eventually(lambda: trackers(group) == pinned(group) == ["a: 2"])


@pytest.mark.parametrize(("status", "ends_at"), [(500, "a: 2"), (400, "a: 1")])
def test_a_failed_edit_loses_no_result_and_posts_no_second_tracker(bot, telegram, group, anna, status, ends_at):
    bot.say(group, anna, "/r a 1")
    telegram.fail("editMessageText", status, times=2)
    assert bot.say(group, anna, "/r a 2").text == "result 2"
    eventually(lambda: not count(bot.database_url, "upkeep"))
    assert trackers(group) == [ends_at]


def test_a_supergroup_gets_the_tracker_anew(bot, telegram, anna):
    old = telegram.group(supergroup=False)
    bot.say(old, anna, "/r d6\n/r d6")
    bot.say(old, anna, "/r a 1")
    new, notices = telegram.migrate(old, anna)
    bot.deliver(*notices)
    bot.say(new, anna, "/r a 2")
    assert trackers(new) == pinned(new) == ["a: 2"]


def test_forgetting_the_chat_unpins_it(bot, group, anna):
    bot.say(group, anna, "/r a 1")
    bot.say(group, anna, "/forget yes")
    assert pinned(group) == []


def test_a_huge_fight_fits_a_message():
    body = tuple((Span(f"<fighter> {number} " * 9),) for number in range(200))
    text, _ = checked_text(
        {"text": render.tracker(Tracker(fight="a", headline="Round", body=body)), "parse_mode": "HTML"}
    )
    assert (text[:17], text[-2:]) == ("Round\n<fighter> 0", "\n…")


@pytest.mark.parametrize("rank", [0, 1])
def test_chores_leave_results_half_of_the_burst(rank):
    pace, now, rested_at = Pace(gap=0, interval=5, burst=8), 1000, 0
    for _ in range(30):
        now = max(now, pace.spare_at(0, rested_at, rank))
        _, rested_at = pace.after_sending(rested_at, now)
    for _ in range(3):
        next_at, rested_at = pace.after_sending(rested_at, now)
        assert next_at == now
