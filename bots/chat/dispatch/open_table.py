"""One chat's table while a message is played on it."""

from bots.chat.model.records import Memory, UndoStep
from engine.table import Table

_BLANK = Table().dump()


class OpenTable:
    """Nothing reaches `memory` until `commit`."""

    def __init__(self, memory: Memory, *, group: bool) -> None:
        self.memory = memory
        self._group = group
        self._document = memory.load()
        self.table = Table.load(self._document)
        self._gm, self._last_number = self.table.gm, self.table.last_number
        self._board: tuple[str, ...] | None = None
        self.changes: list[str] = []
        """A few words for each command that changed a sheet or a fight."""

    def watch(self) -> None:
        """Call before each command. Talk and events never pay for it."""
        self._board = self._board or self.table.board()

    def board_changed(self) -> bool:
        """Since `watch`, or since this was last asked."""
        before, self._board = self._board, self.table.board()
        return before != self._board

    def commit(self) -> None:
        table = self.table
        if self.changes:
            step = UndoStep(
                snapshot=Table.load(self._document).snapshot(),
                summary=self.changes[-1],
                first_number=self._last_number + 1,
                last_number=table.last_number,
            )
            self.memory.push_undo(step)
        document = table.dump()
        if document not in (self._document, _BLANK):  # A blank table is a new chat's or a forgotten one's.
            self.memory.save(document)
        if self._group and table.gm != self._gm:
            self.memory.seat_gm(table.gm)
