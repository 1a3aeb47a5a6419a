"""How the engine says no. A refusal carries a reason and facts; the words for it belong to the caller."""

from enum import Enum, StrEnum, auto
from typing import ClassVar


class Kind(StrEnum):
    SYNTAX = auto()
    LIMIT = auto()
    RULE = auto()
    NOT_FOUND = auto()
    FORBIDDEN = auto()


class Reason(Enum):
    """The base of each package's list of reasons."""


class Refusal(Exception):
    """A command that cannot be carried out. The table may be half-changed, so the caller must discard it."""

    kind: ClassVar[Kind]

    def __init__(self, reason: Reason, /, **facts: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts


class NotationError(Refusal):
    """The command is incomplete or cannot be read."""

    kind = Kind.SYNTAX


class LimitError(Refusal):
    """Something is too large."""

    kind = Kind.LIMIT


class RuleError(Refusal):
    """The game forbids it."""

    kind = Kind.RULE


class NotFoundError(Refusal):
    """What the command names is not at the table."""

    kind = Kind.NOT_FOUND


class ForbiddenError(Refusal):
    """It is somebody else's to do."""

    kind = Kind.FORBIDDEN


class BoundsReason(Reason):
    PAST_THE_LIMITS = auto()


class UnreadableTableError(Exception):
    """A stored table that must be left as it is."""


class NewerTableError(UnreadableTableError):
    """A later release wrote it."""


class DamagedTableError(UnreadableTableError):
    """No release wrote it like this."""
