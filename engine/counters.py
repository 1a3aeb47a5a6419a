"""Things that are spent and come back: ammunition and Power Points."""

from dataclasses import dataclass, replace
from typing import Self

from engine.bounds import Amount


@dataclass(frozen=True, slots=True)
class Counter:
    """`spare` is what refills draw on; with None there is always more."""

    left: Amount
    full: Amount
    spare: Amount | None = None

    @property
    def refill(self) -> int:
        """How many a full refill would add."""
        room = max(self.full - self.left, 0)
        return room if self.spare is None else min(room, self.spare)

    def less(self, count: int) -> Self:
        """The caller has made sure that there are enough, since each game refuses in its own words."""
        return replace(self, left=self.left - count)

    def refilled(self, most: int | None = None) -> Self:
        count = self.refill if most is None else min(most, self.refill)
        return replace(self, left=self.left + count, spare=None if self.spare is None else self.spare - count)

    def resized(self, full: int) -> Self:
        """With another maximum. What was spent stays spent."""
        return replace(self, left=max(full - (self.full - self.left), 0), full=full)
