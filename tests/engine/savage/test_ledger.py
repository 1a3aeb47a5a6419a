"""However late a Soak or a Benny comes, the sheet ends as if every blow had been settled in order."""

import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import savage
from engine.dice import Dice, RandomSource
from engine.errors import RuleError
from engine.savage import Ask, Attack, Condition, Damage, Edge, Life, SavageReason, fight
from engine.savage.ledger import MAX_ENTRIES
from engine.savage.turns import end_round
from engine.table import Table
from tests.engine.savage.playing import blow, deal, hero, last_roll, npc, refused, scripted

TOUGHNESS = 8
FACES = st.integers(2, 30)
BLOWS = st.tuples(st.just("blow"), FACES, st.none() | FACES, st.none() | st.integers(2, 11))
"""A blow's damage, perhaps that of a Benny on it, and perhaps the Vigor die of a Soak."""
OTHERS = st.tuples(st.sampled_from(["wound", "heal"]), st.integers(1, 2))


def settled_in_order(events):
    """The rules as a table would apply them, one blow at a time."""
    wounds, shaken, down = 0, False, False
    for kind, amount, *answers in events:
        more = amount if kind == "wound" else 0
        if kind == "heal" and wounds:
            wounds, down = max(wounds - amount, 0), False
        if kind == "blow":
            again, soak = answers
            over = max(amount, again or 0) - TOUGHNESS
            cancelled = 0 if soak is None else max((soak - wounds) // 4, 0)
            more = max(over // 4, shaken) if over >= 0 else 0
            shaken = (shaken or over >= 0) and not (cancelled and cancelled >= more)
            more = max(more - cancelled, 0)
        down = down or wounds + more > 3
        wounds = min(wounds + more, 3)
    return Condition(wounds, shaken, Life.DOWN if down else Life.UP)


@settings(max_examples=120, derandomize=True, deadline=None)
@given(st.lists(BLOWS | BLOWS | OTHERS, max_size=6), st.randoms(use_true_random=False))
def test_answers_in_any_order_end_as_if_each_came_at_once(events, random):
    table = Table()
    anna, played, answers = hero(table, vigor=12, bennies=50), [], []
    for kind, amount, *rest in events:
        if kind == "blow":
            with scripted(d100=[amount]) as dice:
                hit = savage.hurt(table, "GM", None, [savage.mark_of(anna)], Damage("d100"), dice)[0]
            played.append([kind, amount, None, None])
            answers += [(played[-1], hit.number, place, face) for place, face in enumerate(rest, 2) if face]
            continue
        with suppress(RuleError):
            (savage.wound if kind == "wound" else savage.heal)(table, anna, amount)
            played.append([kind, amount])
    random.shuffle(answers)
    for event, number, place, face in answers:
        with suppress(RuleError):  # A blow that now wounds nobody can't be soaked.
            if place == 2:
                with scripted(d100=[face]) as dice:
                    found = next(each for each in table.savage.ledger.blows() if each.number == number)
                    savage.reroll_damage(table, "GM", found, dice)
            else:
                with scripted(d12=[face], d6=[2]) as dice:
                    savage.soak(table, "Anna", anna, Ask(), dice, number=number)
            event[place] = face
        assert anna.condition == settled_in_order(played)


def duel():
    table = Table()
    return table, hero(table, vigor=8), npc(table, "Boss", wild_card=True, fighting=10, strength=12)


def swing(table, boss, anna, **faces):
    with scripted(**faces) as dice:
        savage.attack(table, "Boss", [(boss, Attack(ask=Ask(target=5), targets=[anna]))], dice)


def benny(table, **faces):
    with scripted(**faces) as dice:
        return savage.reroll(table, "Boss", last_roll(table, "Boss"), dice)


def test_soaking_the_first_blow_whole_makes_the_second_only_shake():
    table, anna, _ = duel()
    blow(table, anna, 10), blow(table, anna, 6)
    assert anna.condition == Condition(2, True)
    with scripted(d8=[4], d6=[2]) as dice:
        savage.soak(table, "Anna", anna, Ask(), dice)
    assert anna.condition == Condition(0, True)


def test_a_miss_that_a_benny_turns_into_a_hit_lands_where_the_attack_was():
    table, anna, boss = duel()
    swing(table, boss, anna, d10=[2], d6=[2])
    blow(table, anna, 10)
    benny(table, d10=[6], d6=[2], d12=[6])
    assert anna.condition == Condition(1, True)  # Landing last, it would have found her Shaken and wounded her again.


def test_a_benny_on_the_attack_keeps_the_soak_with_the_new_blow():
    table, anna, boss = duel()
    swing(table, boss, anna, d10=[6], d6=[2], d12=[10])
    with scripted(d8=[4], d6=[2]) as dice:
        savage.soak(table, "Anna", anna, Ask(), dice)
    assert benny(table, d10=[3], d6=[2]).outcome.shots[0].hit.total == 10
    benny(table, d10=[9], d6=[2, 4], d12=[10])
    assert (anna.condition, anna.bennies) == (Condition(1, True), 2)


def test_a_blow_that_a_critical_failure_takes_back_returns_the_soaks_benny():
    table, anna, boss = duel()
    swing(table, boss, anna, d10=[6], d6=[2], d12=[11])
    with scripted(d8=[2], d6=[2]) as dice:
        savage.soak(table, "Anna", anna, Ask(), dice)
    benny(table, d10=[1], d6=[1])
    assert (anna.condition, anna.bennies) == (Condition(), 3)
    with refused(SavageReason.TOO_LATE), scripted() as dice:
        savage.reroll(table, "Anna", last_roll(table, "Anna"), dice)


def test_unshaking_between_two_blows_holds_when_the_first_is_rerolled():
    table, anna, boss = duel()
    swing(table, boss, anna, d10=[6], d6=[2], d12=[6])
    savage.unshake_with_benny(table, anna)
    blow(table, anna, 6)
    with scripted(d12=[10]) as dice:
        savage.reroll_damage(table, "Boss", table.savage.ledger.blows()[0], dice)
    assert anna.condition == Condition(1, True)


def test_the_ledger_is_bounded_and_what_it_forgets_stays_on_the_sheet():
    table, anna, boss = duel()
    swing(table, boss, anna, d10=[6], d6=[2], d12=[10])
    for _ in range(2 * MAX_ENTRIES):
        blow(table, anna, 1)
    assert len(table.savage.ledger.entries) <= MAX_ENTRIES + 1
    assert anna.condition == Condition(1, True)
    with refused(SavageReason.TOO_LATE):
        benny(table)


def test_a_heros_soak_outlasts_more_blows_on_others_than_the_ledger_holds():
    table = Table()
    anna, orc = hero(table, vigor=8), npc(table, "Orc", toughness=50)
    blow(table, anna, 10)
    for _ in range(2 * MAX_ENTRIES):
        blow(table, orc, 1)
    assert len(table.savage.ledger.entries) <= MAX_ENTRIES + 1
    assert table.savage.yet_to_soak() == [anna]


@pytest.mark.parametrize("seed", range(30))
def test_a_soak_in_a_later_round_ends_as_one_made_at_once(seed):
    def played(*, late):
        rng, table = random.Random(seed), Table()
        anna = hero(table, vigor=8, armor=3, edges=rng.choice([[], [Edge.HEAVY_ARMOR], [Edge.HARDY]]))

        deal(table, "2S")
        for _ in range(3):
            damage = Damage(str(rng.randrange(6, 16)), ap=rng.randrange(4), heavy=rng.random() < 0.7)
            savage.hurt(table, "GM", None, [savage.mark_of(anna)], damage, Dice())
        if late:
            end_round(table.savage, table.savage.fight)
            fight.end(table)
        if table.savage.ledger.open_blows(anna):
            savage.soak(table, "Anna", anna, Ask(), Dice(RandomSource(rng)))
        return anna.condition, anna.bennies

    assert played(late=True) == played(late=False)
