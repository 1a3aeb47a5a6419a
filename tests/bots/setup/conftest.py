import pytest

from tests.fakes.line import FakeLine
from tests.fakes.telegram import FakeTelegram


@pytest.fixture
def telegram():
    with FakeTelegram() as fake:
        yield fake


@pytest.fixture
def line():
    with FakeLine(strict=False) as fake:
        yield fake
