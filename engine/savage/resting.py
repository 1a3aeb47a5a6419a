"""What game time does to a sheet, and what a rest adds to that (S29, S30, S35)."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.campaign import calendar
from engine.campaign.state import DAY, HOUR, MINUTE
from engine.effects import Held, Until
from engine.errors import RuleError
from engine.savage.conditions import shake
from engine.savage.harm import Injury
from engine.savage.powers import POINTS_AN_HOUR, Choice
from engine.savage.reasons import SavageReason
from engine.savage.recovery import needs_healing
from engine.savage.rulebook import Status
from engine.savage.setting_rules import SettingRule
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState
from engine.savage.table import SavageTable

DAYS_TO_MEND = 5
ROUND_SECONDS = 6
NIGHT_HOURS = 8


@dataclass(frozen=True, slots=True)
class Rested:
    points: dict[str, int]
    """The Power Points that came back to each."""
    may_heal: list[str]
    """The wounded, if it was long enough for their Vigor roll."""


def time_to_mend(state: SavageState) -> int:
    """The rest that natural healing takes, in seconds. S42: with Fast Healing it is a day."""
    return DAY if state.plays_by(SettingRule.FAST_HEALING) else DAYS_TO_MEND * DAY


def _outlasts(held: Held, seconds: int) -> bool:
    if held.until is Until.SOURCES_TURN:
        return held.count * ROUND_SECONDS > seconds
    return held.id not in (Status.STUNNED, Status.BERSERK) and held.until not in (Until.TURN_BEGINS, Until.TURN_ENDS)


def _collect(table: SavageTable, sheets: Sequence[Sheet], seconds: int) -> None:
    """A minute ends Shaken, Stunned, Berserk and what is counted in turns, and a day the injuries that last one.

    It is then too late for a Benny on what touched these sheets, but a Soak still waits.
    """
    state = table.savage
    for sheet in (each for each in sheets if seconds >= MINUTE and not each.dead):
        ended = [held for held in sheet.effects if not _outlasts(held, seconds)]
        if ended:
            sheet.effects = tuple(held for held in sheet.effects if held not in ended)
        if sheet.condition.shaken:
            shake(table, sheet, on=False)
            ended.append(Held(Choice.SHAKEN))
        for memo in state.memos:
            memo.closed |= memo.touches(sheet.name)
        if seconds >= DAY:
            if sheet.condition.injury is Injury.FOR_A_DAY:
                state.settle(sheet.name)
            sheet.outlive_a_day()
        told = state.find(sheet.name) is sheet and (sheet.standing or sheet.friendly)
        table.passing().ended += [(sheet.name, held) for held in ended if told]


def _note_lapses(table: SavageTable) -> None:
    """The campaign tells of labels, and the game of its own effects."""
    table.savage.lapsed += [(name, held) for name, held in table.passing().ended if not held.label]


def pass_time(table: SavageTable, seconds: int) -> None:
    """Move the calendar on, for everyone."""
    calendar.pass_time(table, table.savage, seconds)
    _collect(table, table.savage.sheets, seconds)
    _note_lapses(table)


def let_days_pass(table: SavageTable, seconds: int) -> None:
    """Time that nobody spends on resting. A day of it still holds a night's sleep, which restores Power Points."""
    pass_time(table, seconds)
    for sheet in (each for each in table.savage.sheets if seconds >= DAY and not each.dead):
        sheet.regain(POINTS_AN_HOUR * NIGHT_HOURS * (seconds // DAY))


def may_heal(state: SavageState, sheets: Sequence[Sheet], seconds: int) -> list[str]:
    """The wounded, if that is long enough for their Vigor roll."""
    return [each.name for each in sheets if not each.dead and needs_healing(each) and seconds >= time_to_mend(state)]


def rest(table: SavageTable, sheets: Sequence[Sheet], seconds: int, *, whole_party: bool = False) -> Rested:
    """Power Points come back by the full hour. Only the `whole_party`'s rest moves the calendar."""
    state = table.savage
    calendar.require_span(seconds)
    if seconds < MINUTE:
        raise RuleError(SavageReason.AT_LEAST_ONE)
    if whole_party:
        pass_time(table, seconds)
    else:
        _collect(table, sheets, seconds)
        _note_lapses(table)
    alive = [each for each in sheets if not each.dead]
    points = {each.name: gained for each in alive if (gained := each.regain(POINTS_AN_HOUR * (seconds // HOUR)))}
    return Rested(points, may_heal(state, sheets, seconds))
