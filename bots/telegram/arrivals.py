"""What each kind of Telegram event adds to the one transaction."""

import hashlib
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import cast

from bots.chat import notices
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Reply
from bots.service.arrival import Arrival, Fate
from bots.store import outbox
from bots.store.chats import Chat, Note
from bots.store.events import DAY
from bots.store.memory import StoredMemory
from bots.store.upkeep import Chore
from bots.telegram import PLATFORM, chores, keyboard, payloads
from bots.telegram.members import JOINED_DEAF, Footing, Members, Standing
from bots.telegram.posting import Route

CORRECTION_SECONDS = 2 * DAY
"""How long a message that was an error can be put right by editing it."""
TOLD = "told"
"""The note of what the bot last knew of its rights, when it spoke of them."""


@dataclass(kw_only=True)
class TelegramArrival(Arrival):
    members: Members
    platform: str = PLATFORM
    user_id: int | None = None
    footing: Footing | None = None
    """Looked up only for a reply that speaks of it."""

    async def complete(self, *, asks_admin: bool) -> Incoming:
        incoming, chat = self.incoming, int(self.chat)
        if not incoming.private and notices.introduces(incoming.text):
            self.footing = await self.members.footing(chat)
            incoming = self.members.with_footing(incoming, self.footing)
        if not asks_admin or incoming.private or incoming.admin:
            return incoming
        standing = await self.members.standing(chat, self.user_id) if self.user_id else Standing()
        if standing and standing.admin:
            return replace(incoming, admin=True)
        absent = await self.members.absent_gm(chat, incoming.topic, incoming.sender)
        return replace(incoming, admin=False if standing else None, absent=absent)

    def conclude(self, chat: Chat, reply: Reply) -> Fate:
        fate = self._fate(reply)
        left = [*chores.after(chat, int(self.chat), reply, cast(Route, self.route)), *self._of_footing(chat)]
        outbox.keep(chat, [*left, *payloads.notes_for(reply)] if fate is Fate.POST else left, time.time())
        return fate

    def conclude_aside(self, group: Chat, aside: Reply) -> Route | None:
        return chores.unasked(group, aside)

    def _of_footing(self, chat: Chat) -> Iterator[Note | Chore]:
        if self.footing is None:
            return
        yield Note(TOLD, self.footing.summary, chores.SHOWN_SECONDS)
        if not self.footing.admin:
            yield Note(JOINED_DEAF, "" if self.footing.hears else "yes", chores.SHOWN_SECONDS)
        if self.footing.may_pin and chat.note(chores.unpinned_key(int(self.chat))):
            yield chores.pin_the_waiting(int(self.chat))

    def _fate(self, reply: Reply) -> Fate:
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

    message: int
    single_use: keyboard.Keyboard
    """The message's whole keyboard, if the tapped button works only once."""
    campaign: int
    """The one that the button was made in."""
    strayed: bool = False
    """Its message now lies where another campaign is played, so it did nothing."""

    async def complete(self, *, asks_admin: bool) -> Incoming:
        if self.user_id and not self.incoming.private:
            self.incoming = await self.members.as_they_type(int(self.chat), self.user_id, self.incoming)
            self.route = {**self.route, "sender": self.incoming.sender}
        return await super().complete(asks_admin=asks_admin)

    def admit(self, chat: Chat) -> bool:
        self.strayed = StoredMemory(chat).at(self.incoming.topic).ordinal != self.campaign
        return not self.strayed

    def conclude(self, chat: Chat, reply: Reply) -> Fate:
        if self.single_use:
            tidying = chores.drop_spent_buttons(int(self.chat), self.message, self.single_use, self.incoming.topic)
            outbox.keep(chat, [tidying], time.time())
        return super().conclude(chat, reply)

    def _fate(self, reply: Reply) -> Fate:
        alone = reply.whisper or (reply.failed and sum(map(len, reply.buttons)) < 2)
        return Fate.HAND_BACK if alone else Fate.POST


@dataclass(kw_only=True)
class Inline(TelegramArrival):
    """The one roll of an inline message. An error does not use it up."""

    for_good = True

    def conclude(self, chat: Chat, reply: Reply) -> Fate:
        return Fate.DISCARD if reply.failed else Fate.POST
