"""Acting brings back a hero who was away."""

from dataclasses import replace
from typing import Any

from bots.chat.days.absence import listed
from bots.chat.dispatch.context import ChatContext
from bots.chat.model.reply import Reply
from bots.chat.text.layout import faint
from bots.chat.toolkit.command import Command


def welcome_back(ctx: ChatContext, command: Command[Any], reply: Reply) -> Reply:
    """That is whoever has just rolled or, with no roll, the player's own hero if it is in the fight."""
    coming = []
    if reply.figures:
        rollers = dict.fromkeys(each.actor for each in reply.figures if each.actor)
        coming = [sheet for name in rollers if (sheet := ctx.state.find(name)) and sheet.away]
    elif command.action and not (command.passive or reply.panel or ctx.is_gm):
        own = ctx.state.active_of(ctx.sender)
        coming = [own] if own and own.away and own.name in ctx.state.fighters() else []
    for each in coming:
        each.away = False
    if not coming:
        return reply
    return replace(reply, body=(*reply.body, faint(ctx.t.say("Back in play: {names}", names=listed(coming)))))
