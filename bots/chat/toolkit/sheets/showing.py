"""`/sheet`, and a sheet as the reply to any command."""

from collections.abc import Sequence
from dataclasses import replace

from bots.chat.model.reply import Reply
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option
from bots.chat.text.layout import faint
from bots.chat.toolkit import actors, vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.kit import SheetKit
from engine.errors import NotFoundError
from engine.roster import C, Character, RosterReason

_WHO = Option(None, names.target, actors.SOME_NAME)


def title(sheets: Sequence[Character]) -> str:
    return f"{sheets[0].group} ×{len(sheets)}" if sheets[1:] else sheets[0].name


def unseen(scene: Scene, sheets: Sequence[Character]) -> Reply:
    """The reply about a part of a sheet that the scene may not show."""
    why = faint(scene.t.say("This sheet is the GM's to see, behind the screen."))
    return Reply(headline=title(sheets), body=(why,), result={"name": sheets[0].name})


def shown(scene: Scene, kit: SheetKit[C], sheets: Sequence[C]) -> Reply:
    """Of a sheet that is the GM's alone, only its name and its state."""
    result = kit.result(scene, sheets[0])
    if not all(map(scene.sees, sheets)):
        return Reply(headline=title(sheets), body=tuple(kit.states(scene, sheets)), result=result)
    return replace(kit.card(scene, sheets), headline=title(sheets), result=result)


def sheet_command(kit: SheetKit[C], *, summary: str, examples: tuple[str, ...]) -> Command[Context]:
    def run(ctx: Context, args: Args) -> Reply:
        state, name = ctx.state, args.get(_WHO) or args.get(actors.ACTOR)
        if not (sheets := state.named(name) if name else actors.actors(ctx, args, state, turn=kit.turn(ctx))):
            raise NotFoundError(RosterReason.NO_CHARACTER)
        return shown(ctx, kit, sheets)

    options = (_WHO, actors.ACTOR)
    return Command(words=vocabulary.SHEET, run=run, summary=summary, examples=examples, options=options, menu=True)
