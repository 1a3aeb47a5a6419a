"""A chat's row, which is the lock that orders everything in that chat, and the notes that adapters keep beside it."""

import time
from dataclasses import KW_ONLY, dataclass, field

from sqlalchemy import Executable, bindparam, select

from bots.store.schema import chats, notes
from bots.store.sql import Transaction, upsert

_STATE = ("played_at", "logged", "posted", "holder", "not_before", "rested_at")
_ROW = select(chats.c.moved_to, chats.c.id, chats.c.address, *chats.c[_STATE], chats.c.places, chats.c.document)
_BY_ID = chats.c.id == bindparam("chat")
_BY_ADDRESS = chats.c.address == bindparam("address")

_READ_ID = _ROW.where(_BY_ID)
_READ_ADDRESS = _ROW.where(_BY_ADDRESS)
_LOCK_ID = _READ_ID.with_for_update()
_LOCK_ADDRESS = _READ_ADDRESS.with_for_update()
_CREATE = upsert(
    chats,
    lambda insert: insert.values(
        played_at=0.0, logged=0, posted=0, not_before=0.0, rested_at=0.0
    ).on_conflict_do_nothing(),
)
_SAVE = chats.update().where(_BY_ID)

_THE_NOTE = (notes.c.chat_id == bindparam("chat"), notes.c.key == bindparam("key"))
_NOTE = select(notes.c.value).where(*_THE_NOTE)
_NOTES = select(notes.c.key, notes.c.value).where(notes.c.chat_id == bindparam("chat"))
_DROP_NOTE = notes.delete().where(*_THE_NOTE)
_DROP_NOTES = notes.delete().where(notes.c.chat_id == bindparam("chat"))
_KEEP_NOTE = upsert(
    notes,
    lambda insert: insert.on_conflict_do_update(
        index_elements=["chat_id", "key"],
        set_={"value": insert.excluded.value, "expires_at": insert.excluded.expires_at},
    ),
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
    places: str | None
    _: KW_ONLY
    document: str | None
    home: "Chat | None" = None
    """Of a further campaign: its chat."""
    further: dict[int, "Chat"] = field(default_factory=dict)
    """Of a chat: those of its further campaigns that have been opened."""
    touched: bool = False
    erased_notes: dict[str, str] | None = None
    """What `erase_notes` took, so that an adapter can take back what they stood for."""
    screened: "Chat | None" = None
    """The group that this private chat has opened, behind the screen."""
    _document_changed: bool = False

    @property
    def first(self) -> "Chat":
        """The row of the chat itself."""
        return self.home or self

    def touch(self) -> None:
        if not self.touched:
            self.touched = True
            self.transaction.before_commit.append(self._write)
        if self.home:
            self.home.touch()

    def set_document(self, document: str | None) -> None:
        if document != self.document:
            self.document = document
            self._document_changed = True
            self.touch()

    def _write(self) -> None:
        state = {name: getattr(self, name) for name in _STATE}
        if self._document_changed:
            state["document"] = self.document
        self.transaction.run(_SAVE, chat=self.id, **state)

    def note(self, key: str) -> str | None:
        row = self.transaction.row(_NOTE, chat=self.id, key=key)
        return str(row[0]) if row else None

    def keep_note(self, note: Note) -> None:
        values = {"key": note.key, "value": note.value, "expires_at": time.time() + note.seconds}
        self.transaction.run(_KEEP_NOTE(self.transaction.dialect), chat_id=self.id, **values)

    def drop_note(self, key: str) -> None:
        self.transaction.run(_DROP_NOTE, chat=self.id, key=key)

    def erase_notes(self) -> None:
        self.erased_notes = dict(self.transaction.rows(_NOTES, chat=self.id))
        self.transaction.run(_DROP_NOTES, chat=self.id)


def _fetch(transaction: Transaction, first: Executable, by_id: Executable, **key: object) -> Chat | None:
    row = transaction.row(first, **key)
    while row and row[0] is not None:
        row = transaction.row(by_id, chat=row[0])
    if row is None:
        return None
    document = row.document
    if isinstance(document, bytes):  # SQLite lets damage turn a text into a blob.
        document = document.decode("utf-8", "surrogateescape")
    return Chat(transaction, *row[1:-1], document=document)


def peek(transaction: Transaction, address: str) -> Chat | None:
    """The chat as it stands, for reading only."""
    return _fetch(transaction, _READ_ADDRESS, _READ_ID, address=address)


def peek_id(transaction: Transaction, chat_id: int) -> Chat | None:
    return _fetch(transaction, _READ_ID, _READ_ID, chat=chat_id)


def lock_known(transaction: Transaction, address: str) -> Chat | None:
    return _fetch(transaction, _LOCK_ADDRESS, _LOCK_ID, address=address)


def lock_id(transaction: Transaction, chat_id: int) -> Chat | None:
    return _fetch(transaction, _LOCK_ID, _LOCK_ID, chat=chat_id)


def lock(transaction: Transaction, address: str) -> Chat:
    """The chat, made if it is new, and locked against other workers until the transaction ends."""
    while (chat := lock_known(transaction, address)) is None:
        transaction.run(_CREATE(transaction.dialect), address=address)
    return chat
