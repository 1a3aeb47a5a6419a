"""`/coma`."""

from dataclasses import dataclass, replace

from bots.chat.games.deadreign import buttons, options, words
from bots.chat.games.deadreign.actors import helper_of
from bots.chat.games.deadreign.commands.orders import playing_on
from bots.chat.games.deadreign.render import bodies, headlines
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import dotted, plain, rows
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, spans
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.buttons import fix, retyped
from bots.chat.toolkit.campaign import TIME
from bots.chat.toolkit.chances import chances
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Care, Changed, ComaRoll, Sheet, State, lend_a_hand, roll_coma, stabilise
from engine.deadreign.care import COMA_ROLLS, coma_odds, require_dying
from engine.deadreign.checks import PERCENTILE
from engine.deadreign.recovery import require_helper
from engine.errors import Kind

_HELP = {
    Care.FIRST_AID: (words.FIRST_AID, Term("deadreign", "First aid")),
    Care.NURSE: (Words("deadreign option", "nurse, paramedic"), Term("deadreign", "Nurse")),
    Care.DOCTOR: (words.DOCTOR, Term("deadreign", "Doctor")),
    Care.CLINIC: (Words("deadreign option", "clinic"), Term("deadreign", "Clinic")),
    Care.HOSPITAL: (Words("deadreign option", "hospital"), Term("deadreign", "Hospital")),
    Care.MAJOR: (Words("deadreign option", "major, major hospital"), Term("deadreign", "Major hospital")),
}
HELPERS = {flag(spellings, slot=Care): care for care, (spellings, _) in _HELP.items()}
CHANCE = Option(None, options.percentage, "46", slot=Care)


@dataclass(frozen=True, slots=True)
class Rescue:
    patient: Sheet | None
    """None for a roll that no sheet waits for."""
    chance: int | None
    """None while nobody has said what help there is."""
    helper: Sheet | None = None
    rolled: ComaRoll | None = None
    changed: Changed | None = None


def _dying(scene: Scene, args: Args) -> Sheet | None:
    """The one named, or the sender's own if it is dying."""
    state = scene.table.deadreign
    for option in (actors.NAME, actors.ACTOR):
        if name := args.get(option):
            members = state.named(name)
            return actors.single(args, option, [each for each in members if each.state is State.COMA] or members[:1])
    own = state.active_of(scene.sender)
    if own and not own.standing:
        return own
    if dying := [each.name for each in state.heroes() if each.state is State.COMA]:
        offer = [retyped(args, name, names.quoted(name)) for name in dying[: names.MAX_CHOICES]]
        raise Complaint(Kind.NOT_FOUND, "Who is being helped?", buttons=offer)
    return None


def _read(scene: Scene, args: Args) -> Rescue:
    options.one_of_these(args, CHANCE, *HELPERS)
    chance, patient = options.chosen(args, HELPERS) or args.get(CHANCE), _dying(scene, args)
    helper = None
    if patient:
        helper = helper_of(scene, args, [patient]) if actors.NAME in args else None
        actors.controlled(scene, [] if helper or chance is None else [patient])
        require_dying(patient)
    if helper:
        require_helper(helper)
    return Rescue(patient, None if chance is None else chance + options.percent_modifier(args), helper)


def _play(ctx: Context, rescue: Rescue) -> Rescue:
    if rescue.chance is None:
        return rescue
    if rescue.patient is None:
        return replace(rescue, rolled=roll_coma(rescue.chance, ctx.dice))
    if rescue.helper:
        lend_a_hand(ctx.table, rescue.helper)
    rolled, changed = stabilise(ctx.table.deadreign, rescue.patient, rescue.chance, ctx.dice)
    return replace(rescue, rolled=rolled, changed=changed)


def _show(view: View, rescue: Rescue) -> Reply:
    t, patient, rolled, changed = view.t, rescue.patient, rescue.rolled, rescue.changed
    who = patient.name if patient else view.name
    if rolled is None:
        unsaid = None if not patient or actors.NAME in view.args or actors.ACTOR in view.args else patient.name
        whom = unsaid and names.quoted(unsaid)
        kinds = (retyped(view.args, f"{t.say(title)} {care}%", word, whom) for care, (word, title) in _HELP.items())
        return Reply(
            caption=dotted(who, t.say("Stabilising")), headline=t.say("What help is there?"), buttons=rows(kinds)
        )
    faces = " ".join(f"[{face}]{'✓' if rolled.passed(face) else '✗'}" for face in rolled.faces)
    needed = t.line("{passes} of 3 at {chance} or less; 2 are needed", passes=rolled.passes, chance=rolled.chance)
    notes = [t.line("The bleeding is stopped.")] if changed and changed.before.bleeding else []
    notes += [] if rolled.success else [t.line("The next try is in an hour.")]
    hour = view.button(t.say("An hour passes"), TIME, 1, spans.HOURS, reference=buttons.clock_number(view))
    stable = headlines.Headline(headlines.CARE, dotted(who, t.say("Stabilised")), Tone.GOOD)
    helper, waits = rescue.helper, patient and not rolled.success and view.table.deadreign.fight is None
    reply = headlines.told(
        view,
        stable
        if rolled.success
        else headlines.Headline(headlines.FAILED, dotted(who, t.say("Still near death")), Tone.DIRE),
        [changed],
        caption=dotted(
            helper.name if helper else None,
            t.say("Stabilising"),
            bodies.left_text(view, helper) if helper else None,
            view.label,
        ),
        working=[plain(f"{t.dice(PERCENTILE)} ×{COMA_ROLLS} {faces}"), needed],
        notes=notes,
        result={"passes": rolled.passes, "target": rolled.chance, "success": rolled.success},
    )
    after = hour if waits else buttons.rest_button(view) if patient and view.table.deadreign.fight is None else None
    return buttons.prompted(view, reply, first=[after], last=[fix(view)])


def _odds(ctx: Context, rescue: Rescue) -> Reply:
    t, chance = ctx.t, rescue.chance
    if chance is None:
        raise Complaint(Kind.SYNTAX, "Say what help there is.\nLike this: `/odds coma doctor`")
    odds = sorted(coma_odds(chance).items(), key=lambda pair: -pair[0].passes)
    label = N_("{passes} of {count} pass")
    bars = [
        (t.say(label, passes=each.passes, count=COMA_ROLLS), share, Tone.GOOD if each.success else Tone.BAD)
        for each, share in odds
    ]
    total = sum(share for each, share in odds if each.success)
    return chances(ctx, what=dotted(t.say("Stabilising"), f"{chance}%"), chance=total, outcomes=bars)


COMA = Command(
    words=words.COMA,
    run=playing_on(Action(_read, _play, _show, odds=_odds), lambda rescue: [rescue.changed]),
    keywords=Words("keywords", "dying, revive, CPR, unconscious, save his life"),
    summary=N_("Stabilise the dying: two of three 1D100, once an hour"),
    examples=(N_("/coma doctor"), N_("/coma 40 +5")),
    options=(CHANCE, *HELPERS, options.PERCENT_MODIFIER, options.OWN_D100, actors.NAME, actors.ACTOR),
    rolls=True,
)
