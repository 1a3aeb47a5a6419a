"""`/bleed`, `/bandage`, `/heal` and `/time`."""

from collections.abc import Sequence
from dataclasses import dataclass

from bots.chat.games.deadreign import buttons, options, render, terms, words
from bots.chat.games.deadreign.actors import unnumbered
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.dice import notation, working
from bots.chat.text.layout import faint, plain, rows
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Changed, Pool, Sheet, State, bandage, bleed, heal, pass_time
from engine.deadreign.body import DAY, HOUR, MINUTE
from engine.deadreign.damage import damage_notation
from engine.deadreign.reasons import MAX_NUMBER
from engine.deadreign.rounds import ROUND_SECONDS
from engine.dice import Expression, Rolled, roll
from engine.errors import Kind, NotFoundError
from engine.roster import RosterReason

_HALF_AN_HOUR = Words("deadreign span", "half an hour")
_SECONDS_IN = {
    Words("deadreign span", "s, sec, second, seconds"): 1,
    Words("deadreign span", "round, rounds"): ROUND_SECONDS,
    words.MINUTES: MINUTE,
    words.HOURS: HOUR,
    Words("deadreign span", "day, days"): DAY,
}


def _span(scanner: Scanner) -> int | None:
    if scanner.word(_HALF_AN_HOUR):
        return HOUR // 2
    size = values.decimal(scanner)
    measure = None if size is None else options.unit(scanner, _SECONDS_IN)
    return None if size is None or measure is None else round(size * _SECONDS_IN[measure])


MEMBER = Option(None, names.target, actors.SOME_NAME)
HEALED = Option(None, unnumbered(names.patient), actors.SOME_NAME)
POINTS = Option(None, values.amount, "5")
FULL = flag(Words("deadreign option", "full, fully"))
POOLS = {flag(words.HP): Pool.HP, flag(words.SDC): Pool.SDC, flag(words.ARMOR): Pool.ARMOR}
SPAN = Option(None, _span, Term("deadreign", "10 min"), repeats=True)


@dataclass(frozen=True, slots=True)
class Healing:
    patients: Sequence[Sheet]
    amount: Expression | None
    """None heals in full."""
    pool: Pool | None


Healed = tuple[Rolled | None, list[Changed]]


def _patients(scene: Scene, args: Args) -> list[Sheet]:
    state = scene.table.deadreign
    if actors.EVERYONE in args:
        sheets = state.heroes()
    elif name := args.get(MEMBER) or args.get(HEALED) or args.get(actors.ACTOR):
        sheets = state.named(name)
    else:
        sheets = [own] if (own := state.active_of(scene.sender)) else []
    if not sheets:
        raise NotFoundError(RosterReason.NO_CHARACTER)
    return actors.controlled(scene, [each for each in sheets if not each.now.dead and each.hp is not None] or sheets)


def _cared(view: View, headline: str, tone: Tone, changes: Sequence[Changed], *notes: Line) -> Reply:
    return Reply(
        headline=headline,
        tone=tone,
        body=(*notes, *render.change_rows(view, changes)),
        buttons=rows(buttons.rescue_button(view, each.sheet) for each in changes[: buttons.MAX_FOLLOW_UPS]),
        result=render.sheet_result(view, changes[0].sheet),
    )


def _show_bleeding(view: View, changes: list[Changed]) -> Reply:
    note = view.t.line("1 H.P. is lost each minute until it is stopped.")
    return _cared(view, view.t.say("Bleeding!"), Tone.BAD, changes, note)


def _bandage(ctx: Context, sheets: list[Sheet]) -> list[Changed]:
    return [bandage(ctx.table.deadreign, each) for each in [each for each in sheets if each.now.bleeding] or sheets]


def _read_healing(scene: Scene, args: Args) -> Healing:
    patients, amount = _patients(scene, args), args.get(POINTS)
    if (amount is None) != (FULL in args) or (amount and damage_notation(amount).startswith("-")):
        raise Complaint(Kind.SYNTAX, "Healing needs a number of points, dice, or “full”.\nLike this: `/heal 5`")
    return Healing(patients, amount, options.chosen(args, POOLS))


def _heal(ctx: Context, healing: Healing) -> Healed:
    rolled = roll(healing.amount, ctx.dice) if healing.amount else None
    points = rolled.total if rolled else 10 * MAX_NUMBER
    return rolled, [heal(ctx.table.deadreign, each, points, healing.pool) for each in healing.patients]


def _show_healing(view: View, healed: Healed) -> Reply:
    t, (rolled, changes) = view.t, healed
    notes = [(*plain(f"{notation(t, rolled.roll)} → "), *working(rolled))] if rolled and rolled.pools else []
    headline = t.say("Healed by {points}", points=max(rolled.total, 0)) if rolled else t.say("Healed in full")
    return _cared(view, headline, Tone.GOOD, changes, *notes)


def _read_time(scene: Scene, args: Args) -> int:
    args.expect(buttons.clock_number(scene))
    if seconds := sum(args.all(SPAN)):
        scene.table.require_gm(scene.sender)
    return seconds


def _pass_time(ctx: Context, seconds: int) -> tuple[int, list[Changed]]:
    return seconds, pass_time(ctx.table.deadreign, seconds) if seconds else []


def _show_time(view: View, passed: tuple[int, list[Changed]]) -> Reply:
    t, state, (seconds, changes) = view.t, view.table.deadreign, passed
    dying = [each for each in state.heroes() if each.state is State.COMA]
    left = ((each.name, terms.span_of(t, each.pe * HOUR - each.now.coma)) for each in dying)
    clock = t.say("Game time: {time}", time=terms.span_of(t, state.clock))
    return Reply(
        headline=t.say("{time} later", time=terms.span_of(t, seconds)) if seconds else clock,
        body=(
            *render.change_rows(view, changes),
            *(t.line("{name} can last {time} more without help.", name=name, time=time) for name, time in left),
            *([faint(clock)] if seconds else [t.line("To move it on: `/time 10 min`")]),
        ),
        buttons=rows(buttons.rescue_buttons(view)),
        result={"seconds": seconds, "clock": state.clock},
    )


BLEED = Command(
    words=words.BLEED,
    run=Action(_patients, lambda ctx, sheets: [bleed(ctx.table.deadreign, each) for each in sheets], _show_bleeding),
    summary=N_("Start bleeding: 1 H.P. a minute"),
    examples=(N_("/bleed Ann"),),
    options=(MEMBER, actors.ACTOR, actors.EVERYONE),
)
BANDAGE = Command(
    words=words.BANDAGE,
    run=Action(
        _patients,
        _bandage,
        lambda view, changes: _cared(view, view.t.say("The bleeding is stopped."), Tone.GOOD, changes),
    ),
    summary=N_("Stop the bleeding"),
    examples=(N_("/bandage Ann"),),
    options=(MEMBER, actors.ACTOR, actors.EVERYONE),
)
HEAL = Command(
    words=vocabulary.HEAL,
    run=Action(_read_healing, _heal, _show_healing),
    summary=N_("Give points back: to the H.P. first, then the S.D.C."),
    examples=(N_("/heal Ann 5"), N_("/heal Ann 2d6 sdc"), N_("/heal all full")),
    options=(HEALED, POINTS, FULL, *POOLS, actors.ACTOR, actors.EVERYONE),
)
TIME = Command(
    words=words.TIME,
    run=Action(_read_time, _pass_time, _show_time),
    summary=N_("Let time pass, for the bleeding and the dying"),
    examples=(N_("/time 10 min"), N_("/time 2 h")),
    options=(SPAN,),
)
