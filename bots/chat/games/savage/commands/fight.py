"""`/init`, `/next`, `/round`, `/hold`, `/join`, `/drop` and `/end`."""

import re
from dataclasses import replace

from bots.chat.games.savage import actors as acting
from bots.chat.games.savage import buttons as moves
from bots.chat.games.savage import options, words
from bots.chat.games.savage.render import conditions, turns
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import rows
from bots.chat.text.translator import N_
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine.errors import Kind
from engine.savage import Edge, fight
from engine.savage.fight import Entrant

_LETTERS = {"q": Edge.QUICK, "l": Edge.LEVEL_HEADED, "i": Edge.IMPROVED_LEVEL_HEADED, "h": Edge.HESITANT}
_EDGE_LETTERS = re.compile(r"-([qlih]{1,3})(?![a-z])")


def _edge_letters(scanner: Scanner) -> list[Edge] | None:
    found = scanner.match(_EDGE_LETTERS)
    return found and [_LETTERS[letter] for letter in found[1]]


ENTRANT = Option(None, options.or_new(names.combatant), cast.SOME_NAME, repeats=True)
EDGES = {replace(flag(edge_words), repeats=True): edge for edge, edge_words in words.EDGES.items()}
EDGE_LETTERS = Option(None, _edge_letters, "-q -l -i -h", repeats=True)
EXCEPT = flag(vocabulary.EXCEPT, divides=True)
WHO = Option(None, names.combatant, cast.SOME_NAME)
LEAVERS = Option(None, names.combatant, cast.SOME_NAME, repeats=True)
RELEASE = flag(vocabulary.OFF)
_ENTRY_OPTIONS: options.Options = (ENTRANT, *EDGES, EDGE_LETTERS, cast.EVERYONE, EXCEPT, options.AND)


def _entrants(ctx: Context, args: Args) -> list[Entrant]:
    """Those named, each with the edges that follow the name, or else everyone who stands; less the exceptions."""
    state, (wanted, *rest) = ctx.table.savage, args.parts()
    left_out = [name for part in rest for name in part.all(ENTRANT)]
    for name in left_out:
        state.named(name)
    edges: dict[str, list[Edge]] = {}
    last: list[Edge] | None = None
    for each in wanted.given:
        if each.option is ENTRANT:
            last = edges.setdefault(names.existing(each.value, edges), [])
        elif each.option not in (cast.EVERYONE, options.AND):
            if last is None:
                raise Complaint(Kind.SYNTAX, "An edge goes after its name.\nLike this: `/init Anna quick Goblins`")
            last += each.value if each.option is EDGE_LETTERS else [EDGES[each.option]]
    others = fight.everyone(state, left_out) if cast.EVERYONE in wanted or not edges else []
    order = dict.fromkeys([*(each.name for each in others), *edges])
    return [Entrant(name, tuple(edges.get(name, ()))) for name in order if name not in left_out]


def _init(ctx: Context, args: Args) -> Reply:
    if ctx.table.savage.fight is None:
        ctx.table.require_gm(ctx.sender)
        return turns.tell_order(ctx, fight.begin(ctx.table, _entrants(ctx, args), ctx.dice))
    return _join(ctx, args) if args.given else turns.tell_order(ctx)


def _join(ctx: Context, args: Args) -> Reply:
    state = ctx.table.savage
    fight.current(state)
    own = state.active_of(ctx.sender)
    entrants = [Entrant(own.name)] if own and not args.given else _entrants(ctx, args)
    cast.require_fighters(ctx, [each.name for each in entrants])
    return turns.tell_order(ctx, fight.join(ctx.table, entrants, ctx.dice))


def _next(ctx: Context, args: Args) -> Reply:
    acting.fresh(ctx, args, [], on_turn=True)
    cast.require_fighters(ctx, [fight.current(ctx.table.savage).turn])
    dealt = fight.next_turn(ctx.table, ctx.dice)
    return turns.tell_order(ctx, dealt) if dealt else turns.tell_turn(ctx)


def _round(ctx: Context, args: Args) -> Reply:
    acting.fresh(ctx, args, [], on_turn=True)
    ctx.table.require_gm(ctx.sender)
    return turns.tell_order(ctx, fight.next_round(ctx.table, ctx.dice))


def _holder(ctx: Context, args: Args) -> str:
    """The one named; else, to hold, the one on turn; else the sender's character; else the only one who holds."""
    state = ctx.table.savage
    order, own = fight.current(state), state.active_of(ctx.sender)
    if name := args.get(WHO) or args.get(cast.ACTOR):
        return name
    may = order.turn and all(ctx.table.may_control(ctx.sender, each) for each in state.called(order.turn))
    if RELEASE not in args and order.turn and (may or own is None):
        return order.turn
    holding = [each.name for each in order.combatants if each.holding]
    if RELEASE in args and len(holding) == 1:
        return holding[0]
    if own is None:
        raise Complaint(Kind.SYNTAX, "Say who.")
    return own.name


def _hold(ctx: Context, args: Args) -> Reply:
    acting.fresh(ctx, args, [], on_turn=True)
    name = fight.combatant_of(ctx.table.savage, _holder(ctx, args)).name
    cast.require_fighters(ctx, [name])
    if RELEASE in args:
        fight.release(ctx.table, name)
        return turns.tell_turn(ctx)
    dealt = fight.hold(ctx.table, name, ctx.dice)
    return turns.tell_order(ctx, dealt) if dealt else turns.tell_turn(ctx)


def _drop(ctx: Context, args: Args) -> Reply:
    state = ctx.table.savage
    fight.current(state)
    for name in dict.fromkeys(args.all(LEAVERS) or [each.name for each in cast.subjects(ctx, args, state)]):
        cast.require_fighters(ctx, [name])
        fight.drop(ctx.table, name)
    return turns.tell_order(ctx)


def _end(ctx: Context, args: Args) -> Reply:
    t, state = ctx.t, ctx.table.savage
    acting.fresh(ctx, args, [], on_turn=True)
    ctx.table.require_gm(ctx.sender)
    rounds = fight.current(state).round
    fight.end(ctx.table)
    hurt = [each for each in state.heroes() if conditions.condition_text(t, each)]
    return Reply(
        caption=t.say("Round {number}", number=rounds),
        headline=t.say("The fight is over"),
        body=tuple(conditions.condition_line(t, each) for each in hurt),
        buttons=rows([moves.survive(ctx, each) for each in hurt if each.dying]),
        result={"round": rounds, "order": [], "turn": None},
    )


INIT = Command(
    words=vocabulary.INIT,
    run=_init,
    summary=N_("Deal action cards and start a fight, or show the one that is on"),
    examples=(N_("/init"), N_("/init Vera quick Goblins"), N_("/init Vera -l Goblins -h")),
    options=_ENTRY_OPTIONS,
    menu=True,
)
NEXT = Command(words=vocabulary.NEXT, run=_next, summary=N_("End the turn"), examples=(N_("/next"),), menu=True)
ROUND = Command(words=vocabulary.ROUND, run=_round, summary=N_("Deal the next round"), examples=(N_("/round"),))
HOLD = Command(
    words=vocabulary.HOLD,
    run=_hold,
    summary=N_("Hold your turn to act later; an attack ends the wait"),
    examples=(N_("/hold"), N_("/hold Boris")),
    options=(WHO, RELEASE, cast.ACTOR),
)
JOIN = Command(
    words=vocabulary.JOIN,
    run=_join,
    summary=N_("Deal a latecomer into the fight"),
    examples=(N_("/join Goblins"), N_("/join Vera quick")),
    options=_ENTRY_OPTIONS,
)
DROP = Command(
    words=vocabulary.DROP,
    run=_drop,
    summary=N_("Take someone out of the fight"),
    examples=(N_("/drop Boris"),),
    options=(LEAVERS, options.AND),
)
END = Command(words=vocabulary.END, run=_end, summary=N_("End the fight"), examples=(N_("/end"),))
