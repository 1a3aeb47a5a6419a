import pytest

from bots.store.database import Database


@pytest.fixture
def database(database_url):
    with Database.open(database_url) as opened:
        yield opened
