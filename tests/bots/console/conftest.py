import pytest

from bots.console.session import Session
from bots.service.odds_pool import OddsPool
from bots.store.database import Database


@pytest.fixture
def session(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    with Database.open("sqlite://") as database, OddsPool(seconds=60) as odds_pool:
        yield Session(database, odds_pool)
