"""Attacks, damage, wounds and recovery."""

import pytest

from engine import savage
from engine.savage import (
    Ask,
    Attack,
    Condition,
    DamageDice,
    Injury,
    Life,
    SavageReason,
    Situation,
    Toughness,
    Trait,
    TraitDie,
    Weapon,
    declare,
    fight,
)
from engine.savage.fight import Entrant
from engine.savage.harm import impact
from engine.table import Table
from tests.engine.savage.playing import blow, hero, last_roll, npc, refused, scripted

RIFLE = Weapon("rifle", DamageDice("2d8"), Trait.SHOOTING, ap=2, rof=3)


@pytest.fixture
def table():
    return Table()


def attacked(table, sheet, attack, **faces):
    with scripted(**faces) as dice:
        return savage.attack(table, sheet.name, [(sheet, attack)], dice)[0]


def soaked(table, sheet, number=None, **faces):
    with scripted(**faces) as dice:
        return savage.soak(table, sheet.name, sheet, Ask(), dice, number=number)


def survived(table, sheet, **faces):
    with scripted(**faces) as dice:
        return savage.survive(table, sheet.name, sheet, Ask(), dice)


def test_s12_parry_and_toughness(table):
    anna, bandit = hero(table, fighting=10, vigor=8, armor=2), npc(table)
    assert (anna.parry, anna.toughness) == (7, Toughness(8, 2))
    assert (bandit.parry, bandit.toughness) == (2, Toughness(4))
    bandit.learn("vigor", TraitDie(12, 3))
    assert bandit.toughness.total == 9


def test_s12_melee_must_reach_parry_and_a_shot_four_less_its_range(table):
    anna, bandit = hero(table, fighting=8, shooting=8), npc(table, parry=7, toughness=20)
    assert not attacked(table, anna, Attack(targets=[bandit]), d8=[6], d6=[2]).shots[0].result.success
    anna.arm(RIFLE)
    assert attacked(table, anna, Attack(targets=[bandit]), d8=[4, 1, 1], d6=[2]).shots[0].result.success
    far = Ask(declared=(declare(Situation.RANGE, 4),))
    assert attacked(table, anna, Attack(ask=far, targets=[bandit]), d8=[7], d6=[2]).shots[0].result.total == 3


def test_s13_any_number_of_raises_adds_one_exploding_d6_and_wounds_take_nothing_off(table):
    anna, bandit = hero(table, fighting=12, strength=4, wounds=2), npc(table, parry=2, toughness=20)
    shot = attacked(table, anna, Attack(targets=[bandit]), d12=[12, 11], d6=[2, 6, 1], d4=[3]).shots[0]
    assert (shot.result.raises, shot.hit.total) == (4, 10)


def test_s13_ap_cancels_only_armour():
    assert [Toughness(8, 2).against(ap) for ap in (0, 1, 2, 5)] == [8, 7, 6, 6]


@pytest.mark.parametrize(
    ("damage", "shaken", "wounds", "after"),
    [
        (4, False, 0, False),
        (4, True, 0, True),
        (5, False, 0, True),
        (8, True, 1, True),
        (9, True, 1, True),
        (13, True, 2, True),
    ],
)
def test_s14_shaken_and_wounds(damage, shaken, wounds, after):
    done = impact(damage, 5, shaken=shaken)
    assert (done.wounds, done.shaken) == (wounds, after)


def test_s15_wounds_and_fatigue_weigh_on_rolls_and_then_incapacitate(table):
    anna, boris, bandit = hero(table), hero(table, "Boris"), npc(table)
    savage.wound(table, anna, 3)
    savage.tire(anna, 2)
    assert anna.standing
    assert sum(each.value for each in savage.plan(table.savage, anna, Ask(trait="notice")).modifiers) == -5
    savage.wound(table, anna, 1)
    savage.wound(table, bandit, 1)
    savage.tire(boris, 3)
    assert (anna.condition.wounds, [each.standing for each in (anna, boris, bandit)]) == (3, [False] * 3)
    with refused(SavageReason.IS_OUT):
        attacked(table, boris, Attack())
    savage.heal(table, anna, 1)
    assert anna.condition == Condition(2)


@pytest.mark.parametrize(
    ("faces", "after"),
    [([3], Condition(3, True)), ([5], Condition(2, True)), ([8, 1], Condition(1))],
)
def test_s16_soak_is_rolled_under_the_old_wounds_alone(table, faces, after):
    anna = hero(table, vigor=8, wounds=1)
    blow(table, anna, 14)
    soaked(table, anna, d8=faces, d6=[2])
    assert (anna.condition, anna.bennies) == (after, 2)
    with refused(SavageReason.NOTHING_TO_SOAK):
        soaked(table, anna)


def test_s16_soak_counts_the_wounds_past_the_fourth(table):
    anna = hero(table, vigor=8)
    blow(table, anna, 26)
    soaked(table, anna, d8=[8, 1], d6=[2])
    assert anna.condition == Condition(3, True)


def test_s16_a_foes_blows_close_with_the_round_and_healed_wounds_need_no_soak(table):
    anna = hero(table, vigor=8)
    blow(table, anna, 10)
    savage.heal(table, anna, 1)
    with refused(SavageReason.NOTHING_TO_SOAK):
        soaked(table, anna)
    boss = npc(table, "Boss", wild_card=True, vigor=8)
    with scripted(["2S", "3S"]) as dice:
        fight.begin(table, [Entrant("Boss")], dice)
        blow(table, boss, 10)
        fight.next_round(table, dice)
    with refused(SavageReason.NOTHING_TO_SOAK):
        soaked(table, boss)


def test_s17_a_spirit_roll_or_a_benny_ends_shaken(table):
    anna = hero(table, spirit=8, shaken=True)
    for face, still in ((3, True), (4, False)):
        with scripted(d8=[face], d6=[2]) as dice:
            savage.unshake(table, "Anna", [anna], Ask(), dice)
        assert anna.condition.shaken is still
    blow(table, anna, 4)
    savage.unshake_with_benny(table, anna)
    assert (anna.condition, anna.bennies) == (Condition(), 2)
    with refused(SavageReason.NOT_SHAKEN):
        savage.unshake_with_benny(table, anna)


@pytest.mark.parametrize(
    ("face", "life", "injury"),
    [
        (1, Life.DEAD, None),
        (6, Life.BLEEDING, Injury.PERMANENT),
        (7, Life.STABLE, Injury.UNTIL_HEALED),
        (11, Life.STABLE, Injury.FOR_A_DAY),
    ],
)
def test_s18_the_roll_on_falling(table, face, life, injury):
    anna = hero(table, vigor=12)
    blow(table, anna, 40)
    assert anna.condition.life is Life.DOWN
    survived(table, anna, d12=[face], d6=[1])
    assert (anna.condition.life, anna.condition.injury) == (life, injury)
    with refused(SavageReason.IS_DEAD if life is Life.DEAD else SavageReason.NOTHING_TO_SOAK):
        soaked(table, anna)


@pytest.mark.parametrize(("face", "life"), [(6, Life.DEAD), (7, Life.BLEEDING), (11, Life.STABLE)])
def test_s18_bleeding_out(table, face, life):
    anna = hero(table, vigor=12, life=Life.BLEEDING)
    survived(table, anna, d12=[face], d6=[2])
    assert anna.condition.life is life


def test_s18_a_benny_can_take_back_a_failed_roll_for_life(table):
    anna = hero(table, vigor=12, life=Life.BLEEDING)
    survived(table, anna, d12=[2], d6=[2])
    with scripted(d12=[7], d6=[2]) as dice:
        savage.reroll(table, "Anna", last_roll(table, "Anna"), dice)
    assert anna.condition.life is Life.BLEEDING


def test_s19_autofire_has_recoil_and_a_target_and_damage_for_each_die(table):
    anna, bandits = hero(table, shooting=10), npc(table, count=3, toughness=7, armor=2)
    anna.arm(RIFLE)
    shots = attacked(
        table, anna, Attack(ask=Ask(count=3), targets=bandits), d10=[2, 9, 6], d6=[3], d8=[5, 4, 2, 3]
    ).shots
    assert [(shot.result.total, shot.hit and shot.hit.total) for shot in shots] == [(7, 9), (4, 5), (1, None)]
    assert [each.condition for each in bandits] == [Condition(1, True, Life.DOWN), Condition(0, True), Condition()]
    with refused(SavageReason.RATE_OF_FIRE):
        attacked(table, anna, Attack(ask=Ask(count=4), targets=bandits[1:2]))
    with refused(SavageReason.TARGET_FOR_EACH_DIE):
        attacked(table, anna, Attack(ask=Ask(count=3), targets=bandits[1:]))


def test_s19_the_named_penalties():
    assert [declare(Situation.COVER, step).level for step in (2, 4, 6, -8)] == [2, 4, 6, 8]
    with refused(SavageReason.NO_SUCH_SITUATION):
        declare(Situation.LIGHT, 8)
