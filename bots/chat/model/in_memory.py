"""A chat's memory that lasts only as long as the object: for trying a message out, and for tests."""

from collections.abc import Sequence
from dataclasses import replace

from bots.chat.model.records import (
    MAX_GROUPS_LED,
    MAX_LOG_ENTRIES,
    MAX_SECRETS,
    MAX_UNDO_STEPS,
    LogEntry,
    Secret,
    UndoStep,
)


class InMemory:
    """`others` are the chats that it can see, as chats in one database see each other."""

    def __init__(self, document: str | None = None, others: Sequence["InMemory"] = ()) -> None:
        self.document = document
        self.others = others
        self._gm: str | None = None
        self.logged: list[LogEntry] = []
        self.steps: list[UndoStep] = []
        self.secrets: list[Secret] = []

    def load(self) -> str | None:
        return self.document

    def save(self, document: str) -> None:
        self.document = document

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
        led = [(key, chat.document) for key, chat in enumerate(self.others, 1) if chat.gm() == player]
        return dict(led[::-1][:MAX_GROUPS_LED])

    def other(self, key: int) -> "InMemory | None":
        return self.others[key - 1] if 0 < key <= len(self.others) else None

    def swap_kept(self) -> str | None:
        """Only a platform can make two chats one."""
        return None

    def redact(self, message_id: str) -> None:
        self.logged = [replace(each, caption="") if each.message_id == message_id else each for each in self.logged]
        self.secrets = [replace(each, caption="") if each.message_id == message_id else each for each in self.secrets]

    def erase(self) -> None:
        self.document = self._gm = None
        self.logged, self.steps, self.secrets = [], [], []
