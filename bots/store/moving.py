"""A chat that changes its address, and the table that is set aside when both addresses were played at.

That table lives in a row of its own, with its log, undo steps and secrets, at an address which no platform has.
"""

import secrets as tokens
from collections.abc import Callable

from sqlalchemy import BindParameter, bindparam, null, select

from bots.store import chats as chat_store
from bots.store.chats import Chat
from bots.store.schema import chats, notes, outbox, parts, rolls, secrets, undo_steps
from bots.store.sql import Transaction

KEPT = "kept:"

_CHAT: BindParameter[int] = bindparam("chat")
_HEIR: BindParameter[int] = bindparam("heir")
_UPDATE = chats.update().where(chats.c.id == _CHAT)
_DELETE = chats.delete().where(chats.c.id == _CHAT)
_REDIRECT = chats.update().where(chats.c.moved_to == _CHAT).values(moved_to=_HEIR)
_KEPT = select(chats.c.id).where(chats.c.address.like(bindparam("pattern"))).order_by(chats.c.id)
_PLAYED = (
    select(chats.c.address)
    .where(chats.c.address.like(bindparam("pattern")), chats.c.document.is_not(None))
    .order_by(chats.c.played_at.desc())
)

_GIVER = chats.alias()
_TABLE_FIELDS = ("document", "gm", "logged")
_HAND_OVER_TABLE = (
    chats.update()
    .where(chats.c.id == _HEIR)
    .values({name: select(_GIVER.c[name]).where(_GIVER.c.id == _CHAT).scalar_subquery() for name in _TABLE_FIELDS}),
    _UPDATE.values(document=null(), gm=null(), logged=0),
    *(
        table.update().where(table.c.chat_id == _CHAT).values(chat_id=_HEIR)
        for table in (parts, rolls, undo_steps, secrets)
    ),
)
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
) -> tuple[Chat, Chat | None]:
    """Give a chat its new address, and keep the old one leading to it. Doing it twice changes nothing.

    If both addresses have a table, `goes_on` says of the new one's document whether play goes on there, and the other
    table is set aside. Gives the chat, and the table that this call set aside.
    """
    old, new = chat_store.lock(transaction, old_address), chat_store.lock(transaction, new_address)
    if old.id == new.id:
        return new, None
    new_wins = old.document is None or (new.document is not None and goes_on(new))
    chat, other = (new, old) if new_wins else (old, new)
    transaction.run(_HAND_OVER_MESSAGES[0], chat=other.id, heir=chat.id, shift=chat.posted)
    transaction.run(_HAND_OVER_MESSAGES[1], chat=other.id, heir=chat.id)
    transaction.run(_REDIRECT, chat=other.id, heir=chat.id)
    if other.document is not None:
        _set_aside(transaction, other.id, chat.id)
    transaction.run(_DELETE, chat=other.id)
    transaction.run(_UPDATE, chat=chat.id, address=new_address)
    transaction.run(_UPDATE, chat=chat_store.lock(transaction, old_address).id, moved_to=chat.id)
    chat.address, chat.posted = new_address, chat.posted + other.posted
    chat.touch()
    return chat, None if other.document is None else other


def swap(chat: Chat) -> str | None:
    """Change places with the table that was set aside, as the transaction commits. Gives its document, if any."""
    transaction, row = chat.transaction, chat.transaction.row(_KEPT, pattern=f"{KEPT}{chat.id}:%")
    kept = row and chat_store.lock_id(transaction, row.id)
    if not kept:
        return None

    def change_places() -> None:
        _set_aside(transaction, chat.id, chat.id)
        _hand_over(transaction, kept.id, chat.id)
        transaction.run(_DELETE, chat=kept.id)

    chat.touch()  # So that whatever else this transaction does to the table is written first.
    transaction.before_commit.append(change_places)
    return kept.document or ""


def drop_kept(chat: Chat) -> None:
    for (kept,) in chat.transaction.rows(_KEPT, pattern=f"{KEPT}{chat.id}:%"):
        chat.transaction.run(_DELETE, chat=kept)


def _set_aside(transaction: Transaction, giver: int, owner: int) -> None:
    _hand_over(transaction, giver, chat_store.lock(transaction, f"{KEPT}{owner}:{tokens.token_hex(4)}").id)


def _hand_over(transaction: Transaction, giver: int, heir: int) -> None:
    """In SQL alone, so that even a damaged document keeps its bytes."""
    for statement in _HAND_OVER_TABLE:
        transaction.run(statement, chat=giver, heir=heir)
