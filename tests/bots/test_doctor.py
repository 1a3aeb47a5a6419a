import re

import pytest
from sqlalchemy import text

from bots import doctor
from bots.store.database import Database, revision_of
from tests.fakes.line import ACCESS_TOKEN, FakeLine
from tests.fakes.telegram import TOKEN, FakeTelegram
from tests.support.served import Served, settings_for

PUBLIC_URL = "https://taokost.invalid"


@pytest.fixture
def telegram():
    with FakeTelegram() as fake:
        yield fake


@pytest.fixture
def line():
    with FakeLine(strict=False) as fake:
        yield fake


@pytest.fixture
def examine(capsys):
    """The findings that call for action, each with its advice."""

    def examine(*fakes, delete_webhook=False, **values):
        healthy = doctor.report(
            settings_for(*fakes, **{"database_url": "sqlite://", **values}), delete_webhook=delete_webhook
        )
        output = capsys.readouterr().out
        assert TOKEN not in output
        assert ACCESS_TOKEN not in output
        assert healthy == ("  problem" not in output)
        return "".join(re.findall(r"^  (?:problem|warning).*\n(?: {4}.*\n)?", output, re.MULTILINE))

    return examine


def change(url, statement):
    with Database.open(url) as database, database.maintenance() as connection:
        connection.execute(text(statement))


def test_a_sound_set_up_has_nothing_to_fix(examine, database_url):
    with Served(database_url, polling=True) as bot:
        bot.say(bot.line.group(), bot.line.user(), "/lang ru")
        assert examine(bot.telegram, bot.line, database_url=database_url) == ""


def test_no_platform(examine):
    assert "TELEGRAM_BOT_TOKEN" in examine()


def test_it_never_migrates(examine, telegram, sqlite_url):
    assert examine(telegram, database_url=sqlite_url) == ""
    with Database(sqlite_url) as database, database.maintenance(write=False) as connection:
        assert revision_of(connection) is None


def test_an_unusable_database_does_not_hide_the_rest(examine, telegram):
    telegram.privacy = True
    found = examine(telegram, database_url="sqlite:////dev/null/taokost.db")
    assert "DATABASE_URL" in found
    assert "/setprivacy" in found


def test_a_newer_schema(examine, telegram, sqlite_url):
    change(sqlite_url, "UPDATE alembic_version SET version_num = '9999'")
    assert "newer Taokost" in examine(telegram, database_url=sqlite_url)


def test_sqlite_on_a_disk_that_does_not_last(examine, telegram, monkeypatch):
    monkeypatch.setenv("DYNO", "web.1")
    assert "PostgreSQL" in examine(telegram)


def test_unreadable_tables_and_stuck_replies(examine, telegram, sqlite_url):
    with Served(sqlite_url, platforms=["line"]) as bot:
        group = bot.line.group()
        event = bot.line.message(group, bot.line.user(), "/lang ru")
        bot.line.expire(event)
        bot.send(group, event)
    assert examine(telegram, database_url=sqlite_url) == ""
    change(sqlite_url, "UPDATE chats SET document = '{'")
    change(sqlite_url, "UPDATE outbox SET waiting = false, created_at = created_at - 3600")
    found = examine(telegram, database_url=sqlite_url)
    assert group.id in found
    assert "Unsent replies: 1" in found


def test_rejected_credentials(examine, telegram, line):
    telegram.token = line.access_token = "reissued"
    found = examine(telegram, line)
    assert "rejects TELEGRAM_BOT_TOKEN" in found
    assert "rejects LINE_CHANNEL_ACCESS_TOKEN" in found


def test_platforms_that_do_not_answer(examine, telegram, line):
    telegram.fail("getMe", 502)
    line.fail("get_bot_info", 502)
    found = examine(telegram, line)
    assert "TELEGRAM_API_URL" in found
    assert "LINE_API_URL" in found


def test_a_webhook_in_the_way_of_polling_is_deleted_only_on_request(examine, telegram):
    telegram.webhook = {"url": f"{PUBLIC_URL}/telegram"}
    assert "--delete-webhook" in examine(telegram)
    assert telegram.webhook
    assert examine(telegram, delete_webhook=True) == ""
    assert not telegram.webhook


def test_telegrams_webhook(examine, telegram):
    assert "not set yet" in examine(telegram, public_url=PUBLIC_URL)
    assert "only HTTPS" in examine(telegram, public_url="http://taokost.invalid")
    telegram.webhook = {"url": f"{PUBLIC_URL}/telegram"}
    assert examine(telegram, public_url=PUBLIC_URL) == ""
    telegram.webhook_error, telegram.allowed_updates = "Connection refused", ["message"]
    found = examine(telegram, public_url=PUBLIC_URL)
    assert "Connection refused" in found
    assert "callback_query" in found


def test_lines_webhook(examine, line):
    assert f"{PUBLIC_URL}/line" in examine(line, public_url=PUBLIC_URL)
    line.webhook_url, line.webhook_active = "https://old.invalid/line", False
    found = examine(line, public_url=PUBLIC_URL)
    assert all(part in found for part in ("not under PUBLIC_URL", "Use webhook", "COULD_NOT_CONNECT"))


def test_lines_test_call_finds_a_wrong_channel_secret(examine, line):
    with Served(platforms=["line"], line=line, line_channel_secret="another"):
        assert "LINE_CHANNEL_SECRET" in examine(line)
