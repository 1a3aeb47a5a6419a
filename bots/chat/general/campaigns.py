"""`/campaign`: several campaigns in one group, each in a topic of its own or one after another."""

from collections.abc import Sequence

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.open_table import OpenTable
from bots.chat.general.campaign_names import Listed, listed, named, shown
from bots.chat.model.complaint import Complaint
from bots.chat.model.records import MAX_CAMPAIGNS, Memory
from bots.chat.model.reply import Button, Line, Reply
from bots.chat.parse import values
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option, flag
from bots.chat.text.layout import dotted, faint, plain, rows, strong
from bots.chat.text.politeness import without_tail
from bots.chat.text.translator import N_, Translator, translator
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.actors import SOME_NAME
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.command import Command
from engine.bounds import MAX_NAME
from engine.errors import Kind, LimitError
from engine.roster import RosterReason
from engine.table import Table

WORDS = Words("command", "campaign, campaigns")
NEW_CAMPAIGN = Words("command", "new campaign")
_RENAME_CAMPAIGN = Words("command", "rename campaign, ~rename the campaign")
_NEW = Words("campaign option", "new, start, create")
_RENAME = Words("campaign option", "rename")
NEW, RENAME = flag(_NEW), flag(_RENAME)
NAME = Option(None, values.rest, SOME_NAME, fallback=True)


def _campaign(ctx: ChatContext, args: Args) -> Reply:
    if ctx.incoming.private:
        raise Complaint(Kind.RULE, "Campaigns belong to a group.\nHere you choose among those that you run: `/screen`")
    every, name = listed(ctx.memory.campaigns()), without_tail(args.get(NAME, "")).strip(' "«»“”')
    here = next(each for each in every if each.memory.key == ctx.memory.key)
    if NEW in args or args.words is NEW_CAMPAIGN:
        return _start(ctx, every, _free(ctx, every, name))
    if RENAME in args or args.words is _RENAME_CAMPAIGN:
        ctx.table.require_gm(ctx.sender)
        ctx.table.name = _free(ctx, [each for each in every if each is not here], name)
        return Reply(headline=ctx.t.say("This campaign is now {name}", name=name), result={"campaign": name})
    if not name:
        return _list(ctx.t, every, here)
    if len(found := named(every, name)) == 1:
        return _list(ctx.t, every, here) if found[0] is here else _move(ctx, found[0])
    start = (
        ctx.button(ctx.t.say("New: {name}", name=name), WORDS, _NEW, quoted(name)) if len(name) <= MAX_NAME else None
    )
    others = (_button(ctx.t, each) for each in (found or every) if each is not here)
    raise ask(N_("Which campaign is “{text}”?"), [*list(others)[:3], start], text=name)


def _free(ctx: ChatContext, others: Sequence[Listed], name: str) -> str:
    if not name:
        raise Complaint(Kind.SYNTAX, "Give the campaign a name.\nLike this: `/campaign new Pirates`")
    if len(name) > MAX_NAME:
        raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
    if taken := named(others, name, exactly=True):
        raise Complaint(
            Kind.RULE, "There is a campaign {name} here already.", name=name, buttons=[_button(ctx.t, taken[0])]
        )
    return name


def _require_right_to_move(ctx: ChatContext, to: Table | None) -> None:
    """A place where a GM's campaign has been played is that GM's, or an admin's, to give to another."""
    table, incoming, sender = ctx.table, ctx.incoming, ctx.player
    unguarded = table.gm in (None, sender, incoming.absent) or incoming.topic not in table.places
    comes_back = to is not None and to.gm == sender and incoming.topic in to.places
    if not (unguarded or comes_back or incoming.admin):
        raise Complaint(
            Kind.FORBIDDEN,
            "{gm} runs the campaign that is played here.\nOnly they or an admin can put another in its place.",
            gm=table.name_of(table.gm),
        )


def _start(ctx: ChatContext, every: Sequence[Listed], name: str) -> Reply:
    t, table = ctx.t, ctx.table
    _require_right_to_move(ctx, None)
    if len(every) >= MAX_CAMPAIGNS:
        raise Complaint(
            Kind.LIMIT, "A chat holds up to {limit} campaigns.\nErase one with `/forget`.", limit=MAX_CAMPAIGNS
        )
    place = OpenTable(ctx.memory.start_campaign(), group=True)
    new = place.table
    new.name, new.game, new.language, new.heard_language = name, table.game, table.language, table.heard_language
    _enter(ctx, place)
    back = next(each for each in every if each.memory.key == ctx.memory.key)
    seat = ctx.button(t.say("I am the GM"), vocabulary.GM)
    return Reply(
        headline=t.say("A new campaign: {name}", name=name),
        body=(plain(t.say("It has its own GM, sheets and journal. {name} is kept as it was.", name=shown(t, back))),),
        buttons=rows([seat, ctx.button(t.say("Choose the game"), vocabulary.GAME), _button(t, back)]),
        result={"campaign": name},
    )


def _move(ctx: ChatContext, to: Listed) -> Reply:
    _require_right_to_move(ctx, to.table)
    if to.readable:
        _enter(ctx, OpenTable(to.memory, group=True))
    else:
        to.memory.take_place(ctx.incoming.topic)
    t = translator(to.table.language or ctx.t.language)
    return Reply(
        headline=t.say("Now playing here: {name}", name=shown(t, to)),
        body=(faint(about),) if (about := _about(t, to)) else (),
        buttons=rows([Button(t.say("Who is there"), t.command(vocabulary.STATUS))]),
        result={"campaign": to.name},
    )


def _enter(ctx: ChatContext, place: OpenTable) -> None:
    """Its numbers go on from those of the campaign that it follows, so that no button of one works in the other."""
    table = place.table
    table.last_number, table.title = max(table.last_number, ctx.table.last_number), ctx.table.title
    table.seat(ctx.player, ctx.name)
    place.commit()
    place.memory.take_place(ctx.incoming.topic)


def _button(t: Translator, campaign: Listed) -> Button:
    return Button(f"→ {shown(t, campaign)}", t.command(WORDS, quoted(shown(t, campaign))))


def _about(t: Translator, campaign: Listed) -> str:
    gm = campaign.table.name_of(campaign.table.gm)
    return dotted(t.say("GM: {name}", name=gm) if gm else "", ", ".join(campaign.heroes()))


def _rows(t: Translator, every: Sequence[Listed], here: Listed) -> list[Line]:
    def row(each: Listed) -> Line:
        name = strong(f"▶ {shown(t, each)}") if each is here else plain(shown(t, each))
        return (*name, *faint(f" · {about}")) if (about := _about(t, each)) else name

    return [*map(row, every)]


def _list(t: Translator, every: Sequence[Listed], here: Listed) -> Reply:
    return Reply(
        headline=t.say("This chat's campaigns"),
        body=(*_rows(t, every, here), t.line("Start another here: `/campaign new Pirates`")),
        buttons=rows(_button(t, each) for each in every if each is not here),
        result={"campaign": here.name, "campaigns": [each.name for each in every]},
    )


def both_kept(t: Translator, memory: Memory) -> Reply:
    """What a group is told when it was played in both before and after it became a supergroup."""
    every = listed(memory.campaigns())
    here = next(each for each in every if each.memory.key == memory.key)
    return Reply(
        headline=t.say("This group had two tables, and I kept both"),
        body=(
            plain(t.say("It became a supergroup, and play went on here before I learned of that.")),
            *_rows(t, every, here),
        ),
        buttons=rows(_button(t, each) for each in every if each is not here),
        language=t.language,
    )


CAMPAIGN = Command(
    words=WORDS,
    also=(NEW_CAMPAIGN, _RENAME_CAMPAIGN),
    keywords=Words(
        "keywords", "another game in this group, second table, separate game, switch campaign, one-shot, topic"
    ),
    run=_campaign,
    summary=N_("List this chat's campaigns, start another here, or go back to one"),
    examples=(N_("/campaign"), N_("/campaign new Pirates"), N_("/campaign rename Westward")),
    options=(NEW, RENAME, NAME),
    alone=True,
    rewinds=True,
    personal=True,
)
