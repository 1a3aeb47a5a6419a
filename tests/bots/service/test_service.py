"""The promises, on both databases and through both platforms."""

import math
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from bots.chat import notices, referee
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Reply, plain_text
from bots.chat.model.work import WorkNeededError
from bots.service import db_executor, flood, sender
from bots.store import outbox
from tests.support import jobs
from tests.support.database import count, query
from tests.support.process import get
from tests.support.served import Served, eventually

RUSSIAN = Incoming(default_language="ru")


@pytest.fixture(autouse=True)
def quick_retries(monkeypatch):
    monkeypatch.setattr(sender, "FIRST_RETRY_SECONDS", 0.01)
    monkeypatch.setattr(sender, "LONGEST_RETRY_SECONDS", 0.2)


@pytest.fixture
def bot(database_url):
    with Served(database_url) as served:
        yield served


def on_telegram(url="sqlite://", **options):
    return Served(url, platforms=["telegram"], **options)


def labels(messages):
    return re.findall(r"n\d+", "\n".join(message.text for message in messages))


def with_job(monkeypatch, job):
    """Make `/r job` a command that needs the child process."""
    real = referee.answer

    def answer(incoming, memory, source, worked):
        if incoming.text != "/r job":
            return real(incoming, memory, source, worked)
        if worked is None:
            raise WorkNeededError(job)
        return Reply(headline=f"{worked.finished} {worked.value}")

    monkeypatch.setattr(referee, "answer", answer)


def test_two_workers_roll_each_event_once_and_send_in_commit_order(database_url):
    with on_telegram(database_url) as one, on_telegram(database_url, telegram=one.telegram) as two:
        telegram = one.telegram
        group, anna = telegram.group(), telegram.user()
        updates = [telegram.message(group, anna, f"/r d20 #n{number}") for number in range(40)]
        posts = [partial(telegram.deliver, update, url=f"{to.url}/telegram") for update in updates for to in (one, two)]
        with ThreadPoolExecutor(6) as threads:
            assert set(threads.map(lambda post: post(), posts)) == {200}
        eventually(lambda: not count(database_url, "outbox"))
    rolls = query(database_url, "SELECT number, caption FROM rolls ORDER BY position")
    assert [number for number, _ in rolls] == list(range(1, 41))
    assert list(dict.fromkeys(labels(group.messages))) == [re.search(r"n\d+", caption)[0] for _, caption in rolls]


def test_unsent_replies_survive_a_restart(bot):
    group, anna = bot.telegram.group(), bot.telegram.user()
    bot.telegram.fail("sendMessage", times=math.inf)
    bot.deliver(*(bot.telegram.message(group, anna, f"/r d20 #n{number}") for number in range(3)))
    bot.stop()
    bot.telegram.heal()
    bot.start()
    eventually(lambda: not count(bot.database_url, "outbox"))
    assert labels(group.messages) == ["n0", "n1", "n2"]


def test_a_slow_send_keeps_its_lease(sqlite_url):
    with on_telegram(sqlite_url) as bot:
        group = bot.telegram.group()
        bot.telegram.hang("sendMessage")
        bot.deliver(bot.telegram.message(group, bot.telegram.user(), "/r d20"))
        [(holder, until)] = query(sqlite_url, "SELECT holder, not_before FROM chats")
        eventually(
            lambda: query(sqlite_url, f"SELECT 1 FROM chats WHERE holder = '{holder}' AND not_before > {until + 1}")
        )


def test_a_result_whose_line_token_expired_goes_with_the_next_reply(bot):
    line = bot.line
    group, user = line.group(), line.user()
    for number in range(7):
        event = line.message(group, user, f"/r d20 #n{number}")
        line.expire(event)
        assert bot.send(group, event) is None
    bot.restart()
    assert bot.say(group, user, "สวัสดี") is None
    assert labels([bot.say(group, user, "/r d20 #n7")]) == [f"n{number}" for number in range(8)]
    assert (len(line.calls_of("reply_message")), count(bot.database_url, "outbox")) == (8, 0)


def test_line_replies_that_pile_up_each_use_their_own_token(bot):
    line = bot.line
    group, user = line.group(), line.user()
    events = [line.message(group, user, f"/r d20 #n{number}") for number in range(3)]
    line.fail("reply_message", times=2)
    bot.send(group, *events)
    assert [labels([line.answer_to(event)]) for event in events] == [["n0"], ["n1"], ["n2"]]


def test_an_unsend_drops_the_stored_copies(bot):
    line = bot.line
    group, user = line.group(), line.user()
    event = line.message(group, user, "/r d20 #n1")
    line.expire(event)
    bot.send(group, event)
    bot.send(group, line.unsend(event))
    assert labels([bot.say(group, user, "/log")]) == []
    assert count(bot.database_url, "rolls") == 1


def test_a_bug_is_apologised_for_and_changes_nothing(bot, monkeypatch, caplog):
    real = referee.answer

    def broken(*arguments):
        real(*arguments)
        raise ZeroDivisionError

    group, anna = bot.telegram.group(), bot.telegram.user()
    update = bot.telegram.message(group, anna, "/r d20")
    with monkeypatch.context() as patch:
        patch.setattr(referee, "answer", broken)
        assert bot.send(group, update).text == plain_text(notices.apology(RUSSIAN, None))
    assert "ZeroDivisionError" in caplog.text
    assert bot.send(group, update) is None
    assert query(bot.database_url, "SELECT document, logged FROM chats") == [(None, 0)]


@pytest.mark.parametrize("document", ["'rubbish'", """'{"version":99}'""", "CAST(x'7bff7d' AS TEXT)", "x'7bff7d'"])
def test_a_table_that_cannot_be_read_is_logged_and_left_alone_and_harms_only_its_chat(sqlite_url, caplog, document):
    with on_telegram(sqlite_url) as bot:
        broken, sound, anna = bot.telegram.group(), bot.telegram.group(), bot.telegram.user()
        first = bot.say(broken, anna, "/r d20")
        query(sqlite_url, f"UPDATE chats SET document = {document}")
        stored = query(sqlite_url, "SELECT id, hex(document) FROM chats")
        assert bot.say(broken, anna, "/weather") is None
        for seen in (bot.say(broken, anna, "2d6"), bot.tap(first, anna, data="/r d20 ^1")):
            assert seen.text != plain_text(notices.apology(RUSSIAN, None))
        assert bot.tap(first, anna, data="#forgotten").alert
        assert [record.chat for record in caplog.records] == [stored[0][0]] * 2
        assert query(sqlite_url, "SELECT id, hex(document) FROM chats") == stored
        assert labels([bot.say(sound, anna, "/r d20 #n1")]) == ["n1"]


def test_only_an_outage_is_a_503_and_the_redelivery_rolls(postgres, postgres_url):
    with Served(postgres_url) as bot:
        telegram, line = bot.telegram, bot.line
        group, room = telegram.group(), line.group()
        update, event = telegram.message(group, telegram.user(), "/r d20"), line.message(room, line.user(), "/r d20")
        postgres.stop()
        assert (telegram.deliver(update), line.deliver(event), get(bot.url, "/healthz")[0]) == (503, 503, 503)
        assert telegram.deliver(telegram.message(group, telegram.user(), "привет")) == 200
        postgres.start()
        assert bot.send(group, update)
        assert bot.send(room, line.redelivery(event))
        assert get(bot.url, "/healthz")[0] == 200


def test_a_database_that_freezes_is_a_503_and_the_late_commit_is_not_repeated(sqlite_url, monkeypatch):
    thaw, real = threading.Event(), referee.answer
    with on_telegram(sqlite_url) as bot:
        group = bot.telegram.group()
        update = bot.telegram.message(group, bot.telegram.user(), "/r d20")
        with monkeypatch.context() as patch:
            patch.setattr(db_executor, "PATIENCE_SECONDS", 0.2)
            patch.setattr(referee, "answer", lambda *arguments: thaw.wait() and real(*arguments))
            status = bot.telegram.deliver(update)
            thaw.set()
        bot.deliver(update)
        bot.telegram.wait_for_messages(group)
    assert (status, count(sqlite_url, "rolls")) == (503, 1)


def test_a_reply_sent_during_an_outage_is_recorded_afterwards(postgres, postgres_url, monkeypatch):
    real = outbox.settle

    def settle_after_a_crash(*arguments):
        monkeypatch.setattr(outbox, "settle", real)
        postgres.stop()
        postgres.start()
        return real(*arguments)

    monkeypatch.setattr(outbox, "LEASE_SECONDS", 600)
    monkeypatch.setattr(outbox, "settle", settle_after_a_crash)
    with on_telegram(postgres_url) as bot:
        group = bot.telegram.group()
        bot.say(group, bot.telegram.user(), "/r d20")
    assert (len(group.messages), count(postgres_url, "outbox")) == (1, 0)


def test_a_command_that_hogs_the_worker_uses_up_its_senders_allowance(monkeypatch):
    monkeypatch.setattr(flood, "COMMAND_SECONDS", 1e-7)
    with on_telegram(flood_sender_per_minute=60) as bot:
        group, anna = bot.telegram.group(), bot.telegram.user()
        bot.say(group, anna, "/r 1000d6")
        assert bot.say(group, anna, "/r d6").text == plain_text(notices.slow_down(RUSSIAN, None))


def test_a_flood_is_refused_before_rolling_and_told_so_once(sqlite_url, monkeypatch):
    monkeypatch.setattr(flood, "COMMAND_SECONDS", 60)
    with on_telegram(sqlite_url, flood_sender_per_minute=2) as bot:
        telegram = bot.telegram
        group, anna = telegram.group(), telegram.user()
        first = telegram.message(group, anna, "/r d20")
        bot.send(group, first, first, first, *(telegram.message(group, anna, "привет") for _ in range(3)))
        seen = [bot.say(group, anna, "/r d20 #n1") for _ in range(4)]
        assert labels(seen[:1]) == ["n1"]
        assert (seen[1].text, seen[2:]) == (plain_text(notices.slow_down(RUSSIAN, None)), [None, None])
        assert (count(sqlite_url, "rolls"), count(sqlite_url, "events")) == (2, 3)
        assert labels([bot.say(group, telegram.user(), "/r d20 #n2")]) == ["n2"]


def test_what_might_have_been_a_roll_costs_no_write(bot):
    group, anna = bot.telegram.group(), bot.telegram.user()
    bot.say(group, anna, "/set bare off")
    before = query(bot.database_url, "SELECT * FROM chats"), count(bot.database_url, "events")
    assert bot.say(group, anna, "2d6") is None
    assert (query(bot.database_url, "SELECT * FROM chats"), count(bot.database_url, "events")) == before


@pytest.mark.parametrize("polling", [False, True])
def test_slow_odds_hold_up_neither_their_own_chat_nor_another(monkeypatch, tmp_path, polling):
    with_job(monkeypatch, partial(jobs.wait_for, tmp_path / "busy"))
    with on_telegram(polling=polling) as bot, ThreadPoolExecutor() as threads:
        telegram = bot.telegram
        slow, other, anna = telegram.group(), telegram.group(), telegram.user()
        odds = threads.submit(bot.deliver, telegram.message(slow, anna, "/r job"))
        eventually((tmp_path / "busy").exists)
        for chat in (other, slow):
            telegram.deliver(telegram.message(chat, anna, "/r d20"))
            telegram.wait_for_messages(chat)
        assert not odds.done()
        (tmp_path / "busy").unlink()
        assert telegram.wait_for_messages(slow, 2)[1].text == "True 42"


def test_odds_that_never_end_are_cut_off(monkeypatch):
    with_job(monkeypatch, jobs.spin)
    with on_telegram(work_seconds=0.3) as bot:
        assert bot.say(bot.telegram.group(), bot.telegram.user(), "/r job").text == "False None"


def test_a_bug_in_the_child_is_apologised_for(monkeypatch):
    with_job(monkeypatch, jobs.crash)
    with on_telegram() as bot:
        seen = bot.say(bot.telegram.group(), bot.telegram.user(), "/r job")
    assert seen.text == plain_text(notices.apology(RUSSIAN, None))
