"""Replies that are committed but not yet sent. One worker at a time leases a chat's, so they leave in order."""

import json
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Executable, bindparam, exists, func, null, select

from bots.chat.model.reply import Reply
from bots.store import chats, upkeep
from bots.store.chats import Chat, Note
from bots.store.schema import chats as chat_rows
from bots.store.schema import outbox
from bots.store.sql import Transaction
from bots.store.upkeep import Chore

LEASE_SECONDS = 6.0
"""How long a dead worker holds up a chat. A live one renews its lease for as long as it is sending."""
NEWER_SECONDS = 120.0
"""How long a reply that a newer release wrote is left to that release. Then it goes as far as it can be read."""
MAX_PARCELS = 50
MAX_DUE_CHATS = 200

_REPLY = TypeAdapter(Reply)
_STORED: Any = dict.fromkeys(Reply.__dataclass_fields__.keys() - {"tracker", "game"}, True) | {"result": {"error"}}
_OF_CHAT = outbox.c.chat_id == bindparam("chat")
_THE_ROW = (_OF_CHAT, outbox.c.position == bindparam("at"))
_PARCELS = (
    select(*outbox.c["position", "reply", "route", "token", "waiting", "attempts", "created_at"])
    .where(_OF_CHAT)
    .order_by(outbox.c.position)
)

_ADD = outbox.insert().inline()
_ADD_IF_ALONE = _ADD.from_select(
    outbox.c.keys(),
    select(*(bindparam(column.name, type_=column.type) for column in outbox.c)).where(~exists().where(_OF_CHAT)),
)
_OLDEST = _PARCELS.limit(MAX_PARCELS)
_FIRST_READY = _PARCELS.where(~outbox.c.waiting).limit(1)
_DROP = outbox.delete().where(*_THE_ROW)
_DROP_WAITING = outbox.delete().where(_OF_CHAT, outbox.c.waiting)
_COUNT_ATTEMPT = outbox.update().where(*_THE_ROW).values(attempts=outbox.c.attempts + 1)
_SPEND_TOKEN = outbox.update().where(*_THE_ROW).values(token=null(), waiting=True)
_RENEW = (
    chat_rows.update()
    .where(chat_rows.c.id == bindparam("chat"), chat_rows.c.holder == bindparam("lease"))
    .values(not_before=bindparam("until"))
)
_RELEASE = (
    chat_rows.update()
    .where(chat_rows.c.id == bindparam("chat"), chat_rows.c.holder == bindparam("lease"))
    .where(chat_rows.c.posted == bindparam("last"))
    .values(holder=null())
)
_DUE = (
    select(chat_rows.c.id)
    .where(
        chat_rows.c.id.in_(select(outbox.c.chat_id).where(~outbox.c.waiting)),
        chat_rows.c.not_before <= bindparam("now"),
        chat_rows.c.address.like(bindparam("pattern")),
    )
    .order_by(chat_rows.c.not_before)
    .limit(MAX_DUE_CHATS)
)
_BACKLOG = select(outbox.c.waiting, func.count(), func.min(outbox.c.created_at)).group_by(outbox.c.waiting)


@dataclass(frozen=True, slots=True)
class Parcel:
    """One reply on its way. Its `result` is not kept, but for the error."""

    position: int
    reply: Reply
    route: Mapping[str, Any]
    """What the adapter noted about where it goes."""
    token: str | None = None
    waiting: bool = False
    """Its token is spent, so it can only go with a later reply."""
    attempts: int = 0


@dataclass(frozen=True, slots=True)
class Lease:
    """The sole right to send a chat's oldest replies. At least one of them is not `waiting`."""

    chat_id: int
    address: str
    holder: str
    rested_at: float
    parcels: Sequence[Parcel]


@dataclass(frozen=True, slots=True)
class Pause:
    """The chat has replies, but may not send before then."""

    chat_id: int
    until: float


@dataclass(frozen=True, slots=True)
class Held:
    """Somebody has the lease, and will look for more when settling it."""

    holder: str


Claim = Lease | Pause | Held | None
"""None when there is nothing to send."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Receipt:
    """What came of one attempt. Positions name parcels."""

    done: Sequence[int] = ()
    """These were sent, or given up."""
    failed: int | None = None
    """This one has used an attempt."""
    spent: int | None = None
    """This position's token can't be used again."""
    not_before: float = 0.0
    rested_at: float | None = None
    notes: Sequence[Note | Chore] = ()


@dataclass(frozen=True, slots=True)
class Backlog:
    ready: int
    waiting: int
    oldest_ready_at: float | None


def post(
    chat: Chat, reply: Reply, route: Mapping[str, Any], token: str | None, message_id: str | None, now: float
) -> Claim:
    """Add a reply and, to save a transaction, claim the chat's outbox at once."""
    chat.posted += 1
    chat.touch()
    row: dict[str, object] = {
        "chat_id": chat.id,
        "position": chat.posted,
        "created_at": now,
        "message_id": message_id,
        "token": token,
    }
    row |= {"waiting": False, "attempts": 0, "route": json.dumps(route), "reply": _encode(reply)}
    if chat.not_before <= now and chat.transaction.run(_ADD_IF_ALONE, chat=chat.id, **row):
        return _lease(chat, [Parcel(chat.posted, reply, route, token)], now)
    chat.transaction.run(_ADD, **row)
    return _claim(chat, now)


def claim(transaction: Transaction, chat_id: int, now: float) -> Claim:
    """Lease the chat's outbox."""
    chat = chats.lock_id(transaction, chat_id)
    return _claim(chat, now) if chat else None


def settle(transaction: Transaction, lease: Lease, receipt: Receipt, now: float) -> Claim:
    """Record an attempt, give up the lease, and claim whatever is next."""
    if _release_if_emptied(transaction, lease, receipt):
        return None
    chat = chats.lock_id(transaction, lease.chat_id)
    if chat is None:
        return None
    for position in receipt.done:
        transaction.run(_DROP, chat=chat.id, at=position)
    if receipt.failed is not None:
        transaction.run(_COUNT_ATTEMPT, chat=chat.id, at=receipt.failed)
    if receipt.spent is not None:
        transaction.run(_SPEND_TOKEN, chat=chat.id, at=receipt.spent)
    keep(chat, receipt.notes, now)
    if chat.holder != lease.holder:
        return None
    chat.holder, chat.not_before = None, receipt.not_before
    if receipt.rested_at is not None:
        chat.rested_at = receipt.rested_at
    chat.touch()
    return _claim(chat, now)


def _release_if_emptied(transaction: Transaction, lease: Lease, receipt: Receipt) -> bool:
    """The usual case, without reading the chat: its one reply went, and none has been posted since."""
    if receipt.notes or receipt.rested_at is None or not len(lease.parcels) == len(receipt.done) == 1:
        return False
    [last], pace = receipt.done, {"not_before": receipt.not_before, "rested_at": receipt.rested_at}
    if not transaction.run(_RELEASE, chat=lease.chat_id, lease=lease.holder, last=last, **pace):
        return False
    transaction.run(_DROP, chat=lease.chat_id, at=last)
    return True


def keep(chat: Chat, left: Sequence[Note | Chore], now: float) -> None:
    """Store what an adapter leaves for later."""
    for each in left:
        if isinstance(each, Note):
            chat.keep_note(each)
        else:
            upkeep.add(chat, each, now)


def has_ready(chat: Chat) -> bool:
    return chat.transaction.row(_FIRST_READY, chat=chat.id) is not None


def drop_waiting(chat: Chat) -> None:
    """Give up the replies that wait for a token."""
    chat.transaction.run(_DROP_WAITING, chat=chat.id)


def renew(transaction: Transaction, lease: Lease, now: float) -> None:
    transaction.run(_RENEW, chat=lease.chat_id, lease=lease.holder, until=now + LEASE_SECONDS)


def due(transaction: Transaction, platform: str, now: float) -> list[int]:
    """The chats with replies that nobody is sending."""
    return [chat_id for (chat_id,) in transaction.rows(_DUE, pattern=f"{platform}:%", now=now)]


def backlog(transaction: Transaction) -> Backlog:
    groups = {waiting: (count, oldest) for waiting, count, oldest in transaction.rows(_BACKLOG)}
    ready, oldest = groups.get(False, (0, None))
    return Backlog(ready, groups.get(True, (0, None))[0], oldest)


def _claim(chat: Chat, now: float) -> Claim:
    if chat.not_before > now:
        return Held(chat.holder) if chat.holder else Pause(chat.id, chat.not_before)
    parcels = _load(chat, now)
    if len(parcels) == MAX_PARCELS and all(parcel.waiting for parcel in parcels):
        parcels += _load(chat, now, _FIRST_READY)
    return None if all(parcel.waiting for parcel in parcels) else _lease(chat, parcels, now)


def _lease(chat: Chat, parcels: Sequence[Parcel], now: float) -> Lease:
    chat.holder, chat.not_before = secrets.token_hex(8), now + LEASE_SECONDS
    chat.touch()
    return Lease(chat.id, chat.address, chat.holder, chat.rested_at, parcels)


def _encode(reply: Reply) -> str:
    return _REPLY.dump_json(reply, include=_STORED, exclude_defaults=True, warnings=False).decode()


def _load(chat: Chat, now: float, statement: Executable = _OLDEST) -> list[Parcel]:
    """As far as the first that is left to a newer worker."""
    parcels = []
    for row in chat.transaction.rows(statement, chat=chat.id):
        try:
            reply = _REPLY.validate_json(row.reply, extra="forbid" if now < row.created_at + NEWER_SECONDS else None)
            parcels.append(
                Parcel(row.position, reply, json.loads(row.route), row.token, bool(row.waiting), row.attempts)
            )
        except ValueError as error:
            if _is_newer(error) and now < row.created_at + NEWER_SECONDS:
                break
            # A row that can't be read would block its chat for ever. Its roll is still in the log.
            chat.transaction.run(_DROP, chat=chat.id, at=row.position)
    return parcels


def _is_newer(error: ValueError) -> bool:
    """It is JSON, but not as this release writes it."""
    return isinstance(error, ValidationError) and error.errors()[0]["type"] != "json_invalid"
