"""`/init`, `/next`, `/drop`, `/end` and `/session`, and the order as the tracker shows it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

from bots.chat.games.other import check_reading, check_reply, sheets, terms
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button, Figure, Line, Reply, Tracker, clip
from bots.chat.parse import values
from bots.chat.parse.names import MAX_CHOICES, quoted
from bots.chat.parse.option_reader import read_options
from bots.chat.parse.options import Args, Option, said
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import dotted, faint, joined, plain, rows, strong
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors, buttons, vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import ask, confirm
from bots.chat.toolkit.awaited import Awaited
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.entrants import FIGHTERS, entrants, entry_options, own_name, require_known
from bots.chat.toolkit.scene import Scene
from engine.bounds import MAX_NAME
from engine.effects import Modifier
from engine.errors import Kind
from engine.other import state as rules
from engine.other.checks import D20, modifiers, throw
from engine.other.sheet import Sheet, Use, blank, modest

MOST_KEYS = 4
_THE_FIGHT = Words("word for the fight that is joined", "the fight, the battle, the combat")
_SAID_AGAIN = said(terms.INITIATIVE, vocabulary.ROLL, _THE_FIGHT)
_TOTAL = Option(None, values.number, "17")
_DETAILS: tuple[Option[Any], ...] = (actors.MODIFIER, _TOTAL, *check_reading.EDGES)


class Entrant(NamedTuple):
    name: str
    added: tuple[Modifier, ...]
    edge: int
    total: int | None
    """As it was stated, in place of a roll."""


Rolls = list[tuple[Sheet, str, D20]]
"""Each with the name of its place."""


def _sheet(scene: Scene, name: str) -> Sheet:
    """A group rolls once, by its first member's numbers."""
    members = scene.table.other.called(name)
    return members[0] if members else blank(name)


def _entrant(scene: Scene, name: str, part: Args) -> Entrant:
    """A bonus that is typed takes the place of the sheet's. A percentile sheet goes by its Dexterity, with no roll."""
    sheet, total, typed = _sheet(scene, name), part.get(_TOTAL), modest(actors.modifier(part))
    own, dexterity = check_reading.roller(sheet, terms.INITIATIVE), check_reading.roller(sheet, terms.DEX).number
    if total is None and actors.MODIFIER not in part and not own.label and dexterity.use is Use.PERCENT:
        total = dexterity.value
    is_replaced = actors.MODIFIER in part or own.number.use is Use.PERCENT
    added = modifiers(sheet, "", 0, typed) if is_replaced else own.modifiers(0)
    return Entrant(name, added, check_reading.edge(part), None if total is None else modest(total + typed))


def _ask_if_one_name(args: Args) -> None:
    """`Cult Priest 12`: of two new names side by side, only the second has a number."""
    typed = args.scanner.typed
    for one, other in pairwise(each.given for each in args.parts()[1:]):
        are_new = one[0].coined and other[0].coined and typed[one[0].end : other[0].start] == " "
        if are_new and other[1:] and '"' not in typed[one[0].start : other[0].end]:
            first, second = one[0].value, other[0].value
            readings = {f"{first} {second}": f'"{first} {second}"', f"{first}, {second}": f"{first}, {second}"}
            offers = (
                Button(label, args.scanner.retyped(one[0].start, other[0].end, it)) for label, it in readings.items()
            )
            raise ask(N_("Is that one name, or two?"), offers)


def _read_init(scene: Scene, args: Args) -> list[Entrant]:
    """Alone it enters the sender or, from one who runs the cast, everyone. It rolls for nobody twice unasked.

    A word with no sheet, no capital and no number may be a stray one, and is asked about.
    """
    state, args = (
        scene.table.other,
        replace(args, given=tuple(each for each in args.given if each.option is not _SAID_AGAIN)),
    )
    there = {each.group or each.name: each for each in state.characters if not state.sits_out(each.name)}

    def everyone(left_out: set[str]) -> list[str]:
        names = there if scene.runs_cast or args.given else [own_name(scene)]
        return [name for name in names or [own_name(scene)] if name not in state.fighters()]

    if state.order and not args.given and args.words is vocabulary.INIT and not state.active_of(scene.sender):
        return []
    if any(
        part.given[0].coined and not (part.given[1:] or part.given[0].value[0].isupper()) for part in args.parts()[1:]
    ):
        require_known(scene, args)
    _ask_if_one_name(args)
    listed = entrants(scene, args, _DETAILS, everyone)
    actors.require_fighters(scene, listed)
    if again := [name for name, part in listed.items() if name in state.fighters() and _TOTAL not in part]:
        confirm(args, N_("{name} is in the order already. Roll for a new place?"), name=", ".join(again))
    return [_entrant(scene, name, part) for name, part in listed.items()]


def _enter(ctx: Context, listed: list[Entrant]) -> Rolls:
    rolls: Rolls = []
    for name, added, edge, total in listed:
        if total is None:
            rolls.append((_sheet(ctx, name), name, made := throw(added, ctx.dice.of(name, "init"), edge=edge)))
        rules.join(ctx.table, name, made.total if total is None else total)
    return rolls


def _rows(scene: Scene) -> list[Line]:
    state, lines = scene.table.other, list[Line]()
    for place in state.the_order().places:
        members = state.called(place.name)
        left = scene.t.say("{count} of {all} standing", count=sum(each.standing for each in members), all=len(members))
        about = left if members[1:] else sheets.state_text(scene, members[0]) if members else ""
        text = dotted(f"{place.total or ''} {place.name}".strip(), about)
        style = faint if state.sits_out(place.name) else plain
        lines.append(strong(f"▶ {text}") if place.name == state.on_turn() else style(text))
    return lines


def tracker(scene: Scene) -> Tracker | None:
    if (order := scene.table.other.order) is None:
        return None
    headline = scene.t.say("Round {number}", number=order.round)
    return Tracker(fight=f"{scene.game_id} {order.began}", headline=headline, body=tuple(_rows(scene)))


def awaited(scene: Scene) -> list[Awaited]:
    if (order := scene.table.other.order) is None:
        return []
    t, name = scene.t, order.places[order.turn].name
    button = scene.button(t.say("Next turn"), vocabulary.NEXT, reference=order.number)
    key = f"turn:{order.began}:{order.round}:{name}"
    return [Awaited(name=name, what=t.say(Term("what is awaited", "turn")), key=key, button=button)]


def _bringing_in(view: View) -> Iterator[Button]:
    """For each side that the fight has begun without."""
    state = view.table.other
    for text, side in ((N_("Bring in the heroes"), state.heroes()), (N_("Bring in the foes"), state.cast())):
        called = dict.fromkeys(each.group or each.name for each in side if not state.sits_out(each.name))
        if missing := [quoted(name) for name in called if name not in state.fighters()][:MAX_CHOICES]:
            yield view.button(view.t.say(text), vocabulary.JOIN, *missing)


def _sheetless(view: View, rolls: Rolls) -> list[Line]:
    """Beside foes who have sheets, such a name may have been meant for one."""
    names = ", ".join(name for _, name, _ in rolls if not view.state.called(name))
    note = view.t.say("No sheet: {names}", names=clip(names, MAX_NAME * 2))
    return [faint(note)] if names and view.state.cast() else []


def show_order(view: View, rolls: Rolls | None) -> Reply:
    t, state, order = view.t, view.table.other, view.table.other.the_order()
    turn, own = order.places[order.turn].name, state.active_of(view.sender)
    sheet, opening = state.find(turn), (order.round, order.turn) == (1, 0)
    keys = [
        view.button(t.say("Next turn"), vocabulary.NEXT, reference=order.number),
        *(_bringing_in(view) if opening and view.is_gm else ()),
        *sheets.keys(view, sheet, anyone=True)[:MOST_KEYS],
        view.button(t.say("Join the fight"), vocabulary.JOIN)
        if opening or (own and own.name not in state.fighters())
        else None,
        view.button(t.say("End the fight"), vocabulary.END, reference=order.number),
    ]
    return Reply(
        headline=t.say("Turn: {name}", name=turn),
        caption=dotted(t.say("Round {number}", number=order.round), view.label),
        working=tuple(joined([plain(name), check_reply.working(t, made)]) for _, name, made in rolls or ()),
        body=(*_rows(view), *_sheetless(view, rolls or [])),
        buttons=rows(keys),
        result={"order": state.fighters(), "round": order.round, "turn": turn},
    )


def _read_next(scene: Scene, args: Args) -> None:
    state = scene.table.other
    args.expect(state.the_order().number)
    if not all(scene.table.may_control(scene.sender, each) for each in state.members(state.on_turn())):
        raise Complaint(
            Kind.FORBIDDEN, "It is the turn of {name}.\nIts player or the GM passes it.", name=state.on_turn()
        )


def _place_of(scene: Scene, name: str) -> str:
    """A group has one place, which it gives up with the last of it who stands."""
    state, sheet = scene.table.other, scene.table.other.find(name)
    if not (sheet and sheet.group in state.fighters()) or name in state.fighters():
        return name
    if any(each.standing and each is not sheet for each in state.called(sheet.group or "")):
        offers = [
            scene.button(scene.t.say("Remove {name}", name=name), vocabulary.REMOVE, quoted(name)),
            scene.button(scene.t.say("The whole group"), vocabulary.DROP, quoted(sheet.group or "")),
        ]
        raise ask(N_("{name} shares a place in the order with the group."), offers, name=name)
    return sheet.group or name


def _read_drop(scene: Scene, args: Args) -> list[str]:
    actors.require_fighters(scene, leaving := args.all(FIGHTERS) or [own_name(scene)])
    return [_place_of(scene, name) for name in leaving]


def _as_gm(scene: Scene, args: Args) -> None:
    order = scene.table.other.order
    args.expect(order.number if order else None)
    scene.table.require_gm(scene.sender)


def _show_end(view: View, last: int | None) -> Reply:
    if view.table.other.order:
        reply, left = show_order(view, None), ", ".join(view.args.all(FIGHTERS)) or own_name(view)
        return replace(reply, body=(view.t.line("Out of the fight: {names}", names=left), *reply.body))
    t, heroes = view.t, view.table.other.heroes()
    return Reply(
        headline=f"🏁 {t.say('The fight is over')}",
        caption=t.say("Round {number}", number=last) if last else "",
        body=tuple(sheets.states(view, heroes)),
        buttons=rows([buttons.undo(view)]),
        result={"order": [], "round": last},
    )


def _show_session(view: View, cleared: list[str]) -> Reply:
    t = view.t
    return Reply(
        headline=t.say("A new session"),
        body=(
            *sheets.states(view, view.state.heroes()),
            *([t.line("Cleared away: {names}", names=", ".join(cleared))] if cleared else []),
        ),
        buttons=rows([buttons.undo(view)]),
    )


def start(ctx: Context, hero: Sheet | None) -> Reply:
    """For `/practice`."""
    line = "" if ctx.table.other.order else ctx.t.word(vocabulary.ALL)
    return INIT.run(ctx, read_options(Scanner(ctx, line), INIT.words, INIT.options))


INIT = Command(
    words=vocabulary.INIT,
    keywords=Words(
        "keywords", "start a fight, battle, turn order, whose turn, who is next, who goes first, deal cards, encounter"
    ),
    also=(vocabulary.JOIN,),
    run=Action(
        _read_init,
        _enter,
        show_order,
        figures=lambda rolls: [Figure(s.name, d.total) for s, _, d in rolls if not d.partial],
    ),
    summary=N_("Join the order with a d20 and a bonus; during a fight, show it"),
    examples=(N_("/init"), N_("/init Goblin +2"), N_("/init Troll 17")),
    options=(_SAID_AGAIN, *entry_options(*_DETAILS)),
    gives_way=True,
    menu=True,
)
COMMANDS = (
    INIT,
    Command(
        words=vocabulary.NEXT,
        keywords=Words("keywords", "done, my turn is over, finished, next player, skip turn, move"),
        run=Action(_read_next, lambda ctx, _: rules.pass_turn(ctx.table), show_order),
        summary=N_("Pass the turn to the next in the order"),
        examples=(N_("/next"),),
    ),
    Command(
        words=vocabulary.DROP,
        keywords=Words("keywords", "flee, run away, retreat, leave the fight, surrender"),
        run=Action(_read_drop, lambda ctx, leaving: rules.drop(ctx.table, leaving), _show_end),
        summary=N_("Leave the fight, keeping the sheet"),
        examples=(N_("/drop Wolf"),),
        options=(FIGHTERS,),
    ),
    Command(
        words=vocabulary.END,
        keywords=Words("keywords", "fight is over, combat's over, stop the fight, finish combat, victory, we won"),
        run=Action(_as_gm, lambda ctx, _: rules.end(ctx.table), _show_end),
        summary=N_("End the fight"),
        examples=(N_("/end"),),
        destructive=True,
    ),
    Command(
        words=vocabulary.SESSION,
        keywords=Words("keywords", "new session, start the session, next game, game night, end session"),
        run=Action(_as_gm, lambda ctx, _: rules.new_session(ctx.table), _show_session),
        summary=N_("A new evening: the fight ends, and fallen enemies are cleared"),
        examples=(N_("/session"),),
        destructive=True,
    ),
)
