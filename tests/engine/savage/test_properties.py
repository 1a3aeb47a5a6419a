"""Random sheets, conditions and manoeuvres: what is named is what is applied, and the odds are those of playing."""

import random
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace

import pytest

from engine import savage
from engine.dice import Dice, RandomSource
from engine.dice.explore import outcomes
from engine.effects import net
from engine.errors import Refusal
from engine.savage import Ask, Attack, Casting, DamageDice, Edge, PowerId, Status, Weapon, conditions, fight, tasks
from engine.savage import Situation as S
from engine.savage.attacks import targets_of
from engine.savage.edges import CARD_EDGES
from engine.savage.odds import MOST_WOUNDS, attack_odds, grade, result_odds
from engine.table import Table
from tests.engine.savage.playing import hero, npc, saying

EDGES = [edge for edge in Edge if edge not in CARD_EDGES]
STATUSES = [status for status in Status if status is not Status.STUNNED]
ANY = [(S.COVER, 2), (S.LIGHT, 2), (S.ACTIONS, 2), S.HEAD, S.AIM, S.THE_DROP, S.OFF_HAND, S.RUNNING, S.UNSTABLE]
MELEE = [S.WILD_ATTACK, (S.DESPERATE, 2), (S.GANG_UP, 3), S.UNARMED_DEFENDER]


def random_table(rng):
    table = Table()
    for make, name in ((hero, "Ann"), (npc, "Orc"), (hero, "Bob")):
        traits = {trait: rng.choice((4, 6, 8)) for trait in ("fighting", "shooting", "vigor", "faith")}
        sheet = make(table, name, edges=rng.sample(EDGES, 12), power_points=(20, None), **traits)
        sheet.size, sheet.fatigue, sheet.support = rng.choice((0, 0, -3, 4)), rng.randrange(2), rng.randrange(3)
        sheet.weapons = [Weapon("axe", DamageDice("d4")), Weapon("gun", DamageDice("d6"), savage.Trait.SHOOTING, rof=2)]
        savage.wound(table, sheet, rng.randrange(3) * sheet.wild_card)
        for status in rng.sample(STATUSES, rng.randrange(3)):
            conditions.impose(table, sheet, status)
    return table


def random_attack(rng, targets, **ask):
    shot = rng.random() < 0.5
    said = rng.sample(ANY + ([(S.RANGE, 4)] if shot else MELEE), rng.randrange(4))
    return Attack(ask=saying(*said, **ask), targets=targets, weapon="gun" if shot else "axe")


@pytest.mark.parametrize("seed", range(60))
def test_the_named_modifiers_add_up_to_the_one_applied(seed):
    rng = random.Random(seed)
    table = random_table(rng)
    ann, *others = table.savage.characters
    count = rng.choice((1, 2))
    asked = random_attack(rng, others[:count], count=count, bonus_dice=(6,) * rng.randrange(2))
    ((_, check, _),) = savage.plan_attacks(table.savage, [(ann, asked)])
    (made,) = savage.attack(table, "Ann", [(ann, asked)], Dice(RandomSource(rng)))
    roll = made.attempt.roll
    assert roll.check == check
    kept = sorted(map(sum, (*roll.dice, roll.wild)), reverse=True)
    for face, shot in zip(kept, made.shots, strict=False):
        assert shot.result.total == face + sum(map(sum, roll.bonus)) + net(check.modifiers) + net(shot.mark.modifiers)
        assert shot.result.success == (shot.result.total >= shot.mark.to_hit and not roll.critical_failure)
        assert (shot.hit is not None) == shot.result.success
        if shot.hit:
            assert shot.hit.total == max(shot.hit.roll.rolled.total + net(shot.hit.damage.modifiers), 0)


def brute_force(play):
    return outcomes(play, floor=1e-7)


def close(odds):
    return pytest.approx({key: odds.get(key, 0) for key in odds}, abs=2e-3)


@pytest.mark.parametrize("seed", range(12))
def test_the_odds_of_an_attack_agree_with_brute_force(seed):
    rng = random.Random(seed)
    table = random_table(rng)
    ann, orc, _ = table.savage.characters
    asked = random_attack(rng, [orc], bonus_dice=(4,) * (seed % 2), wild_card=seed % 3 > 0)
    ((_, check, strike),) = savage.plan_attacks(table.savage, [(ann, asked)])
    check, shaken = replace(check, perilous=seed % 4 == 1, target=targets_of(strike)[0]), rng.random() < 0.5
    grades, harm = attack_odds(check, strike, shaken=shaken)
    played = brute_force(lambda dice: grade(savage.roll_trait(check, dice).best))
    assert {each: played.get(each, 0) for (each,) in grades} == close({each: grades[(each,)] for (each,) in grades})
    expected, toughness = defaultdict(float), orc.toughness.total
    tank = Edge.HEAVY_ARMOR in orc.edges
    for how, chance in played.items():
        damage = strike.damage.after(how.result)
        totals = brute_force(lambda dice, damage=damage: savage.roll_damage(damage, dice).total) if damage else {-1: 1}
        for total, share in totals.items():
            wounds = max((total - toughness) // 4, shaken and Edge.HARDY not in orc.edges)
            expected[min(wounds, MOST_WOUNDS) if total >= toughness and not tank else None] += chance * share
    assert {wounds: expected[wounds] for wounds in harm} == close(harm)
    assert sum(harm.values()) == pytest.approx(1)


def test_the_odds_of_each_total_know_bonus_dice():
    check = savage.Check(4, bonus=(savage.BonusDie(4, "given"),))
    played, odds = brute_force(lambda dice: savage.roll_trait(check, dice).best), result_odds(check)
    assert {result: played.get(result, 0) for result in odds} == close(odds)


def random_move(rng, table, dice):
    state = table.savage
    one, other = rng.sample(state.characters, 2)
    power = rng.choice(list(PowerId))
    casting = Casting(power=power, targets=[other], trait="vigor" if power in ("boost", "lower") else None)
    taunt = Ask(trait="taunt")
    moves = [
        lambda: savage.attack(table, None, [(one, random_attack(rng, [other]))], dice),
        *[lambda: savage.cast(table, None, one, casting, dice)] * 3,
        *[lambda: state.memos and savage.reroll(table, "GM", rng.choice(state.memos), dice, free=True)] * 5,
        lambda: savage.oppose(table, None, one, taunt, dice, defender=other, test=Status.VULNERABLE),
        lambda: savage.swap_test(table, "GM"),
        lambda: savage.struggle(table, None, [one], rng.choice(["stunned", "entangled", "lower"]), Ask(), dice),
        lambda: savage.fear(table, None, [one, other], Ask(), dice, nausea=rng.random() < 0.3),
        lambda: savage.fright(table, one, dice),
        lambda: savage.aid(table, None, one, other, Ask(), dice),
        lambda: savage.soak(table, None, one, Ask(), dice),
        lambda: savage.survive(table, None, one, Ask(), dice),
        lambda: savage.injure(table, one, dice),
        lambda: savage.maintain(state, one),
        lambda: savage.rest(table, [one], 24 * 60 * 60),
        lambda: savage.tire(one, -2),
        lambda: savage.heal(table, one, 2),
        lambda: conditions.defend(table, [one]),
        lambda: fight.next_turn(table, dice) if state.fight else fight.begin(table, fight.everyone(state), dice),
        lambda: fight.hold(table, one.name, dice),
        lambda: fight.redraw(table, one, dice),
        lambda: tasks.begin(table, 3, 2, fight.everyone(state), dice),
        lambda: tasks.attempt(table, None, [one], taunt, dice),
        lambda: rng.random() < 0.3 and fight.end(table),
    ]
    rng.choice(moves)()


@pytest.mark.parametrize("seed", range(8))
def test_any_evening_is_stored_whole_and_leaves_sheets_that_make_sense(seed):
    rng = random.Random(seed)
    table = random_table(rng)
    table.gm = "GM"
    document = table.dump()
    for _ in range(150):
        table = Table.load(document)
        assert table.dump() == document
        with suppress(Refusal):
            random_move(rng, table, Dice(RandomSource(rng)))
            document = table.dump()
            for sheet in table.savage.characters:
                assert 0 <= sheet.points <= 20
                assert len({each.key for each in sheet.effects}) == len(sheet.effects)
                assert not (sheet.has(Status.BOUND) and sheet.has(Status.ENTANGLED))
                assert sheet.condition.wounds <= sheet.body.carries + (not sheet.wild_card)


@pytest.mark.parametrize("seed", range(4))
def test_the_odds_of_a_sweep_agree_with_brute_force(seed):
    rng = random.Random(seed)
    table = random_table(rng)
    ann, *others = table.savage.characters
    ann.edges = [*ann.edges, Edge.SWEEP]
    asked = Attack(ask=saying(S.SWEEPING), targets=others, weapon="axe")
    ((_, check, strike),) = savage.plan_attacks(table.savage, [(ann, asked)])
    grades, _ = attack_odds(check, strike, shaken=False)
    played = brute_force(lambda dice: tuple(map(grade, savage.roll_trait(check, dice).results(targets_of(strike)))))
    assert {each: played.get(each, 0) for each in grades} == close(grades)
