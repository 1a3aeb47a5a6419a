"""The `taokost` command, as a real process."""

import json
import re
import subprocess
import sys

import pytest

from bots.config.settings import Settings
from tests.fakes.server import WAIT_SECONDS
from tests.fakes.telegram import FakeTelegram
from tests.support.database import query
from tests.support.process import COMMAND, ROOT, ServerProcess, environment


@pytest.fixture
def taokost(tmp_path, sqlite_url):
    def run(*arguments, text="", command=COMMAND, **variables):
        env = environment(**{"DATABASE_URL": sqlite_url, **variables})
        how = {"capture_output": True, "encoding": "utf-8", "timeout": WAIT_SECONDS}
        return subprocess.run([*command, *arguments], input=text, env=env, cwd=tmp_path, **how)

    return run


def test_with_no_credentials_it_says_how_to_connect_and_opens_the_chat_in_any_locale(taokost):
    done = taokost(text="/проверка к8\n", LC_ALL="C", PYTHONIOENCODING="ascii")
    assert done.returncode == 0
    assert "setup telegram" in done.stderr
    assert "setup line" in done.stderr
    assert "к8" in done.stdout


def test_with_credentials_it_serves(sqlite_url):
    with FakeTelegram() as telegram, ServerProcess(sqlite_url, telegram, command=COMMAND):
        group = telegram.group()
        telegram.deliver(telegram.message(group, telegram.user(), "/r d1+76"))
        assert "77" in telegram.wait_for_messages(group)[0].text


def test_the_console_imports_no_sdk_and_no_server(taokost):
    done = taokost(
        "chat", "--json", text='{"text": "d6"}\n', command=(sys.executable, "-X", "importtime", "-m", "bots")
    )
    assert json.loads(done.stdout)["result"]["rolls"]
    imported = set(re.findall(r"\| +(\w+)$", done.stderr, re.MULTILINE))
    assert "sqlalchemy" in imported
    assert not imported & {"linebot", "telegram", "aiohttp", "uvicorn", "starlette", "psycopg"}


def test_a_backup_moves_a_table_to_another_database(taokost, tmp_path):
    other = f"sqlite:///{tmp_path}/other.db"
    taokost("chat", "--as", "Anna", "--chat", "club", text="/save axe d8+777\n")
    assert taokost("backup", "copy").stdout == "Chats saved to copy: 1.\n"
    assert taokost("restore", "copy", DATABASE_URL=other).returncode == 0
    assert taokost("restore", "copy", DATABASE_URL=other).returncode == 1
    assert taokost("restore", "copy", "--replace", DATABASE_URL=other).returncode == 0
    assert "777" in taokost("chat", "--as", "Anna", "--chat", "club", text="/saved\n", DATABASE_URL=other).stdout


@pytest.mark.parametrize(
    ("command", "variables", "named"),
    [
        ("serve", {}, "TELEGRAM_BOT_TOKEN"),
        ("chat", {"PORT": "eighty"}, "PORT"),
        ("chat", {"DATABASE_URL": "sqlite:////dev/null/taokost.db"}, "DATABASE_URL"),
        ("migrate", {"DATABASE_URL": "mysql://anna:hunter2@localhost/dice"}, "DATABASE_URL"),
    ],
)
def test_a_bad_set_up_is_one_clear_line_and_a_failure(taokost, command, variables, named):
    done = taokost(command, **variables)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert named in done.stderr
    assert "hunter2" not in done.stderr


@pytest.mark.parametrize(("language", "script"), [("ru", "[а-я]"), ("th", "[ก-ฮ]")])
def test_the_doctor_speaks_the_hosts_language(taokost, language, script):
    with FakeTelegram(privacy=True, inline=False) as telegram:
        by_system = taokost("doctor", LANGUAGE="", LC_ALL=f"{language}_XX.UTF-8", **telegram.env)
        asked = taokost("doctor", "--lang", language, PYTHONIOENCODING="ascii", **telegram.env)
    assert by_system.stdout == asked.stdout
    assert [line for line in asked.stdout.splitlines() if not re.search(script, line)] == ["Telegram"]


def test_backup_and_restore_name_a_damaged_chat_and_succeed(taokost, sqlite_url):
    taokost("chat", "--chat", "club", text="/save axe d8\n")
    query(sqlite_url, "UPDATE chats SET document = '{'")
    for done in (taokost("backup", "copy"), taokost("restore", "copy", "--replace")):
        assert (done.returncode, done.stderr) == (0, "The table of console:club is damaged, and was copied as it is.\n")


def test_a_line_of_the_env_file_that_is_skipped_is_named_once_in_the_hosts_language(taokost, tmp_path):
    (tmp_path / ".env").write_text('PORT=1\nDATABASE_URL="postgres://anna:hunter2@localhost/dice\n')
    [line] = taokost("migrate", LANGUAGE="ru").stderr.splitlines()
    assert line.startswith("Строка 2 в .env пропущена")


def test_the_example_settings_name_every_variable_with_its_default(tmp_path):
    example = re.sub(r"^#(?=\w+=)", "", (ROOT / ".env.example").read_text(), flags=re.MULTILINE)
    assert set(re.findall(r"^(\w+)=", example, re.MULTILINE)) == set(map(str.upper, Settings.model_fields))
    (tmp_path / ".env").write_text(example)
    assert Settings(_env_file=tmp_path / ".env").model_dump() == Settings(_env_file=None).model_dump()
