"""Fixtures for every test: no ambient credentials, and both kinds of database."""

import gc
import os

import pytest

from bots.config.settings import Settings
from tests.support.database import NO_POSTGRES, Postgres, postgres_binaries


def pytest_collection_finish():
    """What is loaded by now stays, and the collector need not go through it again and again."""
    gc.freeze()


@pytest.fixture(autouse=True, scope="session")
def _no_ambient_settings():
    """A developer's own token or database must never reach a test."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.lower() in Settings.model_fields:
                patch.delenv(name)
        for name in ("NO_PROXY", "no_proxy"):
            patch.setenv(name, "127.0.0.1,localhost")
        patch.setenv("LANGUAGE", "en")
        yield


@pytest.fixture(scope="session")
def postgres_server():
    if postgres_binaries() is None:
        (pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip)(NO_POSTGRES)
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres(postgres_server):
    """This process's own server, which a test may stop."""
    yield postgres_server
    postgres_server.start()


@pytest.fixture
def postgres_url(postgres):
    url = postgres.create()
    yield url
    postgres.start()
    postgres.drop(url)


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'taokost.db'}"


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    """An empty database. The test runs once on each kind."""
    return request.getfixturevalue(f"{request.param}_url")
