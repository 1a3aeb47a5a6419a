"""What `/log` and `/stats` keep of a command."""

from collections.abc import Sequence
from typing import Any

from bots.chat.dispatch.recording import outcome_of
from bots.chat.dispatch.registry import Request
from bots.chat.model.records import LogEntry
from bots.chat.model.reply import Reply, clip
from bots.chat.text.layout import MAX_CAPTION, dotted
from bots.chat.text.references import without_reference
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.vocabulary import FIX


def log_entry(
    scene: Scene, command: Command[Any], request: Request, reply: Reply, thrown: Sequence[tuple[int, int]], number: int
) -> LogEntry:
    tally: dict[int, tuple[int, int]] = {}
    for sides, face in thrown:
        count, total = tally.get(sides, (0, 0))
        tally[sides] = count + 1, total + face
    caption, outcome = reply.caption if request.words is not FIX else "", outcome_of(reply)
    caption = caption or dotted(scene.name, f"/{without_reference(request.line)}")
    if command.passive and not reply.figures:
        caption, outcome = dotted(outcome, caption), ""  # A lot is the player's own words, which can be unsent.
    return LogEntry(
        number=number,
        player=scene.sender or "",
        name=scene.name,
        caption=clip(caption, MAX_CAPTION),
        outcome=outcome,
        thrown=tally,
        message_id=scene.incoming.message_id,
    )
