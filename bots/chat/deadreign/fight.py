"""The fight's commands, `/scene` and `/session`."""

import re
from dataclasses import replace

from bots.chat import cast, vocabulary
from bots.chat.complaint import Complaint
from bots.chat.context import Context
from bots.chat.deadreign import moves, reading, terms, words
from bots.chat.deadreign.fight_card import closing_rows, fight_card, fight_result
from bots.chat.declaration import Command
from bots.chat.reading import names
from bots.chat.reading.options import Args, Option, flag
from bots.chat.reading.scanner import Scanner
from bots.chat.reply import Line, Reply
from bots.chat.saying.layout import dotted, faint, rows
from bots.chat.saying.voice import N_
from engine.deadreign import (
    Entrant,
    Knack,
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
from engine.errors import Kind, NotFoundError, RuleError
from engine.roster import MAX_NAME, RosterReason

_GLUED_BONUS = re.compile(r"[-+][0-9]+$")


def _everyone(ctx: Context) -> list[str]:
    """The roster's names, and the bare names in the fight."""
    fight = ctx.table.deadreign.fight
    return list(dict.fromkeys([*names.roster_names(ctx), *(each.name for each in (fight.combatants if fight else ()))]))


_known = names.known(_everyone)


def _fighter(scanner: Scanner) -> str | None:
    start = scanner.position
    name = _known(scanner)
    if name is None or name in scanner.ctx.table.deadreign.groups():
        scanner.position = start
        return names.target(scanner)
    return name


def _newcomer(scanner: Scanner) -> str | None:
    """A name with no sheet. One that could be several who have sheets is asked about instead."""
    start = scanner.position
    name = names.new_name(scanner)
    if name and scanner.position == start + len(name) and (bonus := _GLUED_BONUS.search(name)):
        name, scanner.position = name[: bonus.start()], start + bonus.start()
    if name and len(found := names.matching(name, _everyone(scanner.ctx))) > 1:
        raise names.ambiguous(scanner, start, scanner.position, found)
    return name


KNOWN = Option(None, _fighter, cast.SOME_NAME, repeats=True, divides=True)
NEW = Option(None, _newcomer, repeats=True, divides=True, fallback=True)
EXCEPT = flag(vocabulary.EXCEPT, divides=True)
SNEAK = flag(words.SNEAK)
SLOUCHER = flag(words.SLOUCHER)
ATTACKS = Option(words.ATTACKS, reading.number, "4")
FIGHTERS = Option(None, _fighter, cast.SOME_NAME, repeats=True)
_DETAILS = (*reading.BONUSES, SNEAK, SLOUCHER, ATTACKS)


def _members(ctx: Context, name: str) -> list[str]:
    """Of a group, those who stand."""
    members = ctx.table.deadreign.called(name)
    return [each.name for each in members if each.standing or not members[1:]] if members else [name]


def _own_name(ctx: Context) -> str:
    own = ctx.table.deadreign.active_of(ctx.sender)
    return (
        own.name if own else names.existing(re.sub('["“”„«»]', "", ctx.name)[:MAX_NAME].strip() or "?", _everyone(ctx))
    )


def _entrant(ctx: Context, name: str, part: Args) -> Entrant:
    bonus, own = reading.bonus(part), ctx.table.deadreign.sheet_or_blank(name).knack(Knack.INIT).value
    extra = bonus.extra + (0 if bonus.stated is None else bonus.stated - own)
    return Entrant(name, extra, SNEAK in part, SLOUCHER in part, part.get(ATTACKS))


def _entrants(ctx: Context, args: Args) -> list[Entrant]:
    """Those listed, each with the options that follow it. Options before any name are the sender's own."""
    state, (opening, *parts) = ctx.table.deadreign, args.parts()
    listed: dict[str, Entrant] = {}
    if any(option in opening for option in _DETAILS):
        if parts or cast.EVERYONE in opening:
            raise Complaint(Kind.SYNTAX, "A bonus goes after the name that it is for.\nLike this: `/init Ann +2 Bob`")
        return [_entrant(ctx, _own_name(ctx), opening)]
    left_out: set[str] | None = None
    for part in parts:
        if (name := part.get(KNOWN) or part.get(NEW)) is None:
            left_out = left_out or set()
        elif left_out is None:
            listed |= {each: _entrant(ctx, each, part) for each in _members(ctx, names.existing(name, listed))}
        elif NEW in part:
            raise NotFoundError(RosterReason.UNKNOWN_NAME, name=name)
        else:
            left_out.update(_members(ctx, name))
    if cast.EVERYONE in args or not listed:
        listed = {each.name: Entrant(each.name) for each in state.characters if each.standing} | listed
    return [each for name, each in listed.items() if name not in (left_out or ())]


def _may_move(ctx: Context, fighters: list[str]) -> None:
    """A bare name is anyone's."""
    cast.controlled(ctx, [sheet for name in fighters if (sheet := ctx.table.deadreign.find(name))])


def _init(ctx: Context, args: Args) -> Reply:
    state = ctx.table.deadreign
    if state.fight and not args.given:
        return fight_card(ctx)
    entrants = _entrants(ctx, args)
    newcomers_only = not any(state.combatant(each.name) for each in entrants)
    if state.fight and entrants and (newcomers_only or not args.parts()[1:]) and cast.EVERYONE not in args:
        return _joined(ctx, entrants)
    ctx.table.require_gm(ctx.sender)
    return fight_card(ctx, start_fight(ctx.table, entrants, ctx.dice))


def _joined(ctx: Context, entrants: list[Entrant]) -> Reply:
    _may_move(ctx, [each.name for each in entrants])
    join(ctx.table, entrants, ctx.dice)
    return fight_card(ctx)


def _join(ctx: Context, args: Args) -> Reply:
    entrants = _entrants(ctx, args) if args.given else [Entrant(_own_name(ctx))]
    newcomers = [each for each in entrants if not ctx.table.deadreign.combatant(each.name)]
    return _joined(ctx, newcomers or entrants)


def _named(ctx: Context, args: Args) -> list[str]:
    """Those named who are in the fight."""
    state, fighters = ctx.table.deadreign, list[str]()
    for name in (*args.all(FIGHTERS), *args.all(cast.ACTOR)):
        members = [each.name for each in state.called(name) if state.combatant(each.name)]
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
    able = [name for name in fighters if fight.get(name).left and name not in state.fallen()]
    fighters = able or fighters or [turn.name if turn else ""]
    _may_move(ctx, fighters)
    for name in fighters:
        spend_turn(ctx.table, name, hold=hold)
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
    rescues = [button for each in ctx.table.deadreign.heroes() if (button := moves.rescue_button(ctx, each))]
    return Reply(
        headline=headline,
        body=(*closing_rows(ctx.t, closed), *notes),
        buttons=rows([*rescues[: moves.MAX_FOLLOW_UPS], ctx.button(ctx.t.say("Everyone's state"), vocabulary.STATUS)]),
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
    rounds, fighters = state.the_fight().round, _named(ctx, args) or [_own_name(ctx)]
    _may_move(ctx, fighters)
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


_ENTRY = (KNOWN, NEW, *_DETAILS, cast.EVERYONE, EXCEPT)

INIT = Command(
    words=vocabulary.INIT,
    run=_init,
    summary=N_("Roll Initiative and start a fight; during one, show it"),
    examples=(N_("/init"), N_("/init Ann +2 Bob sneak Zed"), N_("/init except Zed2")),
    options=_ENTRY,
    menu=True,
)
NEXT = Command(
    words=vocabulary.NEXT,
    run=_turn,
    summary=N_("Spend 1 attack on anything else, and pass the turn"),
    examples=(N_("/next"),),
    options=(FIGHTERS, cast.ACTOR),
)
HOLD = Command(
    words=vocabulary.HOLD,
    run=_turn,
    summary=N_("Pass the turn and keep the attack for later in the round"),
    examples=(N_("/hold"),),
    options=(FIGHTERS, cast.ACTOR),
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
    options=_ENTRY,
)
DROP = Command(
    words=vocabulary.DROP,
    run=_drop,
    summary=N_("Leave the fight, keeping the sheet"),
    examples=(N_("/drop Zed2"),),
    options=(FIGHTERS, cast.ACTOR),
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
