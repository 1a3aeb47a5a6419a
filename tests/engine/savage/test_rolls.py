"""Trait rolls, opposed rolls, Support and Bennies."""

import pytest

from engine import savage
from engine.savage import Ask, Cause, Check, Modifier, Result, SavageReason, Side, TraitDie, Victory, roll_trait
from engine.savage.opposed import decide
from engine.savage.rolls import judge
from engine.table import Table
from tests.engine.savage.playing import hero, last_roll, npc, refused, scripted

D8 = Ask(die=TraitDie(8))


def rolled(check, **faces):
    with scripted(**faces) as dice:
        return roll_trait(check, dice)


def plus(number):
    return (Modifier(Cause.GIVEN, number),)


def checked(table, sheet, ask, **faces):
    with scripted(**faces) as dice:
        return savage.check(table, sheet.name if sheet else "Player", [sheet], ask, dice)[0].roll


def rerolled(table, player, **faces):
    with scripted(**faces) as dice:
        return savage.reroll(table, player, last_roll(table, player), dice)


def test_s1_a_wild_card_keeps_the_higher_die_and_an_extra_has_one():
    assert rolled(Check(8), d8=[2], d6=[5]).totals == [5]
    assert rolled(Check(8), d8=[7], d6=[5]).totals == [7]
    assert rolled(Check(8, wild=None), d8=[2]).totals == [2]


def test_s2_four_passes_unless_another_target_is_given():
    assert [rolled(Check(8, wild=None), d8=[face]).best.success for face in (3, 4)] == [False, True]
    assert not rolled(Check(8, wild=None, target=6), d8=[5]).best.success


def test_s3_dice_explode_without_end_and_a_one_in_the_run_only_adds():
    roll = rolled(Check(4), d4=[4, 4, 4, 1], d6=[6, 1])
    assert roll.best == Result(13, success=True, raises=2, critical_failure=False)


def test_s4_modifiers_are_added_once_to_whichever_die_is_kept():
    assert rolled(Check(4, modifiers=plus(-2)), d4=[2], d6=[6, 6, 1]).totals == [11]


@pytest.mark.parametrize(("total", "raises"), [(3, 0), (4, 0), (7, 0), (8, 1), (11, 1), (12, 2), (-9, 0)])
def test_s5_each_full_four_is_a_raise(total, raises):
    assert judge(total, 4).raises == raises


def test_s6_each_die_is_judged_alone_and_the_wild_die_may_replace_the_lowest():
    assert rolled(Check(8, 3), d8=[2, 7, 3], d6=[5]).totals == [7, 5, 3]
    assert rolled(Check(8, 2), d8=[5, 7], d6=[4]).totals == [7, 5]


@pytest.mark.parametrize(
    ("check", "faces", "critical"),
    [
        (Check(8, modifiers=plus(9)), {"d8": [1], "d6": [1]}, True),
        (Check(8), {"d8": [2], "d6": [1]}, False),
        (Check(8), {"d8": [8, 1], "d6": [1]}, False),
        (Check(8, 2), {"d8": [1, 7], "d6": [1]}, True),
        (Check(8, 3), {"d8": [1, 7, 7], "d6": [1]}, False),
        (Check(8, 3), {"d8": [1, 1, 1], "d6": [2]}, False),
        (Check(8, wild=None), {"d8": [1], "d6": [1]}, True),
        (Check(8, wild=None), {"d8": [1], "d6": [6]}, False),
        (Check(8, 2, wild=None), {"d8": [1, 5]}, False),
        (Check(8, 3, wild=None), {"d8": [1, 5, 1], "d6": [1]}, True),
    ],
)
def test_s7_critical_failure(check, faces, critical):
    results = rolled(check, **faces).results()
    assert {each.critical_failure for each in results} == {critical}
    assert not (critical and any(each.success for each in results))


@pytest.mark.parametrize(
    ("attack", "defence", "verdict"),
    [
        (3, None, Victory(Side.DEFENDER)),
        (5, None, None),
        (5, 5, Victory(Side.DEFENDER)),
        (5, 13, Victory(Side.DEFENDER, 2)),
        (5, 4, Victory(Side.ATTACKER)),
        (5, 1, Victory(Side.ATTACKER, 1)),
    ],
)
def test_s8_who_wins_an_opposed_roll(attack, defence, verdict):
    assert decide(judge(attack, 4), defence and judge(defence, attack)) == verdict


def test_s8_a_critical_failure_loses_whatever_its_total():
    assert decide(judge(4, 4), judge(9, 4, critical_failure=True)) == Victory(Side.ATTACKER)
    assert decide(judge(9, 4, critical_failure=True), None) == Victory(Side.DEFENDER)


def test_s8_the_attacker_rerolls_only_until_the_defender_has_rolled():
    table = Table()
    with scripted(d8=[2], d6=[2]) as dice:
        assert savage.oppose(table, "A", None, D8, dice, defence=D8).defence is None
    contest = rerolled(table, "A", d8=[7, 3], d6=[2, 2]).outcome
    assert (contest.defence.roll.totals, contest.verdict) == ([3], Victory(Side.ATTACKER, 1))
    with refused(SavageReason.DEFENDER_HAS_ROLLED):
        rerolled(table, "A")


def test_s8_a_challenge_waits_through_other_rolls_and_the_defender_may_reroll():
    table = Table()
    with scripted(d8=[6], d6=[2]) as dice:
        savage.oppose(table, "Player", None, D8, dice)
    checked(table, None, D8, d8=[2], d6=[2])
    with scripted(d8=[3], d6=[2]) as dice:
        assert (
            savage.resist(table, "B", savage.awaiting(table.savage)[0], None, D8, dice).verdict.winner is Side.ATTACKER
        )
    assert rerolled(table, "B", d8=[6], d6=[2]).outcome.verdict.winner is Side.DEFENDER
    assert savage.awaiting(table.savage) == []


def test_s9_unskilled_large_dice_and_groups():
    table = Table()
    anna, bandit = hero(table), npc(table, notice=8)
    anna.learn("strength", TraitDie(12, 1))
    assert checked(table, anna, Ask(trait="shooting"), d4=[3], d6=[5]).totals == [3]
    assert checked(table, anna, Ask(trait="notice"), d4=[3], d6=[5]).totals == [5]
    assert checked(table, anna, Ask(trait="strength"), d12=[3], d6=[5]).totals == [6]
    assert checked(table, bandit, Ask(trait="notice", wild_card=True), d8=[3], d6=[5]).totals == [5]


@pytest.mark.parametrize(("faces", "bonus"), [([2], 0), ([4], 1), ([8, 8, 1], 2), ([1], -2)])
def test_s10_support_goes_to_the_next_roll_alone(faces, bonus):
    table = Table()
    anna = hero(table)
    with scripted(d8=faces, d6=[1]) as dice:
        savage.support(table, "B", [None], anna, D8, dice)
    assert [checked(table, anna, D8, d8=[5], d6=[2]).totals for _ in range(2)] == [[5 + bonus], [5]]


def test_s10_support_stops_at_four_and_a_benny_replaces_it_until_it_is_used():
    table = Table()
    anna = hero(table)
    with scripted(d8=[8, 1, 8, 1, 8, 1], d6=[2, 2, 2]) as dice:
        savage.support(table, "B", [None] * 3, anna, D8, dice)
    assert checked(table, anna, D8, d8=[5], d6=[2]).totals == [9]
    with scripted(d8=[4], d6=[2]) as dice:
        savage.support(table, "B", [None], anna, D8, dice)
    rerolled(table, "B", d8=[8, 2], d6=[2])
    assert checked(table, anna, D8, d8=[5], d6=[2]).totals == [7]
    with refused(SavageReason.TOO_LATE):
        rerolled(table, "B")


def test_s11_the_better_roll_is_kept_but_a_critical_failure_stands():
    table = Table()
    anna = hero(table)
    checked(table, anna, D8, d8=[5], d6=[2])
    assert rerolled(table, "Anna", d8=[3], d6=[2]).outcome.roll.totals == [5]
    assert rerolled(table, "Anna", d8=[1], d6=[1]).outcome.roll.critical_failure
    with refused(SavageReason.CRITICAL_STANDS):
        rerolled(table, "Anna")
    assert anna.bennies == 1


def test_s11_of_several_dice_more_successes_are_better_than_a_higher_sum():
    table = Table()
    checked(table, None, Ask(die=TraitDie(12), count=2), d12=[11, 2], d6=[2])
    assert rerolled(table, "Player", d12=[4, 4], d6=[2]).taken


def test_s11_a_villain_spends_its_own_two_and_then_the_gms_one_for_each_player():
    table = Table()
    hero(table, "Anna"), hero(table, "Boris")
    checked(table, npc(table, "Boss", wild_card=True), D8, d8=[2], d6=[2])
    left = []
    for _ in range(4):
        rerolled(table, "Boss", d8=[2], d6=[2])
        left.append((table.savage.get("Boss").bennies, table.savage.gm_bennies))
    assert left == [(1, 2), (0, 2), (0, 1), (0, 0)]
    with refused(SavageReason.NO_BENNIES):
        rerolled(table, "Boss")
