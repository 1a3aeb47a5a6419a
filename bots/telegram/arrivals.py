"""What each kind of Telegram event adds to the one transaction."""

import hashlib
from dataclasses import dataclass, replace

from telegram.error import TelegramError

from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Reply
from bots.service.arrival import Arrival, Fate
from bots.store.chats import Chat, Note
from bots.store.events import DAY
from bots.telegram import PLATFORM, payloads
from bots.telegram.api import Api
from bots.telegram.updates import ADMINS

LOOKUP_SECONDS = 5.0
CORRECTION_SECONDS = 2 * DAY
"""How long a message that was an error can be put right by editing it."""
SAME_JOIN_SECONDS = 5
WELCOMED = "welcomed"


@dataclass(kw_only=True)
class TelegramArrival(Arrival):
    api: Api
    platform: str = PLATFORM
    user_id: int | None = None

    async def complete(self, *, asks_admin: bool) -> Incoming:
        if not asks_admin or self.incoming.private or self.user_id is None:
            return self.incoming
        try:
            params = {"chat_id": int(self.chat), "user_id": self.user_id}
            member = await self.api.call("getChatMember", params, seconds=LOOKUP_SECONDS)
        except TelegramError:
            return replace(self.incoming, admin=None)
        return replace(self.incoming, admin=member.get("status") in ADMINS)

    def conclude(self, chat: Chat, reply: Reply) -> Fate:
        for note in payloads.notes_for(reply):
            chat.keep_note(note)
        return Fate.POST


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

    def conclude(self, chat: Chat, reply: Reply) -> Fate:
        if reply.whisper or (reply.failed and sum(map(len, reply.buttons)) < 2):
            return Fate.HAND_BACK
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
        try:
            me = await self.api.call("getMe", {}, seconds=LOOKUP_SECONDS)
        except TelegramError:
            return self.incoming
        return replace(self.incoming, hard_of_hearing=not me.get("can_read_all_group_messages"))

    def admit(self, chat: Chat) -> bool:
        last = chat.note(WELCOMED)
        return last is None or abs(self.date - int(last)) > SAME_JOIN_SECONDS

    def conclude(self, chat: Chat, reply: Reply) -> Fate:
        chat.keep_note(Note(WELCOMED, str(self.date), DAY))
        return super().conclude(chat, reply)
