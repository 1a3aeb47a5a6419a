"""Records what came of each send. SQLite has one writer and syncs every commit, so there receipts share a commit."""

import asyncio
import time
from functools import partial

from bots.service.db_executor import DbExecutor
from bots.service.tasks import Tasks
from bots.store import outbox
from bots.store.outbox import Claim, Lease, Receipt
from bots.store.sql import Transaction

LINGER_SECONDS = 0.05
"""How long a receipt waits for others. A crash in that time repeats its reply."""

_Entry = tuple[Lease, Receipt, asyncio.Future[Claim]]


class Receipts:
    """On PostgreSQL each has a transaction of its own, since one that locked several chats could deadlock."""

    def __init__(self, db: DbExecutor) -> None:
        self._db = db
        self._linger = LINGER_SECONDS if db.database.is_sqlite else 0
        self._batch: list[_Entry] = []
        self._timer: asyncio.TimerHandle | None = None
        self._tasks = Tasks()

    async def record(self, lease: Lease, receipt: Receipt, *, urgent: bool) -> Claim:
        """Settle the lease, and say what is next for its chat. Raises `UnavailableError`."""
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[Claim] = loop.create_future()
        self._batch.append((lease, receipt, outcome))
        if urgent or not self._linger:
            self.flush()
        elif self._timer is None:
            self._timer = loop.call_later(self._linger, self.flush)
        return await outcome

    def flush(self) -> None:
        if self._timer:
            self._timer.cancel()
        batch, self._batch, self._timer = self._batch, [], None
        if batch:
            self._tasks.spawn(self._write(batch))

    async def _write(self, batch: list[_Entry]) -> None:
        try:
            claims = await self._db.write(partial(_settle, batch))
        except Exception as error:
            for _, _, outcome in batch:
                if not outcome.done():
                    outcome.set_exception(error)
        else:
            for (_, _, outcome), claim in zip(batch, claims, strict=True):
                if not outcome.done():
                    outcome.set_result(claim)


def _settle(batch: list[_Entry], transaction: Transaction) -> list[Claim]:
    claims = []
    for lease, receipt, _ in batch:
        claims.append(outbox.settle(transaction, lease, receipt, time.time()))
        transaction.write_changes()  # A chat can be here twice, if its lease ran out and was taken again.
    return claims
