"""This game's part in `/weapon`."""

from bots.chat.games.deadreign import fields, sheet_card
from bots.chat.text.translator import N_
from bots.chat.toolkit.sheets.arming import Arming
from bots.chat.toolkit.sheets.kit import Armoury
from engine.deadreign import Sheet, editing

ARMOURY = Armoury[Sheet](
    fields=fields.WEAPON,
    blank=fields.BLANK_WEAPON,
    carried=lambda sheet: sheet.weapons,
    arm=lambda sheet, name, changes: editing.edit_weapon(sheet, name, changes.nested()),
    wield=editing.draw,
    disarm=editing.disarm,
    line=sheet_card.weapon_line,
)
WEAPON = Arming(ARMOURY).command(
    summary=N_("Add a weapon to a sheet, put it first, or take it off"),
    examples=(N_("/weapon machete 2d6 blade"), N_("/weapon rifle 5d6 gun range 300m wp 2"), N_("/weapon pistol off")),
)
