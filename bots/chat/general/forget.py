"""`/forget`."""

from bots.chat.dispatch.context import ChatContext
from bots.chat.general.campaign_names import listed, shown
from bots.chat.general.export import EXPORT
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse.options import Args, flag
from bots.chat.text.layout import plain, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.asking import YES
from bots.chat.toolkit.command import Command
from engine.errors import ForbiddenError
from engine.seats import SeatReason

_ALL = Words("option of forget", "all, everything")
ALL = flag(_ALL)


def _forget(ctx: ChatContext, args: Args) -> Reply:
    t, table, every = ctx.t, ctx.table, listed(ctx.memory.campaigns())
    going = [each for each in every if ALL in args or each.memory.key == ctx.memory.key]
    table.require_gm(ctx.sender)
    for each in going:
        if (gm := each.memory.gm()) not in (None, ctx.sender):
            raise ForbiddenError(SeatReason.GM_ONLY, gm=each.table.name_of(gm) or "…")
    name = shown(t, going[0]) if len(going) < len(every) else None
    if YES not in args:
        which = _ALL if ALL in args else None
        erase = ctx.button(
            t.say("Yes, erase it all"), FORGET.words, which, vocabulary.YES, reference=table.take_number()
        )
        return Reply(
            headline=t.say("Erase the campaign {name}?", name=name) if name else t.say("Erase this chat's data?"),
            tone=Tone.BAD,
            body=(
                plain(t.say("Sheets, fights, saved rolls, settings and the log all go, and that cannot be undone.")),
                *([t.line("The other campaigns stay. To erase them too: `/forget all`")] if name else []),
            ),
            buttons=rows([erase, ctx.button(t.say("Export first"), EXPORT.words)]),
            result={"erased": False},
        )
    args.expect(table.last_number)
    table.clear()
    for each in reversed(going):
        each.memory.erase()
    done = t.say("The campaign {name} is erased.", name=name) if name else t.say("This chat's data is erased.")
    return Reply(headline=done, result={"erased": True})


FORGET = Command(
    words=vocabulary.FORGET,
    keywords=Words("keywords", "erase everything, wipe, reset everything, delete all data, start over"),
    run=_forget,
    summary=N_("Erase everything that I keep about this campaign, or about all of this chat's"),
    examples=(N_("/forget"), N_("/forget all")),
    options=(ALL, YES),
    alone=True,
    rewinds=True,
    destructive=True,
    personal=True,
)
