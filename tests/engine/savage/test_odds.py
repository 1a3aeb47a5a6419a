"""The odds against playing the real rolls on every way the dice can fall."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import savage
from engine.dice.explore import outcomes
from engine.savage import (
    Ask,
    Attack,
    Cause,
    Check,
    Damage,
    DamageDice,
    Mark,
    Modifier,
    Toughness,
    TraitDie,
    check_odds,
    roll_damage,
    roll_trait,
)
from engine.savage.aiming import plan_attack
from engine.savage.harm import impact
from engine.savage.odds import MOST_WOUNDS, attack_odds, damage_odds, grade, opposed_odds
from engine.savage.opposed import decide
from engine.table import Table

FEW = settings(max_examples=12, derandomize=True, deadline=None)


def checks(sides=(4, 6, 8, 10, 12), counts=(1,), wilds=(None, 6, 10)):
    modifiers = st.integers(-6, 4).map(lambda value: (Modifier(Cause.GIVEN, value),))
    choices = map(st.sampled_from, (sides, counts, wilds))
    return st.builds(Check, *choices, modifiers, st.integers(2, 9))


def assert_agree(exact, play, floor):
    """Brute force leaves out the unlikeliest runs, so each exact chance lies between its own and that plus the rest."""
    brute = outcomes(play, floor=floor)
    missing = 1 - sum(brute.values())
    assert missing < 0.0005
    assert sum(exact.values()) == pytest.approx(1, abs=1e-9)
    for key in {*exact, *brute}:
        assert -1e-9 <= exact.get(key, 0) - brute.get(key, 0) <= missing + 1e-9


def wounds_of(done):
    return min(done.wounds, MOST_WOUNDS) if done and done.landed else None


@FEW
@given(checks())
def test_one_trait_die(check):
    assert_agree(check_odds(check), lambda dice: (grade(roll_trait(check, dice).best),), 1e-8)


@settings(FEW, max_examples=5)
@given(checks(sides=(4,), counts=(2,), wilds=(None, 4)), st.lists(st.integers(2, 8), min_size=2, max_size=2))
def test_several_dice_with_a_target_each(check, targets):
    assert_agree(
        check_odds(check, targets), lambda dice: tuple(map(grade, roll_trait(check, dice).results(targets))), 1e-7
    )


@settings(FEW, max_examples=4)
@given(checks(sides=(4,), wilds=(None, 4)), checks(sides=(4, 6), wilds=(None,)))
def test_opposed_rolls(attack, defence):
    def play(dice):
        result = roll_trait(attack, dice).best
        return decide(result, None) or decide(result, roll_trait(defence, dice).best)

    assert_agree(opposed_odds(attack, defence), play, 2e-8)


@FEW
@given(st.sampled_from(["d6", "d8+1", "d4-2", "5"]), st.booleans(), st.integers(2, 9), st.integers(0, 3), st.booleans())
def test_damage(dice, raised, toughness, ap, shaken):
    damage, armored = Damage(dice, ap=ap, raised=raised), Toughness(toughness, 2)

    def play(dice):
        return wounds_of(impact(roll_damage(damage, dice).total, armored.against(ap), shaken=shaken))

    assert_agree(damage_odds(damage, armored, shaken=shaken), play, 1e-7)


@pytest.mark.parametrize("shaken", [False, True])
def test_an_attack_down_to_its_wounds(shaken):
    mark = Mark(to_hit=3, toughness=Toughness(4), shaken=shaken)
    attack = Attack(ask=Ask(die=TraitDie(4), wild_card=False), targets=[mark], damage=DamageDice("d4"))
    table = Table()

    def play(dice):
        hit = savage.attack(table, None, [(None, attack)], dice)[0].shots[0].hit
        return wounds_of(hit and hit.impact)

    assert_agree(attack_odds(*plan_attack(table.savage, None, attack), shaken=shaken)[1], play, 1e-7)
