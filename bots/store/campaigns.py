"""A chat's campaigns. Its own row holds the first, and each further one has a row at an address that no platform has.

The chat's row is the lock for them all, and alone has an outbox, notes and chores.
"""

import json
import secrets

from sqlalchemy import BindParameter, bindparam, select

from bots.store import chats
from bots.store.chats import Chat
from bots.store.schema import chats as rows
from bots.store.sql import Transaction

MAX_PLACES = 1000
"""Past this, the topic that was given to a campaign longest ago goes back to the first."""

_CHAT: BindParameter[int] = bindparam("chat")
_FURTHER = select(rows.c.id).where(rows.c.home_id == _CHAT).order_by(rows.c.id)
_HOME = select(rows.c.home_id).where(rows.c.id == _CHAT)
_UPDATE = rows.update().where(rows.c.id == _CHAT)
_DELETE = rows.delete().where(rows.c.id == _CHAT)
_REHOUSE = rows.update().where(rows.c.home_id == _CHAT).values(home_id=bindparam("heir"))


def of(chat: Chat, key: int) -> Chat:
    """One object for each row, or the later of two copies would overwrite the other's changes."""
    if key != chat.id and key not in chat.further and (found := chats.peek_id(chat.transaction, key)):
        chat.further[key], found.home = found, chat
    return chat.further.get(key, chat)


def every(chat: Chat) -> list[Chat]:
    return [chat, *(of(chat, key) for (key,) in chat.transaction.rows(_FURTHER, chat=chat.id))]


def _places(chat: Chat) -> dict[str, int]:
    places: dict[str, int] = json.loads(chat.places) if chat.places else {}
    return places


def at(chat: Chat, place: str) -> Chat:
    return of(chat, _places(chat).get(place, chat.id))


def peek(transaction: Transaction, address: str, place: str) -> Chat | None:
    """The campaign that is played there, for reading only."""
    chat = chats.peek(transaction, address)
    return chat and at(chat, place)


def by_key(transaction: Transaction, key: int, *, lock: bool) -> Chat | None:
    """A campaign, with its chat as `first`."""
    row = transaction.row(_HOME, chat=key)
    chat = row and (chats.lock_id if lock else chats.peek_id)(transaction, row[0] or key)
    if not chat or not row[0]:
        return chat or None
    return found if (found := of(chat, key)) is not chat else None


def _address() -> str:
    return f"campaign:{secrets.token_hex(8)}"


def start(chat: Chat) -> Chat:
    key = chats.lock(chat.transaction, _address()).id
    chat.transaction.run(_UPDATE, chat=key, home_id=chat.id)
    return of(chat, key)


def adopt(chat: Chat, other: Chat) -> None:
    """Another chat's campaigns become further ones of this. If its first is empty, that goes."""
    transaction = chat.transaction
    transaction.run(_REHOUSE, chat=other.id, heir=chat.id)
    if other.document is None:
        transaction.run(_DELETE, chat=other.id)
        _keep_places(chat, _places(other) | _places(chat))
    else:
        transaction.run(_UPDATE, chat=other.id, home_id=chat.id, address=_address(), places=None)


def take_place(campaign: Chat, place: str) -> None:
    others = {each: key for each, key in _places(campaign.first).items() if each != place}
    _keep_places(campaign.first, others | ({place: campaign.id} if campaign.home else {}))


def end(campaign: Chat) -> None:
    """Delete a further campaign, with all that hangs on its row."""
    chat = campaign.first
    chat.transaction.run(_DELETE, chat=campaign.id)
    del chat.further[campaign.id]
    _keep_places(chat, {place: key for place, key in _places(chat).items() if key != campaign.id})


def _keep_places(chat: Chat, places: dict[str, int]) -> None:
    chat.places = json.dumps(dict(list(places.items())[-MAX_PLACES:])) if places else None
    chat.transaction.run(_UPDATE, chat=chat.id, places=chat.places)
    chat.touch()
