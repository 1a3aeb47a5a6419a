"""`/pp`: Power Points, shown or changed by hand."""

from typing import NamedTuple

from bots.chat.games.savage import actors, options, results
from bots.chat.games.savage.commands.health import FULLY
from bots.chat.games.savage.retyping import given_for, instead
from bots.chat.model.reply import Reply
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.text.layout import dotted, rows
from bots.chat.text.translator import N_, Term, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.buttons import undo
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.errors import RuleError
from engine.savage import SavageReason, Sheet, power_points
from engine.savage.reasons import modest

UNSIGNED = Option(None, values.number)
SPEND = Words("command", "spend pp")
REGAIN = Words("command", "regain pp, restore pp")


class Change(NamedTuple):
    """With no number they are all regained."""

    sheets: list[Sheet]
    by: int | None


def _read(scene: Scene, args: Args) -> Change:
    named = actors.subjects(scene, args)
    scene.require_seen(*named)
    if not (sheets := [each for each in named if each.power_points]):
        raise RuleError(SavageReason.NO_POINTS, name=named[0].name)
    by = modest(args.get(UNSIGNED, 0) + cast.modifier(args))
    if args.words is SPEND:
        return Change(sheets, -abs(by))
    if args.words is not REGAIN and (count := given_for(args, UNSIGNED)):
        raise ask(N_("Spent, or regained?"), (instead(args, count, f"{sign}{count.value}") for sign in "-+"))
    return Change(sheets, None if FULLY in args or (args.words is REGAIN and not by) else by)


def _play(ctx: Context, change: Change) -> Change:
    for sheet in change.sheets:
        if change.by is None or change.by > 0:
            power_points.refill(sheet, change.by)
        elif change.by:
            power_points.require_points(sheet, -change.by)
            power_points.spend(sheet, -change.by)
    return change


def _show(view: View, change: Change) -> Reply:
    t = view.t
    left = (f"{it.name} {it.points}/{it.power_points.full}" for it in change.sheets if it.power_points)
    return Reply(
        headline=f"✨ {dotted(*left)}",
        caption=dotted(t.say(Term("page", "Power Points")), signed(change.by) if change.by else "", view.label),
        buttons=rows([None if change.by == 0 else undo(view)]),
        result=results.state_of(view, change.sheets[-1]),
    )


POINTS = Command(
    words=Words("command", "pp, power points"),
    keywords=Words("keywords", "mana, points left"),
    also=(SPEND, REGAIN),
    run=Action(_read, _play, _show),
    summary=N_("Show Power Points, or spend or regain them by hand"),
    examples=(N_("/pp"), N_("/pp -2"), N_("/regain pp all")),
    options=(options.PATIENT, cast.MODIFIER, UNSIGNED, FULLY, cast.ACTOR, cast.EVERYONE, options.FROM),
)
