"""Slow sums, such as odds, which must not run inside a transaction or the server's own process."""

from collections.abc import Callable
from dataclasses import dataclass

WORK_SECONDS = 1.4
"""What a job may take, leaving room to answer within two seconds."""


class WorkNeededError(Exception):
    """The referee wrote nothing and wants `job`, which can be pickled, run elsewhere. Then ask again with `Worked`."""

    def __init__(self, job: Callable[[], object]) -> None:
        super().__init__()
        self.job = job


@dataclass(frozen=True, slots=True)
class Worked:
    """What became of a job: its value, the `Refusal` that it raised, or nothing when time or memory ran out."""

    value: object = None
    finished: bool = True
