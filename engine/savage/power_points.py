"""Power Points outside a casting, and keeping powers up (S29)."""

from collections.abc import Callable
from dataclasses import replace

from engine.effects import Held, Until
from engine.errors import RuleError
from engine.savage import bennies
from engine.savage.hero_reasons import HeroReason
from engine.savage.powers import POINTS_A_BENNY, POWERS, ROUNDS, Power
from engine.savage.reasons import SavageReason
from engine.savage.setting_rules import SettingRule
from engine.savage.sheet import Sheet
from engine.savage.sides import require_alive, require_standing
from engine.savage.state import SavageState


def require_points(sheet: Sheet, cost: int, *, paid: int = 0) -> None:
    """`paid` of the cost is spent already."""
    if cost > sheet.points + paid:
        if sheet.power_points is None:
            raise RuleError(SavageReason.NO_POINTS, name=sheet.name)
        raise RuleError(SavageReason.TOO_FEW_POINTS, name=sheet.name, left=sheet.points + paid, cost=cost)


def spend(sheet: Sheet, points: int) -> None:
    sheet.power_points = sheet.power_points and sheet.power_points.less(points)


def refill(sheet: Sheet, most: int | None = None) -> int:
    """Gives the points that came back: all that were spent, unless that is over `most`."""
    return sheet.regain(sheet.power_points.full if most is None else most) if sheet.power_points else 0


def kept_up(state: SavageState, caster: Sheet) -> list[tuple[Sheet, Held]]:
    """The caster's lasting powers, each with whom it is on."""
    return [(sheet, held) for sheet in state.characters for held in sheet.effects if held.source == caster.name]


def maintain(
    state: SavageState,
    caster: Sheet,
    power: str | None = None,
    target: Sheet | None = None,
    known: Callable[[str], Power | None] = POWERS.get,
) -> list[tuple[str, Held]]:
    """Renew the caster's lasting powers, or those that are named, for a point each. Their time starts again.

    Where none is named, those that are counted in rounds go before those that last for minutes.
    """
    require_standing(caster)
    found = [(sheet, held) for sheet, held in kept_up(state, caster) if (target or sheet) is sheet]
    if power:
        found = [(sheet, held) for sheet, held in found if (held.label or held.id).casefold() == power.casefold()]
    else:
        found = [(sheet, held) for sheet, held in found if held.until is not Until.TIME] or found
    if not found:
        raise RuleError(SavageReason.NOTHING_TO_MAINTAIN, name=caster.name)
    require_points(caster, upkeep(state, len(found)))
    spend(caster, upkeep(state, len(found)))
    renewed = []
    for sheet, held in found:
        until, count = (now.lasts if (now := known(held.label or held.id)) else None) or ROUNDS
        renewed.append((sheet.name, fresh := replace(held, until=until, count=count)))
        sheet.effects = tuple(fresh if each is held else each for each in sheet.effects)
        state.outlive(sheet.name, held)
    return renewed


def upkeep(state: SavageState, powers: int) -> int:
    """The points that it takes to renew that many."""
    return 0 if state.plays_by(SettingRule.NO_POWER_POINTS) else powers


def benny_for_points(state: SavageState, sheet: Sheet) -> int:
    """Gives the points that came back."""
    require_alive(sheet)
    if state.plays_by(SettingRule.NO_POWER_POINTS):
        raise RuleError(HeroReason.PLAYS_WITHOUT_POINTS)
    if sheet.power_points is None:
        raise RuleError(SavageReason.NO_POINTS, name=sheet.name)
    if not sheet.power_points.refill:
        raise RuleError(SavageReason.POINTS_ARE_FULL, name=sheet.name)
    bennies.spend(state, sheet)
    return sheet.regain(POINTS_A_BENNY)
