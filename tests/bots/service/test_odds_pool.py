import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from bots.chat.model.work import Worked
from bots.service.odds_pool import JobError, OddsPool
from engine.dice.limits import DiceReason
from engine.errors import LimitError
from tests.support import jobs
from tests.support.served import eventually

UNFINISHED = Worked(finished=False)


@pytest.fixture(scope="module")
def odds_pool():
    with OddsPool(seconds=60, warm=True) as opened:
        yield opened


def test_a_job_runs_in_another_process(odds_pool):
    assert odds_pool.run(os.getpid).value != os.getpid()
    assert odds_pool.run(partial(bytes, 1_000_000)) == Worked(bytes(1_000_000))


def test_a_refusal_comes_back_as_the_value(odds_pool):
    refusal = odds_pool.run(jobs.refuse).value
    assert (type(refusal), refusal.reason, refusal.facts) == (LimitError, DiceReason.TOO_LONG, {"limit": 5})


def test_a_bug_is_raised_without_its_message(odds_pool):
    with pytest.raises(JobError, match=r"^ValueError at .*jobs\.py:\d+$"):
        odds_pool.run(jobs.crash)


def test_a_late_job_is_killed_and_the_next_is_served(odds_pool):
    odds_pool.run(int)
    assert odds_pool.run(jobs.spin, time.monotonic() + 0.2) == UNFINISHED
    assert odds_pool.run(jobs.die) == UNFINISHED
    assert odds_pool.run(partial(pow, 2, 5)) == Worked(32)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")
def test_a_greedy_job_runs_out_of_memory(odds_pool):
    assert odds_pool.run(jobs.hoard) == UNFINISHED


def test_a_slow_job_holds_up_no_other(odds_pool, tmp_path):
    with ThreadPoolExecutor() as threads:
        slow = threads.submit(odds_pool.run, partial(jobs.wait_for, tmp_path / "busy"))
        eventually((tmp_path / "busy").exists)
        assert odds_pool.run(int) == Worked(0)
        (tmp_path / "busy").unlink()
        assert slow.result() == Worked(42)


def test_a_child_is_out_of_reach_of_the_terminals_ctrl_c(odds_pool):
    assert odds_pool.run(os.getpgrp).value != os.getpgrp()


def test_each_job_has_a_child_of_its_own(odds_pool):
    assert len({odds_pool.run(os.getpid).value for _ in range(2)}) == 2


def test_a_child_that_died_while_it_waited_is_replaced(odds_pool):
    odds_pool._spare.kill()
    odds_pool._spare.wait()
    assert odds_pool.run(int) == Worked(0)


def test_closing_ends_a_running_job_and_takes_no_more(tmp_path):
    with ThreadPoolExecutor() as threads:
        with OddsPool(seconds=60, warm=True) as own:
            slow = threads.submit(own.run, partial(jobs.wait_for, tmp_path / "busy"))
            eventually((tmp_path / "busy").exists)
        assert slow.result() == UNFINISHED
    assert own.run(int) == UNFINISHED


def test_a_child_is_light(odds_pool):
    imported = odds_pool.run(jobs.packages).value
    assert "icepool" in imported
    assert not imported & {"bots.chat", "bots.config.settings", "typer", "sqlalchemy", "babel", "pydantic"}
