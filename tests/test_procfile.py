"""The Procfile under honcho, as a host runs it: a release, then a web process on `$PORT` and PostgreSQL."""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from bots.config.settings import Settings, StartupError
from bots.host.disk import HOST_VARIABLES, require_lasting_database
from bots.store import schema
from bots.store.database import Database, revision_of
from tests.fakes.line import FakeLine
from tests.fakes.server import WAIT_SECONDS
from tests.fakes.telegram import FakeTelegram
from tests.support.process import COMMAND, ROOT, environment
from tests.support.served import eventually

HONCHO = (sys.executable, "-m", "honcho", "--procfile", str(ROOT / "Procfile"))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def test_release_then_web(postgres_url, tmp_path):
    port, log = free_port(), tmp_path / "log"
    with FakeTelegram() as telegram, FakeLine() as line, log.open("w") as output:
        env = environment(
            telegram,
            line,
            DATABASE_URL="postgres://" + postgres_url.partition("://")[2],
            PORT=port,
            PUBLIC_URL=f"http://127.0.0.1:{port}",
            WEB_CONCURRENCY=3,
            PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}",
        )
        how = {"env": env, "cwd": tmp_path, "stdout": output, "stderr": output}
        assert subprocess.run([*HONCHO, "start", "release"], timeout=WAIT_SECONDS, **how).returncode == 0
        with Database(postgres_url) as database, database.maintenance(write=False) as connection:
            assert revision_of(connection) == schema.REVISION

        with subprocess.Popen([*HONCHO, "start", "web"], **how) as honcho:
            try:
                eventually(lambda: "Serving" in log.read_text() or honcho.poll() is not None, "the start")
                assert honcho.poll() is None, log.read_text()
                telegram.wait_until_listening()
                group, line.webhook_url = telegram.group(), f"http://127.0.0.1:{port}/line"
                assert telegram.deliver(telegram.message(group, telegram.user(), "/бросок к1+76")) == 200
                assert "77" in telegram.wait_for_messages(group)[0].text
                assert "77" in line.say(line.group(), line.user(), "/ทอย d1+76").text
            finally:
                honcho.send_signal(signal.SIGTERM)
                honcho.wait(WAIT_SECONDS)
    eventually(lambda: "Stopping" in log.read_text(), "the server's notice of SIGTERM")


@pytest.mark.parametrize(
    ("command", "variables"),
    [
        ((*HONCHO, "start", "release"), {}),
        ((*HONCHO, "start", "web"), {}),
        (COMMAND, {"DYNO": "web.1"}),
        ((*COMMAND, "restore", "backup"), {"DYNO": "run.1"}),
    ],
)
def test_with_no_database_url_it_refuses_to_start_and_says_what_to_add(tmp_path, command, variables):
    with FakeTelegram() as telegram:
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.defpath}"
        env = environment(telegram, HOME=tmp_path, XDG_DATA_HOME=tmp_path, DATABASE_URL="", PATH=path, **variables)
        done = subprocess.run(command, env=env, cwd=tmp_path, capture_output=True, text=True, timeout=WAIT_SECONDS)
        assert not telegram.calls
    assert done.returncode == 1
    assert "Add PostgreSQL and set DATABASE_URL" in done.stdout + done.stderr
    assert not list(tmp_path.rglob("*.db"))


@pytest.mark.parametrize("variable", HOST_VARIABLES)
def test_the_host_decides_and_not_the_port_and_a_named_file_is_trusted(monkeypatch, variable):
    require_lasting_database(Settings(_env_file=None, port=5000))
    monkeypatch.setenv(variable, "x")
    require_lasting_database(Settings(_env_file=None, database_url="sqlite:////mounted/taokost.db"))
    with pytest.raises(StartupError, match="DATABASE_URL"):
        require_lasting_database(Settings(_env_file=None))
