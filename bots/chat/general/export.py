"""`/export`, and the `/resume` that ends one."""

import re
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import replace

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.hearing.cutting import MAX_COMMANDS
from bots.chat.general import uploads
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import MAX_REPLY_UNITS, Button, Reply, units
from bots.chat.parse.options import Args, Option
from bots.chat.parse.scanner import Scanner
from bots.chat.text.layout import faint, rows
from bots.chat.text.translator import N_, Term, Translator
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.asking import YES, ask
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.paging import PAGE
from engine.campaign.carrying import EXPORTED_ENTRIES, Carried, carried
from engine.errors import Kind
from engine.packing import Pack, campaign_packs, game_packs
from engine.public_table import public_copy
from engine.screen import behind_screen
from engine.table import GameId, Table

PART_LENGTH = 3000
_PART = re.compile(r"([0-9]{1,2})/([0-9]{1,2}) ([a-z2-7 ]+)")


def _part(scanner: Scanner) -> tuple[int, int, str] | None:
    found = scanner.match(_PART)
    return found and (int(found[1]), int(found[2]), found[3].replace(" ", ""))


PART = Option(None, _part)


def _resume_lines(t: Translator, words: Iterable[str]) -> Iterator[str]:
    for word in words:
        parts = [word[start : start + PART_LENGTH] for start in range(0, len(word), PART_LENGTH)]
        yield from (t.command(RESUME.words, f"{place}/{len(parts)}", part) for place, part in enumerate(parts, 1))


def _seen(ctx: ChatContext) -> ChatContext:
    """At the table as this chat may have it."""
    if ctx.screened:
        return ctx
    if not ctx.incoming.private:
        return replace(ctx, table=public_copy(ctx.table))
    trial = ctx.rehearsal(ctx.dice)
    for state in map(trial.table.state, GameId):
        state.characters, state.backstage = [*state.characters, *state.backstage], []
    return trial


def _own_lines(ctx: ChatContext) -> list[str]:
    """The settings that are not the usual ones, and the sender's saved rolls."""
    t, usual = ctx.t, Table()
    switched = {each: each.get(ctx.table) for each in ctx.registry.switches.values()}
    return [
        *(
            t.command(vocabulary.SET, each.words, vocabulary.ON if on else vocabulary.OFF)
            for each, on in switched.items()
            if on != each.get(usual)
        ),
        *(t.command(vocabulary.SAVE, f'"{name}"', body) for name, body in ctx.shortcuts.items()),
    ]


def _pages(ctx: ChatContext, load: Carried) -> list[str]:
    """Each page names its game first, since the games use the same words. The chat's own game comes last.

    The campaign comes before any sheet, whose figures may rest on its library.
    """
    t, pages = ctx.t, [list[str]()]
    games = sorted(ctx.registry.games.values(), key=lambda game: game is ctx.game)
    sections = [(ctx.game, list(_resume_lines(t, campaign_packs(load))))]
    for game in games:
        sheets = game.export(replace(ctx, game_id=game.id))
        sections.append((game, [*sheets, *_resume_lines(t, game_packs(ctx.table, game.id))]))
    if any(lines for _, lines in sections) or _own_lines(ctx):
        sections.append((ctx.game, _own_lines(ctx) or [""]))
    current = None
    for game, lines in sections:
        heading = t.command(vocabulary.GAME, game.words)
        for line in lines:
            page = [*pages[-1], *(() if game is current else [heading]), *filter(None, [line])]
            if pages[-1] and (len(page) > MAX_COMMANDS or units("\n".join(page)) > MAX_REPLY_UNITS):
                pages.append([heading, *filter(None, [line])])
            else:
                pages[-1] = page
            current = game
    return ["\n".join(page) for page in pages if page]


def _export(ctx: ChatContext, args: Args) -> Reply:
    """A page is nothing but commands, so the whole message can be pasted, and its buttons say what it lacks.

    Any group with a GM is pointed to the screen, so that the pointer itself tells nothing of what is behind it.
    """
    load = carried(ctx.table.campaign, secrets=ctx.incoming.private, latest=EXPORTED_ENTRIES)
    t, pages, page = ctx.t, _pages(_seen(ctx), load), args.get(PAGE, 1)
    partial = ctx.table.gm is not None and not ctx.incoming.private
    lacks = [t.say("Without the GM's secrets")] if partial else []
    lacks += [t.say("Journal: the latest {count} entries", count=EXPORTED_ENTRIES)] if load.left_out else []
    why = [ctx.button(label, vocabulary.HELP, EXPORT.words) for label in lacks]
    if not pages:
        empty = t.say("There is nothing to export yet.")
        return Reply(headline=empty, buttons=rows(why), result={"page": 0, "pages": 0})
    if not 1 <= page <= len(pages):
        raise Complaint(Kind.NOT_FOUND, "The export has pages 1 to {pages}.", pages=len(pages))
    label = t.say("Page {page} of {pages}", page=page + 1, pages=len(pages))
    more = ctx.button(label, EXPORT.words, page + 1) if page < len(pages) else None
    result = {"page": page, "pages": len(pages), **({"left_out": load.left_out} if load.left_out else {})}
    return Reply(copyable=pages[page - 1], buttons=rows([more, *why], 1), result=result)


def _over_a_fight(ctx: ChatContext, args: Args) -> Complaint:
    """The whole message is thrown away, so the button that agrees sends all of it again."""
    t, typed = ctx.t, args.scanner.typed
    agreed = f"{typed[: args.scanner.start].strip()} {t.word(vocabulary.YES)} {typed[args.scanner.start :].strip()}"
    return ask(
        N_(
            "A fight is on, and the export would take its place.\nEnd it and paste again, or let the export replace it."
        ),
        [
            Button(t.say(Term("button", "Yes, do it")), ctx.incoming.text.replace(typed, agreed)),
            ctx.button(t.say("End the fight"), vocabulary.END),
        ],
    )


def _resume(ctx: ChatContext, args: Args) -> Reply:
    t, table = ctx.t, ctx.table
    table.require_gm(ctx.sender)
    if ctx.incoming.file:
        return uploads.upload(ctx, args)
    if (part := args.get(PART)) is None:
        raise Complaint(Kind.RULE, "That line comes at the end of an export, and is pasted with it.\nSee `/export`")
    place, count, word = part
    earlier = table.pasted if place > 1 else []
    if len(earlier) != place - 1 or not place <= count or len(word) > PART_LENGTH:
        raise Complaint(Kind.SYNTAX, "A page of the export is missing.\nPaste every page, in order.")
    table.pasted = [*earlier, word]
    if place < count:
        return Reply(headline=t.say("Now paste the next page."), result={"resumed": False})
    pack, table.pasted = Pack("".join(table.pasted)), []
    if YES not in args and any(table.state(game).round_number() for game in pack.games):
        raise _over_a_fight(ctx, args)
    with nullcontext() if ctx.screened else behind_screen([table.state(game) for game in GameId]):
        pack.unpack(table)
    if not pack.games:
        older = t.say("Older journal entries that an export does not carry: {count}", count=pack.left_out)
        body = (faint(older),) if pack.left_out else ()
        return Reply(headline=t.say("That part of the export is in."), body=body, result={"resumed": True})
    fight = ctx.button(t.say("Show the fight"), vocabulary.INIT) if ctx.state.round_number() else None
    return Reply(headline=t.say("The table is as it was."), buttons=rows([fight]), result={"resumed": True})


EXPORT = Command(
    words=Words("command", "export"),
    keywords=Words("keywords", "backup, back up, download, move to another chat, transfer, save the game"),
    run=_export,
    summary=N_(
        "The table as commands, to paste into any other chat, with the journal's latest 100 entries."
        " For what was made behind the screen, the GM exports there"
    ),
    examples=(N_("/export"),),
    options=(PAGE,),
    alone=True,
)
RESUME = Command(
    words=Words("command", "resume"),
    keywords=Words("keywords", "import, restore, load the game"),
    run=_resume,
    summary=N_("An export's last line: it brings back the fight and all else that is not on a sheet"),
    examples=(N_("/resume"),),
    options=(YES, PART),
    refusals=uploads.REFUSALS,
)
