"""The query, and how effects end."""

import pytest

from engine.effects import (
    MAX_EFFECTS,
    OWN,
    Effect,
    Held,
    Modifier,
    Moment,
    Rulebook,
    Until,
    elapse,
    gain,
    lose,
)
from engine.errors import LimitError

BOOK = Rulebook(
    [
        Effect("keen", "roll", 2, traits=("notice",)),
        Effect("hurt", "roll", -1),
        Effect("numb", "roll", 2, cancels=("hurt",)),
        Effect("calm", "roll", 1, cancels=("hurt",)),
        Effect("open", "roll", 2, against=True, when=("attack",), unless=("ambush",)),
        Effect("low", "roll", -4, against=True, rival="cover"),
    ],
    implies={"tied": ["held"], "held": ["open"]},
)


def values(*held, **more):
    return {each.cause: each.value for each in BOOK.modifiers("roll", held, **more)}


def test_a_row_counts_for_its_stat_and_its_traits_only():
    assert values(Held("keen"), trait="notice") == {"keen": 2}
    assert values(Held("keen"), trait="stealth") == values(Held("unknown")) == {}
    assert BOOK.modifiers("damage", [Held("keen")], trait="notice") == ()


def test_a_row_against_its_holder_reads_the_rollers_tags_and_effects():
    assert values(Held("open"), tags=["attack"]) == values(facing=[Held("open")]) == {}
    assert values(facing=[Held("tied"), Held("open")], tags=["attack"]) == {"open": 2}
    assert values(facing=[Held("tied")], tags=["attack"]) == {"open": 2}
    assert values(Held("ambush"), facing=[Held("open")], tags=["attack"]) == {}


def test_rows_that_cancel_never_take_back_more_than_was_given():
    assert values(Held("numb")) == {}
    assert values(Held("hurt", 2), Held("calm"), Held("numb")) == {"hurt": -2, "calm": 1, "numb": 1}


def test_of_rivals_only_the_strongest_counts():
    assert values(facing=[Held("low")], given=[Modifier("cover", -2)]) == {"low": -4}
    assert values(facing=[Held("low")], given=[Modifier("cover", -6)]) == {"cover": -6}


def test_a_tables_own_effect_carries_its_rows_and_its_label():
    blessing = Held(OWN, label="Blessing", rows=(Effect(OWN, "roll", 1),))
    assert BOOK.modifiers("roll", [blessing]) == (Modifier(OWN, 1, "Blessing"),)
    assert gain([blessing], Held(OWN, label="blessing")) == (Held(OWN, label="blessing"),)
    assert lose([blessing, Held(OWN, label="curse")], OWN, "BLESSING") == (Held(OWN, label="curse"),)


def test_a_sheet_holds_only_so_many():
    with pytest.raises(LimitError):
        gain([Held(OWN, label=str(number)) for number in range(MAX_EFFECTS)], Held("keen"))


ROUND = [
    *((moment, [who]) for who in ("holder", "source") for moment in (Moment.TURN_BEGINS, Moment.TURN_ENDS)),
    (Moment.ROUND_ENDS, []),
]


@pytest.mark.parametrize(
    ("until", "count", "moments"),
    [
        (Until.TURN_BEGINS, 0, 1),
        (Until.TURN_ENDS, 1, 2),
        (Until.TURN_ENDS, 2, 7),
        (Until.ROUND_ENDS, 2, 10),
        (Until.SOURCES_TURN, 2, 9),
        (Until.FIGHT_ENDS, 0, 16),
        (Until.REMOVED, 0, None),
    ],
)
def test_each_duration_ends_at_its_moment(until, count, moments):
    held, ended = (Held("x", until=until, count=count, source="source"),), None
    for passed, (moment, whose) in enumerate([*ROUND * 3, (Moment.FIGHT_ENDS, [])], 1):
        held = elapse(held, "holder", moment, whose)
        ended = ended or (None if held else passed)
    assert ended == moments
