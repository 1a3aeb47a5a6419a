"""Child processes for slow sums. A job that overruns is killed, which a thread could not be.

They are plain subprocesses: `multiprocessing` would keep two more processes, and 9 MB, for a command that is rare.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from typing import Self

from bots.chat.model.work import WORK_SECONDS, Worked
from bots.service import odds_child

log = logging.getLogger(__name__)

MAX_CHILDREN = 3
"""At work together. A warm pool has one more, waiting."""
START_SECONDS = 30.0
"""For a child to start and import the job's game. That is not the job's time, so a slow machine is only late."""

_Child = subprocess.Popen[bytes]


class JobError(Exception):
    """A job failed with something other than a refusal: a bug. The text names the exception and where it arose."""


class OddsPool:
    """Runs jobs, a few at a time, from any thread, each in a child of its own.

    A `warm` pool has the next child started while it is idle.
    """

    def __init__(self, *, seconds: float = WORK_SECONDS, warm: bool = False) -> None:
        self.seconds = seconds
        self._places = threading.Semaphore(MAX_CHILDREN)
        self._lock = threading.Lock()
        self._warm, self._closed = warm, False
        self._busy: set[_Child] = set()
        self._spare = _start() if warm else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(self, job: Callable[[], object], deadline: float | None = None) -> Worked:
        """The job's value or refusal, or unfinished if time or memory ran out. Raises `JobError` for a bug.

        With a `deadline` on the monotonic clock, waiting for a place counts too; without, the job has `seconds`.
        """
        if not self._places.acquire(timeout=_left(deadline) if deadline else START_SECONDS):
            return Worked(finished=False)
        try:
            answer = self._ask(job, _left(deadline) if deadline else self.seconds)
        finally:
            self._places.release()
        if answer == odds_child.UNFINISHED:
            return Worked(finished=False)
        value, bug = pickle.loads(answer)
        if bug:
            raise JobError(bug)
        return Worked(value)

    def close(self) -> None:
        with self._lock:
            self._closed, spare, self._spare = True, self._spare, None
            for child in self._busy:
                child.kill()
        _dismiss(spare)

    def _ask(self, job: Callable[[], object], seconds: float) -> bytes:
        question = pickle.dumps((job, seconds))
        if (child := self._take()) is None:
            return odds_child.UNFINISHED
        try:
            answer, _ = child.communicate(question, START_SECONDS + seconds)
            return answer if child.returncode == 0 else odds_child.UNFINISHED
        except subprocess.TimeoutExpired:
            return odds_child.UNFINISHED
        finally:
            _dismiss(child)
            with self._lock:
                self._busy.discard(child)
                if self._warm and not (self._spare or self._closed):
                    self._spare = _start()

    def _take(self) -> _Child | None:
        with self._lock:
            child, self._spare = self._spare, None
            if child is None or child.poll() is not None:  # The system can kill one while it waits.
                _dismiss(child)
                child = None if self._closed else _start()
            self._busy.update([child] if child else [])
            return child


def _start() -> _Child | None:
    """In a session of its own, since Ctrl-C reaches the whole terminal and is ours to handle."""
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-m", odds_child.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
        )
    except OSError:
        log.exception("No process could be started for odds")
        return None


def _dismiss(child: _Child | None) -> None:
    if child:
        with child:
            child.kill()


def _left(deadline: float) -> float:
    return max(deadline - time.monotonic(), 0)
