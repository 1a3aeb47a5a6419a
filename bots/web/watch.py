"""Lets requests wait for a table to change. One query a second serves all of a worker's viewers."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bots.service.db_executor import DbExecutor
from bots.store import visits
from bots.store.database import UnavailableError

TICK_SECONDS = 1.0
WAIT_TICKS = 25
"""Under the 30 seconds after which some hosts' routers give up on a request."""


class Watch:
    def __init__(self, db: DbExecutor, stopping: Callable[[], bool]) -> None:
        self._db, self._stopping = db, stopping
        self._waiting: dict[asyncio.Future[bool], tuple[int, str, int]] = {}
        self._ticks = 0
        self._ticking: asyncio.Task[None] | None = None

    async def changes(self, campaign: int, stamp: str) -> bool:
        """True as soon as the campaign's stamp is another, and False after a while or when the worker stops."""
        woken: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting[woken] = campaign, stamp, self._ticks + WAIT_TICKS
        if self._ticking is None or self._ticking.done():
            self._ticking = asyncio.create_task(self._tick())
        try:
            return await woken
        finally:
            del self._waiting[woken]

    async def _tick(self) -> None:
        while self._waiting:
            await asyncio.sleep(TICK_SECONDS)
            self._ticks += 1
            asked, stamps = dict(self._waiting), None
            with suppress(UnavailableError):
                stamps = await self._db.read(partial(visits.stamps, campaigns={each[0] for each in asked.values()}))
            for woken, (campaign, stamp, last_tick) in asked.items():
                changed = stamps is not None and repr(stamps.get(campaign)) != stamp
                if not woken.done() and (changed or self._ticks >= last_tick or self._stopping()):
                    woken.set_result(changed)
