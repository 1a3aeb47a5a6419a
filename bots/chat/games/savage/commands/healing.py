"""`/aid`, `/rest`, `/recover` and `/injury`."""

from dataclasses import dataclass
from typing import NamedTuple

from bots.chat.games.savage import actors, buttons, content_words, options, results, targets, terms, words
from bots.chat.games.savage.actors import Rolling
from bots.chat.games.savage.render import checks, conditions, odds, rolls, turns
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse import values
from bots.chat.parse.names import MAX_CHOICES
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, plain, rows
from bots.chat.text.translator import N_, Term, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.buttons import retyped
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import Kind
from engine.savage import Ask, Injured, Rested, Sheet, Situation, Stat, Treated
from engine.savage.healing import HOURS_A_DAY, HOURS_TO_MEND
from engine.savage.reasons import modest
from engine.savage.recovery import needs_healing
from engine.savage.rulebook import RULES

_HOUR = 60
_UNITS = {
    Words("savage span", "min, mins, minute, minutes"): 1,
    Words("savage span", "h, hr, hrs, hour, hours"): _HOUR,
    Words("savage span", "days, day"): HOURS_A_DAY * _HOUR,
    Words("savage span", "weeks, week"): 7 * HOURS_A_DAY * _HOUR,
}
_unit = values.one_of(_UNITS)
_USUAL_RESTS = (1, 8, HOURS_TO_MEND)


def _minutes(scanner: Scanner) -> int | None:
    """`2 h`, `5 days`, or `hour` for one."""
    count = values.number(scanner)
    scanner.skip_space()
    unit, scanner.guessed = _unit(scanner), False
    return unit and unit * modest(1 if count is None else count)


SPAN = Option(None, _minutes, Term("placeholder in help", "2 h"), repeats=True)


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


class Resting(NamedTuple):
    sheets: list[Sheet]
    hours: int


def _span_text(t: Translator, hours: int) -> str:
    days, rest = divmod(hours, HOURS_A_DAY)
    parts = [t.plural("{n} day", "{n} days", days)] if days else []
    return " ".join([*parts, *([t.plural("{n} hour", "{n} hours", rest)] if rest else [])])


def _read_rest(scene: Scene, args: Args) -> Resting:
    """With nobody named, the whole party rests if the sender may lead it."""
    hours = sum(args.all(SPAN)) // _HOUR
    if SPAN in args and not hours:
        raise Complaint(Kind.RULE, "Only whole hours of rest count.\nLike this: `/rest 1 h`")
    if not hours:
        spans = (_span_text(scene.t, each) for each in _USUAL_RESTS)
        raise Complaint(Kind.SYNTAX, "For how long?", buttons=[retyped(args, span, span) for span in spans])
    party = all(each.option is SPAN for each in args.given) and scene.table.may_lead(scene.sender)
    return Resting((party and scene.table.savage.heroes()) or actors.subjects(scene, args), hours)


def _rest(ctx: Context, intent: Resting) -> tuple[Resting, Rested]:
    return intent, savage.rest(ctx.table, *intent)


def _show_rest(view: View, outcome: tuple[Resting, Rested]) -> Reply:
    t, state, ((sheets, hours), rested) = view.t, view.table.savage, outcome
    regained = {name: points for name, points in rested.points.items() if rolls.sees(view, name)}
    lines = [
        conditions.named(name, conditions.points_line(view, state.get(name), points))
        for name, points in regained.items()
    ]
    lines += [plain(t.say("The wounded may roll Vigor to heal."))] if rested.may_heal else []
    offers = [buttons.for_one(view, N_("Heal naturally: {name}"), words.RECOVER, name) for name in rested.may_heal]
    who = terms.names_text(each.name for each in sheets)
    return Reply(
        headline=f"💤 {who}: {t.say('a rest of {span}', span=_span_text(t, hours))}",
        tone=Tone.GOOD,
        body=tuple(lines),
        buttons=rows(offers[:MAX_CHOICES]),
        result={**results.state_of(view, sheets[-1]), "regained": regained},
    )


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
    usual_fixes=((content_words.MANOEUVRES[Situation.NO_KIT], None),),
    rolls=True,
)
REST = Command(
    words=vocabulary.REST,
    keywords=Words("keywords", "sleep, camp, night, nap, take a break"),
    run=Action(_read_rest, _rest, _show_rest),
    summary=N_("Rest: Power Points come back, and after 5 days wounds may heal"),
    examples=(N_("/rest 2 h"), N_("/rest 5 days")),
    options=(SPAN, options.WHO, cast.ACTOR, cast.EVERYONE),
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
