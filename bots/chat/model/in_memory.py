"""A chat's memory that lasts only as long as the object: for trying a message out, and for tests."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Self

from bots.chat.model.guests import Guests, NoGuests
from bots.chat.model.records import (
    MAX_GROUPS_LED,
    MAX_LOG_ENTRIES,
    MAX_SECRETS,
    MAX_UNDO_STEPS,
    LogEntry,
    Memory,
    Secret,
    UndoStep,
    table_in,
)
from engine.parts import Key, Patch


class InMemory:
    """`others` are the campaigns that it can see, as those in one database see each other."""

    def __init__(self, document: str | None = None, others: list["InMemory"] | None = None) -> None:
        self._head, self._saved = document, False
        self._parts: dict[Key, str] = {}
        self.others = [] if others is None else others
        self._first = 0
        """The key of its chat's first campaign, if this is another."""
        self._places: frozenset[str] = frozenset()
        self.guests: Guests = NoGuests()
        self._gm: str | None = None
        self.logged: list[LogEntry] = []
        self.steps: list[UndoStep] = []
        self.secrets: list[Secret] = []

    @classmethod
    def copy_of(cls, memory: Memory) -> Self:
        """As much of a chat as a command can depend on."""
        copy = cls(memory.load())
        copy._parts, copy.steps = memory.parts(), memory.undo_steps(MAX_UNDO_STEPS)[::-1]
        return copy

    @property
    def document(self) -> str | None:
        """The whole table."""
        return table_in(self).dump() if self._saved or self._parts else self._head

    @document.setter
    def document(self, document: str | None) -> None:
        self._head, self._parts, self._saved = document, {}, False

    def load(self) -> str | None:
        return self._head

    def part(self, folder: str, name: str) -> str | None:
        return self._parts.get((folder, name))

    def folder(self, folder: str) -> dict[str, str]:
        return {name: text for (where, name), text in self._parts.items() if where == folder}

    def names(self, folder: str) -> Collection[str]:
        return self.folder(folder).keys()

    def parts(self) -> dict[Key, str]:
        return dict(self._parts)

    def save(self, head: str, changes: Patch) -> None:
        self._head, self._saved = head, True
        self._parts = {key: text for key, text in {**self._parts, **changes}.items() if text is not None}

    def log(self, entries: Sequence[LogEntry]) -> None:
        self.logged = [*self.logged, *entries][-MAX_LOG_ENTRIES:]

    def entries(self, limit: int) -> list[LogEntry]:
        return self.logged[::-1][:limit]

    def push_undo(self, step: UndoStep) -> None:
        self.steps = [*self.steps, step][-MAX_UNDO_STEPS:]

    def undo_steps(self, limit: int) -> list[UndoStep]:
        return self.steps[::-1][:limit]

    def drop_undo(self) -> None:
        self.steps = self.steps[:-1]

    def mark_undone(self, first_number: int, last_number: int) -> None:
        numbers = range(first_number, last_number + 1)
        self.logged = [replace(entry, undone=True) if entry.number in numbers else entry for entry in self.logged]

    def keep_secret(self, secret: Secret) -> None:
        self.secrets = [*self.secrets, secret][-MAX_SECRETS:]

    def secret(self, number: int) -> Secret | None:
        return next((secret for secret in self.secrets if secret.number == number), None)

    def secrets_of(self, reader: str, limit: int) -> list[Secret]:
        everyone = [secret for chat in dict.fromkeys([*self.others, self]) for secret in chat.secrets]
        return [secret for secret in reversed(everyone) if reader in (secret.roller, secret.gm)][:limit]

    def seat_gm(self, player: str | None) -> None:
        self._gm = player

    def gm(self) -> str | None:
        return self._gm

    def led_by(self, player: str) -> dict[int, str | None]:
        led = [(key, chat.load()) for key, chat in enumerate(self.others, 1) if chat.gm() == player]
        return dict(led[::-1][:MAX_GROUPS_LED])

    def other(self, key: int) -> "InMemory | None":
        return self.others[key - 1] if 0 < key <= len(self.others) else None

    @property
    def key(self) -> int:
        return next((key for key, each in enumerate(self.others, 1) if each is self), 0)

    @property
    def ordinal(self) -> int:
        return self.key if self._first else 0

    def campaigns(self) -> list["InMemory"]:
        first = self.others[self._first - 1] if self._first else self
        return [first, *(each for each in self.others if each._first == first.key)] if self.key else [self]

    def at(self, place: str) -> "InMemory":
        every = self.campaigns()
        return next((each for each in every if place in each._places), every[0])

    def start_campaign(self) -> "InMemory":
        self.others += [] if self.key else [self]
        self.others.append(new := InMemory(others=self.others))
        new._first = self._first or self.key
        return new

    def take_place(self, place: str) -> None:
        for each in self.campaigns():
            each._places = each._places | {place} if each is self else each._places - {place}

    def redact(self, message_id: str) -> None:
        self.logged = [replace(each, caption="") if each.message_id == message_id else each for each in self.logged]
        self.secrets = [replace(each, caption="") if each.message_id == message_id else each for each in self.secrets]

    def erase(self) -> None:
        self.document = self._gm = None
        self._first, self._places = 0, frozenset()
        self.logged, self.steps, self.secrets = [], [], []
