"""`/aid`, `/recover` and `/injury`."""

from dataclasses import dataclass
from typing import NamedTuple

from bots.chat.games.savage import (
    actors,
    content_words,
    manoeuvre_words,
    options,
    results,
    targets,
    terms,
    words,
)
from bots.chat.games.savage.actors import Rolling
from bots.chat.games.savage.commands.health import by_a_roll
from bots.chat.games.savage.render import checks, conditions, odds, turns
from bots.chat.games.savage.retyping import given_for
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse.options import Args
from bots.chat.text.layout import dotted, plain
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import Kind
from engine.savage import Ask, Injured, Sheet, Situation, Stat, Treated
from engine.savage.recovery import needs_healing
from engine.savage.rulebook import RULES
from engine.savage.traits import ATTRIBUTES


@dataclass(frozen=True, slots=True)
class Aiding(Rolling):
    patient: Sheet


def _read_aid(scene: Scene, args: Args) -> Aiding:
    """With no name it is for the one hero who needs it."""
    state, healer = scene.table.savage, actors.roller(scene, args)
    if option := next((each for each in (options.WHO, cast.TARGET) if each in args), None):
        named = state.named(args.get(option, ""))
        patients = [each for each in named if needs_healing(each)] or named[:1]
        if patients[1:]:
            raise args.which(option, [each.name for each in patients])
    else:
        patients = [each for each in state.heroes() if needs_healing(each)] or cast.subjects(scene, args, state)
        if patients[1:]:
            raise targets.whom(args, (each.name for each in patients), to_help=True)
    if (skill := given_for(args, options.TRAIT)) and skill.value in ATTRIBUTES:
        raise Complaint(
            Kind.SYNTAX, "First aid takes a skill, and no attribute.", buttons=by_a_roll(scene, patients[0].name)
        )
    if healer is None:
        actors.require_die(scene, args, None)
    return Aiding([healer], options.ask_of(args), patients[0])


def _aid(ctx: Context, intent: Aiding) -> list[Treated]:
    return [savage.aid(ctx.table, ctx.sender, intent.one, intent.patient, intent.ask, ctx.dice)]


def _aid_odds(ctx: Context, intent: Aiding) -> Reply:
    return odds.of_check(ctx, intent.one, savage.plan_aid(ctx.table.savage, intent.one, intent.patient, intent.ask))


class Mending(NamedTuple):
    sheets: list[Sheet]
    ask: Ask


def _read_mending(scene: Scene, args: Args) -> Mending:
    sheets = actors.subjects(scene, args)
    actors.fresh(scene, args, sheets)
    return Mending([each for each in sheets if needs_healing(each)] or sheets[:1], options.ask_of(args))


def _mend(ctx: Context, intent: Mending) -> list[Treated]:
    return savage.mend(ctx.table, ctx.sender, *intent, ctx.dice)


def _mending_odds(ctx: Context, intent: Mending) -> Reply:
    return odds.of_check(ctx, intent.sheets[0], savage.plan_mend(ctx.table.savage, intent.sheets[0], intent.ask))


def _read_injury(scene: Scene, args: Args) -> Sheet:
    sheet = cast.single(args, options.WHO if options.WHO in args else cast.ACTOR, actors.subjects(scene, args))
    actors.fresh(scene, args, [sheet])
    return sheet


def _injure(ctx: Context, sheet: Sheet) -> tuple[Sheet, Injured]:
    return sheet, savage.injure(ctx.table, sheet, ctx.dice)


def _show_injury(view: View, outcome: tuple[Sheet, Injured]) -> Reply:
    t, (sheet, injured) = view.t, outcome
    first, second, *more = injured.faces
    lowered = [
        plain(t.say("{trait} is a die type lower", trait=terms.trait_name(t, trait)))
        for row in RULES.rows
        if row.id == injured.what and row.stat is Stat.DIE_TYPE
        for trait in row.traits
    ]
    reply = Reply(
        headline=f"🦴 {sheet.name}: {content_words.name_of(t, injured.what)}",
        tone=Tone.BAD,
        caption=dotted(t.say(conditions.INJURIES[injured.lasts]), view.label),
        working=(
            plain(
                dotted(
                    f"{t.dice(6, 2)}: {first} + {second} = {first + second}", *(f"{t.dice(6)}: {face}" for face in more)
                )
            ),
        ),
        body=(*lowered, conditions.state_line(view, sheet)),
        result={**results.state_of(view, sheet), "injury": injured.what.value, "total": first + second},
    )
    return turns.carried_on(view, reply)


AID = Command(
    words=vocabulary.AID,
    keywords=Words("keywords", "treat wounds, bandage, patch up, medic, stabilise, stop the bleeding"),
    run=Action(_read_aid, _aid, checks.rolled, results.figures, _aid_odds),
    summary=N_("Your Healing roll on anyone's wounds"),
    examples=(N_("/aid Anna"), N_("/aid Anna no kit as Boris")),
    options=(options.WHO, cast.TARGET, cast.ACTOR, *options.ROLL_OPTIONS, *options.HEALING_OPTIONS),
    usual_fixes=((manoeuvre_words.MANOEUVRES[Situation.NO_KIT], None),),
    rolls=True,
)
RECOVER = Command(
    words=words.RECOVER,
    keywords=Words("keywords", "wounds heal, convalesce, get better"),
    run=Action(_read_mending, _mend, checks.rolled, results.figures, _mending_odds),
    summary=N_("Natural healing: a Vigor roll after 5 days of rest"),
    examples=(N_("/recover Anna"),),
    options=(options.WHO, cast.ACTOR, cast.EVERYONE, *options.BONUS_OPTIONS),
)
INJURY = Command(
    words=words.INJURY,
    keywords=Words("keywords", "injury table, crippled, maimed, scar"),
    run=Action(_read_injury, _injure, _show_injury),
    summary=N_("Roll an injury onto the sheet"),
    examples=(N_("/injury Ogre"),),
    options=(options.WHO, cast.ACTOR),
    answers=True,
)
