"""The workshop's child process: pickled jobs in on stdin, their values out on stdout, until stdin closes."""

import importlib
import math
import os
import pickle
import signal
import sys
import traceback

from engine.errors import Refusal

MEMORY_BYTES = 256 * 1024 * 1024
NICENESS = 5
WARM_MODULES = ("icepool", "bots.chat.referee")


def _limit_self() -> None:
    if sys.platform != "win32":
        os.nice(NICENESS)
    if sys.platform == "linux":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_AS)
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES if hard < 0 else min(MEMORY_BYTES, hard), hard))


def _set_alarm(seconds: int) -> None:
    """The parent kills a late job. This ends one whose parent has died."""
    if sys.platform != "win32":
        signal.alarm(seconds)


def _work(job: bytes) -> bytes:
    """A pickled pair: the value or refusal, and a description of the bug if there was one."""
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Refusal as refusal:
        return pickle.dumps((refusal, None))
    except (MemoryError, RecursionError):
        os._exit(1)
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return pickle.dumps((None, f"{type(error).__name__} at {frame.filename}:{frame.lineno}"))


def main() -> None:
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    for module in WARM_MODULES:
        importlib.import_module(module)
    _limit_self()
    answer = pickle.dumps(True)
    while True:
        answers.write(answer)
        answers.flush()
        try:
            job, seconds = pickle.load(jobs)
        except EOFError:
            return
        _set_alarm(math.ceil(max(seconds, 0)) + 1)
        answer = _work(job)
        _set_alarm(0)


if __name__ == "__main__":
    main()
