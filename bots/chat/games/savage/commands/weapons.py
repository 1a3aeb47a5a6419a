"""This game's part in `/weapon`."""

from bots.chat.games.savage import sheet_card, weapon_fields
from bots.chat.games.savage.words import TRAITS
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit.sheets.arming import Arming
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.kit import Armoury
from engine.savage import Sheet, Trait, Weapon
from engine.savage.revision import revise_weapon

_KINDS = {
    Trait.FIGHTING: Term("kind of weapon", "melee"),
    Trait.SHOOTING: Term("kind of weapon", "for shooting"),
    Trait.ATHLETICS: Term("kind of weapon", "thrown"),
}


def _kind(name: str, changes: Changes) -> Changes | None:
    """Its name goes before its ranges, since a book prints those of a knife too."""
    if changes.keys() & {"skill", "ammo.shots"} or changes.get("rof", 1) > 1 or changes["damage"].shotgun:
        return Changes()
    if skill := weapon_fields.skill_by_name(name):
        return Changes(skill=skill)
    if changes["damage"].strength:
        return None if "ranges" in changes else Changes(skill=Trait.FIGHTING)
    return Changes() if "ranges" in changes else None


def _readings(weapon: Weapon) -> tuple[Term, Term, Words]:
    ranged = Trait.ATHLETICS if weapon.damage.strength else Trait.SHOOTING
    other = Trait.FIGHTING if weapon.ranged else ranged
    return _KINDS[weapon.skill], _KINDS[other], TRAITS[other]


ARMOURY = Armoury[Sheet](
    fields=weapon_fields.WEAPON,
    blank=sheet_card.BLANK_WEAPON,
    carried=lambda sheet: sheet.weapons,
    arm=lambda sheet, name, changes: revise_weapon(sheet, name, changes.nested()),
    wield=Sheet.wield,
    disarm=Sheet.disarm,
    take=Sheet.arm,
    line=sheet_card.weapon_line,
    kind=_kind,
    readings=_readings,
    usual=N_("sword str+d8\nknife str+d4\nclub str+d6\nbow 2d6 12/24/48\npistol 2d6 12/24/48\nrifle 2d8 24/48/96"),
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
