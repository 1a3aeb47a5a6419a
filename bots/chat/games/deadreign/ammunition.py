"""Finds the gear that is a gun's ammunition by its name (D29)."""

import re

from bots.chat.parse.kinds import kinds_of
from bots.chat.parse.likeness import matching
from bots.chat.text.folding import THAI, fold
from bots.chat.text.words import Words
from bots.chat.toolkit.sheets.arming import BOWS
from engine.deadreign import Sheet, Weapon

_BULLETS = Words("names of ammunition", "rounds, round, bullets, bullet, ammo, ammunition, cartridges, shells, shell")
_ARROWS = Words("names of a bow's ammunition", "arrows, arrow, bolts, bolt")
_CALIBRE = re.compile(r"[0-9]+(?:[.,][0-9]+)?")
_WORD = re.compile(rf"[{THAI}]{{2,}}|[^\W\d_]{{3,}}")
_UNSPACED = re.compile(f"[{THAI}]")


def _fit(gun: str, thing: str) -> int:
    """2 for a thing that names this gun or its calibre, 1 for plain `bullets`, and 0 for any other."""
    gun, thing = fold(gun), fold(thing)
    rest, is_ammunition = (_ARROWS if BOWS.pattern.search(gun) else _BULLETS).pattern.subn(" ", thing)
    calibre, own = set(_CALIBRE.findall(rest)), set(_CALIBRE.findall(gun))
    if not is_ammunition:
        return 0
    if calibre and own:
        return 2 * (not calibre.isdisjoint(own))
    if (kinds := kinds_of(thing)) and kinds_of(gun):
        return 2 * (not set(kinds).isdisjoint(kinds_of(gun)))
    words = _WORD.findall(rest)
    if any(word in gun if _UNSPACED.match(word) else matching(word, gun.split()) for word in words):
        return 2
    return int(not (words or calibre))


def rounds_for(sheet: Sheet, gun: Weapon) -> str | None:
    fits = {thing: fit for thing in sheet.gear if (fit := _fit(gun.name, thing))}
    return max(fits, key=fits.__getitem__, default=None)
