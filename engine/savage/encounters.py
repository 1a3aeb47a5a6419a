"""What is stored of a Quick Encounter or a Social Conflict (S43): a task that needs no action cards."""

from collections.abc import Collection
from enum import StrEnum, auto
from typing import Annotated, Self

from pydantic import Field

from engine.bounds import Few, Name, Serial
from engine.savage.reasons import MAX_NUMBER
from engine.savage.rounds import Task, TaskState

SOCIAL_ROUNDS = 3


class Sway(StrEnum):
    """How a Social Conflict ends."""

    REFUSED = auto()
    LEAST_HELP = auto()
    WILLING = auto()
    EAGER = auto()


_LEAST_TOKENS = {Sway.EAGER: 6, Sway.WILLING: 4, Sway.LEAST_HELP: 1, Sway.REFUSED: 0}


class Encounter(Task):
    """With a `defender` it is a Social Conflict of `last_round` rolls. Otherwise each hero in `order` rolls once."""

    number: Serial = 0
    """Taken when it began, and so unlike any other's."""
    order: Few[Name] = Field(default_factory=list)
    """Those who have yet to roll."""
    defender: Name | None = None
    rolls: Annotated[int, Field(ge=0, le=MAX_NUMBER)] = 0
    modifier: Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)] = 0
    dangerous: bool = False

    @property
    def state(self) -> TaskState:
        if self.rolls < self.last_round if self.defender else self.order:
            return TaskState.ON
        return TaskState.WON if self.tokens >= self.wanted else TaskState.LOST

    @property
    def sway(self) -> Sway:
        return next(sway for sway, least in _LEAST_TOKENS.items() if self.tokens >= least)

    def without(self, gone: Collection[str]) -> Self | None:
        """After these characters are deleted. The group needs no token for one who never rolled."""
        if self.defender in gone:
            return None
        order = [name for name in self.order if name not in gone]
        return self.model_copy(update={"order": order, "wanted": max(self.wanted - len(self.order) + len(order), 1)})
