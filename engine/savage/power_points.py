"""The powers that a table knows, and Power Points outside a casting (S29)."""

from dataclasses import replace

from engine.bounds import MAX_NAME
from engine.effects import Held
from engine.errors import LimitError, NotFoundError, RuleError
from engine.roster import RosterReason
from engine.savage import bennies
from engine.savage.powers import POINTS_A_BENNY, POWER_ROUNDS, POWERS, OwnPower, Power
from engine.savage.reasons import MAX_POWERS, SavageReason, modest
from engine.savage.sheet import Sheet
from engine.savage.sides import require_alive, require_standing
from engine.savage.state import SavageState
from engine.savage.weapons import DamageDice


def known_powers(state: SavageState) -> dict[str, Power]:
    """By id or name: the game's, with whatever cost and damage the table gave them, and the table's own."""
    known = dict(POWERS)
    for own in state.powers:
        usual = known.get(own.name) or Power(own.name, own.cost)
        damage = own.damage or usual.damage
        known[own.name] = replace(usual, cost=own.cost, damage=damage, hostile=usual.hostile or bool(damage))
    return known


def define_power(state: SavageState, name: str, cost: int, damage: str = "") -> Power:
    """Make a power, in place of any of that name."""
    if len(name) > MAX_NAME:
        raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
    if damage:
        DamageDice(damage).verify()
    others = [each for each in state.powers if each.name.casefold() != name.casefold()]
    if len(others) >= MAX_POWERS:
        raise LimitError(SavageReason.TOO_MANY_POWERS, limit=MAX_POWERS)
    state.powers = [*others, OwnPower(name, max(modest(cost), 0), damage)]
    return known_powers(state)[name]


def forget_power(state: SavageState, name: str) -> None:
    others = [each for each in state.powers if each.name.casefold() != name.casefold()]
    if len(others) == len(state.powers):
        raise NotFoundError(SavageReason.NO_SUCH_POWER, power=name)
    state.powers = others


def require_points(sheet: Sheet, cost: int, *, paid: int = 0) -> None:
    """`paid` of the cost is spent already."""
    if cost > sheet.points + paid:
        if sheet.power_points is None:
            raise RuleError(SavageReason.NO_POINTS, name=sheet.name)
        raise RuleError(SavageReason.TOO_FEW_POINTS, name=sheet.name, left=sheet.points + paid, cost=cost)


def spend(sheet: Sheet, points: int) -> None:
    sheet.power_points = sheet.power_points and sheet.power_points.less(points)


def kept_up(state: SavageState, caster: Sheet) -> list[tuple[Sheet, Held]]:
    """The caster's lasting powers, each with whom it is on."""
    return [(sheet, held) for sheet in state.characters for held in sheet.effects if held.source == caster.name]


def maintain(
    state: SavageState, caster: Sheet, power: str | None = None, target: Sheet | None = None
) -> list[tuple[str, Held]]:
    """Renew the caster's lasting powers, or those that are named, for a point each. Their rounds start again."""
    require_standing(caster)
    found = kept_up(state, caster)
    found = [(sheet, held) for sheet, held in found if power in (None, held.id) and (target or sheet) is sheet]
    if not found:
        raise RuleError(SavageReason.NOTHING_TO_MAINTAIN, name=caster.name)
    require_points(caster, len(found))
    spend(caster, len(found))
    for sheet, held in found:
        sheet.effects = tuple(replace(each, count=POWER_ROUNDS) if each is held else each for each in sheet.effects)
        state.outlive(sheet.name, held)
    return [(sheet.name, replace(held, count=POWER_ROUNDS)) for sheet, held in found]


def benny_for_points(state: SavageState, sheet: Sheet) -> int:
    """Gives the points that came back."""
    require_alive(sheet)
    if sheet.power_points is None:
        raise RuleError(SavageReason.NO_POINTS, name=sheet.name)
    if not sheet.power_points.refill:
        raise RuleError(SavageReason.POINTS_ARE_FULL, name=sheet.name)
    bennies.spend(state, sheet)
    return sheet.regain(POINTS_A_BENNY)
