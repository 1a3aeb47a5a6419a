import asyncio

import pytest

from bots.line import profiles
from bots.line.api import Api
from bots.line.events import Source
from tests.fakes.line import FakeLine
from tests.fakes.server import WAIT_SECONDS


@pytest.fixture
def line(monkeypatch):
    monkeypatch.setattr(profiles, "PATIENCE_SECONDS", WAIT_SECONDS)
    with FakeLine(strict=False) as line:
        yield line


def run(line, story):
    """`story` gets a function from a user to the name that the cache gives."""

    async def main():
        api, group = Api(line.access_token, line.url), line.group()
        cache = profiles.Profiles(api)

        async def name_of(user):
            return (await cache.of(Source.model_validate(group.source(user)))).name

        try:
            async with asyncio.timeout(WAIT_SECONDS):
                await story(name_of)
        finally:
            await cache.close()
            await api.close()

    asyncio.run(main())


def test_a_stale_name_serves_until_the_new_one_has_come_even_through_a_failure(line, monkeypatch):
    monkeypatch.setattr(profiles, "FRESH_SECONDS", 1e-9)
    monkeypatch.setattr(profiles, "RETRY_SECONDS", 1e-9)
    user = line.user("มานะ")

    async def story(name_of):
        assert await name_of(user) == "มานะ"
        user.name = "มานี"
        line.fail("get_group_member_profile")
        while (name := await name_of(user)) != "มานี":
            assert name == "มานะ"
            await asyncio.sleep(0.001)

    run(line, story)
    assert [call.status for call in line.calls][:3] == [200, 500, 200]


def test_the_least_recently_seen_are_forgotten(line, monkeypatch):
    monkeypatch.setattr(profiles, "MAX_PROFILES", 2)
    first, second, third = (line.user() for _ in range(3))

    async def story(name_of):
        for user in (first, second, first, third, first, second):
            await name_of(user)

    run(line, story)
    assert [call.params["user"] for call in line.calls] == [first.id, second.id, third.id, second.id]
