"""Another game's command in a chat that has its own game.

A complete roll, such as `/skill 55`, is made at an empty table, so it meets no sheet and leaves nothing behind. Any
other says whose it is.
"""

from dataclasses import replace
from typing import Any

from bots.chat.dispatch.registry import Registry, Request
from bots.chat.dispatch.resolving.traits import is_complete
from bots.chat.model.complaint import UnknownCommandError
from bots.chat.model.reply import Button, Reply
from bots.chat.text.prefixes import unprefixed
from bots.chat.text.references import reference_in
from bots.chat.text.translator import N_
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.scene import Scene
from engine.errors import Kind
from engine.table import Table


def whose_it_is(scene: Scene, request: Request, registry: Registry) -> UnknownCommandError:
    return UnknownCommandError(
        Kind.SYNTAX,
        N_("`{command}` is a command of {game}, which this chat does not play."),
        command=f"/{request.line[: request.start]}" if request.start else scene.t.command(request.words),
        game=registry.pick(request.words, registry.games[scene.playing])[1].title,
    )


def may_visit(command: Command[Any], request: Request) -> bool:
    return (command.rolls or command.answers) and is_complete(request) and reference_in(request.line) is None


def empty_beside(table: Table) -> Table:
    return Table(game=table.game, settings=dict(table.settings), last_number=table.last_number)


def with_buttons_that_work(reply: Reply, table: Table, registry: Registry) -> Reply:
    """Less those of another game that would be refused: no Benny and no defence can follow a roll that was not kept."""

    def works(button: Button) -> bool:
        request = registry.by_word(unprefixed(button.command))
        if not (request and table.game and registry.is_foreign(request.words, table.game)):
            return True
        return may_visit(registry.pick(request.words, registry.games[table.game])[0], request)

    return replace(reply, buttons=tuple(kept for row in reply.buttons if (kept := tuple(filter(works, row)))))
