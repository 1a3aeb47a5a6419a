"""Stores anew, in today's parts, a table that an earlier release kept as one document."""

from dataclasses import replace

from bots.chat.model.records import MAX_UNDO_STEPS, Memory, UndoStep
from engine.errors import UnreadableTableError
from engine.table import Table, is_recent, is_undone, recent_beside


def upgrade(memory: Memory, table: Table) -> None:
    """Each of its undo steps held the whole of the games, and becomes the way back from the step after it."""
    if table.screen and table.screen_for is None:  # A screen of format 1 did not say whose it was.
        led = [key for player in table.players for key in memory.led_by(player)]
        table.screen_for = led[0] if len(led) == 1 else None
    parts = after = table.snapshot()
    steps: list[UndoStep] = []
    for step in memory.undo_steps(MAX_UNDO_STEPS):
        try:
            before = Table.load(step.way_back).snapshot()
        except UnreadableTableError:
            steps.append(step)
        else:
            keys = {key for key in before.differing(after) if is_undone(key) or is_recent(key)}
            last = max(step.last_number, 1)  # One of format 1 may have taken no number.
            way_back, after = before.way_back(keys | recent_beside(keys)), before
            steps.append(replace(step, way_back=way_back, first_number=min(step.first_number, last), last_number=last))
        memory.drop_undo()
    for step in reversed(steps):
        memory.push_undo(step)
    memory.save(table.head(), dict.fromkeys(memory.parts()) | dict(parts.changes))
