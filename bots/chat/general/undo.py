"""`/undo`."""

from collections.abc import Sequence
from dataclasses import replace

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.replay import MAX_EFFORT, DivergedError, effort, replay, rewind
from bots.chat.model.complaint import Complaint
from bots.chat.model.records import UndoStep
from bots.chat.model.reply import Button, Reply, clip
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option, said
from bots.chat.text.layout import dotted, plain, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.command import Command
from engine import history
from engine.errors import Kind
from engine.history import Entry
from engine.parts import patch_of

MAX_LABEL = 40
_STEPS = Option(None, values.number)
_LAST = said(Words("word after undo", "last, ~the last one, ~last change, ~that, ~times, ~steps"))


def _undo(ctx: ChatContext, args: Args) -> Reply:
    table = ctx.table
    if args.get(_STEPS, 1) != 1:
        once = ctx.t.command(args.words)
        raise ask(N_("I take back one change at a time, the last one first."), [Button(once, once)])
    place = max((place for place, each in enumerate(table.history) if each.stepped), default=-1)
    entry = history.whole(table, [table.history[place]])[0] if place >= 0 else None
    later = history.whole(table, table.history[place + 1 :])
    if not (entry and entry.sender is not None and entry.sender == ctx.sender and not entry.rolled):
        _require_gm(ctx, entry)
    step = next(iter(ctx.memory.undo_steps(1)), None)
    name = entry.title if entry and entry.screened and ctx.screened else step.summary if step else ""
    if step and args.reference is None:
        _refuse_a_surprise(ctx, step, name or ctx.t.say("a change behind the screen"), later)
    if step is None or not (args.reference is None or step.first_number <= args.reference <= step.last_number):
        args.expect(None)
        raise Complaint(Kind.RULE, "There is nothing to take back.\nOnly changes to sheets and fights can be undone.")
    rewind(ctx, later)
    table.rewind(table.snapshot().patched(patch_of(step.way_back)))
    history.keep(table, [*table.history[: max(place, 0)], *_played_on(ctx, later)])
    ctx.memory.drop_undo()
    ctx.memory.mark_undone(step.first_number, step.last_number)
    for number in (each for move in (entry.moves if entry else ()) for each in move.versions):
        ctx.memory.mark_undone(number, number)
    body = (plain(dotted(entry.name if entry and entry.sender != ctx.sender else None, name)),) if name else ()
    fight = ctx.button(ctx.t.say("Show the fight"), vocabulary.INIT) if ctx.state.round_number() else None
    return Reply(
        caption=ctx.name, headline=ctx.t.say("Taken back"), body=body, buttons=rows([fight]), result={"undone": True}
    )


def _require_gm(ctx: ChatContext, last: Entry | None) -> None:
    """A player is told which change stands in the way of their own."""
    table = ctx.table
    if last and last.sender != ctx.sender and not (last.screened or table.may_lead(ctx.sender)):
        raise Complaint(
            Kind.FORBIDDEN,
            "The last change is another's, so only the GM ({gm}) can take it back.\n{change}",
            gm=table.name_of(table.gm),
            change=dotted(last.name, last.title),
        )
    table.require_gm(ctx.sender)


def _refuse_a_surprise(ctx: ChatContext, step: UndoStep, name: str, later: Sequence[Entry]) -> None:
    """Ask first if the last thing that happened is not the last change, or was on the other side of the screen."""
    t, here = ctx.t, [each for each in later if each.screened == ctx.screened]
    offer = [
        ctx.button(t.say("Undo: {change}", change=clip(name, MAX_LABEL)), vocabulary.UNDO, reference=step.last_number)
    ]
    if idle := next((each for each in reversed(here) if each.attempted or _lasts(each, ctx.sender)), None):
        text = N_("The last move changed nothing, so there is nothing of it to undo.\n{move}\nBefore it: {change}")
        if not idle.attempted:
            text = N_("A setting or a fix is changed back by hand.\n{move}\nBefore it: {change}")
        raise Complaint(Kind.RULE, text, move=idle.title, change=name, buttons=offer)
    if bool(step.summary) == ctx.screened:
        raise Complaint(Kind.RULE, "The last change was not made in this chat.\n{change}", change=name, buttons=offer)


def _lasts(entry: Entry, sender: str | None) -> bool:
    return entry.lasting and entry.sender == sender


def _played_on(ctx: ChatContext, later: Sequence[Entry]) -> list[Entry]:
    """The later rolls that come out the same without the change. They stay open to a Benny and to `/fix`."""
    kept, too_many = [], effort(each for each in later if each.remembered) > MAX_EFFORT
    for entry in later:
        if not entry.remembered:
            kept.append(replace(entry, attempted=False, lasting=False))
            continue
        closed = Entry(sender=entry.sender, name=entry.name, title="", screened=entry.screened, rolled=True)
        if too_many:
            kept.append(closed)
            continue
        before = ctx.table.snapshot()
        try:
            again = replay(ctx, entry)
        except DivergedError:
            again = None
        if again and again.entry and not again.step:
            kept.append(replace(again.entry, attempted=False))
        else:
            ctx.table.rewind(before)
            kept.append(closed)
    return kept


UNDO = Command(
    words=vocabulary.UNDO,
    keywords=Words("keywords", "revert, take back, go back, oops, mistake, cancel, rollback"),
    run=_undo,
    summary=N_("Take back the last change to the sheets or the fight"),
    examples=(N_("/undo"),),
    options=(_LAST, _STEPS),
    alone=True,
    rewinds=True,
    destructive=True,
    menu=True,
)
