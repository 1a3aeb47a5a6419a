"""LINE's events as the service takes them. They can come hours late and in any order, so each obeys its timestamp.

A chat's `played_at` is kept by LINE's clock: it is when the newest event that was answered there happened. An event
older than that has been overtaken.
"""

import asyncio
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace

from bots.chat.model.incoming import Event, Incoming
from bots.chat.model.reply import Reply
from bots.config.settings import Settings
from bots.line import groups
from bots.line.api import Api
from bots.line.events import PLATFORM, LineEvent, happenings, user_id_of
from bots.line.profiles import Profiles
from bots.service.arrival import Arrival, Fate, address_of
from bots.service.db_executor import DbExecutor
from bots.store import chats, events, outbox
from bots.store.chats import Chat
from bots.store.memory import StoredMemory
from bots.store.sql import Transaction

PROMPT_SECONDS = 60.0
"""A first delivery within this time is never late, however it crossed with others: players tap at the same moment."""


@dataclass(frozen=True, slots=True)
class Lookups:
    """Where an arrival finds what its event leaves out."""

    api: Api
    profiles: Profiles
    db: DbExecutor


@dataclass(kw_only=True)
class _LineArrival(Arrival):
    event: LineEvent
    lookups: Lookups

    async def _standing(self) -> tuple[str | None, bool]:
        """The chat's GM, and whether this event has been overtaken there."""

        def read(transaction: Transaction) -> tuple[str | None, bool]:
            chat = chats.peek(transaction, self.address)
            return (StoredMemory(chat).at("").gm(), self.event.moment < chat.played_at) if chat else (None, False)

        return await self.lookups.db.read(read)

    async def _has_left(self, player: str) -> bool:
        return await groups.has_left(self.lookups.api, self.event.source, user_id_of(player))


@dataclass(kw_only=True)
class _Answered(_LineArrival):
    """An event that may get a reply, and so moves the chat's clock."""

    _played_at: float = 0.0

    async def complete(self, *, asks_admin: bool) -> Incoming:
        profile = await self.lookups.profiles.of(self.event.source)
        return replace(self.incoming, name=profile.name, app_language=profile.language)

    def admit(self, chat: Chat) -> bool:
        self._played_at = chat.played_at
        return True

    def conclude(self, chat: Chat, reply: Reply) -> Fate:
        chat.played_at = max(self._played_at, self.event.moment)
        chat.touch()
        return Fate.POST


@dataclass(kw_only=True)
class _Join(_Answered):
    def admit(self, chat: Chat) -> bool:
        """A group that is already playing needs no welcome."""
        return super().admit(chat) and not (_is_delayed(self.event) and self.event.moment < chat.played_at)


@dataclass(kw_only=True)
class _Message(_Answered):
    def is_known(self) -> bool:
        return self.lookups.profiles.has(self.event.source) and not _is_delayed(self.event)

    async def complete(self, *, asks_admin: bool) -> Incoming:
        """LINE has no admins to free a seat, so `/gm` finds out instead whether its holder is still there."""
        named = super().complete(asks_admin=asks_admin)
        if asks_admin:
            title = groups.title(self.lookups.api, self.event.source)
            incoming, chat_title, absent = await asyncio.gather(named, title, self._absent_gm())
            incoming = replace(incoming, chat_title=chat_title, absent=absent)
        else:
            incoming = await named
        if _is_delayed(self.event):
            _, overtaken = await self._standing()
            return replace(incoming, late=overtaken)
        return incoming

    async def _absent_gm(self) -> str | None:
        gm, _ = await self._standing()
        return gm if gm and gm != self.incoming.sender and await self._has_left(gm) else None


@dataclass(kw_only=True)
class _Unsend(_LineArrival):
    def admit(self, chat: Chat) -> bool:
        """The message counts as handled from now on, so if it has yet to come it never runs."""
        if events.record(chat.transaction, f"{PLATFORM}:{_message_key(self.incoming.message_id)}", time.time()):
            chat.touch()
        return True


@dataclass(kw_only=True)
class _MemberLeft(_LineArrival):
    _stands: bool = True

    async def complete(self, *, asks_admin: bool) -> Incoming:
        """If play has gone on since the GM left, they may have come back."""
        gm, overtaken = await self._standing()
        self._stands = not (gm and gm == self.incoming.sender and overtaken) or await self._has_left(gm)
        return self.incoming

    def admit(self, chat: Chat) -> bool:
        return self._stands


def arrivals(event: LineEvent, settings: Settings, lookups: Lookups) -> Iterator[Arrival]:
    """One as a rule; several when members leave together."""
    kinds = {Event.TEXT: _Message, Event.JOINED: _Join, Event.UNSENT: _Unsend, Event.MEMBER_LEFT: _MemberLeft}
    route = {"quote": event.message and event.message.quote_token, "private": event.source.private}
    for index, incoming in enumerate(happenings(event, settings)):
        own_key = f"{event.webhook_event_id}/{index}" if index else event.webhook_event_id
        yield kinds[incoming.event](
            platform=PLATFORM,
            chat=event.source.chat,
            key=_message_key(incoming.message_id) if incoming.event is Event.TEXT else own_key,
            incoming=incoming,
            route={name: value for name, value in route.items() if value},
            token=event.reply_token,
            event=event,
            lookups=lookups,
        )


def note_removal(event: LineEvent, transaction: Transaction) -> None:
    """No token will come for the replies that wait, unless the bot has been let back in since. The table is kept."""
    chat = chats.lock_known(transaction, address_of(PLATFORM, event.source.chat))
    if chat and event.moment >= chat.played_at:
        outbox.drop_waiting(chat)


def _is_delayed(event: LineEvent) -> bool:
    return event.redelivered or time.time() - event.moment > PROMPT_SECONDS


def _message_key(message_id: str | None) -> str:
    return f"message:{message_id}"
