"""This game's part in `/weapon`."""

from bots.chat.games.savage import fields, sheet_card
from bots.chat.text.translator import N_
from bots.chat.toolkit.sheets.arming import Arming
from bots.chat.toolkit.sheets.kit import Armoury
from engine.savage import Sheet
from engine.savage.revision import revise_weapon

ARMOURY = Armoury[Sheet](
    fields=fields.WEAPON,
    blank=sheet_card.BLANK_WEAPON,
    carried=lambda sheet: sheet.weapons,
    arm=lambda sheet, name, changes: revise_weapon(sheet, name, changes.nested()),
    wield=Sheet.wield,
    disarm=Sheet.disarm,
    line=sheet_card.weapon_line,
)
WEAPON = Arming(ARMOURY).command(
    summary=N_("Add a weapon; its name alone takes it in hand"),
    examples=(
        N_("/weapon axe str+d8"),
        N_("/weapon carbine 2d8 shooting ap 2 rof 3"),
        N_("/weapon club str+d4 as Bandit"),
        N_("/weapon rifle"),
        N_("/weapon sword remove"),
    ),
)
