"""Which buttons have had their turn. One keyboard can hold several players' buttons, so each is tried on its own."""

import re
from collections.abc import Iterable

import locales
from bots.chat import notices, referee
from bots.chat.model.in_memory import InMemory
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import plain_text
from engine.formats import UnreadableTableError
from engine.table import Table

MAX_TRIALS = 200
"""For one keyboard. The buttons that are not reached stay."""

_SINGLE_USE = re.compile(r" \^[0-9]+$", re.MULTILINE)


def is_single_use(command: str) -> bool:
    return _SINGLE_USE.search(command) is not None


def among(commands: Iterable[str], document: str | None, *, private: bool) -> set[str]:
    """Those that the referee calls stale, and that work for nobody at the table. They are tried on a copy of it."""
    try:
        players = list(Table.load(document).players)
    except UnreadableTableError:
        return set()
    stale = [notices.stale_button(Incoming(default_language=code), None).headline for code in locales.LANGUAGES]

    def is_spent(command: str) -> bool:
        called_stale = False
        for player in players:
            reply = referee.answer(Incoming(text=command, sender=player, private=private), InMemory(document))
            if reply is None or not reply.failed:
                return False
            called_stale = called_stale or any(text in plain_text(reply) for text in stale)
        return called_stale

    candidates = list(filter(is_single_use, commands))[: MAX_TRIALS // max(len(players), 1)]
    return set(filter(is_spent, candidates))
