"""`taokost serve --tunnel`, with a stand-in for the tunnel program."""

import asyncio
import os
import signal
from urllib.parse import urlsplit

import pytest

from bots.host import tunnel
from tests.fakes.cloudflared import ADDRESS, Cloudflared
from tests.fakes.line import ACCESS_TOKEN
from tests.fakes.server import WAIT_SECONDS
from tests.support.process import COMMAND, ServerProcess
from tests.support.served import settings_for

REAL = "https://dice.invalid/line"
READY = "The webhook is set"


@pytest.fixture
def cloudflared(tmp_path):
    return Cloudflared(tmp_path)


@pytest.fixture
def in_a_terminal():
    """Under nohup the server would inherit an ignored SIGHUP, and rightly go on ignoring it."""
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)
    yield
    signal.signal(signal.SIGHUP, inherited)


def trial(*fakes, **how):
    return ServerProcess("sqlite://", *fakes, command=(*COMMAND, "serve", "--tunnel"), **how)


def last_line(server):
    assert server.process.wait(WAIT_SECONDS) == 1
    assert "Traceback" not in server.output
    return server.output.splitlines()[-1]


def test_it_waits_for_a_new_name_and_takes_an_earlier_trials_webhook_unasked(line, cloudflared):
    earlier = line.webhook_url = "https://earlier.trycloudflare.com/line"
    line.unresolved, line.webhook_active = {urlsplit(ADDRESS).hostname}, False
    with trial(line, cloudflared, HOST="") as server:
        cloudflared.connect(line)
        assert line.wait_for_calls("test_webhook_endpoint")[0].status == 400
        assert line.webhook_url == earlier
        line.unresolved.clear()
        server.wait_for(READY)
        assert line.webhook_url == f"{ADDRESS}/line"
        assert 'turn "Use webhook" on' in server.output
        assert ACCESS_TOKEN not in str(cloudflared.record)
        assert server.terminate() == 0
        assert not cloudflared.running


@pytest.mark.parametrize("typed", ["", "\n", "n\n", "нет\n", "ไม่ใช่\n"])
def test_a_real_servers_webhook_is_not_taken_without_a_yes(line, cloudflared, typed):
    line.webhook_url = REAL
    status, output = trial(line, cloudflared, typed=typed).run_to_the_end()
    assert (status, line.webhook_url, cloudflared.started) == (1, REAL, False)
    assert "dice.invalid" in output


@pytest.mark.usefixtures("in_a_terminal")
@pytest.mark.parametrize(("typed", "ending"), [("y\n", "SIGINT"), ("Да\n", "SIGHUP"), ("ใช่\n", "the tunnel dies")])
def test_a_borrowed_webhook_is_given_back_however_the_trial_ends(line, cloudflared, typed, ending):
    line.webhook_url = REAL
    with trial(line, cloudflared, typed=typed) as server:
        cloudflared.connect(line)
        server.wait_for(READY)
        assert line.webhook_url == f"{ADDRESS}/line"
        if ending.startswith("SIG"):
            os.killpg(server.process.pid, getattr(signal, ending))  # As a terminal does.
            assert server.process.wait(WAIT_SECONDS) == 0, server.output
            assert "Traceback" not in server.output
        else:
            os.kill(cloudflared.record["pid"], signal.SIGKILL)
            assert "The tunnel has closed" in last_line(server)
        assert (line.webhook_url, cloudflared.running) == (REAL, False)


def test_a_wrong_secret_ends_it_before_the_webhook_is_touched(line, cloudflared):
    with trial(line, cloudflared, LINE_CHANNEL_SECRET="f" * 32) as server:
        cloudflared.connect(line)
        assert "LINE_CHANNEL_SECRET" in last_line(server)
        assert (line.webhook_url, cloudflared.running) == (None, False)


def test_a_tunnel_that_gets_no_address(line, tmp_path):
    status, output = trial(line, Cloudflared(tmp_path, offline=True)).run_to_the_end()
    assert (status, line.webhook_url) == (1, None)
    assert "gave no address" in output.splitlines()[-1]
    assert "no such host" in output.splitlines()[-1]


def test_line_is_not_asked_about_a_tunnel_that_never_connects(line, tmp_path):
    status, output = trial(line, Cloudflared(tmp_path, blocked=True)).run_to_the_end()
    assert (status, line.calls_of("test_webhook_endpoint")) == (1, [])
    assert "7844" in output.splitlines()[-1]


def test_nobody_hears_of_a_new_name_before_it_has_had_time_to_exist(line, monkeypatch):
    settings, steps = settings_for(line), []

    async def sleep(seconds):
        steps.append((seconds, settings.page_origin()))

    async def reached(api, url):
        raise LookupError(settings.page_origin())

    monkeypatch.setattr(asyncio, "sleep", sleep)
    monkeypatch.setattr(tunnel, "_reached", reached)
    with pytest.raises(LookupError, match=ADDRESS):
        asyncio.run(tunnel._be_the_webhook(settings, None, ADDRESS))
    assert steps == [(30, "")]


def test_without_the_program_or_without_line_it_says_what_to_get(line, telegram, cloudflared, tmp_path):
    for server, named in (
        (trial(line, PATH=tmp_path), "needs cloudflared"),
        (trial(telegram, cloudflared), "setup line"),
    ):
        status, output = server.run_to_the_end()
        assert (status, output.count("\n"), named in output) == (1, 1, True)
