from collections import Counter
from types import SimpleNamespace

import pytest

from benchmarks import faults


def test_the_promises_hold_under_faults(database_url, request):
    postgres = request.getfixturevalue("postgres") if database_url.startswith("postgres") else None
    report = faults.run(database_url, events=200, chats=10, step=100, postgres=postgres)
    assert report.broken == []
    assert [report.counts[name] for name in ("rolls logged", "results delivered", "redeliveries")] == [200, 200, 20]
    assert report.counts["SIGKILL"] + report.counts["database crashes"] == 2


A, B = faults.label_for(1), faults.label_for(2)


@pytest.mark.parametrize(
    ("logged", "texts", "complaint"),
    [
        ([(1, A, "11")], [f"11 {A}"], "exactly once"),
        ([(1, A, "11"), (1, B, "22")], [f"11 {A} 22 {B}"], "lost or repeated"),
        ([(1, A, "11"), (2, B, "22")], [f"22 {B}", f"11 {A}"], "out of order"),
        ([(1, A, "11"), (2, B, "22")], [f"11 {A}"], "missing"),
        ([(1, A, "11"), (2, B, "22")], [f"11 {A} 22 {B}", f"23 {B}"], "other dice"),
    ],
)
def test_the_audit_notices_each_broken_promise(logged, texts, complaint):
    [fault] = faults.Run.audit_chat(SimpleNamespace(counts=Counter()), [A, B], logged, texts)
    assert complaint in fault
