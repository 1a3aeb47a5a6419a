"""`/task`, a Dramatic Task, and `/card` for a loose card."""

from dataclasses import replace
from typing import Any, NamedTuple

from bots.chat.games.savage import actors, options, readers, results, words
from bots.chat.games.savage.actors import Rolling
from bots.chat.games.savage.render import checks, encounters, odds, turns
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import values
from bots.chat.parse.options import Args, Given, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import faint, rows
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import entrants, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.buttons import again
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import Kind, RuleError
from engine.savage import SavageReason, Side, TaskProgress, fight
from engine.savage.cards import Draw
from engine.savage.encounters import Encounter
from engine.savage.fight import Dealt, Entrant
from engine.savage.hero_reasons import HeroReason
from engine.savage.recent_rolls import Memo
from engine.savage.tasks import Briefing

_TOKENS = Words("savage option", "tokens, token")


def _figure(scanner: Scanner) -> int | None:
    """In `6 tokens 4 rounds` the first word goes with the number before it."""
    figure, end = values.number(scanner), scanner.position
    if figure is not None and scanner.word(_TOKENS):
        after = scanner.position
        scanner.skip_space()
        after = scanner.position if scanner.word(readers.BECAUSE) else after
        scanner.skip_space()
        end = after if values.number(scanner) is not None and scanner.word(words.ROUNDS) else end
    scanner.position = end
    return figure


FIGURE = Option(None, _figure, "6 4", repeats=True)
TOKENS = Option(_TOKENS, values.number, "6", either_way=True)
ROUNDS = Option(words.ROUNDS, values.number, "4", either_way=True)
_GIVE_UP = Words("command", "end the task")
MORE_SKILLS = Option(None, readers.trait, repeats=True)
COUNT = flag(checks.COUNT_IT)
OFF = flag(vocabulary.OFF)
ROLL_OPTIONS = (*options.CHECK_OPTIONS, MORE_SKILLS, cast.ACTOR, cast.EVERYONE, *options.SITUATION_OPTIONS)


class Setting(NamedTuple):
    tokens: int
    rounds: int
    entrants: list[Entrant]
    briefing: Briefing


class CallingOff(NamedTuple):
    pass


Intent = Setting | Rolling | Memo | CallingOff | None
"""A task to set, a roll to make or to count, an encounter to end, or only a look."""
Outcome = Dealt | Encounter | list[TaskProgress] | None


def briefing(args: Args, *allowed: Option[Any]) -> Briefing | None:
    """Its label and its skills; None if anything is given but those and the `allowed`."""
    if any(each.option not in (options.TRAIT, MORE_SKILLS, *allowed) for each in args.given):
        return None
    return Briefing(args.label, [*args.all(options.TRAIT), *args.all(MORE_SKILLS)])


def _setting(scene: Scene, args: Args) -> Setting:
    figures = args.all(FIGURE)
    tokens = args.get(TOKENS) if TOKENS in args else figures.pop(0) if figures else None
    rounds = args.get(ROUNDS) if ROUNDS in args else figures.pop(0) if figures else None
    if tokens is None or rounds is None or figures or (said := briefing(args, FIGURE, TOKENS, ROUNDS)) is None:
        raise Complaint(Kind.SYNTAX, "A task takes two numbers, its tokens and its rounds.")
    scene.table.require_gm(scene.sender)
    heroes = [each.name for each in scene.table.savage.present() if each.standing] or [entrants.own_name(scene)]
    return Setting(tokens, rounds, [Entrant(name) for name in heroes], said)


def _counted(scene: Scene, args: Args) -> Memo:
    """A button's own check, or else the sender's last."""
    state = scene.table.savage
    if args.reference is None:
        found = savage.last_rolls(state, scene.sender, args.get(cast.ACTOR))[-1:]
    else:
        found = [memo for memo in state.recalled if memo.number == args.reference]
    if not found:
        raise RuleError(HeroReason.NOTHING_TO_COUNT if args.reference is None else SavageReason.STALE)
    actors_own = state.find(found[0].actor or "")
    cast.controlled(scene, [actors_own] if actors_own else [])
    return found[0]


def rolling(scene: Scene, args: Args) -> Rolling:
    """At a Quick Encounter, `all` are those who have yet to roll. A Social Conflict needs no skill named."""
    state = scene.table.savage
    task = savage.tasks.current(state)
    if MORE_SKILLS in args:
        raise options.contradiction()
    sheets = actors.rollers(scene, args, acting=args.reference is not None)
    if isinstance(task, Encounter) and cast.EVERYONE in args and not task.defender:
        sheets = [each for each in sheets if each and each.name in task.order] or sheets
    if not (isinstance(task, Encounter) and task.defender and sheets[0]):
        actors.require_die(scene, args, sheets[0])
    return Rolling(sheets, options.ask_of(args))


def going_on(scene: Scene, args: Args) -> Intent:
    """With no options it is only shown."""
    task = savage.tasks.current(scene.table.savage)
    if OFF not in args:
        return rolling(scene, args) if args.given else None
    scene.table.require_gm(scene.sender)
    if not isinstance(task, Encounter):
        end = scene.button(scene.t.say(Term("savage button", "End the task")), vocabulary.END)
        raise Complaint(
            Kind.RULE, "A Dramatic Task ends with its cards, and with any fight that shares them.", buttons=[end]
        )
    return CallingOff()


def _read(scene: Scene, args: Args) -> Intent:
    if args.words is _GIVE_UP:
        return going_on(scene, replace(args, given=(Given(OFF, True, 0, 0, guessed=False),)))
    if any(each in args for each in (FIGURE, TOKENS, ROUNDS)):
        return _setting(scene, args)
    return _counted(scene, args) if COUNT in args else going_on(scene, args)


def play(ctx: Context, intent: Intent) -> Outcome:
    table, state = ctx.table, ctx.table.savage
    match intent:
        case Rolling(sheets, ask):
            if sheets[0] and not isinstance(savage.tasks.current(state), Encounter):
                actors.step_up(ctx, sheets[0].name)
            return savage.tasks.attempt(table, ctx.sender, sheets, ask, ctx.dice)
        case Setting(tokens, rounds, heroes, said):
            return savage.tasks.begin(table, tokens, rounds, heroes, ctx.dice, said)
        case Memo():
            return [savage.tasks.count(table, intent, ctx.dice)]
        case CallingOff():
            return savage.tasks.call_off(state)
    return task if isinstance(task := savage.tasks.current(state), Encounter) else None


def show(view: View, outcome: Outcome) -> Reply:
    if isinstance(outcome, Encounter):
        return encounters.shown(view, outcome)
    return checks.rolled(view, outcome) if isinstance(outcome, list) else turns.entered(view, outcome)


def chances(ctx: Context, intent: Intent) -> Reply:
    if not isinstance(intent, Rolling):
        raise Complaint(Kind.SYNTAX, "That takes no roll, so it has no odds.")
    state = ctx.table.savage
    check = savage.tasks.plan(state, intent.one, intent.ask)
    if (answer := savage.tasks.answer_of(state)) is None:
        return odds.of_check(ctx, intent.one, check)
    ctx.require_seen(intent.one, state.find((state.encounter and state.encounter.defender) or ""))
    return odds.of_contest(ctx, Side.ATTACKER, check, answer)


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
    also=(_GIVE_UP,),
    keywords=Words("keywords", "defuse, countdown, against the clock, skill challenge"),
    run=Action(_read, play, show, results.figures, chances),
    summary=N_("A Dramatic Task: set its tokens and rounds, then roll at it"),
    examples=(N_("/task 6 4"), N_("/task 6 4 repair thievery #the vault"), N_("/task thievery"), N_("/task")),
    options=(FIGURE, TOKENS, ROUNDS, COUNT, OFF, *ROLL_OPTIONS),
)
CARD = Command(
    words=Words("command", "card, draw"),
    keywords=Words("keywords", "deck, playing card, pull a card, joker"),
    run=Action(lambda scene, args: None, _draw, _show_card),
    summary=N_("Draw a loose card from the action deck"),
    examples=(N_("/card"),),
)
