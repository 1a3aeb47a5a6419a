"""Putting conditions (S24) and a table's own effects (S28) on a sheet, and taking them off."""

from collections.abc import Sequence

from engine.bounds import MAX_NAME
from engine.effects import OWN, Effect, Held, Until, gain, lose
from engine.errors import LimitError, NotFoundError, RuleError
from engine.roster import RosterReason
from engine.savage import turns
from engine.savage.harm import Maim
from engine.savage.ledger import Care, ConditionChange
from engine.savage.reasons import MAX_OWN_ROWS, SavageReason, modest
from engine.savage.rulebook import Status
from engine.savage.sheet import Sheet
from engine.savage.sides import require_able, require_alive
from engine.savage.stats import Stat
from engine.savage.table import SavageTable

_UNTIL = {Status.DISTRACTED: Until.TURN_ENDS, Status.VULNERABLE: Until.TURN_ENDS, Status.DEFENDING: Until.TURN_BEGINS}
_REPLACES = {Status.BOUND: Status.ENTANGLED, Status.ENTANGLED: Status.BOUND}
_BRINGS = {Status.STUNNED: Status.PRONE}
_AILMENTS = frozenset({*Status, *Maim})


def put(sheet: Sheet, status: Status, *, count: int = 1) -> None:
    """`count` is 0 for one that ends with the present turn. It never shortens one that the sheet has."""
    until = _UNTIL.get(status, Until.REMOVED)
    count = max([count, *(each.count for each in sheet.effects if each.id == status)])
    held = Held(status, until=until, count=count if until is Until.TURN_ENDS else 0)
    sheet.effects = gain(lose(sheet.effects, _REPLACES.get(status, status)), held)
    if status in _BRINGS:
        put(sheet, _BRINGS[status])


def _by_hand(table: SavageTable, sheet: Sheet) -> None:
    """No Benny undoes what the table has said since."""
    require_alive(sheet)
    for memo in table.savage.memos:
        memo.closed |= any(trace.name == sheet.name and (trace.gained or trace.lost) for trace in memo.traces)


def impose(table: SavageTable, sheet: Sheet, status: Status) -> None:
    _by_hand(table, sheet)
    put(sheet, status)


def lift(table: SavageTable, sheet: Sheet, status: Status) -> None:
    """One that another condition brings goes only with that one."""
    _by_hand(table, sheet)
    sheet.effects = lose(sheet.effects, status)
    if status in sheet.statuses:
        raise RuleError(SavageReason.COMES_WITH_ANOTHER, name=sheet.name)


def shake(table: SavageTable, sheet: Sheet, *, on: bool = True) -> None:
    """Shaken from outside the dice, which never wounds."""
    require_alive(sheet)
    table.savage.tidy()
    table.savage.record(
        ConditionChange(origin=table.take_number(), target=sheet.name, care=Care.SHAKE if on else Care.UNSHAKE)
    )


def clear(sheet: Sheet) -> None:
    """Take off every condition and injury. Powers and the table's own effects stay."""
    sheet.effects = tuple(each for each in sheet.effects if each.id not in _AILMENTS)


def defend(table: SavageTable, sheets: Sequence[Sheet]) -> None:
    """S24: it takes their turn."""
    for sheet in sheets:
        require_able(sheet)
        turns.act(table, sheet)
        table.savage.moved[sheet.name] = table.take_number()
        put(sheet, Status.DEFENDING)


def bonus(stat: Stat, value: int, trait: str | None = None) -> Effect:
    """A row for `add_effect`. `Stat.TRAIT` with no trait is for every trait roll."""
    return Effect(OWN, stat, modest(value), traits=(trait,) if trait else ())


def add_effect(sheet: Sheet, label: str, rows: Sequence[Effect], rounds: int | None = None) -> Held:
    """A table's own effect, in place of any of that label. `rounds` counts the present one."""
    if len(label) > MAX_NAME:
        raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
    if len(rows) > MAX_OWN_ROWS:
        raise LimitError(SavageReason.TOO_MANY_ROWS, limit=MAX_OWN_ROWS)
    if rounds is not None and modest(rounds) < 1:
        raise RuleError(SavageReason.AT_LEAST_ONE)
    until = Until.REMOVED if rounds is None else Until.ROUND_ENDS
    held = Held(OWN, until=until, count=rounds or 0, label=label, rows=tuple(rows))
    sheet.effects = gain(sheet.effects, held)
    return held


def end_effect(sheet: Sheet, name: str) -> None:
    """Take off what has that label or else that id: an effect of the table's, a power or an injury."""
    found = [each for each in sheet.effects if each.label.casefold() == name.casefold()]
    found = found or [each for each in sheet.effects if each.id == name and not each.label]
    if not found:
        raise NotFoundError(SavageReason.NO_SUCH_EFFECT, name=sheet.name)
    sheet.effects = tuple(each for each in sheet.effects if each not in found)
