"""A GM who prepares in private with no screen open most likely means their group, and is asked."""

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.registry import Request
from bots.chat.model.reply import Button
from bots.chat.text.translator import N_
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.campaign import TABLE
from bots.chat.toolkit.sheets.showing import BESTIARY
from bots.chat.toolkit.vocabulary import NOTE, NPC, OFF, SCREEN

DECLINED = 0
"""In place of a group's key, once the screen has been left on purpose."""


def ask_for_which_table(ctx: ChatContext, request: Request) -> None:
    """Each button sends the whole message again, after `/screen` or `/screen off`."""
    t, incoming = ctx.t, ctx.incoming
    prepares = request.words in (NPC, NOTE, TABLE, BESTIARY) and request.rest
    if not (prepares and incoming.private) or ctx.screened or ctx.table.screen_for == DECLINED:
        return
    if incoming.sender and ctx.memory.led_by(incoming.sender):
        ways = ((N_("For the group, behind the screen"), None), (N_("At my own table"), OFF))
        offers = (Button(t.say(label), f"{t.command(SCREEN, off)}\n{incoming.text}") for label, off in ways)
        raise ask(N_("This chat has a table of its own, apart from your group's.\nWhich is that for?"), offers)
