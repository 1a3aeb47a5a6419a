"""Which errors are misses, and what each is answered with."""

from dataclasses import replace

from bots.chat.dispatch.context import ChatContext
from bots.chat.dispatch.errors import error_reply
from bots.chat.dispatch.lookup.offers import Miss
from bots.chat.dispatch.registry import Request
from bots.chat.model.complaint import Complaint, MisreadError, SlipError, UnknownCommandError
from bots.chat.model.reply import Reply
from bots.chat.parse.questions import MOST_READINGS
from bots.chat.parse.small_words import QUESTIONS
from bots.chat.text.folding import fold
from bots.chat.text.layout import rows
from bots.chat.text.prefixes import first_word
from bots.chat.text.words import key_of
from engine.errors import Kind, Refusal
from locales import LANGUAGES

_WIDEST_PAIR = 20


def is_a_miss(error: Complaint | Refusal, line: str) -> bool:
    """It was not understood, or it was a question that a command took for an order."""
    asks = line.endswith("?") or any(QUESTIONS.within(fold(line)))
    return error.kind in (Kind.SYNTAX, Kind.NOT_FOUND) or (error.kind is Kind.RULE and asks)


def with_offers(
    reply: Reply, error: Complaint | Refusal, ctx: ChatContext, line: str, request: Request | None
) -> Reply:
    """`reply` says what went wrong with `line`, which was taken for `request` if for anything.

    A question that a command puts on purpose keeps its own buttons.
    """
    readings = [button for row in reply.buttons for button in row]
    on_purpose = isinstance(error, Complaint) and error.buttons and not isinstance(error, MisreadError)
    if on_purpose and (request is None or len(readings) >= MOST_READINGS or "\n" in request.line):
        return reply
    known = ctx.registry.by_word(line)
    miss = Miss(ctx, line, known.start if known and known.start >= len(first_word(line)) else 0)
    if on_purpose and request:
        return replace(
            reply, buttons=(*reply.buttons, *rows(each for each in miss.rival(request) if each not in readings))
        )
    if request and _may_be_our_own(request, error, ctx) and miss.leads_somewhere:
        request = None
    if said := _in_plainer_words(miss, line, request):
        reply, request = error_reply(ctx, said, ctx.registry, None), None
    if request is None or ctx.registry.is_foreign(request.words, ctx.playing):
        buttons = miss.buttons()
    else:
        buttons = miss.buttons_beside(request, readings, near=isinstance(error, SlipError))
    return replace(reply, buttons=rows(buttons, 2 if all(len(each.label) <= _WIDEST_PAIR for each in buttons) else 1))


def _may_be_our_own(request: Request, error: Complaint | Refusal, ctx: ChatContext) -> bool:
    """Another game's command, but with words that it cannot read, or not by the word that its help gives it."""
    if not isinstance(error, UnknownCommandError):
        return isinstance(error, MisreadError) and ctx.registry.is_foreign(request.words, ctx.playing)
    typed = key_of(request.line[: request.start])
    return all(key_of(request.words.spellings(language)[0]) != typed for language in LANGUAGES)


def _in_plainer_words(miss: Miss, line: str, request: Request | None) -> Complaint | None:
    if lack := miss.lack:
        return Complaint(Kind.NOT_FOUND, "I don't have “{topic}” yet. This comes nearest:", topic=lack.keywords)
    if request is None and (words := miss.misspelt):
        return Complaint(
            Kind.SYNTAX, "I don't know “{text}”. Did you mean “{word}”?", text=first_word(line), word=words
        )
    if request is None and miss.leads_somewhere:
        return Complaint(Kind.SYNTAX, "I'm not sure about “{text}”. One of these?", text=line)
    return None
