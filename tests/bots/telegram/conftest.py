import pytest

from tests.support.served import Served


@pytest.fixture(scope="module")
def shared_bot(tmp_path_factory):
    with Served(f"sqlite:///{tmp_path_factory.mktemp('telegram') / 'taokost.db'}", platforms=["telegram"]) as served:
        yield served


@pytest.fixture
def bot(shared_bot):
    """One server for a whole module. Each test plays in chats of its own."""
    yield shared_bot
    shared_bot.telegram.heal()
    shared_bot.settle()
    assert not shared_bot.telegram.violations


@pytest.fixture
def telegram(bot):
    return bot.telegram


@pytest.fixture
def group(telegram):
    return telegram.group()


@pytest.fixture
def anna(telegram):
    return telegram.user("Анна")


@pytest.fixture
def boris(telegram):
    return telegram.user("Борис")
