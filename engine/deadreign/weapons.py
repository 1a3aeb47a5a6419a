"""Getting a weapon ready again: pulling it out, picking it up and reloading it (D19, D29, D30)."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from engine import belongings
from engine.counters import Counter
from engine.deadreign.d20 import Bonus, Check, roll_d20
from engine.deadreign.fight import Cost
from engine.deadreign.guns import HITS_AT
from engine.deadreign.reasons import Why
from engine.deadreign.rounds import act
from engine.deadreign.sheet import Knack, Sheet, Weapon
from engine.deadreign.strike import training_with
from engine.deadreign.table import DeadReignTable
from engine.dice import Dice
from engine.errors import NotFoundError, RuleError

UNTRAINED_RELOAD = 2
Rounds = Callable[[Sheet, Weapon], str | None]
"""Finds the thing among a sheet's gear that is a gun's ammunition. Names are the caller's to read."""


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
    thing: str | None = None
    """The gear that it drew on."""


def recover(table: DeadReignTable, sheet: Sheet, weapon: str | None = None) -> Recovered:
    """Take back a weapon that is stuck, thrown or both, for one attack."""
    sheet.require_standing()
    name = next((each for each in sheet.out_of_hand() if weapon in (None, each)), None)
    if name is None:
        raise RuleError(Why.NOTHING_STUCK)
    was_stuck = name in sheet.stuck
    sheet.recover(name)
    return Recovered(sheet, name, was_stuck, act(table, sheet))


def can_reload(sheet: Sheet, gun: Weapon, rounds: Rounds) -> bool:
    ammo = gun.ammo
    return ammo is not None and ammo.left < ammo.full and (ammo.refill > 0 or rounds(sheet, gun) is not None)


def reload(table: DeadReignTable, sheet: Sheet, rounds: Rounds, weapon: str | None = None) -> Reloaded:
    """Fill the gun that is named, or else the first that is empty, or the first that has room."""
    sheet.require_standing()
    guns = [sheet.weapon(weapon)] if weapon else [each for each in sheet.weapons if each.gun]
    if not guns:
        raise NotFoundError(Why.NO_GUN)
    gun = min(guns, key=lambda each: (not can_reload(sheet, each, rounds), each.can_fire()))
    if not gun.gun:
        raise RuleError(Why.NOT_A_GUN, weapon=gun.name)
    thing = None
    if (before := gun.ammo) is not None:
        if not can_reload(sheet, gun, rounds):
            reason = Why.LOADED if before.left >= before.full else Why.NO_SPARE
            raise RuleError(reason, weapon=gun.name, name=sheet.name)
        gun.ammo, thing = _filled(sheet, before, rounds(sheet, gun))
    cost = UNTRAINED_RELOAD if training_with(sheet, gun) is None else 1
    return Reloaded(sheet, gun, before, cost, act(table, sheet, cost), thing)


def _filled(sheet: Sheet, ammo: Counter, thing: str | None) -> tuple[Counter, str | None]:
    """From the spare shots, then from that gear. When the gear runs out the gun has none spare, not endless ones."""
    if thing is None or ammo.spare is not None:
        ammo = ammo.refilled()
    if thing is None or ammo.left >= ammo.full:
        return ammo, None
    taken = min(ammo.full - ammo.left, sheet.gear[thing])
    belongings.add(sheet.gear, thing, -taken)
    return replace(ammo, left=ammo.left + taken, spare=ammo.spare if thing in sheet.gear else 0), thing


def lob_check(sheet: Sheet, dice: Dice, bonus: Bonus) -> Check:
    """A grenade's To Strike, which hits where a shot would."""
    roll = roll_d20(sheet.adds(Knack.STRIKE, bonus), dice.of(sheet.name, "strike"))
    return Check(roll, HITS_AT)


def lob(table: DeadReignTable, sheet: Sheet, thing: str | None, dice: Dice, bonus: Bonus) -> Check:
    """Throw a grenade, for one attack. `thing` is the gear that it is, if the sheet has it (D36)."""
    sheet.require_standing()
    if not table.deadreign.able([sheet]):
        raise RuleError(Why.NO_ATTACKS_LEFT, name=sheet.name)
    if thing:
        belongings.add(sheet.gear, thing, -1)
    act(table, sheet)
    return lob_check(sheet, dice, bonus)
