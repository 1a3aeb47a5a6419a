"""`/bleed`, `/bandage`, `/heal` and `/time`."""

from collections.abc import Sequence

from bots.chat.games.deadreign import actors as naming
from bots.chat.games.deadreign import buttons as moves
from bots.chat.games.deadreign import options as reading
from bots.chat.games.deadreign import render, terms, words
from bots.chat.games.deadreign.cards import sheet_result
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Line, Reply, Tone
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.dice import notation, working
from bots.chat.text.layout import faint, plain, rows
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine.deadreign import Changed, Pool, Sheet, State, bandage, bleed, heal, pass_time
from engine.deadreign.body import DAY, HOUR, MINUTE
from engine.deadreign.damage import damage_notation
from engine.deadreign.reasons import MAX_NUMBER
from engine.deadreign.rounds import ROUND_SECONDS
from engine.dice import roll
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
    measure = None if size is None else reading.unit(scanner, _SECONDS_IN)
    return None if size is None or measure is None else round(size * _SECONDS_IN[measure])


MEMBER = Option(None, naming.target, cast.SOME_NAME)
HEALED = Option(None, naming.if_known(naming.patient), cast.SOME_NAME)
STRANGER = Option(None, names.character, fallback=True)
POINTS = Option(None, values.amount, "5")
FULL = flag(Words("deadreign option", "full, fully"))
POOLS = {flag(words.HP): Pool.HP, flag(words.SDC): Pool.SDC, flag(words.ARMOR): Pool.ARMOR}
SPAN = Option(None, _span, Term("deadreign", "10 min"), repeats=True)


def _patients(ctx: Context, args: Args, option: Option[str]) -> list[Sheet]:
    state = ctx.table.deadreign
    if cast.EVERYONE in args:
        sheets = state.heroes()
    elif name := args.get(option) or args.get(cast.ACTOR):
        sheets = state.named(name)
    else:
        sheets = [own] if (own := state.active_of(ctx.sender)) else []
    if not sheets:
        raise NotFoundError(RosterReason.NO_CHARACTER)
    return cast.controlled(ctx, [each for each in sheets if not each.now.dead and each.hp is not None] or sheets)


def _cared(ctx: Context, headline: str, tone: Tone, changes: Sequence[Changed], notes: Sequence[Line] = ()) -> Reply:
    rescues = (moves.rescue_button(ctx, each.sheet) for each in changes[: moves.MAX_FOLLOW_UPS])
    return Reply(
        headline=headline,
        tone=tone,
        body=(*notes, *render.change_rows(ctx.t, changes)),
        buttons=rows(rescues),
        result=sheet_result(ctx, changes[0].sheet),
    )


def _bleed(ctx: Context, args: Args) -> Reply:
    changes = [bleed(ctx.table.deadreign, each) for each in _patients(ctx, args, MEMBER)]
    note = ctx.t.line("1 H.P. is lost each minute until it is stopped.")
    return _cared(ctx, ctx.t.say("Bleeding!"), Tone.BAD, changes, [note])


def _bandage(ctx: Context, args: Args) -> Reply:
    sheets = _patients(ctx, args, MEMBER)
    changes = [bandage(ctx.table.deadreign, each) for each in [each for each in sheets if each.now.bleeding] or sheets]
    return _cared(ctx, ctx.t.say("The bleeding is stopped."), Tone.GOOD, changes)


def _heal(ctx: Context, args: Args) -> Reply:
    t, amount = ctx.t, args.get(POINTS)
    reading.one_of_these(args, *POOLS)
    sheets, pool = _patients(ctx, args, HEALED), next((each for option, each in POOLS.items() if option in args), None)
    if (amount is None) != (FULL in args) or (amount and damage_notation(amount).startswith("-")):
        raise Complaint(Kind.SYNTAX, "Healing needs a number of points, dice, or “full”.\nLike this: `/heal 5`")
    rolled = amount and roll(amount, ctx.dice)
    points = rolled.total if rolled else 10 * MAX_NUMBER
    changes = [heal(ctx.table.deadreign, each, points, pool) for each in sheets]
    notes = [(*plain(f"{notation(t, rolled.roll)} → "), *working(rolled))] if rolled and rolled.pools else []
    headline = t.say("Healed by {points}", points=max(points, 0)) if rolled else t.say("Healed in full")
    return _cared(ctx, headline, Tone.GOOD, changes, notes)


def _time(ctx: Context, args: Args) -> Reply:
    t, state, seconds = ctx.t, ctx.table.deadreign, sum(args.all(SPAN))
    args.expect(moves.clock_number(ctx))
    if seconds:
        ctx.table.require_gm(ctx.sender)
    changes = pass_time(state, seconds) if seconds else []
    dying = [each for each in state.heroes() if each.state is State.COMA]
    left = ((each.name, terms.span_of(t, each.pe * HOUR - each.now.coma)) for each in dying)
    clock = t.say("Game time: {time}", time=terms.span_of(t, state.clock))
    return Reply(
        headline=t.say("{time} later", time=terms.span_of(t, seconds)) if seconds else clock,
        body=(
            *render.change_rows(t, changes),
            *(t.line("{name} can last {time} more without help.", name=name, time=time) for name, time in left),
            *([faint(clock)] if seconds else [t.line("To move it on: `/time 10 min`")]),
        ),
        buttons=rows(moves.rescue_buttons(ctx)),
        result={"seconds": seconds, "clock": state.clock},
    )


BLEED = Command(
    words=words.BLEED,
    run=_bleed,
    summary=N_("Start bleeding: 1 H.P. a minute"),
    examples=(N_("/bleed Ann"),),
    options=(MEMBER, cast.ACTOR, cast.EVERYONE, reading.LINK),
)
BANDAGE = Command(
    words=words.BANDAGE,
    run=_bandage,
    summary=N_("Stop the bleeding"),
    examples=(N_("/bandage Ann"),),
    options=(MEMBER, cast.ACTOR, cast.EVERYONE, reading.LINK),
)
HEAL = Command(
    words=vocabulary.HEAL,
    run=_heal,
    summary=N_("Give points back: to the H.P. first, then the S.D.C."),
    examples=(N_("/heal Ann 5"), N_("/heal Ann 2d6 sdc"), N_("/heal all full")),
    options=(HEALED, POINTS, FULL, *POOLS, cast.ACTOR, cast.EVERYONE, reading.LINK, STRANGER),
)
TIME = Command(
    words=words.TIME,
    run=_time,
    summary=N_("Let time pass, for the bleeding and the dying"),
    examples=(N_("/time 10 min"), N_("/time 2 h")),
    options=(SPAN,),
)
