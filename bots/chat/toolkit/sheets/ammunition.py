"""The rows of a gun that counts its shots, in any game."""

from bots.chat.parse import values
from bots.chat.text.words import Words
from bots.chat.toolkit.sheets.fields import SheetField, running

AMMUNITION = (
    SheetField(
        "ammo.shots",
        Words("sheet option", "shots, ammo, payload, rounds, magazine"),
        running(values.integer, "6", out_of=True),
        get=lambda weapon: weapon.ammo and (weapon.ammo.left, weapon.ammo.full),
    ),
    SheetField(
        "ammo.spare",
        Words("sheet option", "spare"),
        running(values.integer, "24"),
        get=lambda weapon: weapon.ammo and weapon.ammo.spare,
    ),
)
