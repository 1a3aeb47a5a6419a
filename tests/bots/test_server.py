"""`taokost serve` as a real process."""

import math
import socket
import sys

import pytest

from tests.fakes.telegram import TOKEN, FakeTelegram
from tests.support.database import count, query
from tests.support.process import ServerProcess, get
from tests.support.served import eventually

WEBHOOK = {"PUBLIC_URL": "https://taokost.invalid"}


@pytest.fixture
def telegram():
    with FakeTelegram() as fake:
        yield fake


def deliver(telegram, server, update):
    if telegram.webhook:
        assert telegram.deliver(update, url=f"{server.url}/telegram") == 200
    else:
        telegram.deliver(update)
        telegram.wait_until_acknowledged()


@pytest.mark.parametrize("variables", [{}, WEBHOOK], ids=["polling", "webhook"])
def test_a_check_is_answered_once_whatever_is_redelivered(telegram, database_url, variables):
    group = telegram.group()
    update = telegram.message(group, telegram.user("Анна"), "/проверка к8+1")
    with ServerProcess(database_url, telegram, WEB_CONCURRENCY=4, **variables) as server:
        if variables:
            assert telegram.webhook["url"] == "https://taokost.invalid/telegram"
        assert get(server.url, "/healthz") == (200, "ok\n")
        deliver(telegram, server, update)
        [message] = telegram.wait_for_messages(group)
        assert ("Анна" in message.text, message.reply_to) == (True, update["message"]["message_id"])
        deliver(telegram, server, update)
        assert server.terminate() == 0
        server.start()
        deliver(telegram, server, update)
        assert server.terminate() == 0
        assert {entry["level"] for entry in server.records()} == {"info"}
        assert len(server.records()) == len(server.output.splitlines())
    assert (len(group.messages), count(database_url, "rolls"), count(database_url, "outbox")) == (1, 1, 0)


def test_sigterm_sends_what_pacing_was_holding_back(telegram, sqlite_url):
    group, anna = telegram.group(), telegram.user()
    with ServerProcess(sqlite_url, telegram, TELEGRAM_CHAT_PER_SECOND=0.5, **WEBHOOK) as server:
        for label in ("first", "second"):
            deliver(telegram, server, telegram.message(group, anna, f"/r d20 #{label}"))
        assert server.terminate() == 0
    assert "second" in group.messages[-1].text
    assert telegram.webhook


def test_sigterm_does_not_wait_for_a_chat_that_cannot_be_sent_to(telegram, sqlite_url):
    telegram.throttle("sendMessage", 3600)
    with ServerProcess(sqlite_url, telegram, **WEBHOOK) as server:
        deliver(telegram, server, telegram.message(telegram.group(), telegram.user(), "/r d20"))
        assert server.terminate() == 0
    assert count(sqlite_url, "outbox") == 1


def test_a_reply_survives_sigkill(telegram, sqlite_url):
    group = telegram.group()
    telegram.hang("sendMessage", times=math.inf)
    with ServerProcess(sqlite_url, telegram) as server:
        deliver(telegram, server, telegram.message(group, telegram.user(), "/r d1000000"))
        [attempt, *_] = telegram.wait(lambda: telegram.calls_of("sendMessage"))
        server.kill()
        telegram.heal()
        server.start()
        assert telegram.wait_for_messages(group)[0].params["text"] == attempt.params["text"]
    assert count(sqlite_url, "rolls") == 1


def test_the_logs_hold_no_token_and_no_players_text(telegram, sqlite_url):
    group, user = telegram.group(), telegram.user("Zebediah")
    telegram.fail("sendMessage", 500, f"quoting xyzzy and {TOKEN}")
    telegram.fail("sendMessage", 400, "quoting xyzzy")
    with ServerProcess(sqlite_url, telegram, LOG_LEVEL="debug", **WEBHOOK) as server:
        for text in ("xyzzy", "/r d20 #xyzzy", "/r xyzzy+"):
            deliver(telegram, server, telegram.message(group, user, text))
        deliver(telegram, server, telegram.update(message={"text": "xyzzy"}))
        query(sqlite_url, "CREATE TRIGGER bug BEFORE INSERT ON rolls BEGIN SELECT RAISE(ABORT, 'xyzzy'); END")
        deliver(telegram, server, telegram.message(group, user, "/r d20 #xyzzy"))
        query(sqlite_url, """UPDATE chats SET document = '{"version": "xyzzy"}'""")
        deliver(telegram, server, telegram.message(group, user, "/r d20 #xyzzy"))
        eventually(lambda: not count(sqlite_url, "outbox"))
        assert server.terminate() == 0
        assert server.records("An event ran into a bug")[0]["error"][0]["frames"]
        for private in ("xyzzy", "Zebediah", TOKEN.partition(":")[2], telegram.webhook["secret_token"]):
            assert private not in server.output


def test_the_line_sdk_is_not_loaded_when_line_is_off(telegram, sqlite_url):
    command = (sys.executable, "-X", "importtime", "-m", "bots", "serve")
    with ServerProcess(sqlite_url, telegram, command=command) as server:
        assert "telegram" in server.output
        assert "linebot" not in server.output


@pytest.mark.parametrize("fault", ["TELEGRAM_BOT_TOKEN", "rejected TELEGRAM_BOT_TOKEN", "PORT", "DATABASE_URL"])
def test_a_start_that_cannot_work_is_one_line_and_a_failure(telegram, sqlite_url, tmp_path, fault):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        variables = {
            "TELEGRAM_BOT_TOKEN": {"TELEGRAM_BOT_TOKEN": ""},
            "rejected TELEGRAM_BOT_TOKEN": {"TELEGRAM_BOT_TOKEN": "1:mistaken"},
            "PORT": {"PORT": taken.getsockname()[1]},
        }.get(fault, {})
        url = f"sqlite:///{tmp_path}" if fault == "DATABASE_URL" else sqlite_url
        status, output = ServerProcess(url, telegram, **variables).run_to_the_end()
    assert status != 0
    [line] = output.splitlines()
    assert fault in line
    assert "mistaken" not in line
