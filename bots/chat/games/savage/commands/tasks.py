"""`/task`, a Dramatic Task, and `/card` for a loose card."""

from typing import NamedTuple

from bots.chat.games.savage import actors, options, results, words
from bots.chat.games.savage.actors import Rolling
from bots.chat.games.savage.render import checks, odds, turns
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.text.layout import faint, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import entrants
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.buttons import again
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import Kind
from engine.savage import TaskProgress, fight
from engine.savage.cards import Draw
from engine.savage.fight import Dealt, Entrant

FIGURE = Option(None, values.number, "6 4", repeats=True)
TOKENS = Option(Words("savage option", "tokens, token"), values.number, "6", either_way=True)
ROUNDS = Option(words.ROUNDS, values.number, "4", either_way=True)


class Setting(NamedTuple):
    tokens: int
    rounds: int
    entrants: list[Entrant]


def _setting(scene: Scene, args: Args) -> Setting:
    figures = args.all(FIGURE)
    tokens = args.get(TOKENS) if TOKENS in args else figures.pop(0) if figures else None
    rounds = args.get(ROUNDS) if ROUNDS in args else figures.pop(0) if figures else None
    if (
        tokens is None
        or rounds is None
        or figures
        or any(each.option not in (FIGURE, TOKENS, ROUNDS) for each in args.given)
    ):
        raise Complaint(Kind.SYNTAX, "A task takes two numbers, its tokens and its rounds.")
    scene.table.require_gm(scene.sender)
    heroes = [each.name for each in scene.table.savage.heroes() if each.standing] or [entrants.own_name(scene)]
    return Setting(tokens, rounds, [Entrant(name) for name in heroes])


def _read(scene: Scene, args: Args) -> Setting | Rolling | None:
    """With no options it is only shown."""
    if any(each in args for each in (FIGURE, TOKENS, ROUNDS)):
        return _setting(scene, args)
    savage.tasks.current(scene.table.savage)
    if not args.given:
        return None
    sheets = actors.rollers(scene, args, acting=args.reference is not None)
    actors.require_die(scene, args, sheets[0])
    return Rolling(sheets, options.ask_of(args))


def _play(ctx: Context, intent: Setting | Rolling | None) -> Dealt | list[TaskProgress] | None:
    if isinstance(intent, Rolling):
        if sheet := intent.sheets[0]:
            actors.step_up(ctx, sheet.name)
        return savage.tasks.attempt(ctx.table, ctx.sender, intent.sheets, intent.ask, ctx.dice)
    return intent and savage.tasks.begin(ctx.table, *intent, ctx.dice)


def _show(view: View, outcome: Dealt | list[TaskProgress] | None) -> Reply:
    return checks.rolled(view, outcome) if isinstance(outcome, list) else turns.entered(view, outcome)


def _odds(ctx: Context, intent: Setting | Rolling | None) -> Reply:
    if not isinstance(intent, Rolling):
        raise Complaint(Kind.SYNTAX, "That takes no roll, so it has no odds.")
    return odds.of_check(ctx, intent.one, savage.tasks.plan(ctx.table.savage, intent.one, intent.ask))


def _draw(ctx: Context, intent: None) -> Draw:
    return fight.loose_card(ctx.table.savage, ctx.dice)


def _show_card(view: View, draw: Draw) -> Reply:
    return Reply(
        headline=f"🃏 {view.name}: {turns.card_name(view.t, draw.kept)}",
        caption=view.label,
        body=(faint(view.t.say("The deck ran out, so the discards are shuffled back in.")),) if draw.ran_out else (),
        buttons=rows([again(view, view.args)]),
        result={"card": draw.kept},
    )


TASK = Command(
    words=words.TASK,
    keywords=Words("keywords", "defuse, countdown, against the clock, skill challenge"),
    run=Action(_read, _play, _show, results.figures, _odds),
    summary=N_("A Dramatic Task: set its tokens and rounds, then roll at it"),
    examples=(N_("/task 6 4"), N_("/task thievery"), N_("/task")),
    options=(FIGURE, TOKENS, ROUNDS, *options.CHECK_OPTIONS, cast.ACTOR, cast.EVERYONE, *options.SITUATION_OPTIONS),
)
CARD = Command(
    words=Words("command", "card, draw"),
    keywords=Words("keywords", "deck, playing card, pull a card, joker"),
    run=Action(lambda scene, args: None, _draw, _show_card),
    summary=N_("Draw a loose card from the action deck"),
    examples=(N_("/card"),),
)
