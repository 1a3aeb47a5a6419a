import sys

import pytest

from benchmarks import limits


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory cap")
def test_the_worst_inputs_are_answered_under_the_memory_cap_and_those_past_a_limit_refused(sqlite_url):
    trials = list(limits.trials(sqlite_url, limits.LIMITS))
    assert {trial.limit for trial in trials} == {limit.name for limit in limits.LIMITS}
    assert [trial for trial in trials if trial.refused != trial.past] == []
