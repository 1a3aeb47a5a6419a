"""`/seize`: what another carries changes hands by a button, which only one who controls that sheet can use."""

import re

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Reply
from bots.chat.parse import values
from bots.chat.parse.names import quoted
from bots.chat.parse.options import Args, Option
from bots.chat.parse.small_words import LINKS, MEANS
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit import mentions, vocabulary
from bots.chat.toolkit.coinage import without
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.sheets.gift_options import GIVE
from bots.chat.toolkit.sheets.pasted_things import as_name
from engine.errors import Kind

_WHAT = Option(None, values.rest, Term("placeholder in help", "THING from NAME"))


def _seize(ctx: Context, args: Args) -> Reply:
    text, own = args.get(_WHAT, ""), ctx.state.active_of(ctx.sender)
    found = mentions.within(ctx, text)
    link = f"(?:{LINKS.pattern.pattern}|{MEANS.pattern.pattern})"
    thing = (
        as_name(re.sub(f"^{link} |(?:(?<= )|(?<=[^\\x00-\\u0dff])){link}$", "", without(text, found))) if found else ""
    )
    if not (found and thing):
        raise Complaint(Kind.SYNTAX, "Say what is taken, and from whom.")
    takers = [own] if own else ctx.state.present()
    offers = [
        ctx.button(f"{thing} → {each.name}", GIVE, quoted(each.name), f'"{thing}"', vocabulary.AS, quoted(found.name))
        for each in takers
    ]
    raise Complaint(Kind.RULE, "Whoever plays {name} hands it over, with this button.", name=found.name, buttons=offers)


SEIZE = Command(
    words=Words("command", "seize, confiscate"),
    run=_seize,
    summary=N_("Ask for a thing or a weapon that a foe carries"),
    examples=(N_("/seize knife from Wolf"),),
    options=(_WHAT,),
    keywords=Words("keywords", "take his, take her, loot the body"),
    gives_way=True,
)
