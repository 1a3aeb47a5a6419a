import re

import pytest
from sqlalchemy import text

from bots.chat.model.incoming import Incoming
from bots.host.doctor import report
from bots.service.direct import play
from bots.store.database import Database, revision_of
from tests.fakes.line import ACCESS_TOKEN, SECRET, FakeLine
from tests.fakes.telegram import TOKEN, FakeTelegram
from tests.support.process import ROOT
from tests.support.served import Served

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
def examine(capsys, monkeypatch, tmp_path):
    """The findings that call for action, each with its advice."""
    monkeypatch.chdir(tmp_path)

    def examine(*fakes, delete_webhook=False, **values):
        variables = {name: value for fake in fakes for name, value in fake.env.items()}
        with monkeypatch.context() as patch:
            for name, value in {"DATABASE_URL": "sqlite://", "LANGUAGE": "en", **variables, **values}.items():
                patch.setenv(name.upper(), value)
            healthy = report.run(delete_webhook=delete_webhook)
        output = capsys.readouterr().out
        assert not any(secret in output for secret in (TOKEN, ACCESS_TOKEN, SECRET))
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
    assert "setup telegram" in examine()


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
    assert re.match(r"  warning .*\n.*PostgreSQL", examine(telegram))
    assert re.match(r"  problem .*set DATABASE_URL", examine(telegram, database_url=""))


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


def test_damaged_and_newer_tables_are_told_apart_even_when_they_are_not_text(examine, telegram, sqlite_url):
    with Database.open(sqlite_url) as database:
        for name in ("sound", "bytes", "later"):
            play(database, None, f"console:{name}", Incoming(text="/lang ru", sender="t:7", name="Anna"))
    change(sqlite_url, "UPDATE chats SET document = CAST(x'7bff' AS TEXT) WHERE address = 'console:bytes'")
    change(sqlite_url, """UPDATE chats SET document = '{"version": 99}' WHERE address = 'console:later'""")
    found = examine(telegram, database_url=sqlite_url)
    assert "damaged table: console:bytes." in found
    assert "newer Taokost: console:later." in found


@pytest.mark.parametrize(
    ("file", "content", "named"),
    [
        (".env.txt", f"TELEGRAM_BOT_TOKEN={TOKEN}", "credentials in .env.txt"),
        (".env.example", f"TELEGRAM_BOT_TOKEN={TOKEN}", "credentials in .env.example"),
        (".env", f'TELEGRAM_BOT_TOKEN=" {TOKEN} "', "TELEGRAM_BOT_TOKEN has quotes or spaces"),
        (".env", f"TELEGRAM_BOT_TOKEN=«{TOKEN}»", "TELEGRAM_BOT_TOKEN has quotes or spaces"),
        (".env", f'# mine\n\nTELEGRAM_BOT_TOKEN="{TOKEN}', "Line 3 of .env is skipped"),
        (".env", f"{TOKEN}\n", "Line 1 of .env is skipped"),
        (".env", f"{ACCESS_TOKEN[:20]}/{ACCESS_TOKEN}\n", "Line 1 of .env is skipped"),
        (".env", f'TELEGRAM_BOT_TOKEN="{TOKEN}\nPORT=80"', "A quote on line 1"),
        (".env", f"BOT_TOKEN={TOKEN}", "should be TELEGRAM_BOT_TOKEN"),
        (".env", f"TELEGRAM_TOKEN={TOKEN}", "should be TELEGRAM_BOT_TOKEN"),
        (".env", f"CHANNEL_SECRET={SECRET}", "should be LINE_CHANNEL_SECRET"),
        (".env", f"LINE_CHANNEL_SECRET={ACCESS_TOKEN}\nLINE_CHANNEL_ACCESS_TOKEN={SECRET}", "are swapped"),
        (".env", f"LINE_CHANNEL_SECRET={SECRET}\nLINE_CHANNEL_ACCESS_TOKEN={TOKEN}", "holds a Telegram token"),
        (".env", "PUBLIC_URL=https://taokost.invalid/line", "ends in a webhook's path"),
        (".env", "PORT=1".encode("utf-16"), "not UTF-8"),
    ],
)
def test_the_usual_slips(examine, telegram, line, tmp_path, file, content, named):
    (tmp_path / file).write_bytes(content if isinstance(content, bytes) else content.encode())
    assert named in examine(telegram_api_url=telegram.url, line_api_url=line.url)


def test_what_is_no_slip(examine, telegram, tmp_path):
    example = (ROOT / ".env.example").read_text()
    (tmp_path / ".env.example").write_text(example)
    (tmp_path / "env").mkdir()
    (tmp_path / ".env").write_text(f'{example}TELEGRAM_BOT_TOKEN = "{TOKEN}"\nPOSTGRES_PASSWORD=x\nEDITOR=vi\n')
    assert examine(telegram_api_url=telegram.url) == ""


def test_an_old_token_in_the_environment_is_named(examine, telegram, tmp_path):
    (tmp_path / ".env").write_text("TELEGRAM_BOT_TOKEN=1:newer")
    assert "wins over the one in .env" in examine(telegram)


def test_a_port_that_telegram_refuses_is_a_problem(examine, telegram):
    assert re.match(r"  problem .*port 8000", examine(telegram, public_url=f"{PUBLIC_URL}:8000"))
    assert "problem" not in examine(telegram, public_url=f"{PUBLIC_URL}:8443")


def test_a_webhook_that_leads_elsewhere_is_named_by_its_host_alone(examine, telegram, line):
    telegram.webhook = {"url": f"https://old.invalid/hunter2/{TOKEN}"}
    line.webhook_url = "https://other.invalid/hunter2"
    for found in (examine(telegram, line), examine(telegram, line, public_url=PUBLIC_URL)):
        assert ("old.invalid" in found, "other.invalid" in found, "hunter2" in found) == (True, True, False)


def test_a_webhook_that_no_longer_resolves_is_not_blamed_on_the_network(examine, telegram, line):
    telegram.webhook = {"url": f"{PUBLIC_URL}/telegram"}
    telegram.webhook_error = "Failed to resolve host: Name or service not known"
    line.webhook_url, line.unresolved = f"{PUBLIC_URL}/line", {"taokost.invalid", "gone.trycloudflare.com"}
    found = examine(telegram, line, public_url=PUBLIC_URL)
    assert (found.count("no longer resolves"), "network" in found) == (2, False)
    line.webhook_url = "https://gone.trycloudflare.com/line"
    assert "serve --tunnel again" in examine(line)


def test_a_wrong_channel_secret_shows_with_no_server_running(examine, line):
    assert "LINE_CHANNEL_SECRET is not this channel's" in examine(line, line_channel_secret="f" * 32)
