import pytest

from bots.console.session import LOCALE_VARIABLES, Session
from bots.service.workshop import Workshop
from bots.store.database import Database


@pytest.fixture
def session(monkeypatch):
    monkeypatch.setenv(LOCALE_VARIABLES[0], "en")
    with Database.open("sqlite://") as database, Workshop(seconds=60) as workshop:
        yield Session(database, workshop)
