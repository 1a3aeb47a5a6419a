"""A child process of the odds pool. It does one job and ends, so a job leaves nothing behind.

Jobs are the engine's, so nothing of the chat layer or the server is imported here. Until it has a job it holds only
the dice: the games' models would add 25 MB to every worker, for a command that is rare.
"""

import importlib
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

from bots.config import loading
from engine.errors import Refusal

MEMORY_BYTES = 256 * 1024 * 1024
NICENESS = 5
PRELOADED = ("icepool", "engine.dice.odds")
UNFINISHED = b""


def main(pool: Connection) -> None:
    """Say that it is ready, take a job and its seconds, say that the job is loaded, and send the outcome back."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole terminal, and is the parent's to handle.
    for name in PRELOADED:
        importlib.import_module(name)
    with suppress(EOFError, OSError):
        pool.send(None)
        with loading.for_good():
            job, seconds = pool.recv()
        pool.send(None)
        _limit_self(seconds)
        pool.send_bytes(_work(job))


def _limit_self(seconds: float) -> None:
    """The pool kills a late job. The alarm is for one whose pool was itself killed."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_REAL, max(seconds, 0.001))
        os.nice(NICENESS)
    if sys.platform == "linux":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_AS)
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES if hard < 0 else min(MEMORY_BYTES, hard), hard))


def _work(job: Callable[[], object]) -> bytes:
    """A pickled pair: the value or refusal, and where the bug was, if any. A bug's message could quote a player."""
    try:
        return pickle.dumps((job(), None))
    except Refusal as refusal:
        return pickle.dumps((refusal, None))
    except (MemoryError, RecursionError):
        return UNFINISHED
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return pickle.dumps((None, f"{type(error).__name__} at {frame.filename}:{frame.lineno}"))
