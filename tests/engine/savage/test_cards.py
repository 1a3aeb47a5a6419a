"""The deck, Jokers, the card edges and holding."""

import random
from collections import Counter

import pytest

from engine import savage
from engine.dice import Dice, RandomSource
from engine.savage import Ask, Cause, DamageDice, Edge, Modifier, SavageReason, fight
from engine.savage.cards import FULL_DECK
from engine.savage.edges import with_edges
from engine.savage.fight import Entrant
from engine.savage.reasons import MAX_COMBATANTS
from engine.table import Table
from tests.engine.savage.playing import hero, npc, refused, scripted


def begun(table, cards, names=None):
    with scripted(cards) as dice:
        return fight.begin(table, [Entrant(name) for name in names] if names else fight.everyone(table.savage), dice)


def dealt_again(table, cards):
    with scripted(cards) as dice:
        return fight.next_round(table, dice)


def turns(table, count):
    """Whose turn it is after each of so many passes."""
    with scripted() as dice:
        return [fight.next_turn(table, dice) or table.savage.fight.turn for _ in range(count)]


def test_s20_jokers_then_aces_down_and_suits_break_ties():
    table = Table()
    begun(table, ["KC", "KD", "KH", "KS", "2S", "10C", "AC", "JK"], "abcdefgh")
    assert (len(FULL_DECK), "".join(table.savage.fight.order)) == (54, "hgdcbafe")


def test_s20_a_group_of_extras_shares_a_card_and_the_fallen_get_none():
    table = Table()
    bandits, _, wolf = npc(table, count=3), npc(table, "Twin", count=2, wild_card=True), npc(table, "Wolf")
    savage.wound(table, wolf, 1)
    assert list(begun(table, ["4S", "3S", "2S"]).draws) == ["Bandit", "Twin1", "Twin2"]
    for each in bandits:
        savage.wound(table, each, 1)
    assert list(dealt_again(table, ["5S", "6S"]).draws) == ["Twin1", "Twin2"]


def test_s21_a_joker_helps_its_holder_for_a_round_and_rewards_its_side():
    table = Table()
    state, sheets = table.savage, [hero(table), hero(table, "Boris"), npc(table, "Boss", wild_card=True), npc(table)]
    begun(table, ["JK", "2S", "3S", "4S"])
    assert [Modifier(Cause.JOKER, 2) in savage.plan(state, each, Ask(trait="notice")).modifiers for each in sheets] == [
        True,
        False,
        False,
        False,
    ]
    assert savage.plan_harm(state, sheets[0], dice=DamageDice("2d6"))[0].modifiers == (Modifier(Cause.JOKER, 2),)
    assert savage.plan_harm(state, sheets[0], dice=DamageDice("7"))[0].modifiers == ()
    assert [each.bennies for each in sheets] == [4, 4, 2, 0]
    assert dealt_again(table, ["2S", "3S", "4S", "JK"]).shuffled
    assert ([each.bennies for each in sheets], state.has_joker(sheets[0])) == ([4, 4, 3, 0], False)


def test_s21_without_a_joker_the_deck_is_shuffled_only_when_it_runs_out():
    table, plain = Table(), FULL_DECK[:-2]
    begun(table, plain[:26], [f"n{number}" for number in range(26)])
    assert not dealt_again(table, plain[26:]).shuffled
    dealt = dealt_again(table, ["JK", "JK", *plain[:24]])
    assert [draw.ran_out for draw in dealt.draws.values()] == [False, False, True] + [False] * 23


@pytest.mark.parametrize(
    ("edges", "cards", "kept"),
    [
        ([Edge.QUICK], ["5S", "2C", "6C"], "6C"),
        ([Edge.LEVEL_HEADED], ["9S", "3C"], "9S"),
        ([Edge.LEVEL_HEADED, Edge.IMPROVED_LEVEL_HEADED], ["9S", "3C", "KD"], "KD"),
        ([Edge.LEVEL_HEADED, Edge.QUICK], ["2S", "7C"], "7C"),
        ([Edge.LEVEL_HEADED, Edge.QUICK], ["2S", "4C", "8D"], "8D"),
        ([Edge.HESITANT], ["AS", "3C"], "3C"),
        ([Edge.HESITANT], ["3C", "JK"], "JK"),
    ],
)
def test_s22_card_edges(edges, cards, kept):
    table = Table()
    hero(table, edges=tuple(edges))
    draw = begun(table, cards).draws["Anna"]
    assert (draw.cards, draw.kept) == (tuple(cards), kept)


def test_s22_hesitant_goes_with_no_other_edge():
    assert with_edges([Edge.QUICK], [Edge.HESITANT]) == [Edge.HESITANT]
    with refused(SavageReason.EDGES_CLASH):
        with_edges([], [Edge.QUICK, Edge.HESITANT])


def test_s22_one_who_holds_gets_no_card_and_cuts_in_without_costing_anyone_a_turn():
    table = Table()
    begun(table, ["AS", "KS", "QS"], "abc")
    with scripted() as dice:
        fight.hold(table, "a", dice)
    assert list(dealt_again(table, ["2S", "3S"]).draws) == ["b", "c"]
    assert turns(table, 1) == ["b"]
    fight.release(table, "a")
    assert [table.savage.fight.turn, *turns(table, 1)] == ["a", "b"]
    assert list(dealt_again(table, ["4S", "5S", "6S"]).draws) == ["a", "b", "c"]


def test_latecomers_slot_in_by_their_cards_and_leave_the_turn_alone():
    table = Table()
    begun(table, ["KS", "3S"], "ab")
    with scripted(["AS", "7S"]) as dice:
        fight.join(table, [Entrant("c"), Entrant("d")], dice)
    assert (table.savage.fight.order, table.savage.fight.turn) == (list("cadb"), "a")
    fight.drop(table, "a")
    assert table.savage.fight.turn == "c"


def test_the_largest_fight_with_every_edge_never_runs_dry_or_doubles_a_card():
    table, dice = Table(), Dice(RandomSource(random.Random(1)))
    edges = (Edge.QUICK, Edge.IMPROVED_LEVEL_HEADED)
    fight.begin(table, [Entrant(f"n{number}", edges) for number in range(MAX_COMBATANTS)], dice)
    for _ in range(5):
        fight.next_round(table, dice)
        held = Counter(each.card for each in table.savage.fight.combatants)
        assert held <= Counter(table.savage.deck.out) <= Counter(FULL_DECK)
    with refused(SavageReason.TOO_MANY_COMBATANTS):
        fight.join(table, [Entrant("one more")], dice)
