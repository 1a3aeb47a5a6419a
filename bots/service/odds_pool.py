"""Child processes for slow sums. A job that overruns is killed, which a thread could not be."""

import logging
import multiprocessing
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import resource_tracker
from typing import Any, Self

from bots.chat.model.work import WORK_SECONDS, Worked
from bots.service import odds_child

log = logging.getLogger(__name__)

MAX_CHILDREN = 3
"""At work together. A warm pool has one more, waiting."""
START_SECONDS = 30.0
"""How long the console waits for a child to start. The server's deadline covers the wait too."""
START_METHOD = "forkserver" if "forkserver" in multiprocessing.get_all_start_methods() else "spawn"
"""A fork server imports the dice once for all its children. A plain fork would copy the server's threads' locks."""


class JobError(Exception):
    """A job failed with something other than a refusal: a bug. The text names the exception and where it arose."""


class _Child:
    """Making one blocks until it is ready for its job."""

    def __init__(self, context: Any) -> None:
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=odds_child.main, args=(theirs,), daemon=True)
        with theirs:
            self._process.start()
        with suppress(EOFError, OSError):
            if self._pipe.poll(START_SECONDS):
                self._pipe.recv()

    @property
    def waiting(self) -> bool:
        """Until it has a job it says nothing, so anything to read is its death."""
        with suppress(OSError):
            return not self._pipe.poll()
        return False

    def ask(self, job: Callable[[], object], seconds: float) -> bytes:
        """Its seconds start once the child has imported the job's game, so a slow machine is late and not refused."""
        with suppress(EOFError, OSError):
            self._pipe.send((job, seconds))
            if self._pipe.poll(START_SECONDS) and self._pipe.recv() is None and self._pipe.poll(seconds):
                return bytes(self._pipe.recv_bytes())
        return odds_child.UNFINISHED

    def kill(self) -> None:
        self._process.kill()

    def dismiss(self) -> None:
        self.kill()
        self._pipe.close()


class OddsPool:
    """Runs jobs, a few at a time, from any thread, each in a child of its own.

    A `warm` pool always has the next child started, since a spawned one is slow to start.
    """

    def __init__(self, *, seconds: float = WORK_SECONDS, warm: bool = False, method: str = START_METHOD) -> None:
        self.seconds = seconds
        self._context = multiprocessing.get_context(method)
        self._context.set_forkserver_preload([odds_child.__name__, *odds_child.PRELOADED])
        self._starter = ThreadPoolExecutor(MAX_CHILDREN, thread_name_prefix="odds", initializer=_shield_from_ctrl_c)
        self._places = threading.Semaphore(MAX_CHILDREN)
        self._lock = threading.Lock()
        self._warm = warm
        self._closed = False
        self._busy: set[_Child] = set()
        self._spares: list[Future[_Child]] = [self._start()] if warm else []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(self, job: Callable[[], object], deadline: float | None = None) -> Worked:
        """The job's value or refusal, or unfinished if time or memory ran out. Raises `JobError` for a bug.

        With a `deadline` on the monotonic clock, waiting for a child counts too; without, the job has `seconds`.
        """
        start_by = deadline or time.monotonic() + START_SECONDS
        if not self._places.acquire(timeout=_left(start_by)):
            return Worked(finished=False)
        try:
            answer = self._ask(job, start_by, deadline)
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
            self._closed = True
            for child in self._busy:
                child.kill()
        self._starter.shutdown()
        while self._spares:
            with suppress(EOFError, OSError):
                self._spares.pop().result().dismiss()

    def _start(self) -> Future[_Child]:
        return self._starter.submit(_Child, self._context)

    def _ask(self, job: Callable[[], object], start_by: float, deadline: float | None) -> bytes:
        child = self._take(start_by)
        if child and not child.waiting:  # The system can kill one while it waits.
            child.dismiss()
            child = self._take(start_by)
        if child is None:
            return odds_child.UNFINISHED
        try:
            with self._lock:
                self._busy.add(child)
            return child.ask(job, _left(deadline) if deadline else self.seconds)
        finally:
            with self._lock:
                self._busy.discard(child)
            child.dismiss()

    def _take(self, start_by: float) -> _Child | None:
        """A child that is late to start is kept for the next job."""
        with self._lock:
            if self._closed:
                return None
            starting = self._spares.pop(0) if self._spares else self._start()
            if self._warm and not self._spares:
                self._spares.append(self._start())
        try:
            return starting.result(_left(start_by))
        except TimeoutError:
            with self._lock:
                self._spares.insert(0, starting)
        except (EOFError, OSError):
            log.exception("No process could be started for odds")
        return None


def _shield_from_ctrl_c() -> None:
    """Processes inherit this thread's mask, so one that is still importing prints no traceback on the terminal."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # Its own start would lift the mask.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _left(deadline: float) -> float:
    return max(deadline - time.monotonic(), 0)
