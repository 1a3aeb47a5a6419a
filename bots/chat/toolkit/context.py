"""What playing works with: the scene, whose table it may change, and the dice."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar, cast

from bots.chat.model.work import Worked, WorkNeededError
from bots.chat.toolkit.scene import Scene
from engine.dice import Dice
from engine.dice.limits import DiceReason
from engine.errors import LimitError, Refusal

T = TypeVar("T")


@dataclass(frozen=True, slots=True, kw_only=True)
class Context(Scene):
    dice: Dice
    worked: Worked | None = None

    def compute(self, job: Callable[[], T]) -> T:
        """The value of a slow job, worked out in another process under a deadline; once a message.

        The job must pickle: use `functools.partial` of an engine function. The handler is run a second time.
        """
        if self.worked is None:
            raise WorkNeededError(job)
        if not self.worked.finished:
            raise LimitError(DiceReason.TOO_HARD)
        if isinstance(self.worked.value, Refusal):
            raise self.worked.value
        return cast("T", self.worked.value)
