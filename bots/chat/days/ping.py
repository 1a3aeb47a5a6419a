"""`/ping`: each player's own switch for being mentioned."""

from bots.chat.model.reply import Reply
from bots.chat.parse.options import Args, flag
from bots.chat.text.layout import plain, rows
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context

ON = flag(vocabulary.ON, slot="switch")
OFF = flag(vocabulary.OFF, slot="switch")


def _ping(ctx: Context, args: Args) -> Reply:
    t, calls = ctx.t, ctx.table.seat(ctx.player, "").calls
    calls.wanted = OFF not in args and (ON in args or calls.wanted)
    if calls.wanted:
        headline = t.say("{name}: mentions are on", name=ctx.name)
        note = t.say("I mention you when play waits for you and you have sent no command for ten minutes.")
        other = ctx.button(t.say("🔕 Don't mention me"), args.words, vocabulary.OFF)
    else:
        headline = t.say("{name}: mentions are off", name=ctx.name)
        note = t.say("I will not mention you here, even when play waits for you.")
        other = ctx.button(t.say("🔔 Mention me"), args.words, vocabulary.ON)
    return Reply(headline=headline, body=(plain(note),), buttons=rows([other]), result={"ping": calls.wanted})


PING = Command(
    words=Words("command", "ping, pings, mentions"),
    run=_ping,
    summary=N_("Whether I mention you when play waits for you"),
    examples=(N_("/ping off"), N_("/ping on")),
    options=(ON, OFF),
    keywords=Words("keywords", "notify, notification, mention me, tag me, mute, stop pinging, do not disturb"),
)
