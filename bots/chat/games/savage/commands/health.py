"""`/wound`, `/fatigue` and `/heal`: harm and healing by hand."""

from collections.abc import Sequence

from bots.chat.games.savage import buttons as moves
from bots.chat.games.savage.render import conditions
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.text.layout import rows
from bots.chat.text.translator import N_, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine import savage
from engine.errors import Kind
from engine.savage import Life, Sheet
from engine.savage.reasons import modest
from engine.savage.recovery import needs_healing

AMOUNT = Option(None, values.integer, "1")
_OPTIONS = (cast.NAME, AMOUNT, cast.ACTOR, cast.TARGET, cast.EVERYONE)


def _subjects(ctx: Context, args: Args) -> list[Sheet]:
    """Those named, less the dead among many."""
    state, name = ctx.table.savage, args.get(cast.TARGET) or args.get(cast.ACTOR)
    sheets = state.named(name) if name and cast.NAME not in args else None
    if cast.EVERYONE in args:
        sheets = state.heroes()
    sheets = cast.controlled(ctx, sheets or cast.subjects(ctx, args, state))
    return [each for each in sheets if each.condition.life is not Life.DEAD] or sheets


def _count(args: Args) -> int:
    if (count := args.get(AMOUNT, 1)) < 0:
        raise Complaint(Kind.SYNTAX, "Give the wounds with no minus.\n`/wound` adds them, and `/heal` takes them off.")
    return count


def _told(ctx: Context, sheets: Sequence[Sheet], headline: str, tone: Tone) -> Reply:
    fallen = [moves.survive(ctx, each) for each in sheets if each.dying][: moves.MAX_NAMED]
    return Reply(
        headline=headline,
        tone=tone,
        body=tuple(conditions.condition_line(ctx.t, each) for each in sheets),
        buttons=rows(fallen),
        result=conditions.sheet_result(sheets[-1]),
    )


def _wound(ctx: Context, args: Args) -> Reply:
    sheets, count = _subjects(ctx, args), _count(args)
    for sheet in sheets:
        savage.wound(ctx.table, sheet, count)
    return _told(ctx, sheets, ctx.t.say("Wounds {change}", change=signed(count)), Tone.BAD)


def _heal(ctx: Context, args: Args) -> Reply:
    sheets, count = _subjects(ctx, args), _count(args)
    sheets = [each for each in sheets if needs_healing(each)] or sheets
    healed = min(count, max(each.condition.wounds for each in sheets))
    for sheet in sheets:
        savage.heal(ctx.table, sheet, count)
    headline = ctx.t.say("Wounds {change}", change=signed(-healed)) if healed else ctx.t.say("First aid")
    return _told(ctx, sheets, headline, Tone.GOOD)


def _fatigue(ctx: Context, args: Args) -> Reply:
    sheets, levels = _subjects(ctx, args), modest(args.get(AMOUNT, 1))
    for sheet in sheets:
        savage.tire(sheet, levels)
    return _told(ctx, sheets, ctx.t.say("Fatigue {level}", level=signed(levels)), Tone.BAD if levels > 0 else Tone.GOOD)


WOUND = Command(
    words=Words("command", "wound, wounds"),
    run=_wound,
    summary=N_("Add wounds by hand"),
    examples=(N_("/wound Anna 1"),),
    options=_OPTIONS,
)
FATIGUE = Command(
    words=Words("command", "fatigue"),
    run=_fatigue,
    summary=N_("Add Fatigue, or with a minus take it off"),
    examples=(N_("/fatigue Anna 1"), N_("/fatigue Anna -1"), N_("/fatigue all")),
    options=_OPTIONS,
)
HEAL = Command(
    words=vocabulary.HEAL,
    run=_heal,
    summary=N_("Take wounds off and stop Bleeding Out"),
    examples=(N_("/heal Anna 1"), N_("/heal Ogre 0")),
    options=_OPTIONS,
)
