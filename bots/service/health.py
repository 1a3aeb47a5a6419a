"""What `/healthz` reports: whether an event could be committed now."""

import asyncio
import time
from functools import partial

from bots.service.db_executor import DbExecutor
from bots.store import health

PROOF_BYTES = 128 * 1024
"""More than an event writes. After a failure nothing less shows that there is room again."""
TRUSTED_SECONDS = 1.0
"""A success stands for this long, so that a flood of checks causes no flood of writes."""


class Health:
    def __init__(self, db: DbExecutor) -> None:
        self._db = db
        self._one_at_a_time = asyncio.Lock()
        self._failures_seen = 0
        self._trusted_until = 0.0

    async def check(self) -> None:
        """Raises `UnavailableError` unless the database takes a write."""
        async with self._one_at_a_time:
            failures = self._db.failures
            in_doubt = failures != self._failures_seen
            if not in_doubt and time.monotonic() < self._trusted_until:
                return
            await self._db.write(partial(health.write_probe, size=PROOF_BYTES if in_doubt else 0))
            await self._db.write(health.clear_probes)
            self._failures_seen, self._trusted_until = failures, time.monotonic() + TRUSTED_SECONDS
