"""`/carry on`, and what lets the standing orders play on after any action that passes the turn."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from bots.chat.games.deadreign import buttons, terms, words
from bots.chat.games.deadreign.actors import ACTORS
from bots.chat.games.deadreign.render.orders import Opening, summary
from bots.chat.games.deadreign.render.turns import fight_result, initiative_line
from bots.chat.games.deadreign.turn_buttons import turn_number
from bots.chat.model.reply import Reply
from bots.chat.parse.options import Args, flag
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.actors import require_fighters
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.entrants import FIGHTERS
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Changed, Dealt, Why
from engine.deadreign.orders import Played, cancel_orders, due, play_on
from engine.errors import RuleError

Intent = TypeVar("Intent")
Outcome = TypeVar("Outcome")
OFF = flag(vocabulary.OFF)


@dataclass(frozen=True, slots=True)
class Continued(Generic[Outcome]):
    outcome: Outcome
    played: Played
    new_round: bool


def _progress(scene: Scene) -> tuple[int | None, int]:
    return turn_number(scene), len(scene.table.deadreign.waiting)


def playing_on(
    action: Action[Intent, Outcome], harm: Callable[[Outcome], Iterable[Dealt | Changed | None]] = lambda outcome: ()
) -> Action[Intent, Any]:
    """The action, and then the standing orders that waited for it. `harm` is what it did to bodies."""

    def play(ctx: Context, intent: Intent) -> Continued[Outcome]:
        state = ctx.table.deadreign
        before, number = _progress(ctx), state.round_number()
        outcome = action.play(ctx, intent)
        after = Opening(Reply(), [*harm(outcome)]).changes
        waited = _progress(ctx) != before and not isinstance(outcome, Played)
        played = play_on(ctx.table, ctx.dice, after=after) if waited else Played()
        return Continued(outcome, played, state.round_number() != number)

    def show(view: View, continued: Continued[Outcome]) -> Reply:
        reply = action.show(view, continued.outcome)
        if not continued.played.moves:
            return reply
        if continued.new_round:
            reply = replace(reply, caption="", working=(*reply.working, initiative_line(view)))
        return summary(view, continued.played, Opening(reply, [*harm(continued.outcome)]))

    return Action(action.read, play, show, odds=action.odds)


def commanded(scene: Scene) -> list[str]:
    """Those with a standing order whom the sender may move."""
    state = scene.table.deadreign
    sheets = ((name, state.find(name)) for order in state.the_fight().orders for name in order.fighters)
    return [name for name, sheet in sheets if sheet is None or scene.table.may_control(scene.sender, sheet)]


def _read(scene: Scene, args: Args) -> list[str] | None:
    """Whose orders end: those named, or else the sender's own or, for one who runs the cast, the cast's."""
    state = scene.table.deadreign
    state.the_fight()
    args.expect(turn_number(scene))
    if OFF not in args:
        return None
    named = [name for option in (FIGHTERS, *ACTORS) for name in args.all(option)]
    require_fighters(scene, named)
    own = state.cast() if scene.runs_cast else state.played_by(scene.sender or "")
    sheets = [each for name in named for each in state.called(name)] if named else own
    return [*dict.fromkeys([*named, *(each.name for each in sheets)])]


def carry_on(ctx: Context) -> Played:
    state = ctx.table.deadreign
    if (turn := due(state)) is None:
        raise RuleError(Why.NO_ORDER_DUE)
    if turn.dice > ctx.dice.room:
        ctx.dice.ask(turn.dice)
    return play_on(ctx.table, ctx.dice)


def _play(ctx: Context, ending: list[str] | None) -> Played | Sequence[str]:
    return carry_on(ctx) if ending is None else cancel_orders(ctx.table.deadreign, ending)


def _show(view: View, outcome: Played | Sequence[str]) -> Reply:
    if isinstance(outcome, Played):
        return summary(view, outcome)
    headline = dotted(terms.units_of(view, outcome), view.t.say("No standing order"))
    return buttons.prompted(view, Reply(headline=headline, caption=view.label, result=fight_result(view)))


CARRY_ON = Command(
    words=words.CARRY_ON,
    keywords=Words("keywords", "standing order, keep attacking, keep hitting, automatic, stop attacking"),
    run=Action(_read, _play, _show),
    summary=N_("Play on through the standing orders, or end one"),
    examples=(N_("/carry on"), N_("/carry on off")),
    options=(OFF, FIGHTERS, *ACTORS),
)
