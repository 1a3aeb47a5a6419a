"""The rolls that get a character out of trouble: `/soak`, `/unshake`, `/unstun`, `/escape` and `/survive`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bots.chat.games.savage import actors, content_words, options, results, terms, words
from bots.chat.games.savage.render import checks, conditions, odds, rolls, turns
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse import values
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import asking, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.buttons import undo
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import Kind
from engine.savage import (
    Ask,
    Grade,
    Life,
    PowerId,
    Rallied,
    Sheet,
    Soaked,
    Status,
    Struggled,
    Survived,
    Trait,
    recovery,
)
from engine.savage.breaking_free import troubled
from engine.savage.harm import fate

WITH_BENNY = flag(words.WITH_BENNY)
DECLINE = Words("savage option, of a Soak", "decline")
_DECLINED = flag(DECLINE)
LOWERED = flag(content_words.POWERS[PowerId.LOWER])
BY = {flag(words.TRAITS[each], slot="trait"): each for each in (Trait.ATHLETICS, Trait.STRENGTH)}
_OPTIONS = (options.WHO, *options.BONUS_OPTIONS, options.DICE, cast.ACTOR)
_SOAKED = Option(None, values.one_of({words.WITH_BENNY: True, words.ON_DAMAGE: True, words.WOUND: True}), repeats=True)
"""What is soaked, and with what, goes without saying."""
_STRUGGLES: dict[Words, str] = {words.UNSTUN: Status.STUNNED, words.ESCAPE: Status.ENTANGLED}


class Recovering(NamedTuple):
    sheets: list[Sheet]
    ask: Ask
    reference: int | None
    """That of a button. A Soak's is its blow."""
    trouble: str | None = None
    """What they struggle with, other than being Shaken."""
    with_benny: bool = False
    declined: bool = False


def read_soak(scene: Scene, args: Args) -> Recovering:
    sheet = actors.one_in_need(scene, args, scene.table.savage.ledger.open_blows)
    return Recovering([sheet], options.ask_of(args), args.reference)


def soak(ctx: Context, intent: Recovering) -> list[Soaked]:
    return [savage.soak(ctx.table, ctx.sender, intent.sheets[0], intent.ask, ctx.dice, number=intent.reference)]


def _read_answer(scene: Scene, args: Args) -> Recovering:
    return read_soak(scene, args)._replace(declined=_DECLINED in args)


def _answer(ctx: Context, intent: Recovering) -> list[Soaked] | Sheet:
    """A sheet stands for one who keeps the wounds and the Benny."""
    if not intent.declined:
        return soak(ctx, intent)
    ctx.table.savage.ledger.let_go(intent.sheets[0])
    return intent.sheets[0]


def _show_answer(view: View, outcome: list[Soaked] | Sheet) -> Reply:
    if not isinstance(outcome, Sheet):
        return checks.rolled(view, outcome)
    reply = Reply(
        headline=f"{outcome.name}: {view.t.say('no Soak')}",
        body=(conditions.state_line(view, outcome),),
        result=results.state_of(view, outcome),
    )
    return turns.carried_on(view, reply, [undo(view)])


def _soak_odds(ctx: Context, intent: Recovering) -> Reply:
    state, sheet = ctx.table.savage, intent.sheets[0]
    return odds.of_check(ctx, sheet, recovery.plan_soak(state, sheet, state.ledger.open_blows(sheet)[0], intent.ask))


def read(scene: Scene, args: Args) -> Recovering:
    trouble = PowerId.LOWER if LOWERED in args else _STRUGGLES.get(args.words)
    if (name := args.get(options.FROM)) and WITH_BENNY not in args:
        t, which = scene.t, content_words.CONDITIONS[Status.STUNNED] if trouble else words.SHAKEN
        by_hand = scene.button(t.say("With no roll"), which, quoted(name), vocabulary.OFF)
        raise asking.ask(
            N_("Take it off, or roll for it?"), [by_hand, scene.button(t.say("By a roll"), args.words, quoted(name))]
        )
    traits = [trait for option, trait in BY.items() if option in args]
    if traits[1:] or (trouble and WITH_BENNY in args):
        raise options.contradiction()
    sheets = actors.in_need(
        scene, args, lambda each: each.standing and (troubled(each, trouble) if trouble else each.condition.shaken)
    )
    actors.fresh(scene, args, sheets)
    ask = replace(options.ask_of(args), trait=next(iter(traits), None))
    return Recovering(sheets, ask, args.reference, trouble, WITH_BENNY in args)


def play(ctx: Context, intent: Recovering) -> Sequence[Rallied | Struggled | Sheet]:
    """A sheet stands for one who paid a Benny and needed no roll."""
    if intent.reference is not None:
        actors.step_up(ctx, intent.sheets[0].name)
    if intent.trouble:
        return savage.struggle(ctx.table, ctx.sender, intent.sheets, intent.trouble, intent.ask, ctx.dice)
    if not intent.with_benny:
        return savage.unshake(ctx.table, ctx.sender, intent.sheets, intent.ask, ctx.dice)
    for sheet in intent.sheets:
        savage.unshake_with_benny(ctx.table, sheet)
    return intent.sheets


def show(view: View, outcomes: Sequence[Rallied | Struggled | Soaked | Sheet]) -> Reply:
    if not (paid := [each for each in outcomes if isinstance(each, Sheet)]):
        return checks.rolled(view, [each for each in outcomes if not isinstance(each, Sheet)])
    who = terms.names_text(each.name for each in paid)
    reply = Reply(
        headline=f"{rolls.ICONS[Tone.GOOD]} {who}: {view.t.say(checks.RALLIED)}",
        tone=Tone.GOOD,
        caption=dotted(view.t.say(terms.BENNY), view.label),
        body=rolls.body(conditions.bennies_line(view, paid[-1].name)),
        result=results.state_of(view, paid[-1]),
    )
    return turns.carried_on(view, reply)


def _odds(ctx: Context, intent: Recovering) -> Reply:
    state, sheet = ctx.table.savage, intent.sheets[0]
    if intent.with_benny:
        raise Complaint(Kind.SYNTAX, "That takes no roll, so it has no odds.")
    if intent.trouble:
        return odds.of_check(ctx, sheet, savage.plan_struggle(state, sheet, intent.trouble, intent.ask))
    return odds.of_check(ctx, sheet, recovery.plan_unshake(state, sheet, intent.ask))


def _read_survival(scene: Scene, args: Args) -> Recovering:
    sheets = [actors.one_in_need(scene, args, lambda each: each.dying)]
    actors.fresh(scene, args, sheets)
    return Recovering(sheets, options.ask_of(args), args.reference)


def _survive(ctx: Context, intent: Recovering) -> list[Survived]:
    if intent.reference is not None:
        actors.step_up(ctx, intent.sheets[0].name)
    return [savage.survive(ctx.table, ctx.sender, intent.sheets[0], intent.ask, ctx.dice)]


def _survival_odds(ctx: Context, intent: Recovering) -> Reply:
    t, sheet = ctx.t, intent.sheets[0]

    def name(grade: Grade) -> str:
        life, injury = fate(grade.result, bleeding=sheet.condition.life is Life.BLEEDING, bleeds=sheet.body.bleeds)
        return dotted(t.say(checks.FATES[life]), t.say(conditions.INJURIES[injury]) if injury else "")

    return odds.of_check(ctx, sheet, recovery.plan_survival(ctx.table.savage, sheet, intent.ask), name)


_RECOVERING = Action(read, play, show, results.figures, _odds)

SOAK = Command(
    words=words.SOAK,
    keywords=Words("keywords", "absorb, shrug off, cancel wounds, negate"),
    run=Action(_read_answer, _answer, _show_answer, results.figures, _soak_odds),
    answers=True,
    summary=N_("Spend a Benny and roll Vigor to cancel fresh wounds"),
    examples=(N_("/soak"), N_("/soak Anna +2")),
    options=(*_OPTIONS, _SOAKED, _DECLINED),
)
UNSHAKE = Command(
    words=words.UNSHAKE,
    keywords=Words("keywords", "recover from Shaken, snap out, shake it off"),
    run=_RECOVERING,
    summary=N_("Stop being Shaken, by a Spirit roll or a Benny"),
    examples=(N_("/unshake"), N_("/unshake benny"), N_("/unshake Anna +2"), N_("/unshake lower")),
    options=(WITH_BENNY, *_OPTIONS, LOWERED, options.FROM),
)
SURVIVE = Command(
    words=words.SURVIVE,
    keywords=Words("keywords", "death roll, dying, bleeding out, incapacitated, death save"),
    run=Action(_read_survival, _survive, checks.rolled, results.figures, _survival_odds),
    answers=True,
    summary=N_("The Vigor roll of one who is Incapacitated or Bleeding Out"),
    examples=(N_("/survive Ogre"),),
    options=_OPTIONS,
)
UNSTUN = Command(
    words=words.UNSTUN,
    keywords=Words("keywords", "recover from Stunned, come round"),
    run=_RECOVERING,
    summary=N_("Stop being Stunned, by a Vigor roll"),
    examples=(N_("/unstun"), N_("/unstun Wolf")),
    options=(*_OPTIONS, options.FROM),
)
ESCAPE = Command(
    words=words.ESCAPE,
    keywords=Words("keywords", "wriggle out, get loose, untie, struggle"),
    run=_RECOVERING,
    summary=N_("Break free when Entangled or Bound"),
    examples=(N_("/escape"), N_("/escape Wolf strength")),
    options=(*_OPTIONS, *BY),
)
