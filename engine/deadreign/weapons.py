"""Getting a weapon ready again: pulling it out, picking it up and reloading it (D19, D29, D30)."""

from dataclasses import dataclass

from engine.counters import Counter
from engine.deadreign.fight import Cost
from engine.deadreign.reasons import Why
from engine.deadreign.rounds import act
from engine.deadreign.sheet import Sheet, Weapon
from engine.deadreign.strike import training_with
from engine.deadreign.table import DeadReignTable
from engine.errors import NotFoundError, RuleError

UNTRAINED_RELOAD = 2


@dataclass(frozen=True, slots=True)
class Recovered:
    sheet: Sheet
    weapon: str
    was_stuck: bool
    paid: Cost


@dataclass(frozen=True, slots=True)
class Reloaded:
    sheet: Sheet
    gun: Weapon
    before: Counter | None
    """None for a gun whose shots are not counted."""
    cost: int
    paid: Cost


def recover(table: DeadReignTable, sheet: Sheet, weapon: str | None = None) -> Recovered:
    """Take back a weapon that is stuck, thrown or both, for one attack."""
    sheet.require_standing()
    name = next((each for each in sheet.out_of_hand() if weapon in (None, each)), None)
    if name is None:
        raise RuleError(Why.NOTHING_STUCK)
    was_stuck = name in sheet.stuck
    sheet.recover(name)
    return Recovered(sheet, name, was_stuck, act(table, sheet))


def can_reload(gun: Weapon) -> bool:
    return gun.ammo is not None and gun.ammo.refill > 0


def reload(table: DeadReignTable, sheet: Sheet, weapon: str | None = None) -> Reloaded:
    """Fill the gun that is named, or else the first that is empty, or the first that has room."""
    sheet.require_standing()
    guns = [sheet.weapon(weapon)] if weapon else [each for each in sheet.weapons if each.gun]
    if not guns:
        raise NotFoundError(Why.NO_GUN)
    gun = min(guns, key=lambda each: (not can_reload(each), each.can_fire()))
    if not gun.gun:
        raise RuleError(Why.NOT_A_GUN, weapon=gun.name)
    if (before := gun.ammo) is not None:
        if not before.refill:
            raise RuleError(
                Why.LOADED if before.left >= before.full else Why.NO_SPARE, weapon=gun.name, name=sheet.name
            )
        gun.ammo = before.refilled()
    cost = UNTRAINED_RELOAD if training_with(sheet, gun) is None else 1
    return Reloaded(sheet, gun, before, cost, act(table, sheet, cost))
