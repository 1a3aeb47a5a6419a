"""A question never acts: it may look or roll, and is refused if it changes the table."""

import re
from contextlib import suppress
from typing import Any

from bots.chat.dispatch.registry import Registry, Request
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, clip
from bots.chat.parse import values
from bots.chat.parse.questions import LONGEST_LABEL
from bots.chat.parse.small_words import QUESTIONS
from bots.chat.text.folding import fold
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.scene import Scene
from engine.errors import Kind, Refusal
from engine.table import Table

_NOTE = re.compile(r"#.*|\n.*", re.DOTALL)


def as_an_order(request: Request, scene: Scene, registry: Registry) -> str | None:
    """The command with the asking taken out, if it is a question: `/whose turn`, `/init who`, `/attack Orc?`.

    A note, a block, a name that the table knows and a text that the command takes whole may hold anything.
    """
    folded = _NOTE.sub("", fold(request.line))
    asking = [each.span() for each in QUESTIONS.within(folded)]
    marked = folded.rstrip().endswith("?")
    if not (asking or marked):
        return None
    rest = request.rest
    with suppress(Complaint, Refusal):
        given = registry.args_of(request, scene).given
        if not any(each.option.read is values.rest for each in given):
            stray = [each for each in given if each.coined and (each.start, each.end) in asking]
            kept = (
                letter for place, letter in enumerate(request.line) if not any(e.start <= place < e.end for e in stray)
            )
            rest = "".join(kept)[request.start :].strip(" ?？" if marked else " ")
    if rest == request.rest and all(start >= request.start for start, _ in asking):
        return None
    return scene.t.command(request.words, rest)


def stakes(table: Table) -> object:
    """Differs exactly when a command has acted."""
    return table.board(), table.gm, table.game, table.language, dict(table.settings)


def only_asked(scene: Scene, command: Command[Any], order: str) -> Complaint:
    return Complaint(
        Kind.RULE,
        "That reads as a question, so I changed nothing.\n{command} — {summary}",
        command=scene.t.command(command.words),
        summary=scene.t.say(command.summary),
        buttons=[Button(clip(order, 2 * LONGEST_LABEL), order)],
    )
