"""`/page`: the way to the table's web page. A link in a group would be everyone's, so none is ever given there."""

from contextlib import suppress

from bots.chat.dispatch.context import ChatContext
from bots.chat.general.screen import title_of
from bots.chat.model.complaint import Complaint
from bots.chat.model.guests import LINK_MINUTES
from bots.chat.model.reply import Button, Reply
from bots.chat.parse.options import Args, flag
from bots.chat.text.layout import faint, plain, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from engine.errors import Kind, UnreadableTableError
from engine.table import GameId, Table

ENTRANCE = "/page/enter/"
_OFF = flag(vocabulary.OFF)


def _origin(ctx: ChatContext) -> str:
    if ctx.incoming.page is None:
        raise Complaint(Kind.RULE, "Whoever runs this bot has turned its page off.")
    if not (origin := ctx.incoming.page()):
        raise Complaint(
            Kind.RULE, "The page needs a public address.\nWhoever runs this bot can set PUBLIC_URL, or use the tunnel."
        )
    return origin.rstrip("/")


def _campaigns(ctx: ChatContext) -> dict[int, str]:
    """One who plays alone, in this private chat, has a page too."""
    if any(ctx.table.state(game).characters for game in GameId):
        ctx.memory.guests.admit(ctx.player)
    titles = {}
    for key, head in ctx.memory.guests.campaigns_of(ctx.player).items():
        with suppress(UnreadableTableError):
            titles[key] = title_of(ctx.t, Table.load(head))
    return titles


def _link(ctx: ChatContext, args: Args, origin: str) -> Reply:
    t, campaigns = ctx.t, _campaigns(ctx)
    if not campaigns:
        raise Complaint(Kind.NOT_FOUND, "I know of no group where you play.\nSend `/page` in your group first.")
    if args.reference not in (None, *campaigns):
        raise Complaint(Kind.FORBIDDEN, "You no longer play there.")
    key = args.reference or next(iter(campaigns))
    url = origin + ENTRANCE + ctx.memory.guests.invite(key, ctx.player, t.language)
    others = [ctx.button(title, args.words, reference=other) for other, title in campaigns.items() if other != key]
    warning = t.say("The link works once, for {minutes} minutes. Whoever opens it is you.", minutes=LINK_MINUTES)
    return Reply(
        headline=t.say("Your page: {campaign}", campaign=campaigns[key]),
        body=(plain(warning), *([faint(t.say("For another campaign, tap its name."))] if others else [])),
        buttons=(*rows([Button(t.say("Open the page"), "", url=url)]), *rows(others)),
        result={"url": url, "campaign": campaigns[key]},
    )


def _page(ctx: ChatContext, args: Args) -> Reply:
    t = ctx.t
    if _OFF in args:
        ctx.memory.guests.end_visits(ctx.player)
        return Reply(caption=ctx.name, headline=t.say("Your page is closed on every device."), result={"url": None})
    origin = _origin(ctx)
    if ctx.incoming.private:
        return _link(ctx, args, origin)
    ctx.memory.guests.admit(ctx.player)
    return Reply(
        headline=t.say("The table's page"),
        body=(plain(t.say("Your sheet as a form, the fight and the journal. I give each their own link in private.")),),
        buttons=rows([Button(t.say("Get my link"), t.command(args.words), private=True)]),
        result={"url": None},
    )


PAGE = Command(
    words=Words("command", "page, ~web, ~website, ~web page"),
    run=_page,
    summary=N_("The table in a browser: your sheet as a form, the fight and the journal"),
    examples=(N_("/page"), N_("/page off")),
    options=(_OFF,),
    keywords=Words("keywords", "website, web, browser, site, link, dashboard, print, download, upload"),
    menu=True,
    alone=True,
    personal=True,
)
