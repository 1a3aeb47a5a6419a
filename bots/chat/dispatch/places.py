"""Which table a command acts on: the chat's own or, behind the screen, that of the GM's group."""

from contextlib import suppress

from bots.chat.dispatch.open_table import OpenTable
from bots.chat.model.complaint import Complaint
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Button
from bots.chat.text.translator import Translator
from bots.chat.toolkit.vocabulary import OFF, SCREEN
from engine.errors import Kind, UnreadableTableError


class Places:
    """The tables that one message has opened."""

    def __init__(self, incoming: Incoming, home: OpenTable) -> None:
        self._incoming = incoming
        self.home = home
        self.away: OpenTable | None = None
        """The group's, once a command has gone behind the screen."""

    def open(self, t: Translator, *, personal: bool) -> OpenTable:
        """A `personal` command stays in the chat where it is typed."""
        home, incoming = self.home, self._incoming
        if personal or not (incoming.private and home.table.screen) or incoming.inline:
            return home
        if self.away is None:
            memory = home.memory.other(home.table.screen_for or 0)
            with suppress(UnreadableTableError):
                self.away = OpenTable(memory, group=True) if memory else None
        if not self.away or self.away.table.gm != incoming.sender:
            choose = Button(t.say("Choose a group"), t.command(SCREEN))
            leave = Button(t.say("Leave the screen"), t.command(SCREEN, OFF))
            raise Complaint(Kind.FORBIDDEN, "You are no longer the GM of that group.", buttons=[choose, leave])
        return self.away

    def commit(self) -> None:
        """Both or neither."""
        writes = [self.away.closed()] if self.away else []
        for write in (*writes, self.home.closed(None if self._incoming.private else self._incoming.topic)):
            write()
