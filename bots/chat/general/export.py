"""`/export`, the `/resume` that ends one, and `/forget`."""

import re
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace

from bots.chat.dispatch.addressing import MAX_COMMANDS
from bots.chat.dispatch.context import ChatContext
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import MAX_REPLY_UNITS, Reply, Tone, units
from bots.chat.parse.options import Args, Option, flag
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import plain, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.paging import PAGE
from bots.chat.toolkit.vocabulary import SETTING_WORDS
from engine.errors import Kind
from engine.packing import packed, unpack
from engine.screen import behind_screen
from engine.table import GameId

PART_LENGTH = 3000
MAX_PARTS = 40
YES = Words("option", "yes")
CONFIRMED = flag(YES)
_PART = re.compile(r"([0-9]{1,2})/([0-9]{1,2}) ([a-z2-7 ]+)")


def _part(scanner: Scanner) -> tuple[int, int, str] | None:
    found = scanner.match(_PART)
    return found and (int(found[1]), int(found[2]), found[3].replace(" ", ""))


PART = Option(None, _part)


def _game_lines(ctx: ChatContext) -> Iterator[str]:
    """The sheets that may be seen here as commands, and then the rest of the game, packed."""
    trial = ctx if ctx.screened else ctx.rehearsal(ctx.dice)
    if ctx.incoming.private:
        trial.state.characters, trial.state.backstage = [*trial.state.characters, *trial.state.backstage], []
    if unseen := [each.name for each in (*trial.state.characters, *trial.state.backstage) if not ctx.sees(each)]:
        trial.state.characters += trial.state.backstage
        trial.state.remove(set(unseen) - {each.name for each in ctx.state.characters if ctx.sees(each)})
        trial.state.characters = [each for each in trial.state.characters if ctx.sees(each)]
    yield from trial.game.export(trial)
    word = packed(trial.table, trial.game_id) or ""
    parts = [word[start : start + PART_LENGTH] for start in range(0, len(word), PART_LENGTH)]
    yield from (ctx.t.command(RESUME.words, f"{place}/{len(parts)}", part) for place, part in enumerate(parts, 1))


def _pages(ctx: ChatContext) -> list[str]:
    """Each page names its game first, since both games use the same words. The chat's own game comes last."""
    t, table = ctx.t, ctx.table
    own = [
        t.command(vocabulary.SET, SETTING_WORDS[each], vocabulary.ON if on else vocabulary.OFF)
        for each, on in table.settings.items()
    ]
    own += [t.command(vocabulary.SAVE, f'"{name}"', body) for name, body in ctx.shortcuts.items()]
    pages: list[list[str]] = [[]]
    for game in sorted(ctx.registry.games.values(), key=lambda game: game is ctx.game):
        heading = t.command(vocabulary.GAME, game.words)
        lines = [*_game_lines(replace(ctx, game_id=game.id)), *(own if game is ctx.game else ())]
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
    """A page is nothing but commands, so the whole message can be pasted.

    Any group with a GM is pointed to the screen, so that the pointer itself tells nothing of what is behind it.
    """
    t, pages, page = ctx.t, _pages(ctx), args.get(PAGE, 1)
    partial = ctx.table.gm is not None and not ctx.incoming.private
    rest = ctx.button(t.say("Without the GM's secrets"), vocabulary.HELP, EXPORT.words) if partial else None
    if not pages:
        empty = t.say("There is nothing to export yet.")
        return Reply(headline=empty, buttons=rows([rest]), result={"page": 0, "pages": 0})
    if not 1 <= page <= len(pages):
        raise Complaint(Kind.NOT_FOUND, "The export has pages 1 to {pages}.", pages=len(pages))
    label = t.say("Page {page} of {pages}", page=page + 1, pages=len(pages))
    more = ctx.button(label, EXPORT.words, page + 1) if page < len(pages) else None
    return Reply(copyable=pages[page - 1], buttons=rows([more, rest], 1), result={"page": page, "pages": len(pages)})


def _resume(ctx: ChatContext, args: Args) -> Reply:
    t, table = ctx.t, ctx.table
    table.require_gm(ctx.sender)
    if (part := args.get(PART)) is None:
        raise Complaint(Kind.RULE, "That line comes at the end of an export, and is pasted with it.\nSee `/export`")
    place, count, word = part
    earlier = table.pasted if place > 1 else []
    if len(earlier) != place - 1 or not place <= count <= MAX_PARTS or len(word) > PART_LENGTH:
        raise Complaint(Kind.SYNTAX, "A page of the export is missing.\nPaste every page, in order.")
    table.pasted = [*earlier, word]
    if place < count:
        return Reply(headline=t.say("Now paste the next page."), result={"resumed": False})
    word, table.pasted = "".join(table.pasted), []
    with nullcontext() if ctx.screened else behind_screen([table.state(game) for game in GameId]):
        unpack(table, word)
    fight = ctx.button(t.say("Show the fight"), vocabulary.INIT) if ctx.state.round_number() else None
    return Reply(headline=t.say("The table is as it was."), buttons=rows([fight]), result={"resumed": True})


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
    summary=N_(
        "The table as commands, to paste into any other chat. For the foes made behind the screen, the GM exports there"
    ),
    examples=(N_("/export"),),
    options=(PAGE,),
    alone=True,
)
RESUME = Command(
    words=Words("command", "resume"),
    run=_resume,
    summary=N_("An export's last line: it brings back the fight and all else that is not on a sheet"),
    examples=(N_("/resume"),),
    options=(PART,),
)
FORGET = Command(
    words=vocabulary.FORGET,
    run=_forget,
    summary=N_("Erase everything that I keep about this chat"),
    examples=(N_("/forget"),),
    options=(CONFIRMED,),
    alone=True,
    rewinds=True,
    destructive=True,
    personal=True,
)
