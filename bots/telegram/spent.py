"""Which buttons have had their turn. One keyboard can hold several players' buttons, so each is tried on its own."""

import itertools
from collections.abc import Iterable
from dataclasses import replace

import locales
from bots.chat import notices, referee
from bots.chat.model.in_memory import InMemory
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import plain_text
from bots.chat.model.work import WorkNeededError
from bots.chat.text.references import reference_in
from bots.store import campaigns
from bots.store.memory import StoredMemory
from bots.store.sql import Transaction

MAX_TRIALS = 100
"""For one keyboard. The buttons that are not reached stay."""


def is_single_use(command: str) -> bool:
    return any(reference_in(line) is not None for line in command.split("\n"))


def copy_of(address: str, topic: str, transaction: Transaction) -> InMemory:
    """As much of the topic's campaign as a button can depend on."""
    chat = campaigns.peek(transaction, address, topic)
    return InMemory.copy_of(StoredMemory(chat)) if chat else InMemory()


def among(commands: Iterable[str], table: InMemory, tap: Incoming) -> set[str]:
    """Those that the referee calls stale, and that work for nobody at the table."""
    players = notices.readable(table.load()).players
    stale = [notices.stale_button(Incoming(default_language=code), None).headline for code in locales.LANGUAGES]
    trials = itertools.count(1)

    def is_spent(command: str) -> bool:
        called_stale = False
        for player in players:
            if next(trials) > MAX_TRIALS:
                return False
            try:
                reply = referee.answer(replace(tap, text=command, sender=player), InMemory.copy_of(table))
            except WorkNeededError:
                return False
            if reply is None or not reply.failed:
                return False
            called_stale = called_stale or any(text in plain_text(reply) for text in stale)
        return called_stale

    return {command for command in commands if is_single_use(command) and is_spent(command)}
