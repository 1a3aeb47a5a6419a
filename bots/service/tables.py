"""What the service itself must know about a stored table: whether it can be read, and which of two goes on."""

import logging
import time

from bots.chat import notices
from bots.chat.dispatch.scenes import translator_at
from bots.chat.general.campaigns import both_kept
from bots.chat.model.incoming import Incoming
from bots.chat.model.records import table_in
from bots.store import chats, moving, outbox
from bots.store.chats import Chat
from bots.store.memory import StoredMemory
from bots.store.outbox import Claim
from bots.store.sql import Transaction
from engine.errors import NewerTableError, UnreadableTableError
from engine.table import GameId

log = logging.getLogger(__name__)


class SendingError(Exception):
    """A reply is on its way to the new address. If its row moved before that is recorded, it would be sent again."""


def document_of(chat: Chat | None) -> str | None:
    """The chat's whole table. Of one that cannot be read, it is the head."""
    if chat is None or chat.document is None:
        return None
    try:
        return table_in(StoredMemory(chat)).dump()
    except UnreadableTableError:
        return chat.document


def log_unreadable(memory: StoredMemory) -> None:
    """The referee tells the chat. This tells whoever hosts it."""
    for chat in memory.opened():
        try:
            table_in(StoredMemory(chat)).read_all()
        except NewerTableError:
            log.warning("A newer Taokost wrote this chat's table; it is left as it is", extra={"chat": chat.id})
        except UnreadableTableError:
            log.error("This chat's table is damaged; it is left as it is", extra={"chat": chat.id})


def move(old_address: str, new_address: str, language: str, transaction: Transaction) -> Claim:
    """Join the two addresses. If both had a table, the chat is told how to change between them."""
    old, new = chats.lock(transaction, old_address), chats.lock(transaction, new_address)
    if old.id != new.id and new.holder and new.not_before > time.time():
        raise SendingError
    chat, kept = moving.move(transaction, old_address, new_address, _has_sheets_or_a_fight)
    if not kept:
        return None
    log.warning("A moved chat had two tables; both are its campaigns", extra={"chat": chat.id})
    t = translator_at(notices.readable(chat.document), Incoming(default_language=language))
    return outbox.post(chat, both_kept(t, StoredMemory(chat).at("")), {}, None, None, time.time())


def _has_sheets_or_a_fight(chat: Chat) -> bool:
    """A table where dice were only rolled gives way to the campaign at the old address."""
    table = notices.readable(document_of(chat))
    games = (getattr(table, game) for game in GameId)
    return any(state.characters or state.backstage or state.fighters() for state in games)
