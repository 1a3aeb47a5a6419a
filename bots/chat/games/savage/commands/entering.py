"""Coming into a fight: `/init`, with or without surprise, and `/join`."""

import re
from dataclasses import replace
from typing import NamedTuple

from bots.chat.games.savage import content_words, options, results, turn_buttons, words
from bots.chat.games.savage.render import odds, surprise, turns
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import plain, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import asking, entrants, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import Kind, NotFoundError
from engine.savage import Ask, Edge, SavageReason, SavageState, fight
from engine.savage.edges import CARD_EDGES
from engine.savage.fight import Dealt, Entrant
from engine.savage.surprise import Ambush, plan_notice

_LETTERS = {"q": Edge.QUICK, "l": Edge.LEVEL_HEADED, "i": Edge.IMPROVED_LEVEL_HEADED, "h": Edge.HESITANT}
_EDGE_LETTERS = re.compile(r"-([qlih]{1,3})(?![a-z])")


def _edge_letters(scanner: Scanner) -> list[Edge] | None:
    found = scanner.match(_EDGE_LETTERS)
    return found and [_LETTERS[letter] for letter in found[1]]


EDGES = {flag(content_words.EDGES[edge]): edge for edge in CARD_EDGES}
EDGE_LETTERS = Option(None, _edge_letters, "-q -l -i -h", repeats=True)
SURPRISED = flag(Words("savage option", "surprised, surprise, ambushed, taken by surprise, by surprise"))
_THE_FOES = Words("savage option, among the entrants of a fight", "foes, the foes, enemies")
SIDES = {flag(words.THE_HEROES): True, flag(_THE_FOES): False}
"""Whether each is the heroes' own."""
_DETAILS: options.Options = (*EDGES, EDGE_LETTERS)
_ENTRY_OPTIONS = (*entrants.entry_options(*_DETAILS), *SIDES)


class Entering(NamedTuple):
    """With no `entrants` the order is only shown. `notice` is the roll of the `surprised`."""

    entrants: list[Entrant]
    surprised: tuple[str, ...] = ()
    notice: Ask = Ask()
    by_side: bool = False
    """A whole side comes in, which was left out rather than late."""
    afresh: bool = False


def _is_friendly(state: SavageState, name: str) -> bool:
    return any(each.friendly for each in state.called(name))


def _names_someone(args: Args) -> bool:
    return entrants.has_names(args) or any(side in args for side in SIDES)


def _entrants(scene: Scene, args: Args) -> list[Entrant]:
    def edges(part: Args) -> tuple[Edge, ...]:
        named = (EDGES[each.option] for each in part.given if each.option in EDGES)
        return (*named, *(edge for letters in part.all(EDGE_LETTERS) for edge in letters))

    def unnamed(but: set[str]) -> list[str]:
        return [
            each.name for each in fight.everyone(state, but) if not sides or _is_friendly(state, each.name) in sides
        ]

    state, sides = scene.table.savage, {friendly for side, friendly in SIDES.items() if side in args}
    found = entrants.entrants(scene, args, _DETAILS, unnamed, with_everyone=bool(sides))
    return [Entrant(name, edges(part)) for name, part in found.items()]


def _read_surprise(scene: Scene, args: Args) -> Entering:
    """The surprised are those after the word or, with none there, those of one side just before it.

    The fight is between them and the others who are named, or else everyone.
    """
    state, word = scene.table.savage, next(each for each in args.given if each.option is SURPRISED)
    before = replace(args, given=args.given[: args.given.index(word)])
    after = replace(args, given=args.given[args.given.index(word) + 1 :])
    others = _entrants(scene, before)
    if _names_someone(after):
        caught = _entrants(scene, after)
    elif _names_someone(before) and others:
        last = others[-1].name if entrants.has_names(before) else others[0].name
        caught = [each for each in others if _is_friendly(state, each.name) == _is_friendly(state, last)]
        caught = caught if state.called(last) else others[-1:]
    else:
        sides = map(scene.t.word, (_THE_FOES, words.THE_HEROES))
        offers = (Button(side, args.scanner.retyped(word.end, word.end, side)) for side in sides)
        raise asking.ask(N_("Who is surprised?\nLike this: `/init surprised Bandit`"), offers)
    if state.fight:
        asking.confirm(args, N_("A fight is on, and that would start it afresh."))
    surprised = {each.name: each for each in caught}
    if all(each.name in surprised for each in others):
        others = fight.everyone(state)
    everyone = {each.name: each for each in others} | surprised
    return Entering(list(everyone.values()), tuple(surprised), options.ask_of(args))


def _read_start(scene: Scene, args: Args) -> Entering:
    """In a fight it is `/join` or, alone, only shows the order."""
    if cast.MODIFIER in args and SURPRISED not in args:
        raise Complaint(
            Kind.SYNTAX,
            "Action cards take no modifier.\nOne is for the Notice of the surprised: `/init surprised Bandit -2`",
        )
    state = scene.table.savage
    spent = turn_buttons.only_a_task(state) and turn_buttons.is_over(state) and scene.table.may_lead(scene.sender)
    if state.fight and SURPRISED not in args and not spent:
        return _read_join(scene, args) if args.given else Entering([])
    scene.table.require_gm(scene.sender)
    entrants.require_known(scene, args)
    return _read_surprise(scene, args) if SURPRISED in args else Entering(_entrants(scene, args), afresh=True)


def _read_join(scene: Scene, args: Args) -> Entering:
    state = scene.table.savage
    fight.current(state)
    entrants.require_known(scene, args)
    own = state.active_of(scene.sender)
    joining = [Entrant(own.name)] if own and not args.given else _entrants(scene, args)
    cast.require_fighters(scene, [each.name for each in joining])
    if not joining:
        raise NotFoundError(SavageReason.NOBODY_TO_DEAL)
    return Entering(joining, by_side=any(side in args for side in SIDES))


def _enter(ctx: Context, intent: Entering) -> Ambush | Dealt | None:
    if intent.surprised:
        return savage.surprise.begin(ctx.table, intent.entrants, intent.surprised, intent.notice, ctx.dice)
    if ctx.table.savage.fight is None or intent.afresh:
        return fight.begin(ctx.table, intent.entrants, ctx.dice)
    return fight.join(ctx.table, intent.entrants, ctx.dice, in_time=intent.by_side) if intent.entrants else None


def _show(view: View, outcome: Ambush | Dealt | None) -> Reply:
    """The cards of a Dramatic Task are no fight, though the GM may have been after one."""
    if isinstance(outcome, Ambush):
        return surprise.ambushed(view, outcome)
    t, state, reply = view.t, view.table.savage, turns.entered(view, outcome)
    if outcome or not (
        view.runs_cast and turn_buttons.only_a_task(state) and any(each.standing for each in state.cast())
    ):
        return reply
    offers = (
        view.button(t.say("Deal the foes in"), vocabulary.JOIN, vocabulary.ALL),
        Button(t.say("End the task, and fight"), f"{t.command(vocabulary.END)}\n{t.command(vocabulary.INIT)}"),
    )
    note = plain(t.say("These cards are the task's, which is still on."))
    return replace(reply, body=(note, *reply.body), buttons=(*rows(offers), *reply.buttons))


def _odds(ctx: Context, intent: Entering) -> Reply:
    """Of the first of the surprised."""
    if not intent.surprised:
        raise Complaint(Kind.SYNTAX, "That takes no roll, so it has no odds.")
    state = ctx.table.savage
    return odds.of_check(
        ctx, *plan_notice(state, state.called(fight.card_holders(state, intent.surprised[0])[0]), intent.notice)
    )


INIT = Command(
    words=vocabulary.INIT,
    run=Action(_read_start, _enter, _show, results.figures, _odds),
    summary=N_("Deal action cards and start a fight, or show the one that is on"),
    examples=(
        N_("/init"),
        N_('/init "Vera" quick "Goblins"'),
        N_('/init "Vera" -l "Goblins" -h'),
        N_("/init surprised Bandit yes"),
    ),
    keywords=Words(
        "keywords", "initiative, start a fight, combat, battle, deal cards, turn order, whose turn, ambush, surprise"
    ),
    options=(*_ENTRY_OPTIONS, SURPRISED, cast.MODIFIER),
    menu=True,
)
JOIN = Command(
    words=vocabulary.JOIN,
    run=Action(_read_join, _enter, _show),
    summary=N_("Deal a latecomer into the fight"),
    examples=(N_('/join "Goblins"'), N_('/join "Vera" quick')),
    keywords=Words("keywords", "join the fight, latecomer, reinforcements, arrives, add to the fight, deal in, enters"),
    options=_ENTRY_OPTIONS,
)
