"""This game's part in `/weapon`."""

import re

from bots.chat.games.deadreign import fields, sheet_card, words
from bots.chat.text.folding import fold
from bots.chat.text.translator import N_, Term
from bots.chat.text.words import Words
from bots.chat.toolkit.sheets.arming import BLADES, BOWS, CLUBS, GUNS, Arming, kind_by_name
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.kit import Armoury
from engine.deadreign import Sheet, Weapon, editing

_SMALL_CALIBRE = re.compile(r"(?<![0-9])\.(?:22|25|32)(?![0-9])")
_GUN, _BLUNT = Term("kind of weapon", "a gun"), Term("kind of weapon", "blunt")
_BLADE = Term("kind of weapon", "a blade")
_A_MODEL = re.compile("[0-9A-Za-z]")
_BY_NAME = {
    CLUBS: Changes(),
    **{each: Changes() for each in words.NATURAL_WEAPONS},
    BLADES: Changes(blade=True),
    GUNS: Changes(gun=True),
    BOWS: Changes(gun=True),
}
_TELLING = frozenset({"blunt", "blade", "gun", "lowcal", "heavy", "range", "ammo.shots"})


def _kind(name: str, changes: Changes) -> Changes | None:
    """D37: a gun named for a small calibre is one."""
    kind = Changes() if changes.keys() & _TELLING else kind_by_name(name, _BY_NAME)
    small = _SMALL_CALIBRE.search(fold(name)) and not changes.keys() & {"blunt", "blade", "heavy", "lowcal"}
    return Changes(lowcal=True) if small else kind


def _readings(weapon: Weapon) -> tuple[Term, Term, Words]:
    """A gun goes by its model's name, which has figures or Latin letters."""
    return (_BLUNT, _GUN, words.GUN) if _A_MODEL.search(weapon.name) else (_BLUNT, _BLADE, words.BLADE)


def _refinements(weapon: Weapon) -> list[Words]:
    if not (weapon.gun or weapon.blade) and kind_by_name(weapon.name, _BY_NAME) is None:
        return [words.BLADE]
    is_a_bow = kind_by_name(weapon.name, {BOWS: True})
    return [words.LOWCAL] if weapon.gun and not (weapon.lowcal or weapon.heavy or is_a_bow) else []


ARMOURY = Armoury[Sheet](
    fields=fields.WEAPON,
    blank=fields.BLANK_WEAPON,
    carried=lambda sheet: sheet.weapons,
    arm=lambda sheet, name, changes: editing.edit_weapon(sheet, name, changes.nested()),
    wield=editing.draw,
    disarm=editing.disarm,
    take=editing.arm,
    line=sheet_card.weapon_line,
    kind=_kind,
    readings=_readings,
    refinements=_refinements,
    usual=N_("bat 2d6\nmachete 2d6\ncrowbar 2d4\npistol 3d6 range 40m\nshotgun 5d6 range 30m"),
)
WEAPON = Arming(ARMOURY).command(
    summary=N_("Add a weapon to a sheet, put it first, or take it off"),
    examples=(N_("/weapon machete 2d6 blade"), N_("/weapon rifle 5d6 gun range 300m wp 2"), N_("/weapon pistol off")),
)
