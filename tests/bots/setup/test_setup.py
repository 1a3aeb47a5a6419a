"""`taokost setup`, against the fakes."""

import errno
import os
import select
import stat
import subprocess
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bots.config.settings import StartupError
from bots.host.commands import app
from tests.fakes.line import ACCESS_TOKEN, SECRET
from tests.fakes.server import WAIT_SECONDS
from tests.fakes.telegram import TOKEN
from tests.fakes.telegram_events import BOT
from tests.support.process import COMMAND, environment

SAVED_LINE = f"LINE_CHANNEL_SECRET={SECRET}\nLINE_CHANNEL_ACCESS_TOKEN={ACCESS_TOKEN}\n"
RIGHT = {"telegram": TOKEN, "line": f"{SECRET}\n{ACCESS_TOKEN}"}


@pytest.fixture
def env(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / ".env"


@pytest.fixture
def setup(env, telegram, line):
    """What was printed, and the refusal or None."""

    def setup(platform, typed, **variables):
        variables = {"TELEGRAM_API_URL": telegram.url, "LINE_API_URL": line.url, "LANGUAGE": "en", **variables}
        result = CliRunner().invoke(app, ["setup", platform], input=typed, env=variables)
        if not isinstance(result.exception, StartupError | None):
            raise result.exception
        refusal = result.exception and str(result.exception)
        assert not any(secret in f"{result.output}{refusal}" for secret in (TOKEN, SECRET, ACCESS_TOKEN, "mistaken"))
        return result.output, refusal

    return setup


@pytest.mark.parametrize(
    "typed",
    [
        TOKEN,
        f'\ufeff "{TOKEN}" \r\n',
        f"TELEGRAM_BOT_TOKEN={TOKEN}\n",
        f"Done! Find it at t.me/a_bot.\n\nUse this token:\n{TOKEN}\nKeep it safe.\n",
    ],
)
def test_telegram_saves_the_token_and_ends_with_the_link(setup, env, typed):
    output, refusal = setup("telegram", typed)
    assert (refusal, env.read_text()) == (None, f"TELEGRAM_BOT_TOKEN={TOKEN}\n")
    assert stat.S_IMODE(env.stat().st_mode) == 0o600
    assert output.splitlines()[-1].startswith(f"https://t.me/{BOT['username']}?startgroup=")
    assert "Privacy mode is off" in output


def test_telegram_names_what_would_keep_the_bot_silent(setup, telegram):
    telegram.privacy, telegram.webhook = True, {"url": "https://old.invalid/hook"}
    output, _ = setup("telegram", TOKEN, TELEGRAM_BOT_TOKEN="1:older")
    assert all(part in output for part in ("Privacy mode is on", "--delete-webhook", "wins over the one in .env"))


@pytest.mark.parametrize(
    "typed", [RIGHT["line"], f"\n“{SECRET}”\r\n\r\n {ACCESS_TOKEN} ", SAVED_LINE, f"{ACCESS_TOKEN}\n{SECRET}"]
)
def test_line_saves_both_each_in_its_place(setup, env, typed):
    output, refusal = setup("line", typed)
    assert (refusal, env.read_text()) == (None, SAVED_LINE)
    assert "serve --tunnel" in output
    assert ("other way round" in output) == typed.startswith(ACCESS_TOKEN)


def test_line_on_a_server_gives_the_webhooks_address(setup):
    assert "https://dice.invalid/line" in setup("line", RIGHT["line"], PUBLIC_URL="https://dice.invalid")[0]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# мой бот\nPORT=1\n\nTELEGRAM_BOT_TOKEN=\nX='a b' # c\n", "# мой бот\nPORT=1\n\n{}\nX='a b' # c\n"),
        ("\ufeffPORT=1\r\nX=2", "PORT=1\r\nX=2\r\n{}\r\n"),
        ("export telegram_bot_token = bad\nX=1\nTELEGRAM_BOT_TOKEN=worse\n", "{}\nX=1\n"),
        ('TELEGRAM_BOT_TOKEN="1:open\nX="1"\n#TELEGRAM_BOT_TOKEN=old\n', '{}\nX="1"\n#TELEGRAM_BOT_TOKEN=old\n'),
        ("LINE_CHANNEL_SECRET=half\n", "LINE_CHANNEL_SECRET=half\n{}\n"),
    ],
)
def test_the_other_lines_are_kept(setup, env, before, after):
    env.write_bytes(before.encode())
    env.chmod(0o644)
    assert setup("telegram", TOKEN)[1] is None
    assert env.read_bytes().decode() == after.format(f"TELEGRAM_BOT_TOKEN={TOKEN}")
    assert stat.S_IMODE(env.stat().st_mode) == 0o600


def test_a_linked_file_stays_linked(setup, env, tmp_path):
    env.symlink_to(tmp_path / "real")
    setup("telegram", TOKEN)
    assert (env.is_symlink(), TOKEN in (tmp_path / "real").read_text()) == (True, True)


def refused(setup, env, platform, typed):
    env.write_text("PORT=1\n")
    _, refusal = setup(platform, typed)
    assert (env.read_text(), list(env.parent.iterdir()), "\n" in refusal) == ("PORT=1\n", [env], False)
    return refusal


@pytest.mark.parametrize(
    ("platform", "typed", "named"),
    [
        ("telegram", "", "no Telegram token"),
        ("telegram", "@mistaken_bot", "no Telegram token"),
        ("telegram", "123456:mistaken-token", "Telegram rejects"),
        ("line", "", "no channel secret"),
        ("line", f"1650000000\n{ACCESS_TOKEN}", "Channel ID"),
        ("line", SECRET, "no access token"),
        ("line", f"{SECRET}\n{SECRET}", "no access token"),
        ("line", f"{SECRET}\nmistaken โทเค็น", "no access token"),
        ("line", f"{SECRET}\nmistaken", "LINE rejects"),
        ("line", f"{'f' * 32}\n{ACCESS_TOKEN}", "not this channel's"),
    ],
)
def test_a_wrong_credential_is_one_line_and_changes_nothing(setup, env, platform, typed, named):
    assert named in refused(setup, env, platform, typed)


@pytest.mark.parametrize("platform", RIGHT)
def test_no_network(setup, env, telegram, line, platform):
    for fake in (telegram, line):
        fake.hang(seconds=0, times=9)
    assert "network" in refused(setup, env, platform, RIGHT[platform])


@pytest.mark.parametrize("failing", ["tempfile.TemporaryFile", "os.fsync"])
def test_a_folder_that_cannot_be_written(setup, env, monkeypatch, telegram, failing):
    """The fault is injected, since the tests may run as root, whom no mode stops."""

    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    with monkeypatch.context() as patch:
        patch.setattr(failing, refuse)
        assert "Cannot write .env" in refused(setup, env, "telegram", TOKEN)
    assert bool(telegram.calls) == (failing == "os.fsync")


def test_at_a_keyboard_the_token_is_not_echoed(env, telegram):
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    how = {"stdin": theirs, "stdout": theirs, "stderr": theirs, "start_new_session": True}
    with subprocess.Popen(
        [*COMMAND, "setup", "telegram"], env=environment(TELEGRAM_API_URL=telegram.url), **how
    ) as run:
        try:
            screen = b""
            for awaited, typed in ((b"will not show", f"{TOKEN}\n"), (b"startgroup", "")):
                while awaited not in screen:
                    assert select.select([ours], [], [], WAIT_SECONDS)[0], screen
                    screen += os.read(ours, 4096)
                os.write(ours, typed.encode())
            assert run.wait(WAIT_SECONDS) == 0
        finally:
            run.kill()
            os.close(ours)
            os.close(theirs)
    assert TOKEN.encode() not in screen
    assert TOKEN in Path(env).read_text()
