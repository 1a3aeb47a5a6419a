"""A bound on the steps that reading one message may take, so that no reader's looking ahead can stall other chats."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count

MAX_STEPS = 50_000
_STEPS: ContextVar[Iterator[int] | None] = ContextVar("steps", default=None)


class TangledError(Exception):
    """It is no `Complaint`, so that a reader that tries one reading after another does not go on to the next."""


@contextmanager
def bounded() -> Iterator[None]:
    """What is read inside has the whole allowance, whatever was read around it."""
    token = _STEPS.set(count())
    try:
        yield
    except RecursionError:
        raise TangledError from None
    finally:
        _STEPS.reset(token)


def step() -> None:
    if (steps := _STEPS.get()) and next(steps) > MAX_STEPS:
        raise TangledError
