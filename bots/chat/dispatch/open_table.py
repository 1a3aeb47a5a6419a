"""One chat's table while a message is played on it."""

import re

from bots.chat.dispatch.recording import Recording
from bots.chat.model.incoming import Incoming
from bots.chat.model.records import Memory
from engine import journal
from engine.table import Table

_TAPPED = re.compile(r" \^[0-9]+$")
_BLANK = Table().dump()


class OpenTable:
    """Nothing reaches `memory` until `commit`. Raises `UnreadableTableError`."""

    def __init__(self, memory: Memory, *, group: bool) -> None:
        self.memory = memory
        self._group = group
        self._document = memory.load()
        self.table = Table.load(self._document)
        self._gm = self.table.gm
        self._recording: Recording | None = None
        self.changed = False
        """A sheet or a fight has changed. Known after `commit`."""

    def as_found(self) -> Table:
        return Table.load(self._document)

    def has_had(self, sender: str | None, line: str) -> bool:
        """Whether this is a second tap on a button that has changed the table."""
        changes = (entry for entry in self.table.journal if entry.stepped and entry.sender == sender)
        return _TAPPED.search(line) is not None and any(move.line == line for each in changes for move in each.moves)

    def recording(self, incoming: Incoming, *, screened: bool) -> Recording:
        """Talk and events never pay for it."""
        if self._recording is None:
            self._recording = Recording(self.table, incoming, lambda: self.as_found().snapshot(), screened=screened)
        return self._recording

    def commit(self) -> None:
        table = self.table
        entry, step = self._recording.finish() if self._recording else (None, None)
        if entry:
            table.journal = journal.appended(table.journal, entry)
        if step:
            self.changed = True
            self.memory.push_undo(step)
        document = table.dump()
        if document not in (self._document, _BLANK):  # A blank table is a new chat's or a forgotten one's.
            self.memory.save(document)
        if self._group and table.gm != self._gm:
            self.memory.seat_gm(table.gm)
