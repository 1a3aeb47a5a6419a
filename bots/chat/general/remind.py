"""`/remind`."""

from bots.chat.days import calls
from bots.chat.days.players import PLAYER, player_named
from bots.chat.dispatch.aftermath import reaches_the_group
from bots.chat.dispatch.context import ChatContext
from bots.chat.model.reply import Reply
from bots.chat.parse.options import Args, flag
from bots.chat.text.layout import faint, plain, rows, strong
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command


def _remind(ctx: ChatContext, args: Args) -> Reply:
    t, table, only = ctx.t, ctx.table, player_named(ctx, args)
    awaited = calls.in_the_open(ctx, ctx.game.awaited(ctx.projected()))
    if not awaited:
        status = ctx.button(t.say("At the table"), vocabulary.STATUS)
        return Reply(headline=t.say("Nobody is awaited"), buttons=rows([status]), result={"awaited": []})
    whats = calls.by_name(awaited)
    answerers = {name: calls.answerer(ctx, name) for name in whats}
    due = [each for each in awaited if only in (None, answerers[each.name])]
    if only and not due:
        everyone = ctx.button(t.say("Waiting for"), REMIND.words)
        headline = t.say("I am not waiting for {name}", name=table.name_of(only))
        return Reply(headline=headline, buttons=rows([everyone]), result={"awaited": list(whats)})
    mentions = calls.remind(ctx, due) if reaches_the_group(ctx.incoming, screened=ctx.screened) else ()
    said = {each.player for each in mentions if len(each.why) < calls.MAX_WHY and not ctx.screened}
    body = [(*strong(name), *plain(f": {what}")) for name, what in whats.items() if answerers[name] not in said]
    players = {answerers[each.name] for each in due} - {ctx.sender, *(each.player for each in mentions)}
    if any(table.players[each].calls.wanted for each in players if each in table.players) and not ctx.incoming.private:
        body.append(faint(t.say("I remind each player at most once an hour.")))
    return Reply(
        headline=t.say("Waiting for"),
        body=tuple(body),
        mentions=mentions,
        buttons=calls.buttons(awaited),
        result={"awaited": list(whats)},
    )


REMIND = Command(
    words=Words("command", "remind, nudge, waiting"),
    run=_remind,
    summary=N_("Say who is awaited and for what, and mention them"),
    examples=(N_("/remind"),),
    options=(flag(Words("word for those who are awaited", "everyone, whoever is up")), PLAYER),
    keywords=Words(
        "keywords", "reminder, waiting for, who is next, wake up, poke, call the players, hurry up, stuck, play by post"
    ),
    alone=True,
)
