"""One message through one transaction, with no outbox and no flood control: the console's way in."""

from dataclasses import replace
from typing import Any

from bots.chat import referee
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Reply
from bots.chat.model.work import Worked, WorkNeededError
from bots.service import tables
from bots.service.odds_pool import OddsPool
from bots.store import campaigns, chats
from bots.store.database import Database
from bots.store.memory import StoredMemory
from bots.store.sql import storable
from engine.dice.source import Source

_TYPED = ("text", "name", "chat_title", "answered_text", "topic")


def scrub(incoming: Incoming) -> Incoming:
    """The event without the characters that no database or platform takes."""
    texts = {field: getattr(incoming, field) for field in _TYPED}
    spoilt: dict[str, Any] = {field: clean for field, text in texts.items() if (clean := storable(text)) != text}
    return replace(incoming, **spoilt) if spoilt else incoming


def play(
    database: Database, odds_pool: OddsPool, address: str, incoming: Incoming, source: Source | None = None
) -> Reply | None:
    """The referee's answer, committed. Raises `UnavailableError`, and lets a bug's exception through."""

    def attempt(worked: Worked | None) -> Reply | None:
        with database.transaction() as transaction:
            chat = chats.lock(transaction, storable(address))
            reply = referee.answer(scrub(incoming), StoredMemory(chat).at(incoming.topic), source, worked)
            if reply is None and not chat.touched:
                transaction.abandon()
            return reply

    try:
        return attempt(None)
    except WorkNeededError as needed:
        return attempt(odds_pool.run(needed.job))


def document_at(database: Database, address: str, place: str = "") -> str | None:
    """The chat's stored table, read without a lock."""
    with database.transaction(write=False) as transaction:
        return tables.document_of(campaigns.peek(transaction, storable(address), place))
