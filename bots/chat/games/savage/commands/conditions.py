"""Conditions by hand, `/defend`, and a table's own `/effect`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from bots.chat.games.savage import actors, content_words, fields, meanings, options, results, terms, words
from bots.chat.games.savage.effects import EFFECTS
from bots.chat.games.savage.power_names import read_power, require_no_power_meant
from bots.chat.games.savage.render import conditions, rolls, turns
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import values
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import dotted, rows
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.buttons import undo
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.errors import Kind
from engine.savage import Edge, Sheet, Status

OFF = flag(vocabulary.OFF)
NO_LONGER = flag(Words("savage option", "no longer"))
LIFT = Words("command", "clear")
_ENDS = {words.STAND: Status.PRONE, Words("command", "calm down"): Status.BERSERK}
EVERY_ONE = flag(Words("savage option", "all conditions, conditions, everything"))
_NAMED: dict[Words, Status | None] = {words.SHAKEN: None} | {
    named: status for status, named in content_words.CONDITIONS.items() if status is not Status.DEFENDING
}
"""Each is a command too. None is Shaken, which is a part of the body's state."""
WHICH = Option(
    None, values.one_of({named: named for named in _NAMED}), Term("placeholder in help", "CONDITION"), repeats=True
)
_POWER = Option(None, read_power, fallback=True)
_INJURY = Option(
    None, values.one_of({Words("savage option, what is taken off", "injury, injuries, limp, scar"): True}), repeats=True
)
_WHOM = (options.WHO, cast.ACTOR, cast.TARGET, cast.EVERYONE)


class Marking(NamedTuple):
    """With no `conditions`, they are only offered."""

    sheets: list[Sheet]
    conditions: list[Words]
    on: bool


def _has(sheet: Sheet, named: Words) -> bool:
    status = _NAMED[named]
    return sheet.condition.shaken if status is None else sheet.has(status)


def _whose_power(scene: Scene, power: str) -> Complaint:
    """A power is ended as any effect is."""
    name = content_words.name_of(scene.t, power)
    under = (
        it for it in scene.state.characters if scene.sees(it) and any(power in (e.id, e.label) for e in it.effects)
    )
    offers = [scene.button(it.name, EFFECT.words, quoted(it.name), quoted(name), vocabulary.OFF) for it in under]
    if not offers:
        return Complaint(Kind.RULE, "“{power}” is in force on nobody.", power=name)
    return ask(N_("On whom does “{power}” end?"), offers, power=name)


def _read(scene: Scene, args: Args) -> Marking:
    if _INJURY in args:
        sheets = actors.subjects(scene, args)
        mend = (vocabulary.CHAR if sheets[0].owner else vocabulary.NPC, quoted(sheets[0].name), fields.PERMANENT)
        raise ask(N_("Take off all the injuries?"), [scene.button(sheets[0].name, *mend, vocabulary.OFF)])
    if power := args.get(_POWER):
        raise _whose_power(scene, power)
    if ended := _ENDS.get(args.words):
        sheets, which = actors.subjects(scene, args), content_words.CONDITIONS[ended]
        if not any(each.has(ended) for each in sheets):
            raise Complaint(Kind.RULE, "{name} is not under “{condition}”.", name=sheets[0].name, condition=which)
        return Marking(sheets, [which], on=False)
    named = [each for each in (args.words, *args.all(WHICH)) if each in _NAMED]
    sheets, on = actors.subjects(scene, args), not (OFF in args or NO_LONGER in args or args.words is LIFT)
    if not on and not named and (EVERY_ONE in args or cast.EVERYONE in args or args.words is words.CONDITION):
        named = [each for each in reversed(_NAMED) if any(_has(sheet, each) for sheet in sheets)]
    return Marking(sheets, list(dict.fromkeys(named)), on)


def _mark(ctx: Context, intent: Marking) -> Marking:
    for sheet, named in product(intent.sheets, intent.conditions):
        if (status := _NAMED[named]) is None:
            savage.conditions.shake(ctx.table, sheet, on=intent.on)
        else:
            (savage.conditions.impose if intent.on else savage.conditions.lift)(ctx.table, sheet, status)
    return intent


def _changed(view: View, sheets: Sequence[Sheet], icon: str, what: str) -> Reply:
    """The state is given again only where there is more to it than what has just changed."""
    more = [each for each in sheets if conditions.state_text(view, each) not in ("", what)]
    return Reply(
        headline=f"{icon} {terms.names_text(each.name for each in sheets)}: {what}",
        body=tuple(conditions.state_line(view, each) for each in more[: rolls.MOST_IN_DETAIL]),
        result=results.state_of(view, sheets[-1]),
    )


def _toggles(view: View, sheets: Sequence[Sheet]) -> Reply:
    first, offers = sheets[0], []
    name = (
        vocabulary.ALL
        if cast.EVERYONE in view.args
        else quoted(first.group or first.name if sheets[1:] else first.name)
    )
    for named, status in _NAMED.items():
        has = _has(first, named)
        if (
            has
            or status is not Status.BERSERK
            or (view.sees(first) and Edge.BERSERK in map(meanings.edge, first.edges))
        ):
            label = f"{'✓ ' * has}{view.t.word(named)}"
            offers.append(
                view.button(label, named, name, vocabulary.OFF if has else None, reference=view.table.next_number)
            )
    reply = _changed(view, sheets, "🏷", conditions.state_text(view, first) or view.t.say(conditions.UNHURT))
    return replace(reply, buttons=rows(offers, 3), panel=True)


def _show(view: View, done: Marking) -> Reply:
    if not done.conditions:
        return _toggles(view, done.sheets)
    what = dotted(*map(view.t.word, done.conditions))
    reply = _changed(view, done.sheets, "🏷", what if done.on else view.t.say("no longer {condition}", condition=what))
    return turns.carried_on(view, reply, [undo(view)])


def _read_defence(scene: Scene, args: Args) -> Marking:
    acting = OFF not in args
    require_no_power_meant(scene, args)
    sheets = actors.subjects(scene, args) if options.WHO in args else actors.actors(scene, args, acting=acting)
    return Marking(sheets or actors.subjects(scene, args), [content_words.CONDITIONS[Status.DEFENDING]], acting)


def _defend(ctx: Context, intent: Marking) -> Marking:
    if intent.on:
        savage.conditions.defend(ctx.table, intent.sheets)
    for sheet in () if intent.on else intent.sheets:
        savage.conditions.lift(ctx.table, sheet, Status.DEFENDING)
    return intent


def _show_defence(view: View, done: Marking) -> Reply:
    if not done.on:
        return _show(view, done)
    parry = view.t.say("Parry {number}", number=done.sheets[0].parry) if view.sees(done.sheets[0]) else ""
    reply = replace(_changed(view, done.sheets, "🛡", view.t.word(done.conditions[0])), caption=parry)
    reply = replace(reply, body=(*reply.body, *conditions.still_shaken(view, done.sheets)))
    return turns.carried_on(view, reply)


CONDITION = Command(
    words=words.CONDITION,
    keywords=Words("keywords", "knocked down, lie down, get up, tied up, status effect"),
    also=(*_NAMED, *_ENDS, LIFT),
    run=Action(_read, _mark, _show),
    summary=N_("Put a condition on, or take it off"),
    examples=(
        N_("/condition Anna"),
        N_("/distracted Wolf"),
        N_("/prone Anna"),
        N_("/prone Anna off"),
        N_("/shaken Bandit2"),
    ),
    options=(*_WHOM, WHICH, OFF, NO_LONGER, EVERY_ONE, options.FROM, options.FROM_ALL, _INJURY, _POWER),
)
DEFEND = Command(
    words=words.DEFEND,
    keywords=Words("keywords", "block, parry, guard, brace, take cover"),
    run=Action(_read_defence, _defend, _show_defence),
    summary=N_("Spend the turn on defence: +4 Parry until the next"),
    examples=(N_("/defend"), N_("/defend as Wolf")),
    options=(options.WHO, cast.ACTOR, OFF),
)
EFFECT = replace(EFFECTS, report=lambda view, sheets, what: _changed(view, sheets, "✨", what)).command(
    N_("/effect Anna blessing +1 notice"),
    N_("/effect Boris shield +2 parry 3 rounds"),
    N_("/effect Wolf poison -1 all"),
    N_("/effect Boris bitten 6 hours"),
)
