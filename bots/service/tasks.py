"""Background tasks that somebody waits for, and queues that keep a chat's events in order."""

import asyncio
import logging
from collections.abc import Coroutine
from types import TracebackType
from typing import Any, Self

from bots.store.database import UnavailableError

log = logging.getLogger(__name__)


class Tasks:
    """Holds on to running tasks, and logs the ones that fail."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[object]] = set()

    def __len__(self) -> int:
        return len(self._running)

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._forget)

    async def finish(self, seconds: float) -> None:
        """Wait for them all, and for those that they start, then cancel whatever is left."""
        deadline = asyncio.get_running_loop().time() + seconds
        while self._running and (left := deadline - asyncio.get_running_loop().time()) > 0:
            await asyncio.wait(self._running, timeout=left)
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _forget(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()) and not isinstance(error, UnavailableError):
            log.error("A background task failed", exc_info=error)


class Turn:
    """A place in one chat's queue, taken when it is made and given up when its block ends."""

    def __init__(self, last: dict[str, "Turn"], address: str) -> None:
        self._last, self._address = last, address
        self._before = last.get(address)
        self._over = asyncio.Event()
        self._outage = False
        last[address] = self

    async def wait(self) -> None:
        """Until those ahead are done. If an outage stopped them it stops this one too, so that none overtakes."""
        if before := self._before:
            await before._over.wait()
            self._before = None
            if before._outage:
                raise UnavailableError

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _: object, error: BaseException | None, __: TracebackType | None) -> None:
        self._outage = isinstance(error, UnavailableError)
        self._over.set()
        if self._last.get(self._address) is self:
            del self._last[self._address]


class Turns:
    """A queue for each chat. With one event of a chat at the database at a time, a busy chat crowds out no other."""

    def __init__(self) -> None:
        self._last: dict[str, Turn] = {}

    def take(self, address: str) -> Turn:
        return Turn(self._last, address)
