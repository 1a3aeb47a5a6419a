"""However late blows are answered, the sheet ends as if each had been settled as it fell."""

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.deadreign import DeadReignState, Edit, Finisher, Points, Pool, blank, edit_sheet, open_blows
from engine.deadreign.body import Blow, BodyChange, Happening, suffer, undergo
from engine.deadreign.ledger import MAX_ENTRIES

blows = st.builds(
    Blow,
    number=st.just(0),
    amount=st.integers(0, 15),
    total=st.integers(5, 20),
    finisher=st.sampled_from([None] * 4 + list(Finisher)),
    blunt=st.just(True),
    softened=st.booleans(),
)
changes = st.builds(BodyChange, what=st.sampled_from(Happening), amount=st.sampled_from([3, 45, 200]))


def seated():
    state = DeadReignState()
    sheet = state.add(blank("Ann"))
    pools = {Pool.HP: Points(15), Pool.SDC: Points(14), Pool.ARMOR: Points(8)}
    edit_sheet(state, sheet, Edit(pools=pools, fields={"ar": 10, "pe": 4}))
    return state, sheet


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(blows | changes, max_size=10), st.randoms())
def test_hits_answered_in_any_order(entries, random):
    state, sheet = seated()
    expected, waiting = sheet.now.model_copy(), []
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, Blow):
            suffer(sheet, expected, entry)
            waiting.append(entry.model_copy(update={"number": number}))
            state.record(sheet, Blow(number=number, waiting=True))
        else:
            undergo(sheet, expected, entry)
            state.record(sheet, entry)
    random.shuffle(waiting)
    for blow in waiting:
        state.record(sheet, blow)
    assert dict(sheet.now) == dict(expected)
    assert not state.ledgers


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(blows | changes, max_size=10))
def test_impacts_rolled_after_everything_else(entries):
    state, sheet = seated()
    expected = sheet.now.model_copy()
    for number, entry in enumerate(entries, 1):
        if isinstance(entry, Blow):
            conscious = sheet.state_with(expected) == "ok"
            suffer(sheet, expected, entry if conscious else entry.model_copy(update={"softened": None}))
            state.record(sheet, entry.model_copy(update={"number": number, "softened": None}))
        else:
            undergo(sheet, expected, entry)
            state.record(sheet, entry)
    while still_open := open_blows(state, sheet):
        oldest = still_open[0]
        state.record(sheet, oldest.model_copy(update={"softened": entries[oldest.number - 1].softened}))
    assert dict(sheet.now) == dict(expected)


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([1, 15, 59, 60, 600, 3600, 7200]), max_size=8), st.integers(-3, 15), st.booleans())
def test_time_passes_the_same_in_pieces_as_at_once(spans, hp, bleeding):
    _, sheet = seated()
    at_once, in_pieces = (sheet.now.model_copy(update={"hp": hp, "bleeding": bleeding}) for _ in range(2))
    undergo(sheet, at_once, BodyChange(what=Happening.TIME, amount=sum(spans)))
    for span in spans:
        undergo(sheet, in_pieces, BodyChange(what=Happening.TIME, amount=span))
    assert (at_once.hp, at_once.dead) == (in_pieces.hp, in_pieces.dead)
    assert at_once.dead or dict(at_once) == dict(in_pieces)


def test_a_ledger_stays_bounded_and_loses_no_damage():
    state, sheet = seated()
    state.record(sheet, Blow(number=1, amount=5, total=20, blunt=True))
    for _ in range(MAX_ENTRIES):
        state.record(sheet, BodyChange(what=Happening.TIME, amount=1))
    assert not state.ledgers
    assert sheet.now.sdc == 9
