"""Finds the gear that is a gun's ammunition by its name (D29)."""

from bots.chat.toolkit.sheets import ammunition
from engine.deadreign import Sheet, Weapon


def rounds_for(sheet: Sheet, gun: Weapon) -> str | None:
    return ammunition.rounds_for(gun.name, sheet.gear)
