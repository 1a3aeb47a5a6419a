"""A chat's memory that lasts only as long as the object: for trying a message out, and for tests."""

from collections.abc import Sequence
from dataclasses import replace

from bots.chat.model.records import MAX_LOG_ENTRIES, MAX_SECRETS, MAX_UNDO_STEPS, LogEntry, Secret, UndoStep


class InMemory:
    """`others` are the chats that it can see, as chats in one database see each other."""

    def __init__(self, document: str | None = None, others: Sequence["InMemory"] = ()) -> None:
        self.document = document
        self.others = others
        self.gm: str | None = None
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

    def pop_undo(self) -> UndoStep | None:
        if not self.steps:
            return None
        step = self.steps.pop()
        numbers = range(step.first_number, step.last_number + 1)
        self.logged = [replace(entry, undone=True) if entry.number in numbers else entry for entry in self.logged]
        return step

    def keep_secret(self, secret: Secret) -> None:
        self.secrets = [*self.secrets, secret][-MAX_SECRETS:]

    def secret(self, number: int) -> Secret | None:
        return next((secret for secret in self.secrets if secret.number == number), None)

    def secrets_of(self, reader: str, limit: int) -> list[Secret]:
        everyone = [secret for chat in dict.fromkeys([*self.others, self]) for secret in chat.secrets]
        return [secret for secret in reversed(everyone) if reader in (secret.roller, secret.gm)][:limit]

    def seat_gm(self, player: str | None) -> None:
        self.gm = player

    def led_by(self, player: str) -> "InMemory | None":
        return next((chat for chat in reversed(self.others) if chat.gm == player), None)

    def redact(self, message_id: str) -> None:
        self.logged = [replace(each, caption="") if each.message_id == message_id else each for each in self.logged]
        self.secrets = [replace(each, caption="") if each.message_id == message_id else each for each in self.secrets]

    def erase(self) -> None:
        self.document = self.gm = None
        self.logged, self.steps, self.secrets = [], [], []
