"""`/wound`, `/fatigue` and `/heal`: harm and healing by hand."""

from typing import NamedTuple

from bots.chat.games.savage import actors, buttons, options, results, terms, words
from bots.chat.games.savage.render import conditions
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse import values
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option
from bots.chat.text.layout import rows
from bots.chat.text.translator import N_, signed
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.buttons import undo
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import Kind
from engine.savage import Sheet
from engine.savage.reasons import modest
from engine.savage.recovery import needs_healing

AMOUNT = Option(None, values.integer, "1")
_OPTIONS = (options.PATIENT, AMOUNT, cast.ACTOR, cast.TARGET, cast.EVERYONE)


class Adjustment(NamedTuple):
    """Asked for, or made."""

    sheets: list[Sheet]
    amount: int


def _read(scene: Scene, args: Args) -> Adjustment:
    if (count := args.get(AMOUNT, 1)) < 0:
        raise Complaint(Kind.SYNTAX, "Give the wounds with no minus.\n`/wound` adds them, and `/heal` takes them off.")
    return Adjustment(actors.subjects(scene, args), count)


def _read_healing(scene: Scene, args: Args) -> Adjustment:
    """One who may not change that sheet by hand may still roll Healing on it."""
    name = args.get(options.PATIENT) or args.get(cast.TARGET)
    if name and not all(scene.table.may_control(scene.sender, each) for each in scene.table.savage.named(name)):
        offer = scene.button(scene.t.say("Aid: {name}", name=name), vocabulary.AID, quoted(name))
        text = N_("{name} is not your character, so healing takes a roll.")
        raise Complaint(Kind.FORBIDDEN, text, name=name, buttons=[offer])
    sheets, count = _read(scene, args)
    return Adjustment([each for each in sheets if needs_healing(each)] or sheets, count)


def _read_fatigue(scene: Scene, args: Args) -> Adjustment:
    return Adjustment(actors.subjects(scene, args), modest(args.get(AMOUNT, 1)))


def _wound(ctx: Context, change: Adjustment) -> Adjustment:
    for sheet in change.sheets:
        savage.wound(ctx.table, sheet, change.amount)
    return change


def _heal(ctx: Context, change: Adjustment) -> Adjustment:
    healed = min(change.amount, max(each.condition.wounds for each in change.sheets))
    for sheet in change.sheets:
        savage.heal(ctx.table, sheet, change.amount)
    return Adjustment(change.sheets, -healed)


def _tire(ctx: Context, change: Adjustment) -> Adjustment:
    for sheet in change.sheets:
        savage.tire(sheet, change.amount)
    return change


def _show(view: View, change: Adjustment, icon: str, what: str) -> Reply:
    sheets = change.sheets
    return Reply(
        headline=f"{icon} {terms.names_text(each.name for each in sheets)}: {what}",
        tone=Tone.BAD if change.amount > 0 else Tone.GOOD,
        body=tuple(conditions.state_line(view, each) for each in sheets),
        buttons=rows(
            [*[buttons.survive(view, each) for each in sheets if each.dying][: buttons.MAX_NAMED], undo(view)]
        ),
        result=results.state_of(view, sheets[-1]),
    )


def _show_wounds(view: View, change: Adjustment) -> Reply:
    t, healing = view.t, view.args.words is vocabulary.HEAL
    what = (
        t.say("First aid") if healing and not change.amount else t.say("Wounds {change}", change=signed(change.amount))
    )
    if healing and change.amount and not all(map(view.sees, change.sheets)):
        what = t.say("better")
    return _show(view, change, "🩹" if healing else "🩸", what)


def _show_fatigue(view: View, change: Adjustment) -> Reply:
    return _show(view, change, "😓", view.t.say("Fatigue {level}", level=signed(change.amount)))


WOUND = Command(
    words=words.WOUND,
    keywords=Words("keywords", "injure, wounded, take a wound"),
    run=Action(_read, _wound, _show_wounds),
    summary=N_("Add wounds by hand"),
    examples=(N_("/wound Anna 1"),),
    options=_OPTIONS,
)
FATIGUE = Command(
    words=words.FATIGUE,
    keywords=Words("keywords", "tired, exhausted, exhaustion, hungry, thirst"),
    run=Action(_read_fatigue, _tire, _show_fatigue),
    summary=N_("Add Fatigue, or with a minus take it off"),
    examples=(N_("/fatigue Anna 1"), N_("/fatigue Anna -1"), N_("/fatigue all")),
    options=_OPTIONS,
)
HEAL = Command(
    words=vocabulary.HEAL,
    keywords=Words("keywords", "cure, remove wounds, restore, potion"),
    run=Action(_read_healing, _heal, _show_wounds),
    summary=N_("Take wounds off and stop Bleeding Out"),
    examples=(N_("/heal Anna 1"), N_("/heal Ogre 0")),
    options=_OPTIONS,
)
