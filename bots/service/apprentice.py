"""The workshop's child process: pickled jobs in on stdin, their outcomes out on stdout, until stdin closes.

It imports what jobs need once, and forks for each. So a job starts warm, dies at its deadline or memory cap without
costing a restart, and leaves nothing behind. Windows has no fork: there the job runs here and the parent kills it.
"""

import gc
import importlib
import os
import pickle
import signal
import sys
import traceback

from engine.errors import Refusal

MEMORY_BYTES = 256 * 1024 * 1024
NICENESS = 5
WARM_MODULES = ("icepool", "bots.chat.referee")
UNFINISHED = b""


def _work(job: bytes) -> bytes:
    """A pickled pair: the value or refusal, and a description of the bug if there was one."""
    try:
        return pickle.dumps((pickle.loads(job)(), None))
    except Refusal as refusal:
        return pickle.dumps((refusal, None))
    except (MemoryError, RecursionError):
        return UNFINISHED
    except Exception as error:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        return pickle.dumps((None, f"{type(error).__name__} at {frame.filename}:{frame.lineno}"))


def _limit_self(seconds: float) -> None:
    import resource

    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_REAL, max(seconds, 0.001))
    os.nice(NICENESS)
    if sys.platform == "linux":
        _, hard = resource.getrlimit(resource.RLIMIT_AS)
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES if hard < 0 else min(MEMORY_BYTES, hard), hard))


def _work_in_a_fork(job: bytes, seconds: float) -> bytes:
    reader, writer = os.pipe()
    if (pid := os.fork()) == 0:
        try:
            os.close(reader)
            _limit_self(seconds)
            with os.fdopen(writer, "wb") as pipe:
                pipe.write(_work(job))
            os._exit(0)
        finally:
            os._exit(1)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        outcome = pipe.read()
    return outcome if os.waitpid(pid, 0)[1] == 0 else UNFINISHED


def main() -> None:
    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    for module in WARM_MODULES:
        importlib.import_module(module)
    gc.freeze()
    answer = b"ready"
    while True:
        pickle.dump(answer, answers)
        answers.flush()
        try:
            job, seconds = pickle.load(jobs)
        except EOFError:
            return
        answer = _work_in_a_fork(job, seconds) if hasattr(os, "fork") else _work(job)


if __name__ == "__main__":
    main()
