"""Healing, rest and injuries (S30, S32)."""

import pytest

from engine import savage
from engine.campaign.state import HOUR
from engine.savage import (
    Ask,
    Injury,
    Life,
    SavageReason,
)
from tests.engine.savage.playing import (
    benny,
    hero,
    refused,
    scripted,
)


@pytest.mark.parametrize(("faces", "wounds"), [([1], 3), ([3], 2), ([4], 1), ([8, 8, 1], 0)])
def test_aid(table, ann, faces, wounds):
    bob = hero(table, "Bob", wounds=2)
    with scripted(d8=faces, d6=[1]) as dice:
        assert savage.aid(table, "Ann", ann, bob, Ask(), dice).change == wounds - 2
    assert bob.condition.wounds == wounds


def test_aid_only_stabilises_one_who_is_bleeding_out_and_a_benny_does_not_add_up(table, ann):
    bob = hero(table, "Bob", life=Life.BLEEDING)
    with scripted(d8=[8, 1, 4], d6=[1, 1]) as dice:
        assert savage.aid(table, "Ann", ann, bob, Ask(), dice).stabilised
        assert (bob.condition.life, bob.condition.wounds) == (Life.STABLE, 3)
        savage.aid(table, "Ann", ann, bob, Ask(), dice)
    benny(table, ann, d8=[8, 1], d6=[1])
    assert (bob.condition.life, bob.condition.wounds) == (Life.UP, 1)


def test_five_days_rest_offers_the_wounded_a_vigor_roll(table, ann, orc):
    savage.wound(table, ann, 1)
    assert [savage.rest(table, [ann, orc], hours * HOUR).may_heal for hours in (119, 120)] == [[], ["Ann"]]
    with scripted(d8=[5], d6=[1]) as dice:
        assert savage.mend(table, "Ann", [ann], Ask(), dice)[0].change == -1


@pytest.mark.parametrize(
    ("faces", "what"),
    [
        *(([1, 1], "groin"), ([1, 2], "arm"), ([2, 2], "arm"), ([1, 4, 2], "broken"), ([3, 4, 3], "battered")),
        *(([4, 5, 5], "busted"), ([4, 6], "leg"), ([5, 6], "leg"), ([6, 6, 3], "scar"), ([6, 6, 4], "eye")),
        ([6, 6, 6], "brain"),
    ],
)
def test_the_injury_table(table, ann, faces, what):
    with scripted(d6=faces) as dice:
        assert savage.injure(table, ann, dice).what == what
    assert ann.has(what)


def test_an_injury_lasts_as_the_roll_to_survive_said(table, ann):
    savage.wound(table, ann, 4)
    with scripted(d8=[7], d6=[1, 3, 4, 3]) as dice:
        savage.survive(table, "Ann", ann, Ask(), dice)
        assert savage.injure(table, ann, dice).lasts is Injury.UNTIL_HEALED
    with refused(SavageReason.TOO_LATE):
        benny(table, ann)
    for wounds, toughness in ((2, 5), (1, 6)):
        savage.heal(table, ann, wounds)
        assert ann.toughness.total == toughness
