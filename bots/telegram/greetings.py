"""When the bot greets a group, and when it thanks it for rights.

Telegram tells of one joining up to three times, in any order: as a change of membership, as a message, and as the
`/start` of the link that added the bot. It also tells of a group's move to a supergroup as a joining. One greeting is
enough, and a move needs none.
"""

from dataclasses import dataclass, replace

from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Reply
from bots.service.arrival import Fate
from bots.store import chats
from bots.store.chats import Chat, Note
from bots.store.events import DAY
from bots.store.sql import Transaction
from bots.telegram.arrivals import TOLD, TelegramArrival, Typed
from bots.telegram.members import JOINED_DEAF, Footing
from bots.telegram.moved_groups import MOVED

SAME_JOIN_SECONDS = 5
WELCOMED = "welcomed"


@dataclass(kw_only=True)
class Started(Typed):
    """The `/start` that a link sends to the group which it has added the bot to, or given it rights in."""

    date: int

    def admit(self, chat: Chat) -> bool:
        return super().admit(chat) and not _just_welcomed(chat, self.date)

    def conclude(self, chat: Chat, reply: Reply) -> Fate:
        chat.keep_note(Note(WELCOMED, str(self.date), DAY))
        return super().conclude(chat, reply)


@dataclass(kw_only=True)
class Joined(TelegramArrival):
    """The bot has joined, or has been given rights. In a group that has had its greeting, only new rights are news."""

    date: int
    rights: Footing | None = None
    """As the event gives them, if it makes the bot an admin."""

    async def complete(self, *, asks_admin: bool) -> Incoming:
        chat, promoted = int(self.chat), self.incoming.promoted
        if self.rights:
            promoted = promoted or await self.members.service.db.read(self._has_had_its_greeting)
        self.footing = self.rights or await self.members.footing(chat, joining=True)
        return replace(self.members.with_footing(self.incoming, self.footing), promoted=promoted)

    def admit(self, chat: Chat) -> bool:
        if not self.incoming.promoted:
            return not _is_greeted(chat, self.date)
        return self.footing is not None and chat.note(TOLD) != self.footing.summary

    def conclude(self, chat: Chat, reply: Reply) -> Fate:
        chat.keep_note(Note(WELCOMED, str(self.date), DAY))
        return super().conclude(chat, reply)

    def _has_had_its_greeting(self, transaction: Transaction) -> bool:
        chat = chats.peek(transaction, self.address)
        return chat is not None and _is_greeted(chat, self.date)


def forget_rights(address: str, transaction: Transaction) -> None:
    """They were taken away, so getting them again is news."""
    if chat := chats.lock_known(transaction, address):
        chat.drop_note(TOLD)


def forget_joining(address: str, transaction: Transaction) -> None:
    """The bot was removed, so adding it again is a new joining, however soon. A group that has moved is not meant."""
    if (chat := chats.lock_known(transaction, address)) and chat.address == address:
        for key in (WELCOMED, MOVED, TOLD, JOINED_DEAF):
            chat.drop_note(key)


def _is_greeted(chat: Chat, date: int) -> bool:
    return chat.note(MOVED) is not None or _just_welcomed(chat, date)


def _just_welcomed(chat: Chat, date: int) -> bool:
    last = chat.note(WELCOMED)
    return last is not None and abs(date - int(last)) <= SAME_JOIN_SECONDS
