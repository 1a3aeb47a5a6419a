"""What a roll does to sheets, noted so that a Benny can take it back and do it afresh."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from engine.savage.harm import COLLAPSE_FATIGUE
from engine.savage.ledger import ConditionChange
from engine.savage.recent_rolls import Memo, Trace
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState


@contextmanager
def redoing(state: SavageState, memo: Memo) -> Iterator[None]:
    """Take back what the roll did before, and note what it does now. Blows are for `blows.deal` to replace."""
    _take_back(state, memo)

    def points_of(sheet: Sheet) -> int:
        """Only the roller pays, so no other sheet is read."""
        return sheet.points if sheet.name == memo.actor else 0

    before = [(sheet, sheet.effects, sheet.fatigue, points_of(sheet)) for sheet in state.sheets]
    yield
    traces = [
        Trace(
            sheet.name,
            gained=tuple(each for each in sheet.effects if each not in effects),
            lost=tuple(each for each in effects if each not in sheet.effects),
            fatigue=sheet.fatigue - fatigue,
            spent=points - points_of(sheet),
        )
        for sheet, effects, fatigue, points in before
        if (effects, fatigue, points) != (sheet.effects, sheet.fatigue, points_of(sheet))
    ]
    for trace in traces:
        for held in trace.lost:
            state.outlive(trace.name, held)
    memo.traces = traces


def _take_back(state: SavageState, memo: Memo) -> None:
    for trace in memo.traces:
        if sheet := state.anyone(trace.name):
            _revert(sheet, trace)
    for entry in state.ledger.withdraw(memo.origin, ConditionChange):
        if sheet := state.anyone(entry.target):
            state.ledger.replay(sheet)
    memo.traces = []


def _revert(sheet: Sheet, trace: Trace) -> None:
    keys = {each.key for each in (*trace.gained, *trace.lost)}
    sheet.effects = (*(each for each in sheet.effects if each.key not in keys), *trace.lost)
    sheet.fatigue = max(0, min(sheet.fatigue - trace.fatigue, COLLAPSE_FATIGUE))
    if points := sheet.power_points:
        sheet.power_points = replace(points, left=min(points.left + trace.spent, points.full))
