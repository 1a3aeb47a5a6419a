"""What points at a character stays right behind the screen, and under a new name."""

import pytest

from engine import savage
from engine.savage import (
    Ask,
    Mark,
    SavageReason,
    Status,
    conditions,
    fight,
    rerolls,
)
from tests.engine.savage.playing import (
    benny,
    blow,
    deal,
    hero,
    refused,
    scripted,
    strike,
)


@pytest.mark.parametrize("screened", [True, False])
def test_a_roll_is_recalled_only_on_its_own_side_of_the_screen(table, ann, screened):
    state = table.savage
    with scripted(d8=[5, 6], d6=[2, 2, 3]) as dice:
        state.screened = not screened
        (other,) = savage.check(table, "Ann", [ann], Ask(trait="taunt"), dice)
        state.screened = screened
        own = savage.oppose(table, "Ann", ann, Ask(trait="taunt"), dice).challenge
        (hit,) = savage.hurt(table, "Ann", None, [Mark()], savage.Damage("d6"), dice)
    state.screened = not screened
    assert [memo.number for actor in (None, "Ann") for memo in savage.last_rolls(state, "Ann", actor)] == [
        other.number
    ] * 2
    assert savage.awaiting(state) == []
    for ticket in (own.number, hit.ticket):
        with refused(SavageReason.STALE):
            rerolls.by_ticket(state, ticket)


def test_the_hidden_cast_keeps_its_harm_and_its_time_while_the_group_plays(table, ann, orc):
    state = table.savage
    blow(table, orc, 30)
    conditions.impose(table, orc, Status.DISTRACTED)
    state.characters, state.backstage = [ann], [orc]
    for _ in range(70):
        blow(table, ann, 0)
    assert state.ledger.opening["Orc"].shaken
    fight.end(table)
    assert orc.statuses == []


def test_a_new_name_reaches_everything_that_pointed_at_the_old(table, ann, orc):
    hero(table, "Ann", faith=8, power_points=(5, None))
    deal(table, "KS", "5H")
    with scripted(d8=[5], d6=[2]) as dice:
        savage.cast(table, "Ann", ann, savage.Casting(power="smite", targets=[orc]), dice)
    strike(table, ann, orc, ask=Ask(target=4), faces={"d8": [5, 3], "d6": [2]})
    table.savage.rename("Orc", "Troll")
    assert "Orc" not in table.dump()
    table.savage.rename("Ann", "Zoe")
    assert (orc.effects[0].source, table.savage.fight.turn, table.savage.targets) == ("Zoe", "Zoe", {"Zoe": "Troll"})
    assert benny(table, ann, d8=[7, 4], d6=[2]).shots[0].hit.mark.name == "Troll"
