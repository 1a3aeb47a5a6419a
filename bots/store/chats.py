"""A chat's row, which is the lock that orders everything in that chat, and the notes that adapters keep beside it."""

import time
from dataclasses import dataclass

from sqlalchemy import bindparam, select

from bots.store.schema import chats, notes, outbox
from bots.store.sql import Statement, Transaction

_STATE = ("played_at", "logged", "posted", "holder", "not_before", "rested_at")
_ROW = select(chats.c.moved_to, chats.c.id, chats.c.address, *chats.c[_STATE], chats.c.document)
_BY_ID = chats.c.id == bindparam("chat")
_BY_ADDRESS = chats.c.address == bindparam("address")

_READ_ID = Statement(_ROW.where(_BY_ID))
_READ_ADDRESS = Statement(_ROW.where(_BY_ADDRESS))
_LOCK_ID = Statement(_ROW.where(_BY_ID).with_for_update())
_LOCK_ADDRESS = Statement(_ROW.where(_BY_ADDRESS).with_for_update())
_CREATE = Statement(
    lambda insert: (
        insert(chats)
        .values(address=bindparam("address"), moved_to=bindparam("moved_to"))
        .values(played_at=0.0, logged=0, posted=0, not_before=0.0, rested_at=0.0)
        .on_conflict_do_nothing()
        .inline()
    )
)
_UPDATE = chats.update().where(_BY_ID).values({name: bindparam(name) for name in _STATE})
_SAVE_STATE = Statement(_UPDATE)
_SAVE_ALL = Statement(_UPDATE.values(document=bindparam("document")))
_RENAME = Statement(chats.update().where(_BY_ID).values(address=bindparam("address")))
_REDIRECT = Statement(chats.update().where(chats.c.moved_to == bindparam("chat")).values(moved_to=bindparam("heir")))
_DELETE = Statement(chats.delete().where(_BY_ID))
_HAND_OVER_OUTBOX = Statement(
    outbox.update()
    .where(outbox.c.chat_id == bindparam("chat"))
    .values(chat_id=bindparam("heir"), position=outbox.c.position + bindparam("shift"))
)

_THE_NOTE = (notes.c.chat_id == bindparam("chat"), notes.c.key == bindparam("key"))
_NOTE = Statement(select(notes.c.value).where(*_THE_NOTE))
_DROP_NOTE = Statement(notes.delete().where(*_THE_NOTE))
_KEEP_NOTE = Statement(
    lambda insert: insert(notes).on_conflict_do_update(
        index_elements=["chat_id", "key"], set_={"value": bindparam("new"), "expires_at": bindparam("until")}
    )
)


@dataclass(frozen=True, slots=True)
class Note:
    """A small fact that an adapter must find again, such as whose panel a message is."""

    key: str
    value: str
    seconds: float
    """How long it is kept, at least."""


@dataclass(slots=True)
class Chat:
    """The row. Changes to its fields are written once, just before the commit, after a call of `touch`."""

    transaction: Transaction
    id: int
    address: str
    played_at: float
    logged: int
    posted: int
    holder: str | None
    not_before: float
    rested_at: float
    document: str | None
    touched: bool = False
    _document_changed: bool = False

    def touch(self) -> None:
        if not self.touched:
            self.touched = True
            self.transaction.before_commit.append(self._write)

    def set_document(self, document: str | None) -> None:
        if document != self.document:
            self.document = document
            self._document_changed = True
            self.touch()

    def _write(self) -> None:
        state = {name: getattr(self, name) for name in _STATE}
        if self._document_changed:
            self.transaction.run(_SAVE_ALL, chat=self.id, document=self.document, **state)
        else:
            self.transaction.run(_SAVE_STATE, chat=self.id, **state)

    def note(self, key: str) -> str | None:
        row = self.transaction.row(_NOTE, chat=self.id, key=key)
        return str(row[0]) if row else None

    def keep_note(self, note: Note) -> None:
        value, until = note.value, time.time() + note.seconds
        self.transaction.run(
            _KEEP_NOTE, chat_id=self.id, key=note.key, value=value, expires_at=until, new=value, until=until
        )

    def drop_note(self, key: str) -> None:
        self.transaction.run(_DROP_NOTE, chat=self.id, key=key)


def _fetch(transaction: Transaction, first: Statement, by_id: Statement, **key: object) -> Chat | None:
    row = transaction.row(first, **key)
    while row and row[0] is not None:
        row = transaction.row(by_id, chat=row[0])
    return Chat(transaction, *row[1:]) if row else None


def peek(transaction: Transaction, address: str) -> Chat | None:
    """The chat as it stands, for reading only."""
    return _fetch(transaction, _READ_ADDRESS, _READ_ID, address=address)


def lock_known(transaction: Transaction, address: str) -> Chat | None:
    return _fetch(transaction, _LOCK_ADDRESS, _LOCK_ID, address=address)


def lock_id(transaction: Transaction, chat_id: int) -> Chat | None:
    return _fetch(transaction, _LOCK_ID, _LOCK_ID, chat=chat_id)


def lock(transaction: Transaction, address: str) -> Chat:
    """The chat, made if it is new, and locked against other workers until the transaction ends."""
    while (chat := lock_known(transaction, address)) is None:
        transaction.run(_CREATE, address=address, moved_to=None)
    return chat


def move(transaction: Transaction, old_address: str, new_address: str) -> None:
    """Give a chat its new address, and keep the old one leading to it. Doing it twice changes nothing.

    If a message from the new address came first, the table that was played at the old one replaces what that message
    started, and takes over its unsent replies.
    """
    old, new = lock(transaction, old_address), lock(transaction, new_address)
    if old.id == new.id:
        return
    kept, dropped = (new, old) if old.document is None else (old, new)
    transaction.run(_HAND_OVER_OUTBOX, chat=dropped.id, heir=kept.id, shift=kept.posted)
    kept.posted += dropped.posted
    kept.touch()
    transaction.run(_REDIRECT, chat=dropped.id, heir=kept.id)
    transaction.run(_DELETE, chat=dropped.id)
    transaction.run(_RENAME, chat=kept.id, address=new_address)
    transaction.run(_CREATE, address=old_address, moved_to=kept.id)
