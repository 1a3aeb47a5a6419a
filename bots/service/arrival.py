"""What an adapter hands to the service, and what it hears back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import Any, ClassVar

from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Reply
from bots.store.chats import Chat


class Fate(Enum):
    """What becomes of a reply and of its transaction."""

    POST = auto()
    """Commit, with the reply in the outbox."""
    HAND_BACK = auto()
    """Commit without it; the adapter shows it some other way."""
    DISCARD = auto()
    """Roll back, as if the event had never come."""


@dataclass(kw_only=True)
class Arrival:
    """One event of one chat. An adapter overrides the methods where its platform needs more than the usual."""

    platform: str
    chat: str
    """The platform's id of the chat."""
    key: str
    """The same for every delivery of this event, and for no other event of the platform."""
    incoming: Incoming
    route: Mapping[str, Any] = field(default_factory=dict)
    """JSON that comes back to the adapter with the reply, as `Parcel.route`."""
    token: str | None = None
    """A single-use token, on a platform where the bot may speak only with one."""

    for_good: ClassVar[bool] = False
    """The key is never pruned."""

    @property
    def address(self) -> str:
        return address_of(self.platform, self.chat)

    def is_known(self) -> bool:
        """Whether `complete` would ask the platform nothing, admin apart. Saying so saves a bare roll a read."""
        return False

    async def complete(self, *, asks_admin: bool) -> Incoming:
        """`incoming`, with what only the platform can tell, such as a name. Must be quick and must not fail.

        It is called outside the transaction, never for a flood, and for talk only if `is_known`.
        """
        return self.incoming

    def admit(self, chat: Chat) -> bool:
        """Whether to run it at all. Called inside the transaction, on the database's thread."""
        return True

    def conclude(self, chat: Chat, reply: Reply) -> Fate:
        """Called inside the transaction, on the database's thread."""
        return Fate.POST

    def conclude_aside(self, group: Chat, aside: Reply) -> Mapping[str, Any] | None:
        """As `conclude`, for the group behind whose screen it was played. Gives a route if `aside` is to be posted."""
        return None


class Status(StrEnum):
    ANSWERED = auto()
    SILENT = auto()
    REPEATED = auto()
    FLOODED = auto()
    BUG = auto()


@dataclass(frozen=True, slots=True)
class Handled:
    """The event is dealt with, and may be acknowledged."""

    status: Status
    reply: Reply | None = None
    """A reply that did not go into the outbox."""


def address_of(platform: str, chat: str | int) -> str:
    return f"{platform}:{chat}"
