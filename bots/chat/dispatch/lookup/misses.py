"""Which errors are misses, and what each is answered with."""

from dataclasses import replace

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.errors import error_reply
from bots.chat.dispatch.lookup.offers import Miss
from bots.chat.dispatch.registry import Request
from bots.chat.model.complaint import Complaint, MisreadError, UnknownCommandError
from bots.chat.model.reply import Reply
from bots.chat.text.layout import rows
from bots.chat.text.prefixes import first_word
from engine.errors import Kind, Refusal

_WIDEST_PAIR = 20


def is_a_miss(error: Complaint | Refusal) -> bool:
    """It was not understood. A question that a command puts on purpose has its own buttons already."""
    asked = isinstance(error, Complaint) and error.buttons and not isinstance(error, MisreadError)
    return error.kind in (Kind.SYNTAX, Kind.NOT_FOUND) and not asked


def with_offers(
    reply: Reply, error: Complaint | Refusal, ctx: ChatContext, line: str, request: Request | None
) -> Reply:
    """`reply` says what went wrong with `line`, which was taken for `request` if for anything."""
    known = ctx.registry.by_word(line)
    miss = Miss(ctx, line, known.start if known and known.start >= len(first_word(line)) else 0)
    if said := _in_plainer_words(miss, ctx, line, request):
        reply, request = error_reply(ctx, said, ctx.registry, None), None
    if request is None or isinstance(error, UnknownCommandError):
        buttons = miss.buttons()
    else:
        buttons = miss.buttons_beside(request, [button for row in reply.buttons for button in row])
    return replace(reply, buttons=rows(buttons, 2 if all(len(each.label) <= _WIDEST_PAIR for each in buttons) else 1))


def _in_plainer_words(miss: Miss, ctx: ChatContext, line: str, request: Request | None) -> Complaint | None:
    if lack := miss.lack:
        return Complaint(
            Kind.NOT_FOUND,
            "{game} has “{topic}”, but I don't yet. This comes nearest:",
            game=ctx.game.title,
            topic=lack.keywords,
        )
    if request is None and (words := miss.misspelt):
        return Complaint(
            Kind.SYNTAX, "I don't know “{text}”. Did you mean “{word}”?", text=first_word(line), word=words
        )
    if request is None and miss.leads_somewhere:
        return Complaint(Kind.SYNTAX, "I don't understand “{text}”. One of these?", text=line)
    return None
