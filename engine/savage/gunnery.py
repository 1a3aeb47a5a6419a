"""A gun's Rate of Fire and the shots that an attack uses (S27, S37)."""

from engine.errors import NotationError, RuleError
from engine.savage.ask import Ask
from engine.savage.modifiers import GUNS_ONLY, SALVOS, Situation
from engine.savage.reasons import SavageReason
from engine.savage.sheet import Sheet
from engine.savage.traits import Trait
from engine.savage.weapons import Weapon

AMMO_BY_RATE = (1, 5, 10, 20, 40, 50)
SUPPRESSING_AMMO = 3
"""Times what the Rate of Fire uses."""


def needs_a_gun(ask: Ask) -> bool:
    return any(each.id in GUNS_ONLY for each in ask.declared)


def rate_of_fire(sheet: Sheet | None, weapon: Weapon | None, ask: Ask) -> int:
    """The one that is asked for. With none, rapid fire and suppression use all that the weapon has."""
    rapid = ask.level(Situation.RAPID_SHOTS) is not None
    most = (weapon.rof if weapon else 1) + rapid
    all_out = rapid or ask.level(Situation.SUPPRESSING) is not None
    rate = most if all_out and not ask.autofire and ask.count == 1 else max(ask.count, 1)
    if sheet and weapon and rate > most:
        raise RuleError(SavageReason.RATE_OF_FIRE, name=sheet.name, rof=most)
    return rate


def shots_used(ask: Ask, rate: int) -> int:
    salvos = [SALVOS[Situation(each.id)] for each in ask.declared if each.id in SALVOS]
    suppressing = ask.level(Situation.SUPPRESSING) is not None
    if salvos and (salvos[1:] or rate > 1 or suppressing):
        raise NotationError(SavageReason.ONE_SALVO)
    return (
        salvos[0]
        if salvos
        else AMMO_BY_RATE[min(rate, len(AMMO_BY_RATE)) - 1] * (SUPPRESSING_AMMO if suppressing else 1)
    )


def ammo_after(sheet: Sheet | None, weapon: Weapon | None, ask: Ask, rate: int) -> int | None:
    """What the weapon would have left; None where shots are not counted."""
    if sheet and weapon and weapon.skill is not Trait.SHOOTING and needs_a_gun(ask):
        raise RuleError(SavageReason.GUNS_ONLY, name=sheet.name)
    needed = shots_used(ask, rate)
    if sheet is None or weapon is None or weapon.ammo is None:
        return None
    if (left := weapon.ammo.left) < needed:
        raise RuleError(SavageReason.TOO_FEW_SHOTS, name=sheet.name, weapon=weapon.name, left=left, needed=needed)
    return left - needed
