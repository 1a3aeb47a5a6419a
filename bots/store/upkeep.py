"""The outbox's second lane: calls that keep a chat tidy, such as edits and pins, for which no result may wait.

A chore replaces the waiting one with its key, so edits merge. Each is leased alone, apart from the chat's replies.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import bindparam, select

from bots.store.chats import Chat
from bots.store.schema import chats, upkeep
from bots.store.sql import Transaction, upsert

LEASE_SECONDS = 45.0
"""Longer than any attempt, so it is never renewed."""
MAX_DUE_CHATS = 200

_OF_CHAT = upkeep.c.chat_id == bindparam("chat")
_THE_ROW = (_OF_CHAT, upkeep.c.key == bindparam("name"))
_IS_DUE = upkeep.c.due_at <= bindparam("now")

_ADD = upsert(
    upkeep,
    lambda insert: insert.on_conflict_do_update(
        index_elements=["chat_id", "key"],
        set_={"job": insert.excluded.job, "version": upkeep.c.version + 1, "attempts": 0},
    ),
)
_NEXT = (
    select(*upkeep.c["key", "job", "rank", "version", "attempts"])
    .where(_OF_CHAT, _IS_DUE)
    .order_by(upkeep.c.rank, upkeep.c.created_at)
    .limit(1)
)
_UPDATE = upkeep.update().where(*_THE_ROW)
_PUT_OFF = upkeep.update().where(_OF_CHAT, _IS_DUE, upkeep.c.rank >= bindparam("first_rank"))
_DROP = upkeep.delete().where(*_THE_ROW, upkeep.c.version == bindparam("done"))
_DUE = (
    select(chats.c.id)
    .where(chats.c.id.in_(select(upkeep.c.chat_id).where(_IS_DUE)), chats.c.address.like(bindparam("pattern")))
    .limit(MAX_DUE_CHATS)
)


@dataclass(frozen=True, slots=True)
class Chore:
    key: str
    job: Mapping[str, Any]
    """JSON, the adapter's own."""
    rank: int = 0
    """The lowest goes first. A higher one needs more of the chat's allowance to be spare."""


@dataclass(frozen=True, slots=True)
class Due:
    """A stored chore whose time has come."""

    chore: Chore
    version: int
    attempts: int


def add(chat: Chat, chore: Chore, now: float) -> None:
    """A chore that it replaces keeps its place and its lease."""
    values = {"key": chore.key, "job": json.dumps(chore.job), "rank": chore.rank, "version": 0, "attempts": 0}
    chat.transaction.run(_ADD(chat.transaction.dialect), chat_id=chat.id, created_at=now, due_at=now, **values)


def due_chats(transaction: Transaction, platform: str, now: float) -> list[int]:
    return [chat_id for (chat_id,) in transaction.rows(_DUE, pattern=f"{platform}:%", now=now)]


def next_due(chat: Chat, now: float) -> Due | None:
    row = chat.transaction.row(_NEXT, chat=chat.id, now=now)
    if row is None:
        return None
    try:
        job = json.loads(row.job)
    except ValueError:
        job = {}  # No adapter knows it, so it is refused and blocks nothing.
    return Due(Chore(row.key, job, row.rank), row.version, row.attempts)


def put_off(chat: Chat, first_rank: int, now: float, until: float) -> None:
    """Make the due chores of this rank and above wait."""
    chat.transaction.run(_PUT_OFF, chat=chat.id, first_rank=first_rank, now=now, due_at=until)


def lease(chat: Chat, due: Due, now: float) -> None:
    chat.transaction.run(_UPDATE, chat=chat.id, name=due.chore.key, due_at=now + LEASE_SECONDS)


def finish(chat: Chat, due: Due, now: float) -> None:
    """If it was replaced meanwhile, the newer one is due."""
    if not chat.transaction.run(_DROP, chat=chat.id, name=due.chore.key, done=due.version):
        chat.transaction.run(_UPDATE, chat=chat.id, name=due.chore.key, due_at=now)


def retry(chat: Chat, due: Due, at: float) -> None:
    chat.transaction.run(_UPDATE, chat=chat.id, name=due.chore.key, due_at=at, attempts=due.attempts + 1)
