"""The fight's commands, `/scene` and `/session`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bots.chat.games.deadreign import buttons, options, terms, words
from bots.chat.games.deadreign.actors import ACTORS
from bots.chat.games.deadreign.answer_buttons import defence_buttons
from bots.chat.games.deadreign.attack_options import SNEAK
from bots.chat.games.deadreign.commands.orders import carry_on, commanded, playing_on
from bots.chat.games.deadreign.render.orders import summary
from bots.chat.games.deadreign.render.turns import aftermath, fight_card, fight_result
from bots.chat.games.deadreign.targets import is_a_fast_ones_name, is_a_zombies_name
from bots.chat.games.deadreign.turn_buttons import turn_number
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option, flag, said
from bots.chat.text.layout import dotted, faint
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import spans, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.actors import EVERYONE, controlled, require_fighters
from bots.chat.toolkit.asking import YES, confirm
from bots.chat.toolkit.buttons import retyped, with_each
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.entrants import FIGHTERS, entrants, entry_options, own_name, require_known
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.showing import span
from engine.deadreign import Entrant, Knack, Sheet, Why, rounds
from engine.deadreign.orders import Played, due
from engine.deadreign.rounds import ROUND_SECONDS, Closed
from engine.errors import Kind, RuleError

SLOUCHER = flag(words.SLOUCHER)
FAST = flag(words.FAST)
ATTACKS = Option(words.ATTACKS, options.number, "4")
_DETAILS = (*options.BONUSES, SNEAK, SLOUCHER, FAST, ATTACKS)
_YIELDING = said(Words("deadreign option, said of one who gives up", "hands up, unarmed"))
_WHOLE_GROUP = flag(words.EVERY)
_AGAIN = Words("deadreign option, said of a fight", "afresh, anew")
AFRESH = flag(_AGAIN)
ENTRY = entry_options(*_DETAILS)


@dataclass(frozen=True, slots=True)
class Entry:
    entrants: Sequence[Entrant] = ()
    afresh: bool = False


@dataclass(frozen=True, slots=True)
class Turn:
    fighters: Sequence[str]
    """Nobody, once the round is spent."""
    hold: bool
    ordered: bool = False
    """The turn has a standing order, which is played instead."""


class NewRound(NamedTuple):
    ambushers: Sequence[str]
    renewed: Sequence[str]
    """Those whose standing orders hold for it too."""


class Ended(NamedTuple):
    last_round: int
    won: bool
    closed: Closed
    leaving: Sequence[str] = ()


def _entrants(scene: Scene, args: Args) -> list[Entrant]:
    state = scene.table.deadreign
    require_known(scene, args)
    known = {each.name for each in state.characters}

    def places(name: str) -> list[str]:
        members = state.called(name)
        return [each.name for each in members if each.standing or not members[1:]] if members else [name]

    def entrant(name: str, part: Args) -> Entrant:
        bonus = options.bonus(part)
        more = 0 if bonus.stated is None else bonus.stated - state.sheet_or_blank(name).knack(Knack.INIT).value
        options.one_of_these(part, SLOUCHER, FAST)
        if FAST in part and state.find(name):
            raise Complaint(Kind.SYNTAX, "{name} has a sheet, so say it there: `/npc {name} fast`", name=name)
        ordinary = FAST not in part and name not in known and is_a_zombies_name(name) and not is_a_fast_ones_name(name)
        return Entrant(name, bonus.extra + more, SNEAK in part, ordinary or SLOUCHER in part, part.get(ATTACKS))

    standing = [each.name for each in state.characters if each.standing and not each.away]
    return [entrant(*each) for each in entrants(scene, args, _DETAILS, lambda _: standing, places).items()]


def _joining(scene: Scene, listed: list[Entrant]) -> Entry:
    require_fighters(scene, [each.name for each in listed])
    return Entry(listed)


def _read_init(scene: Scene, args: Args) -> Entry:
    state = scene.table.deadreign
    afresh = AFRESH in args or any(_AGAIN.within(args.scanner.folded[: args.scanner.start]))
    if state.fight and not afresh and all(each.option is YES for each in args.given):
        return Entry()
    listed = _entrants(scene, args)
    newcomers_only = not any(state.combatant(each.name) for each in listed)
    if state.fight and listed and (newcomers_only or not args.parts()[1:]) and not (afresh or EVERYONE in args):
        return _joining(scene, listed)
    scene.table.require_gm(scene.sender)
    if state.fight and not state.is_decided():
        newcomers = {each.name for each in listed} - set(state.fighters())
        typed = [args.scanner.typed[each.opening : each.end] for each in args.given if each.option is not AFRESH]
        join = scene.button(
            scene.t.say("Only bring in the newcomers"), vocabulary.JOIN, *typed or [scene.t.word(vocabulary.ALL)]
        )
        confirm(args, N_("A fight is on.\nStart it afresh, from round 1?"), join if newcomers else None)
    elif state.fight:
        confirm_unanswered(scene, args)
    return Entry(listed, afresh=True)


def _read_join(scene: Scene, args: Args) -> Entry:
    listed = _entrants(scene, args) if args.given else [Entrant(own_name(scene))]
    return _joining(scene, [each for each in listed if not scene.table.deadreign.combatant(each.name)] or listed)


def _enter(ctx: Context, entry: Entry) -> Closed:
    if entry.afresh:
        return rounds.start_fight(ctx.table, entry.entrants, ctx.dice)
    if entry.entrants:
        rounds.join(ctx.table, entry.entrants, ctx.dice)
    return Closed()


def _named(scene: Scene, args: Args) -> list[str]:
    """Those named who are in the fight."""
    state, fighters = scene.table.deadreign, list[str]()
    fight, fighting = state.the_fight(), set(state.fighters())
    for name in dict.fromkeys(name for option in (FIGHTERS, *ACTORS) for name in args.all(option)):
        fighters += [each.name for each in state.called(name) if each.name in fighting] or [fight.get(name).name]
    return list(dict.fromkeys(fighters))


def _require_the_turn(scene: Scene, args: Args, name: str) -> None:
    state = scene.table.deadreign
    sheet, own = state.find(name), state.active_of(scene.sender)
    if sheet and own and state.combatant(own.name) and not scene.table.may_control(scene.sender, sheet):
        offer = [retyped(args, scene.t.say("{name}, out of turn", name=own.name), quoted(own.name))]
        raise Complaint(Kind.FORBIDDEN, "It is not your turn yet: {name} is up.", name=name, buttons=offer)


def _read_turn(scene: Scene, args: Args) -> Turn:
    state, hold = scene.table.deadreign, args.words is vocabulary.HOLD
    args.expect(turn_number(scene))
    named, turn = _named(scene, args), state.on_turn()
    ready = {each.name for each in state.the_fight().combatants if each.left} - state.fallen()
    fighters = [name for name in named if name in ready] or named or ([turn.name] if turn else [])
    if turn and not named and (horde := state.hordes().get(turn.name)):
        fighters = [each.name for each in state.called(horde) if each.name in ready]
    if not (named or hold) and due(state):
        return Turn((), hold, ordered=True)
    if hold and not fighters:
        raise RuleError(Why.ROUND_IS_SPENT)
    if state.waiting and not fighters:
        scene.table.require_gm(scene.sender)
        confirm_unanswered(scene, args)
    if turn and not named:
        _require_the_turn(scene, args, turn.name)
    require_fighters(scene, fighters)
    return Turn(fighters, hold)


def _pass_turn(ctx: Context, turn: Turn) -> Turn | Closed | Played:
    if turn.ordered:
        return carry_on(ctx)
    return rounds.pass_turn(ctx.table, turn.fighters, ctx.dice, hold=turn.hold) or turn


def _show_turn(view: View, turn: Turn | Closed | Played) -> Reply:
    if isinstance(turn, Played):
        return summary(view, turn)
    if isinstance(turn, Closed):
        return fight_card(view, turn)
    t = view.t
    reply = Reply(
        headline=dotted(
            terms.units_of(view, turn.fighters),
            t.say("Waits, and keeps the attack") if turn.hold else t.say("Other action"),
        ),
        caption=view.label,
        result=fight_result(view),
    )
    return buttons.prompted(view, reply)


def confirm_unanswered(scene: Scene, args: Args) -> None:
    """To close the round would take a player's defence away."""
    state = scene.table.deadreign
    if hit := [*dict.fromkeys(each.target for each in state.waiting if state.get(each.target).owner is not None)]:
        message = N_("There is a hit that {names} did not answer yet.\nIf I go on, it lands with no defence.")
        confirm(args, message, *defence_buttons(scene, state.hits_on(hit[0])[0], named=True), names=", ".join(hit))


def _read_round(scene: Scene, args: Args) -> NewRound:
    """Anyone may start the next round once this one is spent and answered."""
    state = scene.table.deadreign
    args.expect(turn_number(scene))
    ambushers = _named(scene, args)
    if bool(ambushers) != (SNEAK in args):
        raise Complaint(Kind.SYNTAX, "A name here is one who goes first.\nLike this: `/round Ann sneak`")
    if state.on_turn() or state.waiting or ambushers:
        scene.table.require_gm(scene.sender)
    state.the_fight()
    confirm_unanswered(scene, args)
    return NewRound(ambushers, commanded(scene) if options.ALL_ROUND in args else [])


def _next_round(ctx: Context, new: NewRound) -> Closed:
    return rounds.next_round(ctx.table, ctx.dice, ambushers=new.ambushers, renewed=new.renewed)


def _as_gm(scene: Scene, args: Args) -> None:
    args.expect(turn_number(scene))
    scene.table.require_gm(scene.sender)
    confirm_unanswered(scene, args)


def _read_drop(scene: Scene, args: Args) -> list[str]:
    state, called = scene.table.deadreign, [name for option in (FIGHTERS, *ACTORS) for name in args.all(option)]
    if _WHOLE_GROUP in args and not called:
        raise Complaint(Kind.SYNTAX, "Who does it? Pick one.", buttons=with_each(args, vocabulary.AS, state.foes()))
    sheets = [each for name in called for each in state.called(name)]
    if state.fight is None and sheets and all(each.owner is None for each in sheets):
        return [each.name for each in controlled(scene, sheets)]
    fighters = _named(scene, args) or [own_name(scene)]
    require_fighters(scene, fighters)
    if set(fighters) >= set(scene.state.fighters()):
        confirm_unanswered(scene, args)
    return fighters


def _end(ctx: Context, leaving: list[str] | None) -> Ended:
    state = ctx.table.deadreign
    if state.fight is None and leaving:
        state.send_away(leaving)
        return Ended(0, False, Closed(), leaving)
    last, won = state.the_fight().round, state.is_won()
    closed = rounds.leave(ctx.table, leaving, ctx.dice) if leaving else rounds.end_fight(ctx.table, ctx.dice)
    return Ended(last, won and any(each.standing for each in state.heroes()), closed, leaving or ())


def _show_end(view: View, ended: Ended) -> Reply:
    t, (last, won, closed, leaving) = view.t, ended
    if not last:
        note = t.line("They stay out of fights until the GM names them in `/join`.")
        return Reply(headline=t.say("Gone: {names}", names=terms.units_of(view, leaving)), body=(note,))
    if view.table.deadreign.fight:
        card, who = fight_card(view, closed), terms.units_of(view, leaving)
        return replace(card, headline=t.say("Out of the fight: {names}", names=who), caption=card.headline)
    time = spans.text(t, last * ROUND_SECONDS)
    length = t.plural("{n} Melee Round, {time}", "{n} Melee Rounds, {time}", last, time=time)
    headline = f"🏆 {t.say('The fight is over, and won')}" if won else f"🏁 {t.say('The fight is over')}"
    reply = aftermath(view, headline, closed, length)
    return replace(reply, result={**reply.result, "round": last})


def _new_scene(ctx: Context, _: None) -> tuple[bool, Closed]:
    return ctx.table.deadreign.fight is not None, rounds.new_scene(ctx.table, ctx.dice)


def _show_scene(view: View, changed: tuple[bool, Closed]) -> Reply:
    t, (fought, closed) = view.t, changed
    caption = dotted(t.say("The fight is over") if fought else None, view.label)
    return aftermath(view, t.say("A new scene"), closed, caption, faint(t.say("Horror Factor must be faced afresh.")))


def _show_session(view: View, begun: tuple[Closed, list[Sheet]]) -> Reply:
    t, (closed, cleared) = view.t, begun
    notes = [t.line("Cleared away: {names}", names=span(cleared))] if cleared else []
    return aftermath(
        view, t.say("A new session"), closed, view.label, *notes, faint(t.say("Wounds stay as they were."))
    )


_TURN = playing_on(Action(_read_turn, _pass_turn, _show_turn))
INIT = Command(
    words=vocabulary.INIT,
    keywords=Words(
        "keywords", "start a fight, battle, turn order, whose turn, who is next, who goes first, deal cards, encounter"
    ),
    run=Action(_read_init, _enter, fight_card),
    summary=N_("Roll Initiative and start a fight; during one, show it"),
    examples=(N_("/init"), N_('/init "Bob" +2 "Cid" sneak'), N_("/init except Zed2 yes")),
    options=(*ENTRY, AFRESH),
    menu=True,
)
NEXT = Command(
    words=vocabulary.NEXT,
    keywords=Words("keywords", "done, my turn is over, finished, next player, skip turn, move"),
    run=_TURN,
    summary=N_("Spend 1 attack on anything else, and pass the turn"),
    examples=(N_("/next"),),
    options=(FIGHTERS, *ACTORS, YES),
)
HOLD = Command(
    words=vocabulary.HOLD,
    keywords=Words("keywords", "delay, ready an action, hold action, act later, interrupt"),
    run=_TURN,
    summary=N_("Pass the turn and keep the attack for later in the round"),
    examples=(N_("/hold"),),
    options=(FIGHTERS, *ACTORS),
)
ROUND = Command(
    words=vocabulary.ROUND,
    run=playing_on(Action(_read_round, _next_round, fight_card), lambda closed: [*closed.settled, *closed.changed]),
    keywords=Words("keywords", "next round, new round, deal again"),
    summary=N_("The next Melee Round, with new Initiative"),
    examples=(N_("/round"), N_("/round Ann sneak"), N_("/round all round")),
    options=(FIGHTERS, SNEAK, options.ALL_ROUND, YES),
)
JOIN = Command(
    words=vocabulary.JOIN,
    keywords=Words("keywords", "enter the fight, add to the fight, latecomer, jump in"),
    run=Action(_read_join, _enter, fight_card),
    summary=N_("Join the fight, rolling for a place in it"),
    examples=(N_('/join "Bob" +1'),),
    options=ENTRY,
)
DROP = Command(
    words=vocabulary.DROP,
    keywords=Words("keywords", "flee, run away, retreat, leave the fight, surrender"),
    run=Action(_read_drop, _end, _show_end),
    summary=N_("Leave the fight, keeping the sheet"),
    examples=(N_("/drop Zed2"),),
    options=(FIGHTERS, *ACTORS, YES, _YIELDING, _WHOLE_GROUP),
)
END = Command(
    words=vocabulary.END,
    keywords=Words("keywords", "fight is over, stop the fight, finish combat, victory, we won"),
    run=Action(_as_gm, _end, _show_end),
    destructive=True,
    summary=N_("End the fight; unanswered hits are taken"),
    examples=(N_("/end"),),
    options=(YES, said(Words("deadreign option, what is ended", "battle, fighting"))),
)
SCENE = Command(
    words=words.SCENE,
    keywords=Words("keywords", "new location, move on, change of scene, cut to"),
    run=Action(_as_gm, _new_scene, _show_scene),
    destructive=True,
    summary=N_("A new scene: Horror Factor counts again, and the unconscious wake"),
    examples=(N_("/scene"),),
    options=(YES,),
)
SESSION = Command(
    words=vocabulary.SESSION,
    keywords=Words("keywords", "new session, start the session, next game, game night, end session"),
    run=Action(_as_gm, lambda ctx, _: rounds.new_session(ctx.table, ctx.dice), _show_session),
    destructive=True,
    summary=N_("A new evening: the scene and the fight end, and fallen enemies are cleared"),
    examples=(N_("/session"),),
    options=(YES,),
)
