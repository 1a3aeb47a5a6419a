"""`/soak`, `/unshake` and `/survive`."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bots.chat.games.savage import actors, options, results, words
from bots.chat.games.savage.render import checks, conditions, odds
from bots.chat.model.reply import Reply
from bots.chat.parse.options import Args, flag
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit.action import Action
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.savage import Ask, Grade, Life, Rallied, Sheet, Soaked, Survived, recovery
from engine.savage.harm import fate

WITH_BENNY = flag(words.WITH_BENNY)
_OPTIONS = (options.WHO, cast.MODIFIER, options.DICE, cast.ACTOR)


class Recovering(NamedTuple):
    sheets: list[Sheet]
    ask: Ask
    blow: int | None = None
    """The one that a Soak's button was made for."""
    with_benny: bool = False


def _read_soak(scene: Scene, args: Args) -> Recovering:
    sheet = actors.one_in_need(scene, args, partial(recovery.open_blows, scene.table.savage))
    return Recovering([sheet], options.ask_of(args), args.reference)


def _soak(ctx: Context, intent: Recovering) -> Soaked:
    return savage.soak(ctx.table, ctx.sender, intent.sheets[0], intent.ask, ctx.dice, number=intent.blow)


def _soak_odds(ctx: Context, intent: Recovering) -> Reply:
    state, sheet = ctx.table.savage, intent.sheets[0]
    return odds.of_check(ctx, sheet, recovery.plan_soak(state, sheet, recovery.open_blows(state, sheet)[0], intent.ask))


def _read_unshake(scene: Scene, args: Args) -> Recovering:
    sheets = actors.in_need(scene, args, lambda sheet: sheet.standing and sheet.condition.shaken)
    actors.fresh(scene, args, sheets)
    return Recovering(sheets, options.ask_of(args), with_benny=WITH_BENNY in args)


def _unshake(ctx: Context, intent: Recovering) -> Sequence[Rallied | Sheet]:
    if not intent.with_benny:
        return savage.unshake(ctx.table, ctx.sender, intent.sheets, intent.ask, ctx.dice)
    for sheet in intent.sheets:
        savage.unshake_with_benny(ctx.table, sheet)
    return intent.sheets


def _unshake_odds(ctx: Context, intent: Recovering) -> Reply:
    return odds.of_check(ctx, intent.sheets[0], recovery.plan_unshake(ctx.table.savage, intent.sheets[0], intent.ask))


def _read_survival(scene: Scene, args: Args) -> Recovering:
    sheets = [actors.one_in_need(scene, args, lambda each: each.dying)]
    actors.fresh(scene, args, sheets)
    return Recovering(sheets, options.ask_of(args))


def _survive(ctx: Context, intent: Recovering) -> Survived:
    return savage.survive(ctx.table, ctx.sender, intent.sheets[0], intent.ask, ctx.dice)


def _survival_odds(ctx: Context, intent: Recovering) -> Reply:
    t, sheet = ctx.t, intent.sheets[0]

    def name(grade: Grade) -> str:
        life, injury = fate(grade.result, bleeding=sheet.condition.life is Life.BLEEDING)
        return dotted(t.say(checks.FATES[life]), t.say(conditions.INJURIES[injury]) if injury else "")

    return odds.of_check(ctx, sheet, recovery.plan_survival(ctx.table.savage, sheet, intent.ask), name)


SOAK = Command(
    words=words.SOAK,
    run=Action(_read_soak, _soak, checks.soaked, results.figures, _soak_odds),
    answers=True,
    summary=N_("Spend a Benny and roll Vigor to cancel fresh wounds"),
    examples=(N_("/soak"), N_("/soak Anna +2")),
    options=_OPTIONS,
)
UNSHAKE = Command(
    words=words.UNSHAKE,
    run=Action(_read_unshake, _unshake, checks.rallied, results.figures, _unshake_odds),
    summary=N_("Stop being Shaken, by a Spirit roll or a Benny"),
    examples=(N_("/unshake"), N_("/unshake benny"), N_("/unshake Anna +2")),
    options=(WITH_BENNY, *_OPTIONS),
)
SURVIVE = Command(
    words=words.SURVIVE,
    run=Action(_read_survival, _survive, checks.survived, results.figures, _survival_odds),
    answers=True,
    summary=N_("The Vigor roll of one who is Incapacitated or Bleeding Out"),
    examples=(N_("/survive Ogre"),),
    options=_OPTIONS,
)
