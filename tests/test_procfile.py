"""The Procfile under honcho, as a host runs it: a release, then a web process on `$PORT` and PostgreSQL."""

import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

from bots.store import schema
from bots.store.database import Database, revision_of
from tests.fakes.line import FakeLine
from tests.fakes.server import WAIT_SECONDS
from tests.fakes.telegram import FakeTelegram
from tests.support.process import ROOT, environment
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
