from types import SimpleNamespace

import pytest

from bots.service.flood import NOTICE_SECONDS, Admission, FloodControl
from bots.service.platform import Pace


@pytest.fixture
def clock():
    return SimpleNamespace(now=1000.0)


@pytest.fixture
def flood(clock):
    return FloodControl(60, 180, lambda: clock.now)


def burst(flood, count, chat="a", sender="anna"):
    return [flood.judge(chat, sender) for _ in range(count)]


def test_a_flood_is_warned_once_and_harms_nobody_else(flood):
    assert burst(flood, 500) == [Admission.PASS] * 60 + [Admission.WARN] + [Admission.DROP] * 439
    assert set(burst(flood, 60, sender="boris") + burst(flood, 60, chat="b")) == {Admission.PASS}


def test_a_chat_has_an_allowance_of_its_own(flood):
    assert burst(flood, 181, sender=None)[-2:] == [Admission.PASS, Admission.WARN]
    assert burst(flood, 1) == [Admission.DROP]


def test_the_allowance_and_the_warning_come_back_with_time(flood, clock):
    burst(flood, 100)
    clock.now += NOTICE_SECONDS
    assert burst(flood, 32) == [Admission.PASS] * 30 + [Admission.WARN, Admission.DROP]


def test_redeliveries_cost_nothing(flood):
    for _ in range(500):
        assert flood.judge("a", "anna") is Admission.PASS
        flood.refund("a", "anna")


def test_a_heavy_command_counts_for_many(flood):
    flood.charge("a", "anna", 0.04)
    assert len(flood) == 0
    flood.charge("a", "anna", 2.01)
    assert burst(flood, 21)[-2:] == [Admission.PASS, Admission.WARN]


def test_calm_chats_take_no_memory(flood, clock):
    burst(flood, 100)
    flood.forget_the_calm()
    assert burst(flood, 1) == [Admission.DROP]
    clock.now += 61
    flood.forget_the_calm()
    assert len(flood) == 0


def test_zero_lifts_the_limits():
    assert set(burst(FloodControl(0, 0), 1000)) == {Admission.PASS}


def test_a_pace_gives_a_burst_and_then_a_steady_rate():
    pace, now, rested_at, times = Pace(gap=1, interval=5, burst=3), 100, 0, []
    for _ in range(6):
        times.append(now)
        now, rested_at = pace.after_sending(rested_at, now)
    assert times == [100, 101, 102, 105, 110, 115]
