"""Whether the database takes writes. On a full disk reads go on working, and so may a write that is small enough."""

import secrets

from bots.store import events
from bots.store.schema import events as event_rows
from bots.store.sql import Transaction

PROBE_KEY_BYTES = 400
_CLEAR = event_rows.delete().where(event_rows.c.expires_at == 0)


def write_probe(transaction: Transaction, size: int) -> None:
    """Store about that many bytes which no database can compress, as event ids that have already expired."""
    for _ in range(max(1, size // PROBE_KEY_BYTES)):
        events.record(transaction, f"probe:{secrets.token_urlsafe(PROBE_KEY_BYTES * 3 // 4)}", -events.EVENT_SECONDS)


def clear_probes(transaction: Transaction) -> None:
    transaction.run(_CLEAR)
