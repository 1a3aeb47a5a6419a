"""Several actions, bonus dice, guns and Tests (S25 to S27)."""

import pytest

from engine import savage
from engine.counters import Counter
from engine.dice import Dice
from engine.savage import (
    Ask,
    Attack,
    DamageDice,
    Edge,
    SavageReason,
    Status,
    Weapon,
    conditions,
)
from engine.savage import Situation as S
from engine.savage.weapons import SHOTGUN
from tests.engine.savage.playing import (
    benny,
    deal,
    hero,
    named,
    npc,
    pass_turn,
    refused,
    saying,
    scripted,
    strike,
)

MISS = {"d8": [2], "d6": [2]}
SHOOTING = savage.Trait.SHOOTING


def test_two_actions_at_two_targets_are_two_attacks(table, ann, orc):
    other = npc(table, "Troll", parry=20)
    with scripted(d8=[3, 7], d6=[5, 2]) as dice:
        made = savage.attack(table, "Ann", [(ann, Attack(ask=saying((S.ACTIONS, 2)), targets=[orc, other]))], dice)
    assert [(each.shots[0].mark.name, each.shots[0].result.total) for each in made] == [("Orc", 3), ("Troll", 5)]


def test_each_target_of_one_roll_has_its_own_modifiers(table, ann, orc):
    ann.arm(Weapon("gun", DamageDice("1"), SHOOTING, rof=2))
    other = npc(table, "Troll", toughness=30)
    conditions.impose(table, other, Status.VULNERABLE)
    made = strike(table, ann, orc, other, ask=Ask(count=2), faces={"d8": [5, 4], "d6": [1]})
    assert [(shot.result.total, shot.result.success) for shot in made.shots] == [(3, False), (4, True)]
    assert named(made.shots[1].mark.modifiers) == {"vulnerable": 2}


def test_bonus_dice_come_last_and_never_make_or_save_a_critical_failure(table, ann, orc):
    faces = {"d8": [4, 3], "d6": [2, 6, 1, 5, 2], "d4": [1]}
    made = strike(table, ann, orc, ask=saying(S.CONVICTION, target=4), damage_dice=(4,), faces=faces)
    assert (made.shots[0].result.total, made.shots[0].hit.total) == (11, 11)
    assert strike(
        table, ann, orc, ask=Ask(bonus_dice=(6,)), faces={"d8": [1], "d6": [1, 5]}
    ).attempt.roll.critical_failure


@pytest.mark.parametrize(
    ("attack", "reason"),
    [
        ({"ask": saying(S.WILD_ATTACK), "weapon": "gun"}, "MELEE_ONLY"),
        ({"ask": saying(S.HEAD, S.LIMB)}, "SAID_TWICE"),
        ({"ask": saying((S.RANGE, 2)), "distance": 5}, "SAID_TWICE"),
        ({"frenzy": True}, "NO_FRENZY"),
        ({"distance": 193}, "OUT_OF_RANGE"),
        ({"distance": 5, "damage": DamageDice("d6")}, "NO_RANGES"),
        ({"ask": Ask(count=2, autofire=True)}, "TOO_FEW_SHOTS"),
        ({"ask": Ask(bonus_dice=(1,))}, "TOO_MANY_BONUS_DICE"),
    ],
)
def test_an_attack_and_its_odds_refuse_alike(table, ann, orc, attack, reason):
    ann.arm(Weapon("gun", DamageDice("2d6"), SHOOTING, rof=2, ranges=(12, 24, 48), ammo=Counter(4, 6)))
    attacks = [(ann, Attack(targets=[orc], **attack))]
    with refused(SavageReason[reason]):
        savage.plan_attacks(table.savage, attacks)
    with refused(SavageReason[reason]):
        savage.attack(table, "Ann", attacks, Dice())


def test_ammunition_is_spent_once_and_a_reload_draws_on_the_spare(table, ann, orc):
    ann.arm(Weapon("smg", DamageDice("2d6"), SHOOTING, rof=3, ammo=Counter(12, 12, spare=5)))
    assert strike(table, ann, orc, ask=Ask(count=3), faces={"d8": [2, 2, 2], "d6": [2]}).ammo == 2
    assert benny(table, ann, d8=[3, 3, 3], d6=[2]).ammo == ann.weapons[0].ammo.left == 2
    assert savage.reload(table.savage, ann).ammo == Counter(7, 12, spare=0)
    with refused(SavageReason.NO_SPARE):
        savage.reload(table.savage, ann)


@pytest.mark.parametrize(
    ("distance", "penalty", "dice"), [(12, 0, "3d6"), (13, -2, "2d6"), (48, -4, "1d6"), (192, -8, "1d6")]
)
def test_a_shotgun_by_range(table, ann, orc, distance, penalty, dice):
    ann.weapons = [Weapon("axe", DamageDice("d6")), Weapon("gun", SHOTGUN, SHOOTING, ranges=(12, 24, 48))]
    ((_, check, planned),) = savage.plan_attacks(table.savage, [(ann, Attack(targets=[orc], distance=distance))])
    assert (sum(named(check.modifiers).values()), planned.damage.dice) == (2 + penalty, dice)


def test_an_arcane_skill_goes_against_four_and_fighting_dice_against_parry_with_no_recoil(table, ann, orc):
    for trait, number in (("faith", 4), ("fighting", 20)):
        asked = Attack(ask=Ask(trait=trait, die=savage.TraitDie(8), count=2, autofire=True), targets=[orc])
        ((_, check, planned),) = savage.plan_attacks(table.savage, [(ann, asked)])
        assert (check.modifiers, planned.marks[0].to_hit) == ((), number)


def test_a_jokers_double_damage_goes_to_the_first_hit_even_one_made_by_a_benny(table, ann, orc):
    ann.edges = [Edge.MIGHTY_BLOW]
    deal(table, "JK", "2C")
    strike(table, ann, orc, ask=Ask(target=6), faces=MISS)
    assert benny(table, ann, d8=[4, 3], d6=[2]).shots[0].hit.total == 10
    assert strike(table, ann, orc, ask=Ask(target=6), faces={"d8": [4, 3], "d6": [2]}).shots[0].hit.total == 5


def taunt(table, ann, orc, **faces):
    with scripted(d6=[1], **faces) as dice:
        return savage.oppose(table, "Ann", ann, Ask(trait="taunt"), dice, defender=orc, test=Status.DISTRACTED)


def test_a_tests_raise_shakes_but_never_wounds_and_the_defenders_benny_takes_it_back(table, ann, orc):
    hero(table, "Bob")
    conditions.shake(table, orc)
    assert taunt(table, ann, orc, d8=[7], d10=[3]).shaken
    assert (orc.statuses, orc.condition.wounds) == (["distracted"], 0)
    assert savage.swap_test(table, "Ann").imposed == "vulnerable"
    assert orc.statuses == ["vulnerable"]
    assert benny(table, orc, d10=[7]).imposed is None
    assert (orc.statuses, orc.condition.shaken) == ([], True)


def test_a_failed_test_can_be_rerolled_into_one_that_works(table, ann, orc):
    assert taunt(table, ann, orc, d8=[3]).defence is None
    benny(table, ann, d8=[7], d6=[1], d10=[2])
    assert (orc.statuses, orc.condition.shaken) == (["distracted"], True)
    benny(table, orc, d10=[6])
    assert (orc.statuses, orc.condition.shaken) == (["distracted"], False)


def test_it_is_too_late_for_a_benny_once_the_condition_has_run_out(table, ann, orc):
    hero(table, "Bob")
    deal(table, "AS", "KS", "QS")
    taunt(table, ann, orc, d8=[5], d10=[3])
    assert [pass_turn(table), pass_turn(table), orc.statuses] == ["Orc", "Bob", []]
    with refused(SavageReason.TOO_LATE):
        benny(table, orc)


def test_support_waits_through_rolls_that_do_not_get_it(table, ann, orc):
    ann.support = 2
    conditions.shake(table, ann)
    with scripted(**MISS) as dice:
        assert savage.unshake(table, "Ann", [ann], Ask(), dice)[0].attempt.roll.best.total == 2
    assert (strike(table, ann, orc, faces=MISS).shots[0].result.total, ann.support) == (4, 0)
