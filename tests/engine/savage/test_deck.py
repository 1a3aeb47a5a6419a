"""A Benny for a card, and a foe's Joker (S21, S34)."""

import pytest

from engine.savage import (
    fight,
)
from tests.engine.savage.playing import (
    deal,
    scripted,
)


@pytest.mark.parametrize(("card", "first", "bennies"), [("2C", "Orc", 2), ("KS", "Ann", 2), ("JK", "Ann", 3)])
def test_a_benny_for_a_card(table, ann, orc, card, first, bennies):
    deal(table, "3S", "9H")
    with scripted([card]) as dice:
        fight.redraw(table, ann, dice)
    assert (table.savage.fight.order[0], table.savage.fight.turn, ann.bennies) == (first, first, bennies)


def test_a_foes_joker_fills_the_pool_and_the_deck_goes_on_until_it_is_shuffled(table, ann, orc):
    deal(table, "3S", "9H")
    fight.end(table)
    with scripted(["4S"]) as dice:
        fight.loose_card(table.savage, dice)
    assert (deal(table, "5S", "JK").gm_rewarded, table.savage.gm_bennies) == (1, 2)
    assert table.savage.deck.out == ["3S", "9H", "4S", "5S", "JK"]
    assert deal(table, "3S", "9H").shuffled
    fight.new_session(table)
    assert table.savage.deck.out == []
