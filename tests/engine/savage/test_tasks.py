"""Dramatic Tasks (S33)."""

from engine.savage import (
    Ask,
    SavageReason,
    fight,
    tasks,
)
from tests.engine.savage.playing import (
    benny,
    next_round,
    refused,
    scripted,
)


def labour(table, ann, *faces):
    with scripted(d8=faces, d6=[1]) as dice:
        return tasks.attempt(table, "Ann", [ann], Ask(trait="athletics"), dice)[0]


def task(table, card):
    with scripted([card]) as dice:
        tasks.begin(table, 3, 2, [fight.Entrant("Ann")], dice)


def test_a_task_counts_tokens_and_a_benny_counts_them_again(table, ann):
    task(table, "KS")
    assert [labour(table, ann, *faces).tokens for faces in ([1], [8, 1], [1], [4])] == [0, 2, 1, 2]
    assert benny(table, ann, d8=[8, 1], d6=[1]).state == "won"
    with refused(SavageReason.TASK_IS_OVER):
        labour(table, ann)


def test_a_task_is_lost_on_a_club_unless_a_benny_saves_it_and_when_its_rounds_run_out(table, ann):
    task(table, "KC")
    assert labour(table, ann, 5).state == "lost"
    assert benny(table, ann, d8=[6], d6=[1]).state == "on"
    assert [next_round(table, card).task_lost for card in ("2S", "3S", "4S")] == [False, True, False]
    assert tasks.current(table.savage).state == "lost"
