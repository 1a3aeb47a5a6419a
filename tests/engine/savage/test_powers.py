"""S29: each power, its price, how long it lasts, and a Benny on it."""

import pytest

from engine import savage
from engine.campaign.library import Library
from engine.campaign.state import HOUR
from engine.counters import Counter
from engine.dice import Dice
from engine.effects import net
from engine.savage import (
    Ask,
    Attack,
    Casting,
    Choice,
    PowerId,
    SavageReason,
    Situation,
    Status,
    Toughness,
    TraitDie,
    conditions,
    fight,
)
from engine.savage.own_content import OWN_POWERS, OwnPower, power_called
from engine.table import Table
from tests.engine.savage.playing import benny, deal, hero, named, next_round, npc, pass_turn, refused, saying, scripted

FUMBLE, FAILURE, SUCCESS, RAISE = [1], [2], [5], [8, 1]


class Circle:
    def __init__(self, points=10):
        self.table = Table()
        self.state = self.table.savage
        self.mira = hero(self.table, "Mira", faith=8, focus=4, vigor=8, power_points=(points, 10))
        self.orc = npc(self.table, "Orc", toughness=30, fighting=8, vigor=10, spirit=10)

    def cast(self, power, roll=SUCCESS, *targets, d6=(), d10=(), **casting):
        with scripted(d8=roll, d6=[1, *d6], d10=d10) as dice:
            return savage.cast(self.table, "Mira", self.mira, Casting(power=power, targets=targets, **casting), dice)

    def at_orc(self, power, roll=SUCCESS, **more):
        return self.cast(power, roll, self.orc, **more)

    def attacks_on_mira(self):
        gun = {"damage": savage.DamageDice("2d6"), "ask": Ask(die=TraitDie(6)), "targets": [self.mira]}
        plans = savage.plan_attacks(self.state, [(None, Attack(ranged=ranged, **gun)) for ranged in (False, True)])
        return [net(check.modifiers) for _, check, _ in plans]


@pytest.fixture
def circle():
    return Circle()


def test_each_power_with_an_effect_has_its_cost():
    costs = {1: "bolt relief protection", 2: "burst deflection smite entangle confusion stun fear"}
    costs[3] = "blast healing boost lower"
    paid = {}
    for power in " ".join(costs.values()).split():
        paid[power] = (
            Circle()
            .cast(
                power,
                trait="vigor" if power in ("boost", "lower") else None,
                d6=[2, 2] * (power in ("bolt", "burst", "blast")),
            )
            .spent
        )
    assert paid == {power: cost for cost, powers in costs.items() for power in powers.split()}


@pytest.mark.parametrize("power", ["bolt", "burst", "blast"])
def test_damage_is_rolled_for_each_target_with_a_third_die_on_a_raise(circle, power):
    other = npc(circle.table, "Troll", toughness=30)
    cast = circle.cast(power, SUCCESS, circle.orc, other, d6=[1, 2, 3, 4], ask=saying((Situation.RANGE, 4)))
    assert [each.hit.total for each in cast.touched] == [3, 7]
    assert circle.at_orc(power, RAISE, d6=[1, 2, 3]).touched[0].hit.total == 6


def test_only_a_bolt_is_a_shot_and_any_hostile_power_gains_on_the_vulnerable(circle):
    for status in (Status.PRONE, Status.VULNERABLE):
        conditions.impose(circle.table, circle.orc, status)

    def modifiers(power):
        return named(
            savage.plan_cast(circle.state, circle.mira, Casting(power=power, targets=[circle.orc]))[0].modifiers
        )

    assert [*map(modifiers, ("bolt", "blast", "smite"))] == [{"prone": -4, "vulnerable": 2}, {"vulnerable": 2}, {}]


def test_a_hostile_power_with_no_target_is_on_nobody(circle):
    assert circle.cast("bolt", d6=[5, 5]).touched[0].hit.impact is None
    assert not circle.mira.condition.shaken


@pytest.mark.parametrize(("roll", "left"), [(SUCCESS, 2), (RAISE, 1)])
def test_healing(circle, roll, left):
    ann = hero(circle.table, "Ann", wounds=3)
    assert (circle.cast("healing", roll, ann).touched[0].healed, ann.condition.wounds) == (3 - left, left)


@pytest.mark.parametrize(
    ("roll", "choice", "lost"),
    [
        (SUCCESS, None, ["shaken"]),
        (SUCCESS, Choice.VULNERABLE, ["vulnerable"]),
        (RAISE, None, ["shaken", "distracted"]),
    ],
)
def test_relief(circle, roll, choice, lost):
    ann = hero(circle.table, "Ann", shaken=True)
    for status in (Status.DISTRACTED, Status.VULNERABLE):
        conditions.impose(circle.table, ann, status)
    assert list(circle.cast("relief", roll, ann, choice=choice).touched[0].lost) == lost
    assert {*ann.statuses, *["shaken"] * ann.condition.shaken} == {"shaken", "distracted", "vulnerable"} - {*lost}


def test_protection_is_armour_or_with_a_raise_toughness_and_never_both(circle):
    circle.cast("protection")
    assert circle.mira.toughness == Toughness(8, 2)
    circle.cast("protection", RAISE)
    assert circle.mira.toughness == Toughness(8, 0)


@pytest.mark.parametrize(
    ("roll", "choice", "penalties"),
    [(SUCCESS, None, [-2, 0]), (SUCCESS, Choice.SHOTS, [0, -2]), (RAISE, None, [-2, -2])],
)
def test_deflection(circle, roll, choice, penalties):
    circle.cast("deflection", roll, choice=choice)
    assert circle.attacks_on_mira() == penalties


@pytest.mark.parametrize(("roll", "bonus"), [(SUCCESS, 2), (RAISE, 4)])
def test_smite_adds_to_blows_and_not_to_powers(circle, roll, bonus):
    circle.cast("smite", roll)
    assert named(savage.plan_harm(circle.state, circle.mira)[0].modifiers) == {"smite": bonus}
    assert circle.at_orc("bolt", d6=[1, 1]).touched[0].hit.total == 2


@pytest.mark.parametrize(
    ("power", "roll", "trait", "die"),
    [
        ("boost", SUCCESS, "fighting", TraitDie(10)),
        ("boost", RAISE, "vigor", TraitDie(12, 1)),
        ("boost", SUCCESS, "lore", TraitDie(4)),
        ("lower", SUCCESS, "fighting", TraitDie(6)),
        ("lower", RAISE, "vigor", TraitDie(6)),
        ("lower", RAISE, "smarts", TraitDie(4)),
    ],
)
def test_boost_and_lower(circle, power, roll, trait, die):
    circle.at_orc(power, roll, trait=trait)
    assert (circle.orc.die(trait), circle.orc.die("spirit")) == (die, TraitDie(10))


def test_a_spirit_roll_shakes_lower_off(circle):
    circle.at_orc("lower", trait="fighting")
    for face, parry in ((3, 5), (4, 6)):
        with scripted(d10=[face]) as dice:
            savage.struggle(circle.table, None, [circle.orc], PowerId.LOWER, Ask(), dice)
        assert circle.orc.parry == parry


@pytest.mark.parametrize(
    ("power", "roll", "more", "statuses"),
    [
        ("entangle", SUCCESS, {}, "entangled vulnerable"),
        ("entangle", RAISE, {}, "bound distracted vulnerable"),
        ("confusion", SUCCESS, {}, "distracted"),
        ("confusion", SUCCESS, {"choice": Choice.VULNERABLE}, "vulnerable"),
        ("confusion", RAISE, {}, "distracted vulnerable"),
        ("stun", SUCCESS, {"d10": [4]}, ""),
        ("stun", RAISE, {"d10": [5]}, "distracted prone stunned vulnerable"),
        ("stun", FAILURE, {}, ""),
    ],
)
def test_powers_that_leave_conditions(circle, power, roll, more, statuses):
    circle.at_orc(power, roll, **more)
    assert circle.orc.statuses == statuses.split()


@pytest.mark.parametrize(("roll", "panics"), [(SUCCESS, False), (RAISE, True)])
def test_fear(circle, roll, panics):
    assert circle.at_orc("fear", roll, d10=[5]).touched[0].resisted.panics is circle.orc.condition.shaken is panics


def test_once_a_target_has_resisted_only_it_can_reroll(circle):
    circle.at_orc("stun", d10=[2])
    with refused(SavageReason.DEFENDER_HAS_ROLLED):
        benny(circle.table, circle.mira)
    benny(circle.table, circle.orc, d10=[7])
    assert circle.orc.statuses == []


def test_a_reroll_pays_only_the_difference_and_replaces_what_was_done(circle):
    assert circle.at_orc("entangle", FAILURE).spent == 1
    assert benny(circle.table, circle.mira, d8=[5], d6=[1]).points == 8
    assert benny(circle.table, circle.mira, d8=[4], d6=[1]).touched[0].gained[0].id == "entangled"
    benny(circle.table, circle.mira, d8=[8, 2], d6=[1])
    assert ([each.id for each in circle.orc.effects], circle.mira.points) == (["bound"], 8)
    cast = benny(circle.table, circle.mira, free=True, d8=[1], d6=[1])
    assert (circle.orc.effects, cast.points, circle.mira.fatigue, circle.mira.bennies) == ((), 9, 1, 0)


def test_backlash_ends_the_casters_powers_on_anyone(circle):
    circle.at_orc("smite")
    circle.cast("protection")
    cast = circle.at_orc("blast", FUMBLE)
    assert {(name, held.id) for name, held in cast.ended} == {("Orc", "smite"), ("Mira", "protection")}
    assert (circle.orc.effects, circle.mira.effects, circle.mira.fatigue, cast.points) == ((), (), 1, 6)


def test_shorting_pays_less_and_makes_any_failure_critical():
    circle = Circle(points=2)
    with refused(SavageReason.TOO_FEW_POINTS):
        circle.cast("healing")
    assert circle.cast("healing", [6], short=2).points == 1
    assert circle.cast("healing", [5], short=2).backlash
    with refused(SavageReason.SHORT_OF_NOTHING):
        circle.cast("healing", short=4)


def test_a_lasting_power_ends_with_its_casters_turn_in_the_fifth_round(circle):
    deal(circle.table, "2C", "2S")
    circle.at_orc("smite")
    for rank in "3456":
        next_round(circle.table, f"{rank}C", f"{rank}S")
    assert (pass_turn(circle.table), circle.orc.has("smite")) == ("Mira", True)
    next_round(circle.table, "7C", "7S")
    assert (circle.orc.has("smite"), circle.state.lapsed[0][0]) == (False, "Orc")


def test_a_power_cast_before_the_fight_goes_into_it_and_ends_with_it(circle):
    circle.cast("protection")
    deal(circle.table, "2S", "2C")
    next_round(circle.table, "3S", "3C")
    assert [held.count for _, held in savage.maintain(circle.state, circle.mira)] == [5]
    assert (circle.mira.effects[0].count, circle.mira.points) == (5, 8)
    fight.end(circle.table)
    with refused(SavageReason.NOTHING_TO_MAINTAIN):
        savage.maintain(circle.state, circle.mira)


def test_points_come_back_up_to_the_sheets():
    circle = Circle(points=2)
    assert (savage.benny_for_points(circle.state, circle.mira), circle.mira.bennies) == (5, 2)
    assert savage.rest(circle.table, circle.state.characters, 2 * HOUR).points == {"Mira": 3}
    with refused(SavageReason.POINTS_ARE_FULL):
        savage.benny_for_points(circle.state, circle.mira)


def test_a_tables_own_power_and_one_that_is_only_a_name(circle):
    Library(circle.table.campaign).put(OWN_POWERS, "Flame", OwnPower(2, "2d6+1"))
    flame = power_called(Library(circle.table.campaign), "Flame")
    assert (circle.at_orc("Flame", RAISE, d6=[1, 1, 1], known=flame).touched[0].hit.total, circle.mira.points) == (4, 8)
    with refused(SavageReason.NO_SUCH_POWER):
        circle.cast("Fly")
    circle.mira.powers = ["Fly"]
    with refused(SavageReason.NEEDS_COST):
        circle.cast("Fly")
    assert (circle.cast("Fly", cost=3).points, circle.mira.effects) == (5, ())


@pytest.mark.parametrize(("status", "reason"), [(Status.BOUND, "IS_BOUND"), (Status.STUNNED, "IS_STUNNED")])
def test_the_bound_and_the_stunned_cannot_cast_nor_have_odds(circle, status, reason):
    conditions.impose(circle.table, circle.mira, status)
    with refused(SavageReason[reason]):
        savage.cast(circle.table, "Mira", circle.mira, Casting(power="bolt"), Dice())
    with refused(SavageReason[reason]):
        savage.plan_cast(circle.state, circle.mira, Casting(power="bolt"))


def test_a_casting_is_past_a_benny_once_its_target_has_broken_free(circle):
    circle.at_orc("entangle")
    with scripted(d4=[4, 1]) as dice:
        savage.struggle(circle.table, None, [circle.orc], Status.ENTANGLED, Ask(), dice)
    with refused(SavageReason.TOO_LATE):
        benny(circle.table, circle.mira)


FIVE_ROUNDS = (
    "arcane_protection 1 barrier 2 burrow 2 damage_field 4 detect_arcana 2 elemental_manipulation 1 empathy 1 "
    "farsight 2 fly 3 growth 2 shrink 2 illusion 3 intangibility 5 invisibility 5 puppet 3 shape_change 7 speed 2 "
    "silence 1 summon_ally 7 telekinesis 5 wall_walker 2 warriors_gift 4"
)
AT_ONCE = (
    "banish 3 blind 2 dispel 1 divination 5 drain_power_points 2 havoc 2 mind_reading 2 mind_wipe 3 object_reading 2 "
    "resurrection 30 sloth 2 sound 1 teleport 2"
)


@pytest.mark.parametrize(
    ("left", "listed"),
    [
        ([], AT_ONCE),
        ([5], FIVE_ROUNDS),
        ([600], "beast_friend 7 disguise 2 light_power 2 darkness 2 speak_language 1"),
        ([1800], "mind_link 1"),
        ([3600], "darksight 1 conceal_arcana 2 environmental_protection 2 slumber 2 zombie 3"),
    ],
)
def test_a_power_with_no_effect_is_paid_for_and_leaves_its_label(left, listed):
    """Those listed at 7 go by the cost that the caster gives."""
    words = listed.split()
    for power, cost in zip(words[::2], map(int, words[1::2]), strict=True):
        circle = Circle()
        circle.mira.power_points = Counter(30, 30)
        cast = circle.cast(power, SUCCESS, circle.orc, cost=cost if cost == 7 else None)
        assert (cast.spent, [each.count for each in circle.orc.effects]) == (cost, left), power
