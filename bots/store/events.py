"""The ids of the events that have been handled, and the pruning of all that has grown old."""

from sqlalchemy import ColumnElement, Executable, Table, bindparam, select, tuple_

from bots.store.schema import events, notes, outbox, upkeep
from bots.store.sql import Transaction, upsert

DAY = 24 * 60 * 60
EVENT_SECONDS = 7 * DAY
"""Telegram redelivers for a day; LINE does not say for how long."""
OUTBOX_SECONDS = 14 * DAY
"""Long enough for a reply that waits for a token to reach a group that plays once a week."""
PRUNE_ROWS = 500
"""For each table in one transaction, so that no roll waits long behind it."""


def _prune(table: Table, moment: ColumnElement[float]) -> Executable:
    key = table.primary_key.columns
    old = select(*key).where(moment < bindparam("edge")).limit(PRUNE_ROWS).correlate(None)
    return table.delete().where(tuple_(*key).in_(old.with_for_update(skip_locked=True)))


_RECORD = upsert(events, lambda insert: insert.on_conflict_do_nothing())
_PRUNE_EVENTS = _prune(events, events.c.expires_at)
_PRUNE_NOTES = _prune(notes, notes.c.expires_at)
_PRUNE_OUTBOX = _prune(outbox, outbox.c.created_at)
_PRUNE_UPKEEP = _prune(upkeep, upkeep.c.created_at)


def record(transaction: Transaction, key: str, now: float, *, for_good: bool = False) -> bool:
    """Remember the event. False when it has been handled before."""
    expires_at = None if for_good else now + EVENT_SECONDS
    return transaction.run(_RECORD(transaction.dialect), key=key, expires_at=expires_at) == 1


def prune(transaction: Transaction, now: float) -> bool:
    """Delete a batch of old event ids, notes, undelivered replies and chores. True when there may be more."""
    deleted = (
        transaction.run(_PRUNE_EVENTS, edge=now),
        transaction.run(_PRUNE_NOTES, edge=now),
        transaction.run(_PRUNE_OUTBOX, edge=now - OUTBOX_SECONDS),
        transaction.run(_PRUNE_UPKEEP, edge=now - OUTBOX_SECONDS),
    )
    return PRUNE_ROWS in deleted
