import pytest

from bots.line import groups, profiles
from tests.fakes.server import WAIT_SECONDS
from tests.support.served import Served


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """A loaded machine must not make a name late."""
    monkeypatch.setattr(profiles, "PATIENCE_SECONDS", WAIT_SECONDS)
    monkeypatch.setattr(groups, "PATIENCE_SECONDS", WAIT_SECONDS)


@pytest.fixture
def bot():
    with Served(platforms=["line"]) as bot:
        yield bot


@pytest.fixture
def line(bot):
    return bot.line


@pytest.fixture
def group(line):
    return line.group()


@pytest.fixture
def somchai(line):
    return line.user("สมชาย")
