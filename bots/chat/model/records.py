"""What the referee needs from storage. Every call happens inside the event's one transaction."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from bots.chat.model.guests import Guests
from engine.parts import Cabinet, Fetched, Key, Parts, Patch
from engine.table import Table

MAX_LOG_ENTRIES = 1000
MAX_UNDO_STEPS = 20
MAX_SECRETS = 100
MAX_GROUPS_LED = 24
MAX_CAMPAIGNS = 20


@dataclass(frozen=True, slots=True, kw_only=True)
class LogEntry:
    """One roll, as `/log` and `/stats` see it."""

    number: int
    player: str
    name: str
    caption: str
    """Who rolled what. It can quote the player's text, so an unsent message blanks it."""
    outcome: str
    thrown: Mapping[int, tuple[int, int]]
    """For each number of sides: how many dice were thrown, and the sum of their faces."""
    message_id: str | None = None
    undone: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class UndoStep:
    """What one message changed, as it was before, and the roll numbers which that message took."""

    way_back: str
    summary: str
    first_number: int
    last_number: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Secret:
    """A roll for two readers: the roller and whoever was GM when it was made. A blind roll has no `roller`."""

    number: int
    roller: str
    gm: str | None
    caption: str
    outcome: str
    message_id: str | None = None


class Memory(Cabinet, Protocol):
    """One campaign's records, locked against other workers. The referee writes only after a message has succeeded."""

    guests: Guests

    @property
    def key(self) -> int:
        """What `other` finds it by."""

    @property
    def ordinal(self) -> int:
        """0 for its chat's first campaign. Any other has a number that no other of that chat ever has."""

    def load(self) -> str | None:
        """The table's head, or None for a new chat."""

    def parts(self) -> dict[Key, str]:
        """All of them."""

    def save(self, head: str, changes: Patch) -> None: ...

    def log(self, entries: Sequence[LogEntry]) -> None: ...

    def entries(self, limit: int) -> list[LogEntry]:
        """The newest rolls, newest first."""

    def push_undo(self, step: UndoStep) -> None:
        """Add a step, keeping the newest `MAX_UNDO_STEPS`."""

    def undo_steps(self, limit: int) -> list[UndoStep]:
        """The newest steps, newest first."""

    def drop_undo(self) -> None:
        """Remove the newest step."""

    def mark_undone(self, first_number: int, last_number: int) -> None:
        """Mark the log entries in this range of numbers."""

    def keep_secret(self, secret: Secret) -> None:
        """Add a secret, keeping this chat's newest `MAX_SECRETS`."""

    def secret(self, number: int) -> Secret | None:
        """This chat's secret with that number."""

    def secrets_of(self, reader: str, limit: int) -> list[Secret]:
        """The newest secrets of any chat whose roller or GM is `reader`, newest first."""

    def seat_gm(self, player: str | None) -> None:
        """Note who is now this group's GM, for `led_by`."""

    def gm(self) -> str | None:
        """Who was last seated. It is known even when the table cannot be read."""

    def led_by(self, player: str) -> dict[int, str | None]:
        """The keys and heads of up to `MAX_GROUPS_LED` other campaigns whose GM is `player`, the last played first."""

    def other(self, key: int) -> "Memory | None":
        """Another chat's campaign, locked too. Only a private chat asks, so two chats never wait for each other."""

    def campaigns(self) -> Sequence["Memory"]:
        """All of this chat's, the oldest first."""

    def at(self, place: str) -> "Memory":
        """The chat's campaign that is played in that topic: its first, unless another has taken the place."""

    def start_campaign(self) -> "Memory":
        """A further one of this chat, which is empty and played nowhere."""

    def take_place(self, place: str) -> None:
        """From now on this campaign is played in that topic."""

    def redact(self, message_id: str) -> None:
        """Blank the captions of the log entries and secrets that this message made."""

    def erase(self) -> None:
        """Delete the table, log, undo steps, secrets and GM seat. The event ids stay, so nothing runs twice.

        Its places go back to the chat's first campaign, which is only emptied.
        """


def table_in(memory: Memory) -> Table:
    """Opening it, and any later reading, may raise `UnreadableTableError`."""
    return Table.open(memory.load(), Parts(Fetched(memory)))
