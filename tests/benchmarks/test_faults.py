import random
from collections import Counter
from dataclasses import replace

import pytest

from benchmarks.faults import audit, moves, run
from bots.chat.model.reply import plain_text
from tests.support.chat import Chat


def test_the_promises_hold_under_faults(database_url, request):
    postgres = request.getfixturevalue("postgres") if database_url.startswith("postgres") else None
    report = run.run(database_url, events=200, chats=6, step=100, postgres=postgres)
    assert report.broken == []
    assert all(report.counts[f"events: {kind}"] for kind in (*moves.KINDS, "undos"))
    assert report.counts["results of rolls and attacks delivered"] > report.counts["events: rolls"]
    assert report.counts["SIGKILL"] + report.counts["database crashes"] == 2


def faults_of(times=lambda move: 1, log=lambda log: log, texts=lambda texts: texts):
    """Of a campaign in which each move took effect so many times, and whose log and messages were then changed."""
    group, chat, chance = moves.Group("line", None, None, {}), Chat(), random.Random(1)
    for who, text in moves.GAMES["line"].opening():
        chat.say_all(text, by=who)
    played = [group.next_move(chance, number) for number in range(80)]
    shown = [plain_text(chat.say(move.text, move.who)) for move in played for _ in range(times(move))]
    return " ".join(
        audit.of_group(
            group, log(chat.memory.entries(1000)[::-1]), audit.standing_of(chat.table), texts(shown), Counter()
        )
    )


def test_the_audit_passes_a_campaign_with_no_faults():
    assert faults_of() == ""


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ({"times": lambda move: 1 + (move.kind == "attacks")}, "exactly once"),
        ({"times": lambda move: move.kind != "rolls"}, "exactly once"),
        ({"times": lambda move: 1 + (move.kind == "money")}, "table differs"),
        ({"times": lambda move: move.kind != "undos"}, "table differs"),
        ({"times": lambda move: 1 + (move.kind == "journal forms")}, "table differs"),
        ({"log": lambda log: [replace(each, number=1) for each in log]}, "one number"),
        ({"log": lambda log: [replace(each, outcome="") for each in log]}, "attack differs"),
        ({"texts": lambda texts: texts[::-1]}, "out of order"),
        ({"texts": lambda texts: [each for each in texts if "Taken back" not in each]}, "answer is missing"),
        ({"texts": lambda texts: [each.replace("7", "8") for each in texts]}, "other dice"),
    ],
)
def test_the_audit_notices_each_broken_promise(fault, complaint):
    assert complaint in faults_of(**fault)
