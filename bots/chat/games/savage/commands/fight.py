"""Turns and rounds: `/next`, `/moves`, `/round`, `/hold`, `/drop`, `/end` and `/session`."""

from dataclasses import replace
from typing import NamedTuple

from bots.chat.games.savage import (
    actors,
    buttons,
    move_buttons,
    sheet_card,
    turn_buttons,
    words,
)
from bots.chat.games.savage.render import conditions, encounters, rolls, turns
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Reply, Tone
from bots.chat.parse import names, values
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import faint, plain
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import entrants, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.buttons import undo
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine.errors import Kind
from engine.savage import Trait, fight, sides, tasks
from engine.savage.encounters import Encounter
from engine.savage.fight import Dealt

WHO = Option(None, names.combatant, cast.SOME_NAME)
RELEASE = flag(vocabulary.OFF)
_UNTIL = Option(Words("savage option, before what a Hold waits for", "until, till"), values.rest)
INTERRUPT = Words("command", "interrupt, act now")


def _read_next(scene: Scene, args: Args) -> str | None:
    """Once a fighter has acted, the one who is due may move the turn on as well.

    Typed, it then only begins that one's turn. Its button stood under their name, and so passes them: they are given.
    """
    actors.fresh(scene, args, on_turn=True)
    state = scene.table.savage
    turn, due = fight.current(state).turn, buttons.due(state)
    if (name := args.get(cast.ACTOR)) and not {name, fight.combatant_of(state, name).name} & {turn, due}:
        raise Complaint(Kind.RULE, "It is not the turn of {name}.\nTo see whose it is: `/init`", name=name)
    takes_over = due is not None and all(scene.table.may_control(scene.sender, each) for each in state.called(due))
    own, theirs = state.active_of(scene.sender), state.called(turn or "")
    if (
        own
        and args.reference is None
        and not (takes_over or all(scene.table.may_control(scene.sender, it) for it in theirs))
    ):
        raise Complaint(Kind.FORBIDDEN, "It is not the turn of {name}.\nTo see whose it is: `/init`", name=own.name)
    cast.require_fighters(scene, [due if takes_over else turn])
    return due if takes_over and args.reference is not None and not turn_buttons.is_over(state) else None


def _read_moves(scene: Scene, args: Args) -> str:
    actors.fresh(scene, args, on_turn=True)
    fight.current(scene.table.savage)
    if (due := buttons.due(scene.table.savage)) is None:
        raise Complaint(Kind.RULE, "Everyone has had a turn.\nDeal the next round: `/next`")
    cast.require_fighters(scene, [due])
    return due


def _step_up(ctx: Context, name: str) -> str:
    actors.step_up(ctx, name)
    return name


def _next(ctx: Context, passed: str | None) -> tuple[Dealt | None, bool]:
    """Also gives whether the same one is due as before."""
    due = buttons.due(ctx.table.savage)
    actors.step_up(ctx, passed)
    dealt = fight.next_turn(ctx.table, ctx.dice)
    return dealt, not dealt and due == buttons.due(ctx.table.savage)


def _show_next(view: View, outcome: tuple[Dealt | None, bool]) -> Reply:
    reply, note = turns.passed(view, outcome[0]), view.t.say("That closed the turn before. Once more passes this one.")
    return replace(reply, body=(*reply.body, faint(note))) if outcome[1] else reply


def _read_lead(scene: Scene, args: Args) -> None:
    actors.fresh(scene, args, on_turn=True)
    scene.table.require_gm(scene.sender)


def _round(ctx: Context, intent: None) -> Dealt:
    return fight.next_round(ctx.table, ctx.dice)


def _end(ctx: Context, intent: None) -> turns.Ended | Encounter:
    """With no fight on, it ends a Quick Encounter or a Social Conflict."""
    state = ctx.table.savage
    if state.fight is None and tasks.going(state):
        return tasks.call_off(state)
    won = sides.decided(state) and sides.heroes_stand(state)
    ended = turns.Ended(fight.current(state).round, won, turn_buttons.only_a_task(state))
    fight.end(ctx.table)
    return ended


def _show_end(view: View, outcome: turns.Ended | Encounter) -> Reply:
    return encounters.shown(view, outcome) if isinstance(outcome, Encounter) else turns.ended(view, outcome)


def _releases(args: Args) -> bool:
    return RELEASE in args or args.words is INTERRUPT


def _holder(scene: Scene, args: Args) -> str:
    """The one named; else, to hold, the one on turn; else the sender's character; else the only one who holds."""
    state = scene.table.savage
    order, own = fight.current(state), state.active_of(scene.sender)
    name = args.get(cast.ACTOR) or args.get(WHO)
    interrupted = (
        args.words is INTERRUPT and name and not fight.combatant_of(state, name).holding and cast.ACTOR not in args
    )
    if name and not interrupted:
        return name
    due = buttons.due(state) or order.turn
    may = due and all(scene.table.may_control(scene.sender, each) for each in state.called(due))
    if not _releases(args) and due and (may or own is None):
        return due
    holding = [each.name for each in order.combatants if each.holding]
    if _releases(args) and len(holding) == 1:
        return holding[0]
    if own is None:
        raise Complaint(Kind.SYNTAX, "Say who.")
    return own.name


class Holding(NamedTuple):
    name: str
    release: bool
    before: str | None = None
    """Who is interrupted."""


def _read_hold(scene: Scene, args: Args) -> Holding:
    actors.fresh(scene, args, on_turn=True)
    name = fight.combatant_of(scene.table.savage, _holder(scene, args)).name
    cast.require_fighters(scene, [name])
    before = args.get(WHO) if args.get(WHO) not in (None, name) else buttons.due(scene.table.savage)
    return Holding(name, _releases(args), before if args.words is INTERRUPT else None)


def _hold(ctx: Context, intent: Holding) -> tuple[Holding, Dealt | None]:
    if not intent.release:
        actors.step_up(ctx, intent.name)
        return intent, fight.hold(ctx.table, intent.name, ctx.dice)
    fight.release(ctx.table, intent.name)
    return intent, None


def _show_hold(view: View, outcome: tuple[Holding, Dealt | None]) -> Reply:
    """To act before one who has begun takes an opposed roll, which is offered and not enforced."""
    (holding, dealt), t, state = outcome, view.t, view.table.savage
    own = [each for each in state.members(holding.name) if each.standing]
    reply = turns.passed(view, dealt)
    reply = replace(reply, body=(*reply.body, *conditions.still_shaken(view, [] if own[1:] else own)))
    rivals = [it for it in state.called(holding.before or "") if own and it.standing and it.friendly != own[0].friendly]
    if not rivals:
        return reply
    athletics, one, other = words.TRAITS[Trait.ATHLETICS], names.quoted(own[0].name), names.quoted(rivals[0].name)
    roll = view.button(
        t.say("Opposed Athletics"), words.OPPOSED, athletics, vocabulary.AS, one, words.AGAINST, other, athletics
    )
    note = faint(t.say("To interrupt an action takes opposed Athletics. The winner goes first."))
    return replace(reply, body=(*reply.body, note), buttons=((roll,), *reply.buttons))


def _read_leavers(scene: Scene, args: Args) -> list[str]:
    state = scene.table.savage
    foes = [name for name in args.all(entrants.FIGHTERS) if any(it.owner is None for it in state.called(name))]
    if state.fight is None and foes:
        raise Complaint(Kind.RULE, "No fight is on.", buttons=[_off_the_table(scene, foes)])
    fight.current(state)
    leavers = args.all(
        entrants.FIGHTERS,
    ) or [each.name for each in cast.subjects(scene, args, state)]
    cast.require_fighters(scene, leavers)
    return list(dict.fromkeys(_card_holder(scene, each) for each in leavers))


def _off_the_table(scene: Scene, foes: list[str]) -> Button:
    """A foe whose sheet stays is dealt into the next fight."""
    label = scene.t.say("Take {name} off the table", name=", ".join(foes))
    return scene.button(label, vocabulary.REMOVE, *map(names.quoted, foes))


def _card_holder(scene: Scene, name: str) -> str:
    """The last of a group takes its card along. Any other member has none, and can only be taken off the table."""
    state = scene.table.savage
    sheet = state.find(name)
    place = sheet and fight.current(state).place_of(sheet)
    if place is None or place.name == name:
        return name
    if all(each is sheet or not each.standing for each in state.members(place.name)):
        return place.name
    raise Complaint(
        Kind.RULE,
        "{name} shares a card with the rest of the group.",
        name=name,
        buttons=[_off_the_table(scene, [name])],
    )


def _drop(ctx: Context, leavers: list[str]) -> list[str]:
    for name in leavers:
        fight.drop(ctx.table, name)
    return leavers


def _show_leavers(view: View, leavers: list[str]) -> Reply:
    foes = [name for name in leavers if any(each.owner is None for each in view.state.called(name))]
    reply = turns.entered(view, None, [undo(view), _off_the_table(view, foes) if foes else None])
    return replace(reply, body=(plain(view.t.say("Out of the fight: {names}", names=", ".join(leavers))), *reply.body))


def _read_session(scene: Scene, args: Args) -> None:
    scene.table.require_gm(scene.sender)


def _new_session(ctx: Context, intent: None) -> list[str]:
    return fight.new_session(ctx.table)


def _show_session(view: View, cleared: list[str]) -> Reply:
    t = view.t
    gone = faint(t.say("Cleared away: {names}", names=", ".join(cleared))) if cleared else ()
    return Reply(
        headline=t.say("A new session"),
        tone=Tone.GOOD,
        body=rolls.body(plain(t.say("Bennies are back")), *sheet_card.status_lines(view), gone),
        result={"cleared": cleared},
    )


SESSION = Command(
    words=vocabulary.SESSION,
    keywords=Words("keywords", "new session, start the session, next game, game night, end session"),
    run=Action(_read_session, _new_session, _show_session),
    summary=N_("A new evening: Bennies back, the fight over, fallen foes cleared"),
    examples=(N_("/session"),),
    destructive=True,
)
MOVES = Command(
    words=words.MOVES,
    keywords=Words("keywords", "what can I do, actions, special moves, combat options"),
    run=Action(_read_moves, _step_up, turns.other_moves),
    summary=N_("Begin the next turn, with buttons for manoeuvres, Tests and powers"),
    examples=(N_("/moves"), N_("/moves more")),
    options=(move_buttons.MORE,),
)
NEXT = Command(
    words=vocabulary.NEXT,
    keywords=Words("keywords", "done, my turn is over, finished, next player, skip turn, move"),
    run=Action(_read_next, _next, _show_next),
    summary=N_("End the turn"),
    examples=(N_("/next"),),
    options=(cast.ACTOR,),
    menu=True,
)
ROUND = Command(
    words=vocabulary.ROUND,
    keywords=Words("keywords", "next round, new round, deal again"),
    run=Action(_read_lead, _round, turns.passed),
    summary=N_("Deal the next round"),
    examples=(N_("/round"),),
)
HOLD = Command(
    words=vocabulary.HOLD,
    also=(INTERRUPT,),
    keywords=Words("keywords", "delay, ready an action, hold action, act later, interrupt"),
    run=Action(_read_hold, _hold, _show_hold),
    summary=N_("Hold your turn to act later; an attack ends the wait"),
    examples=(N_("/hold"), N_("/hold Boris")),
    options=(WHO, RELEASE, cast.ACTOR, _UNTIL),
)
DROP = Command(
    words=vocabulary.DROP,
    keywords=Words("keywords", "flee, run away, retreat, leave the fight, surrender"),
    run=Action(_read_leavers, _drop, _show_leavers),
    summary=N_("Take someone out of the fight"),
    examples=(N_("/drop Boris"),),
    options=(entrants.FIGHTERS,),
)
END = Command(
    words=vocabulary.END,
    keywords=Words("keywords", "fight is over, stop the fight, finish combat, victory, we won"),
    run=Action(_read_lead, _end, _show_end),
    summary=N_("End the fight"),
    examples=(N_("/end"),),
    destructive=True,
)
