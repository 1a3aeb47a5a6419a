"""Whether a player should be notified that play waits for them. The caller gives the time, in seconds."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, Field

QUIET_SECONDS = 600
"""One who has sent a command since then is at the table, and needs no call."""
REMIND_SECONDS = 3600
MAX_AT_ONCE = 8
"""Of the things that wait for one player, those that count for a call."""
MAX_CALLED = 2 * MAX_AT_ONCE

Moment = Annotated[int, Field(ge=0, le=2**53)]


class Calls(BaseModel):
    """One player's part in being called."""

    wanted: bool = True
    seen_at: Moment = 0
    """When they last sent a command."""
    first_seen_at: Moment = 0
    reminded_at: Moment | None = None
    called: Annotated[list[Annotated[int, Field(ge=0, lt=2**32)]], Field(max_length=MAX_CALLED)] = []
    """A checksum of each of the last things that they knew to be awaited."""

    def see(self, now: float) -> None:
        self.seen_at = max(self.seen_at, int(now))
        self.first_seen_at = self.first_seen_at or int(now)

    def is_due(self, awaited: Sequence[int], now: float) -> bool:
        """They have been quiet for a while, and one of these is new to them."""
        new = any(each not in self.called for each in awaited[:MAX_AT_ONCE])
        return self.wanted and new and now - self.seen_at >= QUIET_SECONDS

    def may_be_reminded(self, now: float) -> bool:
        return self.wanted and (self.reminded_at is None or now - self.reminded_at >= REMIND_SECONDS)

    def tell(self, awaited: Sequence[int]) -> None:
        """They know of these, and are not called for them again."""
        known = awaited[:MAX_AT_ONCE]
        self.called = [*(each for each in self.called if each not in known), *known][-MAX_CALLED:]
