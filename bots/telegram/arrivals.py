"""What each kind of Telegram event adds to the one transaction."""

import hashlib
import time
from dataclasses import dataclass, replace
from typing import cast

from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Reply
from bots.service.arrival import Arrival, Fate
from bots.store import outbox
from bots.store.chats import Chat, Note
from bots.store.events import DAY
from bots.telegram import PLATFORM, chores, keyboard, payloads
from bots.telegram.members import Members, Standing
from bots.telegram.posting import Route

CORRECTION_SECONDS = 2 * DAY
"""How long a message that was an error can be put right by editing it."""
SAME_JOIN_SECONDS = 5
WELCOMED = "welcomed"


@dataclass(kw_only=True)
class TelegramArrival(Arrival):
    members: Members
    platform: str = PLATFORM
    user_id: int | None = None

    async def complete(self, *, asks_admin: bool) -> Incoming:
        incoming, chat = self.incoming, int(self.chat)
        if not asks_admin or incoming.private or incoming.admin:
            return incoming
        standing = await self.members.standing(chat, self.user_id) if self.user_id else Standing()
        if standing and standing.admin:
            return replace(incoming, admin=True)
        absent = await self.members.absent_gm(chat, incoming.sender)
        return replace(incoming, admin=False if standing else None, absent=absent)

    def conclude(self, chat: Chat, reply: Reply) -> Fate:
        fate = self._fate(reply)
        left = [*chores.after(chat, int(self.chat), reply, cast(Route, self.route))]
        outbox.keep(chat, [*left, *payloads.notes_for(reply)] if fate is Fate.POST else left, time.time())
        return fate

    def _fate(self, reply: Reply) -> Fate:
        return Fate.POST


def welcomed(date: int) -> Note:
    return Note(WELCOMED, str(date), DAY)


def _just_welcomed(chat: Chat, date: int) -> bool:
    last = chat.note(WELCOMED)
    return last is not None and abs(date - int(last)) <= SAME_JOIN_SECONDS


@dataclass(kw_only=True)
class Typed(TelegramArrival):
    """A message. An edit of it runs only while the message is an error, and only if its text has changed."""

    edited: bool = False

    def is_known(self) -> bool:
        return True

    def admit(self, chat: Chat) -> bool:
        return not self.edited or chat.note(self._error_key) not in (None, self._fingerprint)

    def conclude(self, chat: Chat, reply: Reply) -> Fate:
        if reply.failed:
            chat.keep_note(Note(self._error_key, self._fingerprint, CORRECTION_SECONDS))
        elif self.edited:
            chat.drop_note(self._error_key)
        return super().conclude(chat, reply)

    @property
    def _error_key(self) -> str:
        return f"error:{self.chat}:{self.incoming.message_id}"

    @property
    def _fingerprint(self) -> str:
        return hashlib.sha256(self.incoming.text.encode()).hexdigest()[:16]


@dataclass(kw_only=True)
class Tapped(TelegramArrival):
    """A button. Whispers and errors are for the tapper alone, but for an error that offers a choice of buttons."""

    message: int
    single_use: keyboard.Keyboard
    """The message's whole keyboard, if the tapped button works only once."""

    async def complete(self, *, asks_admin: bool) -> Incoming:
        if self.user_id and not self.incoming.private:
            self.incoming = await self.members.as_they_type(int(self.chat), self.user_id, self.incoming)
            self.route = {**self.route, "sender": self.incoming.sender}
        return await super().complete(asks_admin=asks_admin)

    def conclude(self, chat: Chat, reply: Reply) -> Fate:
        if self.single_use:
            outbox.keep(chat, [chores.drop_spent_buttons(int(self.chat), self.message, self.single_use)], time.time())
        return super().conclude(chat, reply)

    def _fate(self, reply: Reply) -> Fate:
        alone = reply.whisper or (reply.failed and sum(map(len, reply.buttons)) < 2)
        return Fate.HAND_BACK if alone else Fate.POST


@dataclass(kw_only=True)
class Started(Typed):
    """The `/start` that a link sends to the group which it has added the bot to. One greeting is enough."""

    date: int

    def admit(self, chat: Chat) -> bool:
        return super().admit(chat) and not _just_welcomed(chat, self.date)

    def conclude(self, chat: Chat, reply: Reply) -> Fate:
        chat.keep_note(welcomed(self.date))
        return super().conclude(chat, reply)


@dataclass(kw_only=True)
class Inline(TelegramArrival):
    """The one roll of an inline message. An error does not use it up."""

    for_good = True

    def conclude(self, chat: Chat, reply: Reply) -> Fate:
        return Fate.DISCARD if reply.failed else Fate.POST


@dataclass(kw_only=True)
class Joined(TelegramArrival):
    """Telegram tells of one joining twice, as a change of membership and as a message. One welcome is enough."""

    date: int
    is_admin: bool = False

    async def complete(self, *, asks_admin: bool) -> Incoming:
        """Privacy mode is asked afresh, as the operator may have turned it off since the start."""
        if self.is_admin:
            return replace(self.incoming, hard_of_hearing=False)
        hears = await self.members.hears_everything()
        return self.incoming if hears is None else replace(self.incoming, hard_of_hearing=not hears)

    def admit(self, chat: Chat) -> bool:
        return not _just_welcomed(chat, self.date)

    def conclude(self, chat: Chat, reply: Reply) -> Fate:
        chat.keep_note(welcomed(self.date))
        return super().conclude(chat, reply)
