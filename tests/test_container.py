"""The Dockerfile's and compose.yaml's commands, run outside any container. No image is built here."""

import json
import re
import shlex
import subprocess
from pathlib import Path

import pytest
import yaml

from tests.fakes.line import ACCESS_TOKEN, SECRET, FakeLine
from tests.fakes.server import WAIT_SECONDS
from tests.fakes.telegram import TOKEN, FakeTelegram
from tests.support.database import count, free_port, postgres_binaries
from tests.support.process import COMMAND, ROOT, ServerProcess, environment
from tests.support.served import eventually

STEPS = re.findall(r"^([A-Z]+) (.*)$", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
LAST = dict(STEPS)
SERVICES = yaml.safe_load(re.sub(r"\$\{\w+:-(\w+)\}", r"\1", (ROOT / "compose.yaml").read_text()))["services"]


def outside(*arguments):
    """The image's command line, with this checkout for its `taokost`."""
    assert arguments[0] == "taokost"
    return (*COMMAND, *arguments[1:])


ENTRYPOINT = outside(*json.loads(LAST["ENTRYPOINT"]))
SERVE = (*ENTRYPOINT, *json.loads(LAST["CMD"]))
HEALTH = outside(*json.loads(LAST["HEALTHCHECK"].partition("CMD ")[2]))


@pytest.fixture
def image(tmp_path):
    """The image's variables, with `tmp_path` for its volume."""
    assert LAST["WORKDIR"] == LAST["VOLUME"]
    pairs = (pair.split("=") for step, text in STEPS if step == "ENV" for pair in shlex.split(text))
    return {name: value.replace(LAST["VOLUME"], str(tmp_path)) for name, value in pairs} | {"PORT": free_port()}


def run(command, folder, variables, typed=b""):
    how = {"env": environment(**variables), "cwd": folder, "timeout": WAIT_SECONDS}
    return subprocess.run(command, input=typed, capture_output=True, **how).returncode


def roll(telegram):
    group = telegram.group()
    telegram.deliver(telegram.message(group, telegram.user(), "/r d1+76"))
    assert "77" in telegram.wait_for_messages(group)[0].text


def test_it_is_not_root_and_copies_only_what_is_let_in():
    assert int(LAST["USER"]) > 0
    assert any(f"useradd --uid {LAST['USER']} " in text for step, text in STEPS if step == "RUN")
    rules = [line for line in (ROOT / ".dockerignore").read_text().splitlines() if not line.startswith("#")]
    copied = {source for step, text in STEPS if step == "COPY" for source in text.split()[:-1]}
    assert (rules[0], {rule[1:] for rule in rules if rule.startswith("!")}) == ("*", copied)
    assert LAST["FROM"].startswith(f"python:{(ROOT / '.python-version').read_text().strip()}")


def test_the_image_sets_up_serves_reports_its_health_and_keeps_all_on_its_volume(image, tmp_path):
    with FakeTelegram() as telegram:
        image["TELEGRAM_API_URL"] = telegram.url
        assert run((*ENTRYPOINT, "setup", "telegram"), tmp_path, image, TOKEN.encode()) == 0
        with ServerProcess("", command=SERVE, folder=tmp_path, **image) as server:
            roll(telegram)
            assert run(HEALTH, tmp_path, image) == 0
            assert server.terminate() == 0
        assert run(HEALTH, tmp_path, image) == 1
    assert count(f"sqlite:///{tmp_path}/taokost/taokost.db", "rolls") == 1


def test_the_image_advises_no_tunnel(image, tmp_path):
    with FakeLine() as line:
        how = {"env": environment(LINE_API_URL=line.url, **image), "cwd": tmp_path, "timeout": WAIT_SECONDS}
        typed = f"{SECRET}\n{ACCESS_TOKEN}\n"
        said = subprocess.check_output((*ENTRYPOINT, "setup", "line"), input=typed, encoding="utf-8", **how)
    assert ("PUBLIC_URL" in said, "tunnel" in said) == (True, False)
    assert said.index("OpenChat") < said.index("1. ")


def test_compose_on_postgres_is_healthy_while_the_database_is(image, tmp_path, postgres, postgres_url):
    bot, database = SERVICES["bot"], SERVICES["database"]
    login = "postgres://{POSTGRES_USER}:{POSTGRES_PASSWORD}@database/{POSTGRES_DB}".format(**database["environment"])
    assert bot["environment"]["DATABASE_URL"] == login
    assert bot["ports"] == [f"127.0.0.1:8000:{bot['environment']['PORT']}"]
    assert "ports" not in database
    url = login.partition("@")[0] + "@" + postgres_url.partition("@")[2]
    _, program, *arguments = database["healthcheck"]["test"]
    ready = [Path(postgres_binaries(), program), *arguments, "--port", str(postgres.port)]
    with FakeTelegram() as telegram, ServerProcess(url, telegram, command=SERVE, folder=tmp_path, **image):
        roll(telegram)
        assert (run(ready, tmp_path, {}), run(HEALTH, tmp_path, image)) == (0, 0)
        postgres.stop()
        assert run(ready, tmp_path, {}) == 2
        eventually(lambda: run(HEALTH, tmp_path, image) == 1, "ill health")  # A success stands for a second.
