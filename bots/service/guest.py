"""A visitor of the web page at their campaign, for the length of one transaction."""

import time
from collections.abc import Sequence
from dataclasses import replace

from bots.chat import referee
from bots.chat.model.complaint import Complaint
from bots.chat.model.in_memory import InMemory
from bots.chat.model.incoming import Incoming
from bots.chat.model.records import table_in
from bots.chat.model.reply import Reply
from bots.chat.text.layout import plain
from bots.service.direct import scrub
from bots.service.service import Service
from bots.store import events
from bots.store.chats import Chat
from bots.store.memory import StoredMemory
from bots.store.outbox import Claim
from engine.errors import Kind
from engine.table import Table


class _NoDice:
    """Nobody would see them fall."""

    def face(self, sides: int) -> int:
        raise Complaint(Kind.RULE, "Dice are thrown in the chat, where everyone sees them.\nGive a number here.")

    def card(self, deck: Sequence[str]) -> str:
        return deck[self.face(len(deck))]


class Guest:
    """Their rights are those that the table gives them now."""

    def __init__(self, service: Service, chat: Chat, player: str, language: str) -> None:
        self._service, self._chat, self.memory = service, chat, StoredMemory(chat)
        table = self.table()
        self.is_gm, self.stamp = table.gm == player, chat.played_at
        self.incoming = Incoming(sender=player, name=table.name_of(player), default_language=language, at=time.time())
        self._topic, self._told = (table.places or [""])[-1], Reply()

    def table(self) -> Table:
        """A copy of their own for each caller, as it stands after whatever they have played."""
        return table_in(self.memory)

    def is_new(self, key: str) -> bool:
        """False for a form that has been played before."""
        return events.record(self._chat.transaction, f"page:{key}", self.incoming.at)

    def play(self, text: str, *, file: str = "", openly: bool = False) -> Reply:
        """As a message of theirs in the group. The GM's is behind the screen, unless it is sent `openly` or a file."""
        incoming = scrub(replace(self.incoming, text=text, file=file, addressed=True, keeps_tracker=True))
        screened = self.is_gm and not (file or openly)
        home = InMemory(Table(screen=True, screen_for=1).head(), [self.memory]) if screened else self.memory  # type: ignore[list-item]
        source = self._service.source if screened else _NoDice()
        reply = referee.answer(replace(incoming, private=screened, topic="" if screened else self._topic), home, source)
        assert reply is not None, "A command is always answered"
        if (told := reply.aside if screened else reply) and not reply.failed:
            tracker, mentions = told.tracker or self._told.tracker, (*self._told.mentions, *told.mentions)
            self._told = replace(
                self._told, tracker=tracker, mentions=mentions, language=told.language, campaign=told.campaign
            )
        return reply

    def tell(self, line: str) -> None:
        """Let the group know what a player has changed. The GM's changes stay behind the screen."""
        if not self.is_gm:
            self._told = replace(self._told, body=(plain(line),))

    def discard(self) -> None:
        """Nothing that was played lasts, though it can be looked at until the transaction ends."""
        self._chat.transaction.abandon()

    def post(self) -> Claim:
        """What the group is to be told goes into the outbox, with the change itself."""
        told, carrier = self._told, self._service.sender.carriers.get(self._chat.first.address.partition(":")[0])
        if self._chat.transaction.abandoned or carrier is None or not (told.body or told.tracker or told.mentions):
            return None
        return carrier.tell(self._chat.first, told)
