"""Putting conditions (S24) on a sheet, and taking them off."""

from collections.abc import Sequence

from engine.effects import Held, Until, gain, lose
from engine.errors import RuleError
from engine.savage import turns
from engine.savage.harm import Maim
from engine.savage.ledger import Care, ConditionChange
from engine.savage.reasons import SavageReason
from engine.savage.rulebook import Status
from engine.savage.sheet import Sheet
from engine.savage.sides import require_able, require_alive
from engine.savage.table import SavageTable

BERSERK_ROUNDS = 10
_UNTIL = {Status.DISTRACTED: Until.TURN_ENDS, Status.VULNERABLE: Until.TURN_ENDS, Status.DEFENDING: Until.TURN_BEGINS}
_REPLACES = {Status.BOUND: Status.ENTANGLED, Status.ENTANGLED: Status.BOUND}
_BRINGS = {Status.STUNNED: Status.PRONE}
_AILMENTS = frozenset({*Status, *Maim})


def put(sheet: Sheet, status: Status, *, count: int = 1) -> None:
    """`count` is 0 for one that ends with the present turn. It never shortens one that the sheet has."""
    until = _UNTIL.get(status, Until.REMOVED)
    count = max([count, *(each.count for each in sheet.effects if each.id == status)])
    held = Held(status, until=until, count=count if until is Until.TURN_ENDS else 0)
    if status is Status.BERSERK:
        held = Held(status, until=Until.ROUND_ENDS, count=BERSERK_ROUNDS)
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
