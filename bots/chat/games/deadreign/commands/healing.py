"""`/aid`."""

import re
from dataclasses import dataclass, replace

from bots.chat.games.deadreign import buttons, options, skills, terms, words
from bots.chat.games.deadreign.actors import ACTORS, rollers, unnumbered
from bots.chat.games.deadreign.commands.checks import TOTAL, TRY, Trial, Tried, skill_odds
from bots.chat.games.deadreign.commands.orders import playing_on
from bots.chat.games.deadreign.render import bodies, headlines
from bots.chat.games.deadreign.render.checks import skill_notes, skill_roll
from bots.chat.games.deadreign.render.headlines import Headline
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.buttons import acting_as, fix, retyped
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Aided, Sheet, State, first_aid
from engine.deadreign.recovery import needs_help, require_helper, require_wounds
from engine.errors import Kind
from engine.seats import Setting

PATIENT = Option(None, unnumbered(names.character), actors.SOME_NAME, slot=Sheet)
ON = Option(vocabulary.VS, names.character, slot=Sheet)
_MEANS = Words("deadreign option, what First Aid is given with", "bandage, first aid kit, medkit")
_PIECES = Words("deadreign option, after a number of bandages", "roll, rolls")
_A_FEW = re.compile(r" ?[1-5](?![0-9]| ?%|d)")


def _kit(scanner: Scanner) -> bool | None:
    """The 1 of `bandage 1` is no Skill total."""
    if not scanner.word(_MEANS):
        return None
    if scanner.match(_A_FEW):
        scanner.word(_PIECES)
    return True


_KIT = Option(None, _kit, repeats=True)


@dataclass(frozen=True, slots=True)
class Aid:
    trial: Trial
    patient: Sheet | None
    """With None it is the plain Skill check."""


def _patient(scene: Scene, args: Args, helper: Sheet) -> Sheet | None:
    """Anyone may be helped but the cast, who are the GM's."""
    options.one_of_these(args, PATIENT, ON, options.ONESELF)
    option = ON if ON in args else PATIENT
    if (name := args.get(option)) is None:
        return scene.table.deadreign.get(helper.name) if options.ONESELF in args else None
    members = scene.table.deadreign.named(name)
    patient = actors.single(args, option, [*filter(needs_help, members)] or members[:1])
    return patient if patient.owner is not None else actors.controlled(scene, [patient])[0]


def _require_wounds(scene: Scene, helper: Sheet, patient: Sheet) -> None:
    """First Aid only stops bleeding, so for any other wound the check and the healing are offered apart."""
    if not (needs_help(patient) or patient.now.dead):
        t, dice = scene.t, scene.t.dice(6)
        check = scene.button(f"🎲 {t.word(skills.FIRST_AID)}", vocabulary.AID, *acting_as(helper), f"#{patient.name}")
        heal = scene.button(f"🩹 {patient.name} +{dice}", vocabulary.HEAL, names.quoted(patient.name), dice)
        message = N_("{name} is not bleeding.\nIf the GM lets First Aid heal: roll it, then give the points.")
        raise Complaint(Kind.RULE, message, name=patient.name, buttons=[check, heal])
    require_wounds(patient)


def _read(scene: Scene, args: Args) -> Aid:
    t, helper = scene.t, actors.single(args, actors.ACTOR, rollers(scene, args, on_turn=True))
    if patient := _patient(scene, args, helper):
        require_helper(helper)
        _require_wounds(scene, helper, patient)
    known = skills.best_of(helper, [skills.FIRST_AID]) or skills.best_of(helper, [skills.PARAMEDIC, skills.DOCTOR])
    if (total := args.get(TOTAL) if TOTAL in args else known) is None:
        wounded = [patient] if patient else filter(needs_help, scene.table.deadreign.heroes())
        bandages = [
            scene.button(t.say("Bandage {name}", name=each.name), words.BANDAGE, names.quoted(each.name))
            if each.now.bleeding
            else buttons.rescue_button(scene, each)
            for each in wounded
        ]
        raise Complaint(
            Kind.RULE if patient else Kind.NOT_FOUND,
            "There is no First Aid on the sheet.\nGive its total, `/aid 45`, or stop bleeding with no roll: `/bandage`",
            buttons=[*filter(None, bandages)][: buttons.MAX_FOLLOW_UPS],
        )
    ties_pass = scene.table.is_on(Setting.SKILL_TIES)
    return Aid(Trial([(helper, total)], t.word(skills.FIRST_AID), options.percent_modifier(args), ties_pass), patient)


def _play(ctx: Context, aid: Aid) -> Aided | Tried:
    if aid.patient is None:
        return TRY.play(ctx, aid.trial)
    [(helper, total)] = aid.trial.totals
    return first_aid(ctx.table, helper, aid.patient, total, ctx.dice, modifier=aid.trial.modifier)


def _show(view: View, aided: Aided | Tried) -> Reply:
    if not isinstance(aided, Aided):
        return TRY.show(view, aided)
    t, helper, patient, success = view.t, aided.helper, aided.patient, aided.check.success
    who, rolled = (
        " → ".join(dict.fromkeys([helper.name or view.name, patient.name])),
        skill_roll(view, helper, aided.check),
    )
    text = t.say("Bleeding stopped") if aided.changed else t.say(terms.PASSED) if success else t.say("It does not help")
    notes = skill_notes(view, [(helper, aided.check)])
    if patient.state is State.COMA:
        notes.append(t.line("{name} is still near death, and has to be stabilised.", name=patient.name))
    reply = headlines.told(
        view,
        Headline(
            headlines.CARE if success else headlines.FAILED, dotted(who, text), Tone.GOOD if success else Tone.BAD
        ),
        [aided.changed],
        caption=dotted(t.word(skills.FIRST_AID), bodies.left_text(view, helper), view.label),
        working=[rolled.line],
        notes=notes,
        result={**rolled.result, "bleeding": patient.now.bleeding},
    )
    name, ready = names.quoted(patient.name), patient.state is State.COMA and not patient.now.retry
    rescue = view.button(t.say("Stabilise {name}", name=patient.name), words.COMA, name, words.FIRST_AID)
    again = retyped(view.args, t.say("Again")) if patient.now.bleeding else None
    figures = tuple(filter(None, [rolled.figure]))
    return buttons.prompted(
        view, replace(reply, figures=figures, buttons=rows([rescue if ready else None, again])), last=[fix(view)]
    )


AID = Command(
    words=vocabulary.AID,
    keywords=Words("keywords", "treat, patch up, stitch, medic"),
    also=(vocabulary.ASSIST,),
    run=playing_on(
        Action(_read, _play, _show, odds=lambda ctx, aid: skill_odds(ctx, aid.trial)),
        lambda aided: [aided.changed] if isinstance(aided, Aided) else [],
    ),
    summary=N_("First Aid on a friend: a Skill check that stops bleeding"),
    examples=(N_("/aid Ann 45% -10"), N_("/aid Ann")),
    options=(PATIENT, ON, options.ONESELF, TOTAL, options.PERCENT_MODIFIER, *ACTORS, options.OWN_D100, _KIT),
    rolls=True,
    own=True,
)
