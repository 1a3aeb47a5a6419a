"""Players' names, which LINE's events leave out."""

import asyncio
import time
from collections import OrderedDict
from dataclasses import dataclass

from bots.line.api import Api, LineError
from bots.line.events import Source

PATIENCE_SECONDS = 0.7
"""How long a player's first roll waits for their name, out of the two seconds that LINE waits for the bot."""
FRESH_SECONDS = 3600.0
RETRY_SECONDS = 60.0
MAX_PROFILES = 10_000


@dataclass(frozen=True, slots=True)
class Profile:
    name: str = ""
    language: str | None = None
    """LINE tells it only in a one-to-one chat."""


class Profiles:
    """A bounded cache. A stale name is used while the new one is fetched, and a failure leaves the old one."""

    def __init__(self, api: Api) -> None:
        self._api = api
        self._known: OrderedDict[tuple[str, bool], tuple[Profile, float]] = OrderedDict()
        self._fetching: dict[tuple[str, bool], asyncio.Task[Profile]] = {}

    def has(self, source: Source) -> bool:
        """Whether `of` would answer without calling LINE."""
        known = self._known.get((source.user_id or "", source.private))
        return not source.user_id or (known is not None and time.monotonic() < known[1])

    async def of(self, source: Source) -> Profile:
        """The sender's profile; a blank one if LINE withholds it or is slow."""
        if not source.user_id:
            return Profile()
        key = (source.user_id, source.private)
        profile, fresh_until = self._known.get(key, (None, 0.0))
        if (profile is None or time.monotonic() >= fresh_until) and key not in self._fetching:
            self._fetching[key] = asyncio.create_task(self._refresh(key, source, profile or Profile()))
        if profile is not None:
            self._known.move_to_end(key)
            return profile
        done, _ = await asyncio.wait([self._fetching[key]], timeout=PATIENCE_SECONDS)
        if done:
            return done.pop().result()
        self._remember(key, Profile(), 0)
        return Profile()

    async def close(self) -> None:
        tasks = list(self._fetching.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _refresh(self, key: tuple[str, bool], source: Source, profile: Profile) -> Profile:
        try:
            profile, seconds = await self._fetch(source, key[0]), FRESH_SECONDS
        except LineError:
            seconds = RETRY_SECONDS
        finally:
            del self._fetching[key]
        self._remember(key, profile, seconds)
        return profile

    def _remember(self, key: tuple[str, bool], profile: Profile, seconds: float) -> None:
        if seconds or key not in self._known:
            self._known[key] = (profile, time.monotonic() + seconds)
        if len(self._known) > MAX_PROFILES:
            self._known.popitem(last=False)

    async def _fetch(self, source: Source, user_id: str) -> Profile:
        if not source.private:
            return Profile(await self._api.member_name(source.chat, user_id, room=source.type == "room"))
        return Profile(*await self._api.profile(user_id))
