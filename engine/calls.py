"""Whether a player should be notified that play waits for them. The caller gives the time, in seconds."""

from collections.abc import Collection
from typing import Annotated

from pydantic import BaseModel, Field

QUIET_SECONDS = 600
"""One who has sent a command since then is at the table, and needs no call."""
REMIND_SECONDS = 3600
MAX_CALLED = 50

Moment = Annotated[int, Field(ge=0, le=2**53)]


class Calls(BaseModel):
    """One player's part in being called."""

    wanted: bool = True
    seen_at: Moment = 0
    """When they last sent a command."""
    reminded_at: Moment | None = None
    called: Annotated[list[Annotated[int, Field(ge=0, lt=2**32)]], Field(max_length=MAX_CALLED)] = []
    """A checksum of each thing that they were called for and that is still awaited."""

    def see(self, now: float) -> None:
        self.seen_at = max(self.seen_at, int(now))

    def keep(self, awaited: Collection[int]) -> None:
        """Forget the calls that have been answered."""
        self.called = [each for each in self.called if each in awaited]

    def is_due(self, awaited: Collection[int], now: float) -> bool:
        """They have been quiet for a while, and one of these is new to them."""
        new = len(self.called) < MAX_CALLED and any(each not in self.called for each in awaited)
        return self.wanted and new and now - self.seen_at >= QUIET_SECONDS

    def may_be_reminded(self, now: float) -> bool:
        return self.wanted and (self.reminded_at is None or now - self.reminded_at >= REMIND_SECONDS)

    def note_call(self, awaited: Collection[int]) -> None:
        self.called = list(dict.fromkeys(awaited))[:MAX_CALLED]
