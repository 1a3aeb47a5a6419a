"""From an empty folder to an answered roll, as a GM goes. `.ci/check-install` runs this on an installed copy too."""

import os
import re
import subprocess

import pytest

from tests.fakes.cloudflared import Cloudflared
from tests.fakes.line import ACCESS_TOKEN, SECRET
from tests.fakes.server import WAIT_SECONDS
from tests.fakes.telegram import TOKEN
from tests.support.process import COMMAND, ServerProcess, environment
from tests.support.served import eventually

INSTALLED = os.environ.get("INSTALLED_TAOKOST")
TAOKOST = (INSTALLED,) if INSTALLED else COMMAND


@pytest.fixture
def laptop(tmp_path, telegram, line):
    """Variables with no credential and no database."""
    variables = {
        "TELEGRAM_API_URL": telegram.url,
        "LINE_API_URL": line.url,
        "HOME": tmp_path,
        "XDG_DATA_HOME": tmp_path,
    }
    return variables | ({"PYTHONPATH": ""} if INSTALLED else {})


def run(folder, variables, *arguments, typed=""):
    how = {"env": environment(**variables), "cwd": folder, "encoding": "utf-8", "timeout": WAIT_SECONDS}
    done = subprocess.run([*TAOKOST, *arguments], input=typed, capture_output=True, **how)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


def test_telegram_in_russian(tmp_path, laptop, telegram):
    laptop["LANGUAGE"] = "ru"
    assert "Откройте" in run(tmp_path, laptop, "setup", "telegram", typed=TOKEN)
    with ServerProcess("", command=(*TAOKOST, "serve"), folder=tmp_path, **laptop) as server:
        group = telegram.group()
        telegram.deliver(telegram.message(group, telegram.user("Анна"), "/бросок к1+76"))
        assert "77" in telegram.wait_for_messages(group)[0].text
        assert server.terminate() == 0
        assert TOKEN not in server.output


def test_line_in_thai_through_a_tunnel(tmp_path, laptop, line):
    cloudflared = Cloudflared(tmp_path)
    laptop |= {"LANGUAGE": "th", **cloudflared.env}
    assert "บันทึกไว้ใน" in run(tmp_path, laptop, "setup", "line", typed=f"{SECRET}\n{ACCESS_TOKEN}\n")
    with ServerProcess("", command=(*TAOKOST, "serve", "--tunnel"), folder=tmp_path, **laptop) as server:
        cloudflared.connect(line)
        server.wait_for("ตั้งเว็บฮุกแล้ว")
        assert "77" in line.say(line.group(), line.user("สมชาย"), "ทอย 1D1+76").text
        assert server.terminate() == 0
        assert not re.search(f"{SECRET}|{ACCESS_TOKEN}", server.output)
    eventually(lambda: not cloudflared.running)
