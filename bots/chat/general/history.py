"""`/log` and `/undo`."""

from bots.chat.dispatch.context import ChatContext
from bots.chat.model.complaint import Complaint
from bots.chat.model.records import LogEntry
from bots.chat.model.reply import Line, Reply, Span, Style, clip
from bots.chat.parse import values
from bots.chat.parse.options import Args, Option
from bots.chat.text.layout import faint, plain
from bots.chat.text.translator import N_, Translator
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from engine.errors import Kind

USUAL_ENTRIES = 10
MOST_ENTRIES = 30
_ROOM = 3000

COUNT = Option(None, values.number, "20")


def _log(ctx: ChatContext, args: Args) -> Reply:
    t = ctx.t
    entries = ctx.memory.entries(min(max(args.get(COUNT, USUAL_ENTRIES), 1), MOST_ENTRIES))[::-1]
    result = {"log": [{"number": each.number, "outcome": each.outcome, "undone": each.undone} for each in entries]}
    if not entries:
        return Reply(headline=t.say("No rolls yet"), body=(t.line("Like this: `/roll 2d6+3`"),), result=result)
    room = _ROOM // len(entries) // 2
    return Reply(headline=t.say("The last rolls"), body=tuple(_entry(t, each, room) for each in entries), result=result)


def _entry(t: Translator, entry: LogEntry, room: int) -> Line:
    outcome = Span(clip(entry.outcome, room), Style.STRUCK if entry.undone else Style.STRONG)
    mark = faint(f" ({t.say('undone')})") if entry.undone else ()
    return (*faint(f"#{entry.number} "), *plain(f"{clip(entry.caption or entry.name, room)} → "), outcome, *mark)


def _undo(ctx: ChatContext, args: Args) -> Reply:
    ctx.table.require_gm(ctx.sender)
    step = next(iter(ctx.memory.undo_steps(1)), None)
    if step is None:
        raise Complaint(Kind.RULE, "There is nothing to take back.\nOnly changes to sheets and fights can be undone.")
    ctx.memory.drop_undo()
    ctx.memory.mark_undone(step.first_number, step.last_number)
    ctx.table.rewind(step.snapshot)
    body = (plain(step.summary),) if step.summary else ()
    return Reply(caption=ctx.name, headline=ctx.t.say("Taken back"), body=body, result={"undone": True})


LOG = Command(
    words=vocabulary.LOG,
    run=_log,
    summary=N_("The last rolls"),
    examples=(N_("/log"), N_("/log 20")),
    options=(COUNT,),
    menu=True,
)
UNDO = Command(
    words=vocabulary.UNDO,
    run=_undo,
    summary=N_("Take back the last change to the sheets or the fight"),
    examples=(N_("/undo"),),
    alone=True,
    rewinds=True,
    menu=True,
)
