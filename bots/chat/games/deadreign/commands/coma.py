"""`/coma`."""

from bots.chat.games.deadreign import buttons as moves
from bots.chat.games.deadreign import options as reading
from bots.chat.games.deadreign import render, words
from bots.chat.games.deadreign.commands import skill
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import dotted, plain, rows
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine.deadreign import Care, Changed, Sheet, State, roll_coma, stabilise
from engine.deadreign.care import COMA_ROLLS, coma_odds, require_dying
from engine.deadreign.checks import PERCENTILE
from engine.errors import Kind

_HELP = {
    Care.FIRST_AID: (Words("deadreign option", "firstaid, first aid"), Term("deadreign", "First aid")),
    Care.NURSE: (Words("deadreign option", "nurse, paramedic"), Term("deadreign", "Nurse")),
    Care.DOCTOR: (Words("deadreign option", "doctor"), Term("deadreign", "Doctor")),
    Care.CLINIC: (Words("deadreign option", "clinic"), Term("deadreign", "Clinic")),
    Care.HOSPITAL: (Words("deadreign option", "hospital"), Term("deadreign", "Hospital")),
    Care.MAJOR: (Words("deadreign option", "major, major hospital"), Term("deadreign", "Major hospital")),
}
HELPERS = {flag(spellings): care for care, (spellings, _) in _HELP.items()}
CHANCE = Option(None, reading.percentage, "46")
PATIENT = Option(None, names.character, cast.SOME_NAME)


def _chance(args: Args) -> int | None:
    reading.one_of_these(args, CHANCE, *HELPERS)
    chance = next((int(care) for option, care in HELPERS.items() if option in args), args.get(CHANCE))
    return None if chance is None else chance + skill.modifier_of(args)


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
    body: list[render.Row] = [
        plain(f"{t.dice(PERCENTILE, COMA_ROLLS)} {faces}"),
        t.line("{passes} of 3 at {chance} or less; 2 are needed", passes=rolled.passes, chance=chance),
        *render.change_rows(t, [changed]),
    ]
    if changed and changed.before.bleeding:
        body.append(t.line("The bleeding is stopped."))
    if not rolled.success:
        body.append(t.line("The next try is in an hour."))
    hour = ctx.button(t.say("An hour passes"), words.TIME, 1, words.HOURS, reference=moves.clock_number(ctx))
    return Reply(
        caption=caption,
        headline=t.say("Stabilised") if rolled.success else t.say("Still near death"),
        tone=Tone.GOOD if rolled.success else Tone.DIRE,
        body=tuple(body),
        buttons=rows([hour if patient and not rolled.success else None]),
        result={"passes": rolled.passes, "target": chance, "success": rolled.success},
    )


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


COMA = Command(
    words=words.COMA,
    run=_coma,
    odds=_coma_odds,
    summary=N_("Stabilise the dying: two of three 1D100, once an hour"),
    examples=(N_("/coma doctor"), N_("/coma 40 +5")),
    options=(CHANCE, *HELPERS, skill.MODIFIER, skill.OWN_DIE, PATIENT, cast.ACTOR, reading.LINK),
    rolls=True,
)
