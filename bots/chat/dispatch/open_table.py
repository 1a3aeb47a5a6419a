"""One chat's table while a message is played on it."""

from collections.abc import Callable
from functools import partial

from bots.chat.dispatch.recording import Recording
from bots.chat.dispatch.upgrading import upgrade
from bots.chat.model.incoming import Incoming
from bots.chat.model.records import Memory, UndoStep, table_in
from engine import history
from engine.parts import Patch
from engine.table import Table

_BLANK = Table().head()


class OpenTable:
    """No play reaches `memory` until `commit`. Opening it, and any later reading, may raise `UnreadableTableError`."""

    def __init__(self, memory: Memory, *, group: bool) -> None:
        self.memory = memory
        self._group = group
        self.table = table_in(memory)
        if self.table.is_whole:
            upgrade(memory, self.table)
            self.table = table_in(memory)
        self._head, self._found, self._gm = memory.load(), self.table.snapshot(), self.table.gm
        self._seated = set(self.table.players)
        self._recording: Recording | None = None
        self.rewound = False
        """An earlier table has taken this one's place."""

    @property
    def changed(self) -> bool:
        """A sheet, a fight or the campaign has."""
        return self.rewound or (self._recording is not None and self._recording.changed)

    def as_found(self) -> Table:
        return Table.open(self._head, self._found)

    def has_had(self, sender: str | None, line: str) -> bool:
        """Whether this is a second tap on a button that has changed the table."""
        tap = history.digest(line)
        return any(tap in entry.taps for entry in self.table.history if entry.stepped and entry.sender == sender)

    def recording(self, incoming: Incoming, *, screened: bool) -> Recording:
        """Talk and events never pay for it."""
        if self._recording is None:
            self._recording = Recording(self.table, self._found, incoming, screened=screened)
        return self._recording

    def commit(self) -> None:
        self.closed()()

    def closed(self, place: str | None = None) -> Callable[[], None]:
        """Finish the books, or refuse a table past its limits. `place` is where in its group the message was sent.

        Gives the call that writes it all.
        """
        table = self.table
        entry, step = self._recording.finish() if self._recording else (None, None)
        if entry:
            history.append(table, entry)
        if place is not None and (entry or table.gm not in (None, self._gm)):
            table.played_at(place)
        parts = table.with_records(self._recording.parts) if self._recording else table.snapshot(checked=True)
        return partial(self._write, table.head(checked=True), parts.changes, step)

    def _write(self, head: str, changes: Patch, step: UndoStep | None) -> None:
        table = self.table
        if step:
            self.memory.push_undo(step)
        if changes or head not in (self._head, _BLANK):  # A blank table is a new chat's or a forgotten one's.
            self.memory.save(head, changes)
        for player in table.players.keys() - self._seated if self._group else ():
            self.memory.guests.admit(player)
        if self._group and table.gm != self._gm:
            self.memory.seat_gm(table.gm)
