"""Conditions, and the turns that they are timed by (S23, S24)."""

import pytest

from engine import savage
from engine.campaign import labels
from engine.dice import Dice
from engine.savage import (
    Ask,
    Attack,
    SavageReason,
    Stat,
    Status,
    conditions,
    fight,
)
from engine.savage import Situation as S
from tests.engine.savage.playing import (
    benny,
    deal,
    hero,
    named,
    next_round,
    npc,
    pass_turn,
    refused,
    saying,
    scripted,
    strike,
)

MISS = {"d8": [2], "d6": [2]}


def test_next_goes_back_for_those_passed_over(table, ann, orc):
    hero(table, "Bob")
    deal(table, "QS", "KS", "AS")
    strike(table, ann, orc, faces=MISS)
    assert [pass_turn(table), pass_turn(table)] == ["Bob", "Orc"]
    assert table.savage.after("Orc") is None


def test_a_condition_gained_in_ones_turn_lasts_through_the_next(table, ann, orc):
    deal(table, "KS", "5H")
    assert strike(table, ann, orc, ask=saying(S.WILD_ATTACK), faces=MISS).exposed
    strike(table, orc, ann, faces={"d10": [2]})
    strike(table, ann, orc, faces=MISS)
    next_round(table, "QS", "4H")
    assert ann.statuses == ["vulnerable"]
    pass_turn(table)
    assert ann.statuses == []


def test_an_attack_ends_the_turn_before_it_and_its_odds_know(table, ann, orc):
    conditions.impose(table, orc, Status.VULNERABLE)
    deal(table, "5H", "KS")
    strike(table, orc, ann, faces={"d10": [2]})
    before = table.dump()
    ((_, check, _),) = savage.plan_attacks(table.savage, [(ann, Attack(targets=[orc]))])
    assert table.dump() == before
    assert check == strike(table, ann, orc, faces=MISS).attempt.roll.check
    assert check.modifiers == ()


def test_a_round_is_a_turn_for_all_but_those_on_hold(table, ann, orc):
    deal(table, "KS", "5H")
    bystander = npc(table, "Cat")
    for sheet in (ann, orc, bystander):
        conditions.impose(table, sheet, Status.DISTRACTED)
    fight.hold(table, "Orc", Dice())
    next_round(table, "QS")
    assert [bool(each.statuses) for each in (ann, orc, bystander)] == [True, True, False]


def test_defend_lasts_until_the_next_turn_begins(table, ann, orc):
    deal(table, "KS", "5H")
    conditions.defend(table, [ann])
    next_round(table, "4H", "QS")
    assert ann.parry == 10
    pass_turn(table)
    assert ann.parry == 6


def test_a_tables_own_effect_counts_its_rounds_and_the_end_clears_only_what_is_timed(table, ann, orc):
    labels.put(ann, "Bless", [labels.row(Stat.TRAIT, 1), labels.row(Stat.PARRY, 2)], rounds=2)
    labels.put(ann, "Ring", [labels.row(Stat.TOUGHNESS, 1)])
    deal(table, "KS", "5H")
    next_round(table, "QS", "4H")
    assert (named(savage.plan(table.savage, ann, Ask(trait="taunt")).modifiers), ann.parry) == ({"Bless": 1}, 8)
    next_round(table, "JS", "3H")
    conditions.impose(table, ann, Status.DISTRACTED)
    assert ann.parry == 6
    fight.end(table)
    assert [each.label for each in ann.effects] == ["Ring"]


def test_a_groups_attack_leaves_out_its_shaken_and_stunned_and_shares_the_targets(table, ann):
    rats, bob = npc(table, "Rat", 4, fighting=10), hero(table, "Bob", fighting=8)
    conditions.shake(table, rats[0])
    conditions.impose(table, rats[2], Status.STUNNED)
    with scripted(d10=[2, 2]) as dice:
        made = savage.attack(table, None, [(rat, Attack(targets=[ann, bob])) for rat in rats], dice)
    assert [(each.attempt.actor, each.shots[0].mark.name) for each in made] == [("Rat2", "Ann"), ("Rat4", "Bob")]
    assert made[0].left_out == ("Rat1", "Rat3")
    for idle, reason in ((rats[::2], SavageReason.NOBODY_CAN_ACT), (rats[2:3], SavageReason.IS_STUNNED)):
        with refused(reason):
            savage.plan_attacks(table.savage, [(rat, Attack(targets=[ann])) for rat in idle])


@pytest.mark.parametrize(("faces", "after_the_turn"), [([6], "distracted prone vulnerable"), ([8, 2], "prone")])
def test_after_being_stunned(table, ann, orc, faces, after_the_turn):
    deal(table, "KS", "5H")
    conditions.impose(table, ann, Status.STUNNED)
    with refused(SavageReason.COMES_WITH_ANOTHER):
        conditions.lift(table, ann, Status.VULNERABLE)
    with scripted(d8=faces, d6=[2]) as dice:
        assert savage.struggle(table, "Ann", [ann], Status.STUNNED, Ask(), dice)[0].left is None
    pass_turn(table)
    assert ann.statuses == after_the_turn.split()


@pytest.mark.parametrize(
    ("status", "faces", "left"),
    [
        ("entangled", [3], "entangled"),
        ("entangled", [4], None),
        ("bound", [5], "bound"),
        ("bound", [6], "entangled"),
        ("bound", [8, 2], None),
    ],
)
def test_escape(table, ann, status, faces, left):
    conditions.impose(table, ann, Status(status))
    with scripted(d8=faces, d6=[2]) as dice:
        assert savage.struggle(table, "Ann", [ann], Status.ENTANGLED, Ask(), dice)[0].left == left
    assert benny(table, ann, d8=[1], d6=[1]).left == status
