"""A chat that changes its address."""

from collections.abc import Callable

from sqlalchemy import BindParameter, bindparam, select

from bots.store import campaigns
from bots.store import chats as chat_store
from bots.store.chats import Chat
from bots.store.schema import chats, notes, outbox, upkeep
from bots.store.sql import Transaction

_CHAT: BindParameter[int] = bindparam("chat")
_HEIR: BindParameter[int] = bindparam("heir")
_UPDATE = chats.update().where(chats.c.id == _CHAT)
_REDIRECT = chats.update().where(chats.c.moved_to == _CHAT).values(moved_to=_HEIR)
_PLAYED = (
    select(chats.c.address)
    .where(chats.c.address.like(bindparam("pattern")), chats.c.document.is_not(None))
    .order_by(chats.c.played_at.desc())
)

_DROP_CHORES, _DROP_NOTES = (table.delete().where(table.c.chat_id == _CHAT) for table in (upkeep, notes))
_HEIRS_NOTES = notes.alias()
_HAND_OVER_MESSAGES = (
    outbox.update()
    .where(outbox.c.chat_id == _CHAT)
    .values(chat_id=_HEIR, position=outbox.c.position + bindparam("shift")),
    notes.update()
    .where(notes.c.chat_id == _CHAT, notes.c.key.not_in(select(_HEIRS_NOTES.c.key).filter_by(chat_id=_HEIR)))
    .values(chat_id=_HEIR),
)


def played_addresses(transaction: Transaction, prefix: str) -> list[str]:
    """Those that start so and have a table, the last played first."""
    return [address for (address,) in transaction.rows(_PLAYED, pattern=f"{prefix}%")]


def move(
    transaction: Transaction, old_address: str, new_address: str, goes_on: Callable[[Chat], bool]
) -> tuple[Chat, bool]:
    """Give a chat its new address, and keep the old one leading to it. Doing it twice changes nothing.

    If both addresses have a table, `goes_on` says of the new one whether play goes on there, and the other
    becomes a further campaign. Gives the chat, and whether this call kept a second table so.
    """
    old, new = chat_store.lock(transaction, old_address), chat_store.lock(transaction, new_address)
    if old.id == new.id:
        return new, False
    new_wins = (old.document is None and old.places is None) or (new.document is not None and goes_on(new))
    chat, other = (new, old) if new_wins else (old, new)
    transaction.run(_HAND_OVER_MESSAGES[0], chat=other.id, heir=chat.id, shift=chat.posted)
    transaction.run(_HAND_OVER_MESSAGES[1], chat=other.id, heir=chat.id)
    transaction.run(_REDIRECT, chat=other.id, heir=chat.id)
    transaction.run(_DROP_CHORES, chat=other.id)
    transaction.run(_DROP_NOTES, chat=other.id)
    campaigns.adopt(chat, other)
    transaction.run(_UPDATE, chat=chat.id, address=new_address)
    transaction.run(_UPDATE, chat=chat_store.lock(transaction, old_address).id, moved_to=chat.id)
    chat.address, chat.posted = new_address, chat.posted + other.posted
    chat.touch()
    return chat, other.document is not None
