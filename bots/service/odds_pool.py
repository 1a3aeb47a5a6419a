"""Child processes for slow sums. A job that overruns is killed, which a thread could not be."""

import os
import pickle
import queue
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

from bots.chat.model.work import WORK_SECONDS, Worked

MAX_CHILDREN = 3
SLOW_JOB_SECONDS = 0.2
"""When a job has run this long, another child is started, so that the next job need not wait for either."""
GRACE_SECONDS = 0.2
"""A child ends a late job itself. If it has not after this much longer, it is killed."""
START_SECONDS = 30.0
"""How long the console waits for a child to start. The server's deadline covers the wait too."""


class JobError(Exception):
    """A job failed with something other than a refusal: a bug. The text names the exception and where it arose."""


class _Child:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "bots.service.apprentice"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # A traceback could quote a player.
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,
        )

    def read(self) -> Any:
        """The child's next answer, or None once it is dead."""
        assert self._process.stdout
        try:
            return pickle.load(self._process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            return None

    def ask(self, job: bytes, seconds: float) -> Any:
        assert self._process.stdin
        timer = threading.Timer(seconds + GRACE_SECONDS, self.kill)
        timer.start()
        try:
            with suppress(OSError, ValueError):
                pickle.dump((job, seconds), self._process.stdin)
                self._process.stdin.flush()
            return self.read()
        finally:
            timer.cancel()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def dismiss(self) -> None:
        self.kill()
        for pipe in (self._process.stdin, self._process.stdout):
            with suppress(OSError):
                if pipe:
                    pipe.close()


class OddsPool:
    """Runs jobs, a few at a time, from any thread. One child is kept between jobs; `warm` starts it at once."""

    def __init__(self, *, seconds: float = WORK_SECONDS, warm: bool = False) -> None:
        self.seconds = seconds
        self._idle: queue.Queue[_Child] = queue.Queue()
        self._children: set[_Child] = set()
        self._starting = 0
        self._wanted = 0
        self._closed = False
        self._lock = threading.Lock()
        self._staff(spare=warm)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def run(self, job: Callable[[], object], deadline: float | None = None) -> Worked:
        """The job's value or refusal, or unfinished if time or memory ran out. Raises `JobError` for a bug.

        With a `deadline` on the monotonic clock, waiting for a child counts too; without, the job has `seconds`.
        """
        pickled = pickle.dumps(job)
        child = self._take(deadline or time.monotonic() + START_SECONDS)
        if child is None:
            return Worked(finished=False)
        answer = None
        relief = threading.Timer(SLOW_JOB_SECONDS, self._staff, kwargs={"spare": deadline is not None})
        relief.start()
        try:
            answer = child.ask(pickled, self.seconds if deadline is None else deadline - time.monotonic())
        finally:
            relief.cancel()
            self._put_back(child, sound=answer is not None)
        if not answer:
            return Worked(finished=False)
        value, bug = pickle.loads(answer)
        if bug:
            raise JobError(bug)
        return Worked(value)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            children = list(self._children)
        for child in children:
            child.kill()
        with suppress(queue.Empty):
            while True:
                self._idle.get_nowait().dismiss()

    def _take(self, deadline: float) -> _Child | None:
        while (seconds := deadline - time.monotonic()) > 0 and not self._closed:
            self._staff(wanted=1)
            try:
                child = self._idle.get(timeout=seconds)
            except queue.Empty:
                return None
            finally:
                with self._lock:
                    self._wanted -= 1
            if child.alive:
                return child
            self._put_back(child, sound=False)
        return None

    def _put_back(self, child: _Child, *, sound: bool) -> None:
        with self._lock:
            kept = self._keep(child, sound=sound)
        if not kept:
            child.dismiss()
            self._staff()

    def _keep(self, child: _Child, *, sound: bool) -> bool:
        """Make the child idle if there is a use for it, or else strike it off. Call it holding the lock."""
        if sound and not self._closed and self._idle.qsize() < max(self._wanted, 1):
            self._idle.put(child)
            return True
        self._children.discard(child)
        return False

    def _staff(self, wanted: int = 0, *, spare: bool = False) -> None:
        """Start children until there is one for each waiting job and, if asked, a spare."""
        with self._lock:
            self._wanted += wanted
            while (
                not self._closed
                and len(self._children) < MAX_CHILDREN
                and self._idle.qsize() + self._starting < self._wanted + spare
            ):
                child = _Child()
                self._children.add(child)
                self._starting += 1
                threading.Thread(target=self._await_start, args=(child,), daemon=True).start()

    def _await_start(self, child: _Child) -> None:
        ready = child.read()
        with self._lock:
            self._starting -= 1
            kept = self._keep(child, sound=bool(ready))
        if not kept:
            child.dismiss()
