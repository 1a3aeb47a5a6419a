"""Watches a command, so that no game must remember the campaign.

It writes the journal's automatic entries, counts the sessions, and tells what the time that passed has done.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice, takewhile
from typing import Any

from bots.chat.model.reply import Line, Reply, clip
from bots.chat.text.layout import dotted, faint, plain, rows
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.campaign import RECAP, TIME, journal_of, today
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.sheets.showing import LONGEST_LINE, things
from engine.campaign import labels
from engine.campaign.journal import Journal
from engine.campaign.state import Event
from engine.campaign.table import Passed
from engine.roster import Character, Veil

_ENTRIES_OF_A_FIGHT = 20


def chronicled(ctx: Context, command: Command[Any], run: Callable[[], Reply]) -> Reply:
    """`run` plays the command. A plain roll, a list or a setting is not watched, and reads nothing for it."""
    if command.passive or not (command.action or command.destructive):
        return run()
    table, state = ctx.table, ctx.state
    table.passed = None
    was_fighting, fighting = state.round_number() is not None, set(state.fighters())
    known: list[tuple[Character, str]] = [(each, each.name) for each in (*state.characters, *state.backstage)]
    fighters = [each for each, name in known if name in fighting or each.group in fighting]
    heroes = [(each, _is_dead(each)) for each, _ in known if each.owner is not None]
    reply = run()
    for hero, was_dead in heroes:
        if _is_dead(hero) and not was_dead:
            journal_of(ctx, secret=False).record(Event.DEATH, [hero.name])
        elif was_dead and not _is_dead(hero):
            journal_of(ctx, secret=False).retract(Event.DEATH, hero.name)
    still = {id(each) for each in (*state.characters, *state.backstage)}
    now = {name: each.name if id(each) in still else None for each, name in known}
    if changed := {old: new for old, new in now.items() if old != new}:
        labels.rename(table.campaign, changed)
    if was_fighting and state.round_number() is None:
        fled = _who_left(ctx)
        had_foes = fled or not fighting <= {each.name for each, _ in heroes}  # Rounds are also counted for a task.
        foes = ", ".join(filter(None, (*fled, _counted(each for each in fighters if not each.friendly))))
        if (fallen := _fallen(fighters)) or had_foes:
            journal_of(ctx, secret=False).record(Event.FIGHT, [clip(foes, LONGEST_LINE)], fallen)
    elif was_fighting and command.words in (vocabulary.DROP, vocabulary.REMOVE):
        staying = set(state.fighters())
        gone = (each for each in fighters if id(each) not in still or not {each.name, each.group} & staying)
        if left := _counted(each for each in gone if not each.friendly):
            journal_of(ctx, secret=False).record(Event.LEFT, [left])
    if command.words == vocabulary.SESSION and not reply.panel:
        reply = _new_session(ctx, reply)
    passed, table.passed = table.passed, None
    return _with_time(ctx, command, reply, passed) if passed or command.words in (TIME, vocabulary.REST) else reply


def _who_left(scene: Scene) -> list[str]:
    """The foes who fled or gave up in this fight."""
    latest = islice(Journal(scene.table.campaign).latest(), _ENTRIES_OF_A_FIGHT)
    since = takewhile(lambda each: each.event not in (Event.FIGHT, Event.SESSION), latest)
    return [each.who for each in since if each.event is Event.LEFT][::-1]


def _is_dead(sheet: Character) -> bool:
    return not sheet.standing and sheet.dead


def _fallen(fighters: list[Character]) -> str:
    return _counted(each for each in fighters if not each.standing)


def _counted(sheets: Iterable[Character]) -> str:
    by_name = defaultdict[str, list[str]](list)
    for each in (each for each in sheets if each.veil is not Veil.HIDDEN):
        by_name[each.group or each.name].append(each.name)
    return ", ".join(f"{name} ×{len(each)}" if each[1:] else each[0] for name, each in by_name.items())


def when(scene: Scene) -> str:
    campaign, t = scene.table.campaign, scene.t
    return dotted(t.say("Session {number}", number=campaign.session), t.say("Day {number}", number=campaign.day))


def _new_session(ctx: Context, reply: Reply) -> Reply:
    campaign = ctx.table.campaign
    campaign.session += 1
    journal_of(ctx, secret=False).record(Event.SESSION, text=today(ctx))
    return replace(
        reply,
        caption=dotted(when(ctx), reply.caption),
        buttons=(*reply.buttons, *rows([ctx.button(ctx.t.say("Where we were"), RECAP)])),
        result={**reply.result, "session": campaign.session, "day": campaign.day},
    )


def _with_time(ctx: Context, command: Command[Any], reply: Reply, passed: Passed | None) -> Reply:
    passed, result = passed or Passed(), dict(reply.result)
    lines = list(_told(ctx, passed))
    if command.words in (TIME, vocabulary.REST):
        hungry = list(dict.fromkeys(name for names in passed.hungry.values() for name in names))
        result |= {"day": ctx.table.campaign.day, "hungry": hungry}
    if passed.days and (day := ctx.t.say("Day {number}", number=ctx.table.campaign.day)) not in reply.caption:
        reply = replace(reply, caption=dotted(day, reply.caption))
    return replace(reply, body=(*lines, *reply.body), result=result)


def _told(scene: Scene, passed: Passed) -> Iterator[Line]:
    """Only the table's own labels: a game words its own effects. Those of a sheet that is the GM's stay untold."""
    t, by_label = scene.t, defaultdict[str, list[str]](list)
    for name, held in passed.ended:
        if held.label and (sheet := scene.state.find(name)) and scene.sees(sheet):
            by_label[held.label].append(name)
    for label, names in by_label.items():
        yield t.line("⌛ {names}: *{label}* has run out", names=clip(", ".join(names), LONGEST_LINE), label=label)
    if passed.eaten:
        yield faint(t.say("Used up: {things}", things=things(passed.eaten)))
    for thing, names in passed.hungry.items():
        yield plain(t.say("⚠ Not enough {thing} for: {names}", thing=thing, names=clip(", ".join(names), LONGEST_LINE)))
