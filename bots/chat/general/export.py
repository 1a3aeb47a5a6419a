"""`/export` and `/forget`."""

from dataclasses import replace

from bots.chat.dispatch.addressing import MAX_COMMANDS
from bots.chat.dispatch.context import ChatContext
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import MAX_REPLY_UNITS, Reply, Tone, units
from bots.chat.parse.options import Args, flag
from bots.chat.text.layout import plain, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.paging import PAGE
from bots.chat.toolkit.vocabulary import SETTING_WORDS
from engine.errors import Kind

YES = Words("option", "yes")
CONFIRMED = flag(YES)


def _pages(ctx: ChatContext) -> list[str]:
    """Each page names its game first, since both games use the same words. The chat's own game comes last."""
    t, table = ctx.t, ctx.table
    own = [
        t.command(vocabulary.SET, SETTING_WORDS[each], vocabulary.ON if on else vocabulary.OFF)
        for each, on in table.settings.items()
    ]
    own += [t.command(vocabulary.SAVE, name, body) for name, body in ctx.shortcuts.items()]
    pages: list[list[str]] = [[]]
    for game in sorted(ctx.registry.games.values(), key=lambda game: game is ctx.game):
        heading = t.command(vocabulary.GAME, game.words)
        lines = [*game.export(replace(ctx, game_id=game.id)), *(own if game is ctx.game else ())]
        if game is ctx.game and not lines and pages[-1]:
            lines = [""]
        for line in lines:
            more = [line] if heading in pages[-1] else [heading, line]
            page = [*pages[-1], *more]
            if pages[-1] and (len(page) > MAX_COMMANDS or units("\n".join(page)) > MAX_REPLY_UNITS):
                pages.append([heading, line])
            else:
                pages[-1] = page
    return ["\n".join(filter(None, page)) for page in pages if page]


def _export(ctx: ChatContext, args: Args) -> Reply:
    """A page is nothing but commands, so the whole message can be pasted."""
    t, pages, page = ctx.t, _pages(ctx), args.get(PAGE, 1)
    if not pages:
        return Reply(headline=t.say("There is nothing to export yet."), result={"page": 0, "pages": 0})
    if not 1 <= page <= len(pages):
        raise Complaint(Kind.NOT_FOUND, "The export has pages 1 to {pages}.", pages=len(pages))
    label = t.say("Page {page} of {pages}", page=page + 1, pages=len(pages))
    more = ctx.button(label, EXPORT.words, page + 1) if page < len(pages) else None
    return Reply(copyable=pages[page - 1], buttons=rows([more]), result={"page": page, "pages": len(pages)})


def _forget(ctx: ChatContext, args: Args) -> Reply:
    t, table = ctx.t, ctx.table
    table.require_gm(ctx.sender)
    if CONFIRMED not in args:
        erase = ctx.button(t.say("Yes, erase it all"), FORGET.words, YES, reference=table.take_number())
        return Reply(
            headline=t.say("Erase this chat's data?"),
            tone=Tone.BAD,
            body=(
                plain(t.say("Sheets, fights, saved rolls, settings and the log all go, and that cannot be undone.")),
            ),
            buttons=rows([erase, ctx.button(t.say("Export first"), EXPORT.words)]),
            result={"erased": False},
        )
    args.expect(table.last_number)
    table.clear()
    ctx.memory.erase()
    return Reply(headline=t.say("This chat's data is erased."), result={"erased": True})


EXPORT = Command(
    words=Words("command", "export"),
    run=_export,
    summary=N_("The sheets as commands, to paste into any other chat"),
    examples=(N_("/export"),),
    options=(PAGE,),
    alone=True,
)
FORGET = Command(
    words=Words("command", "forget"),
    run=_forget,
    summary=N_("Erase everything that I keep about this chat"),
    examples=(N_("/forget"),),
    options=(CONFIRMED,),
    alone=True,
    rewinds=True,
    personal=True,
)
