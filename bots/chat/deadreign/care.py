"""`/coma`, `/bleed`, `/bandage`, `/heal` and `/time`."""

from collections.abc import Sequence

from bots.chat import cast, vocabulary
from bots.chat.complaint import Complaint
from bots.chat.context import Context
from bots.chat.deadreign import moves, reading, skill, terms, words, wounds
from bots.chat.deadreign.cards import sheet_result
from bots.chat.declaration import Command
from bots.chat.reading import names, values
from bots.chat.reading.options import Args, Option, flag
from bots.chat.reading.scanner import Scanner
from bots.chat.reading.words import Words
from bots.chat.reply import Line, Reply, Tone
from bots.chat.saying.chances import chances
from bots.chat.saying.dice import notation, working
from bots.chat.saying.layout import dotted, faint, plain, rows
from bots.chat.saying.voice import N_, Term
from engine.deadreign import Care, Changed, Pool, Sheet, State, bandage, bleed, heal, pass_time, roll_coma, stabilise
from engine.deadreign.body import DAY, HOUR, MINUTE
from engine.deadreign.care import COMA_ROLLS, coma_odds, require_dying
from engine.deadreign.checks import PERCENTILE
from engine.deadreign.damage import damage_notation
from engine.deadreign.reasons import MAX_NUMBER, within
from engine.deadreign.rounds import ROUND_SECONDS
from engine.dice import roll
from engine.errors import Kind, NotFoundError
from engine.roster import RosterReason

_HELP = {
    Care.FIRST_AID: (Words("deadreign option", "firstaid, first aid"), Term("deadreign", "First aid")),
    Care.NURSE: (Words("deadreign option", "nurse, paramedic"), Term("deadreign", "Nurse")),
    Care.DOCTOR: (Words("deadreign option", "doctor"), Term("deadreign", "Doctor")),
    Care.CLINIC: (Words("deadreign option", "clinic"), Term("deadreign", "Clinic")),
    Care.HOSPITAL: (Words("deadreign option", "hospital"), Term("deadreign", "Hospital")),
    Care.MAJOR: (Words("deadreign option", "major, major hospital"), Term("deadreign", "Major hospital")),
}
_SECONDS_IN = {
    Words("deadreign span", "s, sec, second, seconds"): 1,
    Words("deadreign span", "round, rounds"): ROUND_SECONDS,
    words.MINUTES: MINUTE,
    words.HOURS: HOUR,
    Words("deadreign span", "day, days"): DAY,
}


def _span(scanner: Scanner) -> int | None:
    size = values.decimal(scanner)
    measure = None if size is None else reading.unit(scanner, _SECONDS_IN)
    return None if size is None or measure is None else round(size * _SECONDS_IN[measure])


HELPERS = {flag(spellings): care for care, (spellings, _) in _HELP.items()}
CHANCE = Option(None, reading.percentage, "46")
PATIENT = Option(None, names.character, cast.SOME_NAME)
MEMBER = Option(None, names.target, cast.SOME_NAME)
HEALED = Option(None, reading.if_known(reading.patient), cast.SOME_NAME)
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


def _chance(args: Args) -> int | None:
    reading.one_of_these(args, CHANCE, *HELPERS)
    chance = next((int(care) for option, care in HELPERS.items() if option in args), args.get(CHANCE))
    return None if chance is None else chance + within(sum(args.all(skill.MODIFIER)), -MAX_NUMBER)


def _dying(ctx: Context, args: Args) -> Sheet | None:
    """The one named, or the sender's own if it is dying. None for a roll that no sheet waits for."""
    state = ctx.table.deadreign
    for option in (PATIENT, cast.ACTOR):
        if name := args.get(option):
            members = state.named(name)
            return cast.single(args, option, [each for each in members if each.state is State.COMA] or members[:1])
    own = state.active_of(ctx.sender)
    if own and not own.standing:
        return own
    if dying := [each.name for each in state.heroes() if each.state is State.COMA]:
        rest = args.scanner.typed[args.scanner.start :].strip()
        buttons = [ctx.button(name, words.COMA, names.quoted(name), rest) for name in dying[: names.MAX_CHOICES]]
        raise Complaint(Kind.NOT_FOUND, "Who is being helped?", buttons=buttons)
    return None


def _coma(ctx: Context, args: Args) -> Reply:
    t, chance, patient = ctx.t, _chance(args), _dying(ctx, args)
    caption = dotted(patient.name if patient else ctx.name, t.say("Stabilising"), args.label)
    if chance is None:
        if patient:
            require_dying(patient)
        rest = (names.quoted(patient.name) if patient else "", *(f"{each:+}" for each in args.all(skill.MODIFIER)))
        kinds = (
            ctx.button(f"{t.say(title)} {care}%", words.COMA, word, *rest) for care, (word, title) in _HELP.items()
        )
        return Reply(caption=caption, headline=t.say("What help is there?"), buttons=rows(kinds))
    changed: Changed | None = None
    if patient:
        rolled, changed = stabilise(ctx.table.deadreign, cast.controlled(ctx, [patient])[0], chance, ctx.dice)
    else:
        rolled = roll_coma(chance, ctx.dice)
    faces = " ".join(f"[{face}]{'✓' if rolled.passed(face) else '✗'}" for face in rolled.faces)
    body: list[wounds.Row] = [
        plain(f"{t.dice(PERCENTILE, COMA_ROLLS)} {faces}"),
        t.line("{passes} of 3 at {chance} or less; 2 are needed", passes=rolled.passes, chance=chance),
        *wounds.change_rows(t, [changed]),
    ]
    if changed and changed.before.bleeding:
        body.append(t.line("The bleeding is stopped."))
    if not rolled.success:
        body.append(t.line("The next try is in an hour."))
    hour = ctx.button(t.say("An hour passes"), words.TIME, 1, words.HOURS, reference=_clock_number(ctx))
    return Reply(
        caption=caption,
        headline=t.say("Stabilised") if rolled.success else t.say("Still near death"),
        tone=Tone.GOOD if rolled.success else Tone.DIRE,
        body=tuple(body),
        buttons=rows([hour if patient and not rolled.success else None]),
        result={"passes": rolled.passes, "target": chance, "success": rolled.success},
    )


def _clock_number(ctx: Context) -> int:
    """Ties a button to the present time, so that a second tap passes no more."""
    return ctx.table.deadreign.clock + 1


def _coma_odds(ctx: Context, args: Args) -> Reply:
    t = ctx.t
    if (chance := _chance(args)) is None:
        raise Complaint(Kind.SYNTAX, "Say what help there is.\nLike this: `/odds coma doctor`")
    odds = sorted(coma_odds(chance).items(), key=lambda pair: -pair[0].passes)
    bars = [
        (
            t.say("{passes} of {count} pass", passes=each.passes, count=COMA_ROLLS),
            share,
            Tone.GOOD if each.success else Tone.BAD,
        )
        for each, share in odds
    ]
    total = sum(share for each, share in odds if each.success)
    return chances(ctx, what=dotted(t.say("Stabilising"), f"{chance}%"), chance=total, outcomes=bars)


def _cared(ctx: Context, headline: str, tone: Tone, changes: Sequence[Changed], notes: Sequence[Line] = ()) -> Reply:
    rescues = (moves.rescue_button(ctx, each.sheet) for each in changes[: moves.MAX_FOLLOW_UPS])
    return Reply(
        headline=headline,
        tone=tone,
        body=(*notes, *wounds.change_rows(ctx.t, changes)),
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
    args.expect(_clock_number(ctx))
    if seconds:
        ctx.table.require_gm(ctx.sender)
    changes = pass_time(state, seconds) if seconds else []
    dying = [each for each in state.heroes() if each.state is State.COMA]
    left = ((each.name, terms.span_of(t, each.pe * HOUR - each.now.coma)) for each in dying)
    clock = t.say("Game time: {time}", time=terms.span_of(t, state.clock))
    rescues = [button for each in state.heroes() if (button := moves.rescue_button(ctx, each))]
    return Reply(
        headline=t.say("{time} later", time=terms.span_of(t, seconds)) if seconds else clock,
        body=(
            *wounds.change_rows(t, changes),
            *(t.line("{name} can last {time} more without help.", name=name, time=time) for name, time in left),
            *([faint(clock)] if seconds else [t.line("To move it on: `/time 10 min`")]),
        ),
        buttons=rows(rescues[: moves.MAX_FOLLOW_UPS]),
        result={"seconds": seconds, "clock": state.clock},
    )


COMA = Command(
    words=words.COMA,
    run=_coma,
    odds=_coma_odds,
    summary=N_("Stabilise the dying: two of three 1D100, once an hour"),
    examples=(N_("/coma doctor"), N_("/coma 40 +5")),
    options=(CHANCE, *HELPERS, skill.MODIFIER, skill.OWN_DIE, PATIENT, cast.ACTOR),
    rolls=True,
)
BLEED = Command(
    words=words.BLEED,
    run=_bleed,
    summary=N_("Start bleeding: 1 H.P. a minute"),
    examples=(N_("/bleed Ann"),),
    options=(MEMBER, cast.ACTOR, cast.EVERYONE),
)
BANDAGE = Command(
    words=words.BANDAGE,
    run=_bandage,
    summary=N_("Stop the bleeding"),
    examples=(N_("/bandage Ann"),),
    options=(MEMBER, cast.ACTOR, cast.EVERYONE),
)
HEAL = Command(
    words=vocabulary.HEAL,
    run=_heal,
    summary=N_("Give points back: to the H.P. first, then the S.D.C."),
    examples=(N_("/heal Ann 5"), N_("/heal Ann 2d6 sdc"), N_("/heal all full")),
    options=(HEALED, POINTS, FULL, *POOLS, cast.ACTOR, cast.EVERYONE, STRANGER),
)
TIME = Command(
    words=words.TIME,
    run=_time,
    summary=N_("Let time pass, for the bleeding and the dying"),
    examples=(N_("/time 10 min"), N_("/time 2 h")),
    options=(SPAN,),
)
