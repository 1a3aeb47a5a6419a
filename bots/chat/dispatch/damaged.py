"""Answers a chat whose table cannot be read. Its bytes stay as they are, unless its GM erases them."""

from dataclasses import replace

from bots.chat.dispatch.open_table import OpenTable
from bots.chat.dispatch.registry import Registry
from bots.chat.dispatch.runner import Runner
from bots.chat.dispatch.scenes import translator_at
from bots.chat.model.complaint import Complaint
from bots.chat.model.in_memory import InMemory
from bots.chat.model.incoming import Incoming
from bots.chat.model.records import Memory
from bots.chat.model.reply import Button, Reply
from bots.chat.text.prefixes import unprefixed
from bots.chat.text.references import without_reference
from bots.chat.toolkit.vocabulary import FORGET
from engine.dice.source import SYSTEM_SOURCE
from engine.errors import Kind, NewerTableError, Refusal, UnreadableTableError
from engine.table import Table


def answer(incoming: Incoming, memory: Memory, registry: Registry, error: UnreadableTableError) -> Reply:
    """`/forget` is played at a blank table with the same GM, and nothing of that table is kept."""
    request = registry.find(unprefixed(incoming.text))
    blank = Table(gm=memory.gm(), heard_language=request and request.language)
    if blank.gm is not None:
        blank.seat(blank.gm, "…")
    stand_in = OpenTable(InMemory(blank.dump()), group=False)
    runner = Runner(replace(incoming, text=without_reference(incoming.text)), stand_in, registry, SYSTEM_SOURCE, None)
    t = translator_at(blank, incoming)
    try:
        if isinstance(error, NewerTableError):
            raise Complaint(
                Kind.RULE,
                "A newer version of me saved this table, so I left it alone. Nothing was rolled or changed.\n"
                "Try again in a moment. If it lasts, whoever runs the bot must update it.",
            )
        if request is None or request.words is not FORGET:
            raise Complaint(
                Kind.RULE,
                "This chat's saved table is damaged, so I can't play on it. Nothing was rolled or changed.\n"
                "Whoever runs the bot can restore it from a backup, or you can erase it and start afresh.",
                buttons=[Button(t.say("Erase it"), t.command(FORGET))],
            )
        reply = runner.play()
    except (Refusal, Complaint) as refusal:
        reply = runner.explain(refusal)
    if reply.result.get("erased"):
        memory.erase()
    return replace(
        reply, language=t.language, result={**reply.result, "unreadable": True} if reply.failed else reply.result
    )
