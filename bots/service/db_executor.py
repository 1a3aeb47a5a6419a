"""The database, as the event loop uses it: each transaction is one plain function, run on a thread."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from bots.store.database import Database, UnavailableError
from bots.store.sql import Transaction

log = logging.getLogger(__name__)

T = TypeVar("T")

PATIENCE_SECONDS = 30.0
"""For a database that has frozen without hanging up. The transaction may yet commit, which a redelivery finds out."""


class DbExecutor:
    """Has one thread for each connection, and logs the start and the end of an outage once."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._threads = ThreadPoolExecutor(database.connections, thread_name_prefix="database")
        self.failures = 0
        """How many transactions have met an outage."""
        self._down = False

    async def write(self, work: Callable[[Transaction], T]) -> T:
        """What `work` returned, once it is committed. Raises `UnavailableError` in an outage."""
        return await self._run(work, write=True)

    async def read(self, work: Callable[[Transaction], T]) -> T:
        return await self._run(work, write=False)

    def close(self) -> None:
        """Waits for the transactions that have begun."""
        self._threads.shutdown(cancel_futures=True)

    async def _run(self, work: Callable[[Transaction], T], *, write: bool) -> T:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                result = await asyncio.get_running_loop().run_in_executor(self._threads, self._transact, work, write)
        except (UnavailableError, TimeoutError):
            self.failures += 1
            if not self._down:
                self._down = True
                log.exception("The database is unavailable; events are refused until it is back")
            raise UnavailableError from None
        if self._down and write:
            self._down = False
            log.info("The database is back")
        return result

    def _transact(self, work: Callable[[Transaction], T], write: bool) -> T:
        with self.database.transaction(write=write) as transaction:
            return work(transaction)
