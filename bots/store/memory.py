"""The referee's `Memory`, kept in the database."""

import json
import time
from collections.abc import Sequence
from typing import Any

from sqlalchemy import BindParameter, Executable, Table, bindparam, func, or_, select

from bots.chat.model.guests import Guests
from bots.chat.model.records import (
    MAX_GROUPS_LED,
    MAX_LOG_ENTRIES,
    MAX_SECRETS,
    MAX_UNDO_STEPS,
    LogEntry,
    Secret,
    UndoStep,
)
from bots.store import campaigns, chats
from bots.store.outbox import drop_waiting
from bots.store.schema import chats as chat_rows
from bots.store.schema import outbox, parts, rolls, secrets, undo_steps, upkeep
from bots.store.sql import storable, upsert
from bots.store.visits import StoredGuests
from engine.parts import Key, Patch

TRIM_LOG_EVERY = 50
"""The log is cut back once in this many rolls, not on each."""

_CHAT: BindParameter[int] = bindparam("chat")
_MESSAGE: BindParameter[str] = bindparam("message")


def _trim(table: Table, keep: int) -> Executable:
    newest = select(table.c.id).where(table.c.chat_id == _CHAT).order_by(table.c.id.desc())
    edge = newest.offset(keep).limit(1).correlate(None).scalar_subquery()
    return table.delete().where(table.c.chat_id == _CHAT, table.c.id <= edge)


_IN_FOLDER = (parts.c.chat_id == _CHAT, parts.c.folder == bindparam("folder"))
_THE_PART = (*_IN_FOLDER, parts.c.name == bindparam("name"))
_PART = select(parts.c.body).where(*_THE_PART)
_FOLDER = select(parts.c.name, parts.c.body).where(*_IN_FOLDER)
_NAMES = select(parts.c.name).where(*_IN_FOLDER)
_PARTS = select(parts.c.folder, parts.c.name, parts.c.body).where(parts.c.chat_id == _CHAT)
_DROP_PART = parts.delete().where(*_THE_PART)
_KEEP_PART = upsert(
    parts,
    lambda insert: insert.on_conflict_do_update(
        index_elements=["chat_id", "folder", "name"], set_={"body": insert.excluded.body}
    ),
)

_ADD_ROLL = rolls.insert().inline()
_TRIM_ROLLS = rolls.delete().where(rolls.c.chat_id == _CHAT, rolls.c.position <= bindparam("edge"))
_ROLLS = (
    select(*rolls.c["number", "player", "name", "caption", "outcome", "thrown", "message_id", "undone"])
    .where(rolls.c.chat_id == _CHAT)
    .order_by(rolls.c.position.desc())
    .limit(bindparam("limit"))
)
_MARK_UNDONE = (
    rolls.update()
    .where(rolls.c.chat_id == _CHAT, rolls.c.number.between(bindparam("first"), bindparam("last")))
    .values(undone=True)
)

_ADD_STEP = undo_steps.insert().inline()
_TRIM_STEPS = _trim(undo_steps, MAX_UNDO_STEPS)
_STEP_FIELDS = ("way_back", "summary", "first_number", "last_number")
_STEPS = (
    select(undo_steps.c.snapshot, *undo_steps.c[_STEP_FIELDS[1:]])
    .where(undo_steps.c.chat_id == _CHAT)
    .order_by(undo_steps.c.id.desc())
    .limit(bindparam("limit"))
)
_NEWEST_STEP = select(func.max(undo_steps.c.id)).where(undo_steps.c.chat_id == _CHAT).correlate(None).scalar_subquery()
_DROP_STEP = undo_steps.delete().where(undo_steps.c.id == _NEWEST_STEP)

_SECRET_FIELDS = ("number", "roller", "gm", "caption", "outcome", "message_id")
_SECRETS = select(*secrets.c[_SECRET_FIELDS]).order_by(secrets.c.id.desc())
_ADD_SECRET = secrets.insert().inline()
_TRIM_SECRETS = _trim(secrets, MAX_SECRETS)
_SECRET = _SECRETS.where(secrets.c.chat_id == _CHAT, secrets.c.number == bindparam("number"))
_SECRETS_OF = _SECRETS.where(or_(secrets.c.roller == bindparam("reader"), secrets.c.gm == bindparam("reader"))).limit(
    bindparam("limit")
)

_SEAT = chat_rows.update().where(chat_rows.c.id == _CHAT).values(gm=bindparam("player"))
_GM = select(chat_rows.c.gm).where(chat_rows.c.id == _CHAT)
_LED_BY = (
    select(chat_rows.c.id, chat_rows.c.document)
    .where(chat_rows.c.gm == bindparam("player"), chat_rows.c.id != _CHAT)
    .order_by(chat_rows.c.played_at.desc())
    .limit(MAX_GROUPS_LED)
)

_REDACT = [
    *(
        table.update().where(table.c.chat_id == _CHAT, table.c.message_id == _MESSAGE).values(caption="")
        for table in (rolls, secrets)
    ),
    outbox.delete().where(outbox.c.chat_id == _CHAT, outbox.c.message_id == _MESSAGE),
]
_ERASE = [table.delete().where(table.c.chat_id == _CHAT) for table in (parts, rolls, undo_steps, secrets)]
_DROP_CHORES = upkeep.delete().where(upkeep.c.chat_id == _CHAT)
_LARGEST_NUMBER = 2**63 - 1


class StoredMemory:
    """One campaign's records, in a locked chat. `bots.chat.model.records.Memory` states what each method does."""

    def __init__(self, chat: chats.Chat) -> None:
        self._chat = chat
        self._transaction = chat.transaction
        self._led: dict[int, StoredMemory] = {}
        self.guests: Guests = StoredGuests(chat)

    def load(self) -> str | None:
        return self._chat.document

    def part(self, folder: str, name: str) -> str | None:
        row = self._transaction.row(_PART, chat=self._chat.id, folder=folder, name=name)
        return row[0] if row else None

    def folder(self, folder: str) -> dict[str, str]:
        return dict(self._transaction.rows(_FOLDER, chat=self._chat.id, folder=folder))

    def names(self, folder: str) -> list[str]:
        return [name for (name,) in self._transaction.rows(_NAMES, chat=self._chat.id, folder=folder)]

    def parts(self) -> dict[Key, str]:
        return {(folder, name): body for folder, name, body in self._transaction.rows(_PARTS, chat=self._chat.id)}

    def save(self, head: str, changes: Patch) -> None:
        chat, transaction = self._chat.id, self._transaction
        rows = [
            {"chat_id": chat, "folder": folder, "name": name, "body": body} for (folder, name), body in changes.items()
        ]
        transaction.run_each(_KEEP_PART(transaction.dialect), [row for row in rows if row["body"] is not None])
        gone = (key for key, body in changes.items() if body is None)
        transaction.run_each(_DROP_PART, [{"chat": chat, "folder": folder, "name": name} for folder, name in gone])
        self._chat.set_document(head)
        self._played()

    def _played(self) -> None:
        self._chat.played_at = time.time()
        self._chat.touch()

    def log(self, entries: Sequence[LogEntry]) -> None:
        chat, before = self._chat, self._chat.logged
        for entry in entries:
            chat.logged += 1
            self._transaction.run(
                _ADD_ROLL,
                chat_id=chat.id,
                position=chat.logged,
                number=entry.number,
                player=storable(entry.player),
                name=storable(entry.name),
                caption=storable(entry.caption),
                outcome=storable(entry.outcome),
                thrown=json.dumps([(sides, *tally) for sides, tally in entry.thrown.items()]),
                message_id=entry.message_id,
                undone=entry.undone,
            )
        if chat.logged > MAX_LOG_ENTRIES and chat.logged // TRIM_LOG_EVERY > before // TRIM_LOG_EVERY:
            self._transaction.run(_TRIM_ROLLS, chat=chat.id, edge=chat.logged - MAX_LOG_ENTRIES)
        self._played()

    def entries(self, limit: int) -> list[LogEntry]:
        rows = self._transaction.rows(_ROLLS, chat=self._chat.id, limit=max(0, min(limit, MAX_LOG_ENTRIES)))
        return [
            LogEntry(
                number=number,
                player=player,
                name=name,
                caption=caption,
                outcome=outcome,
                thrown={sides: (count, total) for sides, count, total in json.loads(thrown)},
                message_id=message_id,
                undone=bool(undone),
            )
            for number, player, name, caption, outcome, thrown, message_id, undone in rows
        ]

    def push_undo(self, step: UndoStep) -> None:
        self._transaction.run(
            _ADD_STEP,
            chat_id=self._chat.id,
            snapshot=step.way_back,
            summary=storable(step.summary),
            first_number=step.first_number,
            last_number=step.last_number,
        )
        self._transaction.run(_TRIM_STEPS, chat=self._chat.id)
        self._played()

    def undo_steps(self, limit: int) -> list[UndoStep]:
        rows = self._transaction.rows(_STEPS, chat=self._chat.id, limit=limit)
        return [UndoStep(**dict(zip(_STEP_FIELDS, row, strict=True))) for row in rows]

    def drop_undo(self) -> None:
        self._transaction.run(_DROP_STEP, chat=self._chat.id)
        self._played()

    def mark_undone(self, first_number: int, last_number: int) -> None:
        self._transaction.run(_MARK_UNDONE, chat=self._chat.id, first=first_number, last=last_number)
        self._played()

    def keep_secret(self, secret: Secret) -> None:
        self._transaction.run(
            _ADD_SECRET,
            chat_id=self._chat.id,
            number=secret.number,
            roller=secret.roller,
            gm=secret.gm,
            caption=storable(secret.caption),
            outcome=storable(secret.outcome),
            message_id=secret.message_id,
        )
        self._transaction.run(_TRIM_SECRETS, chat=self._chat.id)
        self._played()

    def secret(self, number: int) -> Secret | None:
        if abs(number) > _LARGEST_NUMBER:
            return None
        row = self._transaction.row(_SECRET, chat=self._chat.id, number=number)
        return _secret(row) if row else None

    def secrets_of(self, reader: str, limit: int) -> list[Secret]:
        return [_secret(row) for row in self._transaction.rows(_SECRETS_OF, reader=reader, limit=limit)]

    def seat_gm(self, player: str | None) -> None:
        self._transaction.run(_SEAT, chat=self._chat.id, player=player)
        self._played()

    def gm(self) -> str | None:
        row = self._transaction.row(_GM, chat=self._chat.id)
        return row[0] if row else None

    def led_by(self, player: str) -> dict[int, str | None]:
        return {row[0]: row[1] for row in self._transaction.rows(_LED_BY, player=player, chat=self._chat.id)}

    def other(self, key: int) -> "StoredMemory | None":
        # One object for each row, or the later of two copies would overwrite the other's changes.
        chat = self._chat.first
        if key not in self._led and key != chat.id and (found := campaigns.by_key(self._transaction, key, lock=True)):
            self._led[key], chat.screened = StoredMemory(found), found.first
        return self._led.get(key)

    @property
    def key(self) -> int:
        return self._chat.id

    @property
    def ordinal(self) -> int:
        return self._chat.id if self._chat.home else 0

    def campaigns(self) -> list["StoredMemory"]:
        return [self._of(each) for each in campaigns.every(self._chat.first)]

    def at(self, place: str) -> "StoredMemory":
        return self._of(campaigns.at(self._chat.first, place))

    def _of(self, campaign: chats.Chat) -> "StoredMemory":
        return self if campaign is self._chat else StoredMemory(campaign)

    def start_campaign(self) -> "StoredMemory":
        return StoredMemory(campaigns.start(self._chat.first))

    def take_place(self, place: str) -> None:
        campaigns.take_place(self._chat, place)

    def redact(self, message_id: str) -> None:
        """Also drops the message's reply, if that has not gone out yet."""
        if sum(self._transaction.run(statement, chat=self._chat.id, message=message_id) for statement in _REDACT):
            self._chat.touch()

    def opened(self) -> list[chats.Chat]:
        """This chat, and those that `other` has given."""
        return [self._chat, *(memory._chat for memory in self._led.values())]

    def erase(self) -> None:
        """With a chat's last campaign go the adapter's notes and chores, and the replies that wait for a token."""
        if self._chat.home:
            campaigns.end(self._chat)
            return
        if len(campaigns.every(self._chat)) == 1:
            self._chat.erase_notes()
            self._transaction.run(_DROP_CHORES, chat=self._chat.id)
            drop_waiting(self._chat)
        for statement in _ERASE:
            self._transaction.run(statement, chat=self._chat.id)
        self.guests.dismiss()
        self._chat.set_document(None)
        self.seat_gm(None)


def _secret(row: Sequence[Any]) -> Secret:
    return Secret(**dict(zip(_SECRET_FIELDS, row, strict=True)))
