"""What the server and the sender need from a platform."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from bots.chat.model.reply import Reply
from bots.store.chats import Chat, Note
from bots.store.outbox import Claim, Parcel
from bots.store.upkeep import Chore


class TryLaterError(Exception):
    """A 429, a 5xx, a timeout or a rejected credential: the same replies will be offered again."""

    def __init__(self, seconds: float | None = None) -> None:
        super().__init__()
        self.seconds = seconds
        """As long as the platform asked for, if it did."""


class SpentTokenError(Exception):
    """The reply token has expired or been used. The replies wait for the chat's next one."""


class RefusedError(Exception):
    """The platform will never take this message. It is tried once as plain text, and then dropped."""


class GoneError(Exception):
    """The bot was removed or blocked, so the message is dropped."""


@dataclass(frozen=True, slots=True)
class Pace:
    """How fast one chat may be sent to: `gap` seconds apart, and after a `burst` one in each `interval`."""

    gap: float = 0.0
    interval: float = 0.0
    burst: int = 1

    def after_sending(self, rested_at: float, now: float) -> tuple[float, float]:
        """When the next message may go, and when the chat will have its whole burst back."""
        rested_at = max(rested_at, now) + self.interval
        return max(now + self.gap, rested_at - (self.burst - 1) * self.interval), rested_at

    def spare_at(self, not_before: float, rested_at: float, rank: int) -> float:
        """When a chore may go: after a lull, and leaving results half of the burst, or above rank 0 nearly all."""
        may_be_used = 1 if rank else self.burst // 2 - 1
        return max(not_before + self.gap, rested_at - max(may_be_used, 0) * self.interval)


class Carrier(Protocol):
    """Takes replies to a platform. Calls for one chat never overlap."""

    def pace(self, chat: str) -> Pace: ...

    def tell(self, chat: Chat, reply: Reply) -> Claim:
        """Post what answers no message, where its campaign is played. A reply may hold nothing but a tracker.

        Called inside the transaction that has locked the chat. Hand the claim to the sender after the commit.
        """

    def fit(self, parcels: Sequence[Parcel]) -> int:
        """How many of these, from the first, one call can carry: at least one. Asked only about two or more.

        Where there are tokens, the last parcel is the one whose token is used, and those before it are `waiting`.
        """

    async def send(
        self, chat: str, parcels: Sequence[Parcel], token: str | None, *, plain: bool
    ) -> Sequence[Note | Chore]:
        """Send them all in one call, or raise one of this module's errors. Returns what to store for the chat.

        With `plain`, send bare text and no buttons. Any other exception counts as a refusal, and is logged as a bug.
        """


class Keeper(Protocol):
    """Does a platform's chores. They share each chat's pace with its replies."""

    def pace(self, chat: str) -> Pace: ...

    async def do(self, chat: str, chore: Chore) -> Sequence[Note | Chore]:
        """Raises one of this module's errors, or returns what to store for the chat. It may be asked twice."""


class Adapter(Protocol):
    """A platform, as the server sees it. It is made inside the running loop, from the settings and the service."""

    platform: str
    """The start of its chats' addresses, and its webhook's route."""

    @property
    def carrier(self) -> Carrier: ...

    async def start(self) -> None:
        """Check the credentials and begin. Raises `StartupError` if they are rejected, but not for an outage."""

    async def settle(self) -> None:
        """Begin what no chat waits for, such as the menus."""

    async def receive(self, headers: Mapping[str, str], body: bytes) -> int:
        """Handle one webhook request and give its HTTP status. Header names are in lower case.

        An `UnavailableError` from the service is left to the server, which answers 503.
        """

    async def stop(self) -> None:
        """Take no more events. The carrier must go on working."""

    async def close(self) -> None:
        """Let go of connections. Also called when `start` has failed or never ran."""
