"""The fight's commands, `/scene` and `/session`."""

from dataclasses import replace

from bots.chat.games.deadreign import actors as naming
from bots.chat.games.deadreign import buttons as moves
from bots.chat.games.deadreign import terms, words
from bots.chat.games.deadreign.entrants import ENTRY, SNEAK, entrants_of, own_name
from bots.chat.games.deadreign.render_fight import closing_rows, fight_card, fight_result
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Line, Reply
from bots.chat.parse import names
from bots.chat.parse.options import Args, Option
from bots.chat.text.layout import dotted, faint, rows
from bots.chat.text.translator import N_
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from engine.deadreign import (
    Entrant,
    Why,
    end_fight,
    join,
    leave,
    new_scene,
    new_session,
    next_round,
    spend_turn,
    start_fight,
)
from engine.deadreign.rounds import ROUND_SECONDS, Closed, nothing_is_open
from engine.errors import Kind, RuleError

FIGHTERS = Option(None, names.combatant, cast.SOME_NAME, repeats=True)


def _init(ctx: Context, args: Args) -> Reply:
    state = ctx.table.deadreign
    if state.fight and not args.given:
        return fight_card(ctx)
    entrants = entrants_of(ctx, args)
    newcomers_only = not any(state.combatant(each.name) for each in entrants)
    if state.fight and entrants and (newcomers_only or not args.parts()[1:]) and cast.EVERYONE not in args:
        return _joined(ctx, entrants)
    ctx.table.require_gm(ctx.sender)
    return fight_card(ctx, start_fight(ctx.table, entrants, ctx.dice))


def _joined(ctx: Context, entrants: list[Entrant]) -> Reply:
    cast.require_fighters(ctx, [each.name for each in entrants])
    join(ctx.table, entrants, ctx.dice)
    return fight_card(ctx)


def _join(ctx: Context, args: Args) -> Reply:
    entrants = entrants_of(ctx, args) if args.given else [Entrant(own_name(ctx))]
    newcomers = [each for each in entrants if not ctx.table.deadreign.combatant(each.name)]
    return _joined(ctx, newcomers or entrants)


def _named(ctx: Context, args: Args) -> list[str]:
    """Those named who are in the fight."""
    state, fighters = ctx.table.deadreign, list[str]()
    fighting = {each.name for each in state.the_fight().combatants}
    for name in dict.fromkeys(name for option in (FIGHTERS, *naming.ACTORS) for name in args.all(option)):
        members = [each.name for each in state.called(name) if each.name in fighting]
        fighters += members or [state.the_fight().get(name).name]
    return list(dict.fromkeys(fighters))


def _turn(ctx: Context, args: Args) -> Reply:
    t, state, hold = ctx.t, ctx.table.deadreign, args.words is vocabulary.HOLD
    args.expect(moves.turn_number(ctx))
    fight, turn, fighters = state.the_fight(), state.on_turn(), _named(ctx, args)
    if turn is None and not fighters:
        if hold:
            raise RuleError(Why.ROUND_IS_SPENT)
        return _round(ctx, args)
    ready = {each.name for each in fight.combatants if each.left} - state.fallen()
    able = [name for name in fighters if name in ready]
    fighters = able or fighters or [turn.name if turn else ""]
    cast.require_fighters(ctx, fighters)
    spend_turn(ctx.table, *fighters, hold=hold)
    if state.on_turn() is None and nothing_is_open(state):
        return fight_card(ctx, next_round(ctx.table, ctx.dice))
    reply = Reply(
        caption=dotted(", ".join(fighters), args.label),
        headline=t.say("Waits, and keeps the attack") if hold else t.say("1 attack spent on something else"),
        result=fight_result(ctx),
    )
    return moves.prompted(ctx, reply)


def _round(ctx: Context, args: Args) -> Reply:
    """Anyone may start the next round once this one is spent and answered."""
    state = ctx.table.deadreign
    args.expect(moves.turn_number(ctx))
    state.the_fight()
    ambushers = _named(ctx, args)
    if bool(ambushers) != (SNEAK in args):
        raise Complaint(Kind.SYNTAX, "A name here is one who goes first.\nLike this: `/round Ann sneak`")
    if state.on_turn() or state.waiting or ambushers:
        ctx.table.require_gm(ctx.sender)
    return fight_card(ctx, next_round(ctx.table, ctx.dice, ambushers=ambushers))


def _over(ctx: Context, headline: str, closed: Closed, *notes: Line) -> Reply:
    return Reply(
        headline=headline,
        body=(*closing_rows(ctx.t, closed), *notes),
        buttons=rows([*moves.rescue_buttons(ctx), ctx.button(ctx.t.say("Everyone's state"), vocabulary.STATUS)]),
        result=fight_result(ctx),
    )


def _ended(ctx: Context, closed: Closed, rounds: int) -> Reply:
    t = ctx.t
    length = t.plural(
        "{n} Melee Round, {time}", "{n} Melee Rounds, {time}", rounds, time=terms.span_of(t, rounds * ROUND_SECONDS)
    )
    reply = _over(ctx, t.say("The fight is over"), closed, faint(length))
    return replace(reply, result={**reply.result, "round": rounds})


def _end(ctx: Context, args: Args) -> Reply:
    args.expect(moves.turn_number(ctx))
    rounds = ctx.table.deadreign.the_fight().round
    ctx.table.require_gm(ctx.sender)
    return _ended(ctx, end_fight(ctx.table, ctx.dice), rounds)


def _drop(ctx: Context, args: Args) -> Reply:
    state = ctx.table.deadreign
    rounds, fighters = state.the_fight().round, _named(ctx, args) or [own_name(ctx)]
    cast.require_fighters(ctx, fighters)
    closed = leave(ctx.table, fighters, ctx.dice)
    return fight_card(ctx) if state.fight else _ended(ctx, closed, rounds)


def _scene(ctx: Context, args: Args) -> Reply:
    t, fighting = ctx.t, ctx.table.deadreign.fight is not None
    ctx.table.require_gm(ctx.sender)
    notes = [t.line("The fight is over")] if fighting else []
    notes.append(faint(t.say("Horror Factor must be faced afresh.")))
    return replace(_over(ctx, t.say("A new scene"), new_scene(ctx.table, ctx.dice), *notes), caption=args.label)


def _session(ctx: Context, args: Args) -> Reply:
    t = ctx.t
    ctx.table.require_gm(ctx.sender)
    closed, cleared = new_session(ctx.table, ctx.dice)
    notes = [t.line("Cleared away: {names}", names=", ".join(cleared))] if cleared else []
    return _over(ctx, t.say("A new session"), closed, *notes, faint(t.say("Wounds stay as they were.")))


INIT = Command(
    words=vocabulary.INIT,
    run=_init,
    summary=N_("Roll Initiative and start a fight; during one, show it"),
    examples=(N_("/init"), N_("/init Ann +2 Bob sneak Zed"), N_("/init except Zed2")),
    options=ENTRY,
    menu=True,
)
NEXT = Command(
    words=vocabulary.NEXT,
    run=_turn,
    summary=N_("Spend 1 attack on anything else, and pass the turn"),
    examples=(N_("/next"),),
    options=(FIGHTERS, *naming.ACTORS),
)
HOLD = Command(
    words=vocabulary.HOLD,
    run=_turn,
    summary=N_("Pass the turn and keep the attack for later in the round"),
    examples=(N_("/hold"),),
    options=(FIGHTERS, *naming.ACTORS),
)
ROUND = Command(
    words=vocabulary.ROUND,
    run=_round,
    summary=N_("The next Melee Round, with new Initiative"),
    examples=(N_("/round"), N_("/round Ann sneak")),
    options=(FIGHTERS, SNEAK),
)
JOIN = Command(
    words=vocabulary.JOIN,
    run=_join,
    summary=N_("Join the fight, rolling for a place in it"),
    examples=(N_("/join Bob +1"),),
    options=ENTRY,
)
DROP = Command(
    words=vocabulary.DROP,
    run=_drop,
    summary=N_("Leave the fight, keeping the sheet"),
    examples=(N_("/drop Zed2"),),
    options=(FIGHTERS, *naming.ACTORS),
)
END = Command(
    words=vocabulary.END,
    run=_end,
    summary=N_("End the fight; unanswered hits are taken"),
    examples=(N_("/end"),),
)
SCENE = Command(
    words=words.SCENE,
    run=_scene,
    summary=N_("A new scene: Horror Factor counts again, and the unconscious wake"),
    examples=(N_("/scene"),),
)
SESSION = Command(
    words=vocabulary.SESSION,
    run=_session,
    summary=N_("A new evening: the scene and the fight end, and fallen enemies are cleared"),
    examples=(N_("/session"),),
)
