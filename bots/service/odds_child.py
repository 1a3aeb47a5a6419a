"""A child process of the odds pool. It does one job and ends, so a job leaves nothing behind.

Jobs are the engine's, so nothing of the chat layer or the server is imported here. Until it has a job it holds only
the dice: the games' models would add 25 MB to every worker, for a command that is rare.
"""

import faulthandler
import importlib
import os
import pickle
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress

from bots.config import loading
from engine.errors import Refusal

MEMORY_BYTES = 256 * 1024 * 1024
NICENESS = 5
UNFINISHED = b""
_PRELOADED = ("icepool", "engine.dice.odds")


def main() -> None:
    """Read a job and its seconds, and write the outcome. It ends by itself if it is late, or if its pool is gone."""
    _limit_self()
    with suppress(EOFError, OSError, KeyboardInterrupt):
        with loading.for_good():
            for name in _PRELOADED:
                importlib.import_module(name)
            job, seconds = pickle.load(sys.stdin.buffer)
        faulthandler.dump_traceback_later(max(seconds, 0.001), exit=True, file=os.open(os.devnull, os.O_WRONLY))
        sys.stdout.buffer.write(_work(job))
        sys.stdout.flush()
    os._exit(0)  # To free what a large job has made would only delay its answer.


def _limit_self() -> None:
    if sys.platform != "win32":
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


if __name__ == "__main__":
    main()
