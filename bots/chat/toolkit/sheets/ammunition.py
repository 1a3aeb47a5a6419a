"""The rows of a gun that counts its shots, in any game."""

from bots.chat.parse import values
from bots.chat.parse.options import BEFORE_VALUE
from bots.chat.parse.scanner import Scanner
from bots.chat.text.words import Words
from bots.chat.toolkit.sheets.fields import OFF, Changes, SheetField, running

_SHOTS = Words("sheet option", "shots, ammo, payload, rounds, magazine")
_BULLETS = Words("word for shots, which alone may say that a weapon is a gun", "bullets")
_A_LOAD_OF = Words(
    "words after the number of shots that a gun holds",
    "round magazine, round mag, round clip, round drum, round cylinder, rounds per magazine, rounds per clip, round, "
    "shot, shells",
)
_LOAD = running(values.integer, "6", out_of=True)


def _bullets(scanner: Scanner) -> object:
    if not scanner.word(_BULLETS):
        return None
    scanner.match(BEFORE_VALUE)
    return Changes({"ammo.shots": None}) if scanner.word(OFF) else _LOAD.read(scanner)


def shots_last(scanner: Scanner) -> Changes | None:
    """`15 rounds`, `15-round magazine` or `Payload: 15 rounds`, as a stat block has it."""
    if scanner.word(_SHOTS) or scanner.word(_BULLETS):
        scanner.match(BEFORE_VALUE)
    count = values.number(scanner)
    scanner.position += scanner.folded.startswith("-", scanner.position)
    counted = count and (scanner.word(_A_LOAD_OF) or scanner.word(_SHOTS))
    return Changes({"ammo.shots": (count, None)}) if counted else None


AMMUNITION = (
    SheetField(
        "ammo.shots",
        _SHOTS,
        _LOAD,
        bare=_bullets,
        get=lambda weapon: weapon.ammo and (weapon.ammo.left, weapon.ammo.full),
    ),
    SheetField(
        "ammo.spare",
        Words("sheet option", "spare"),
        running(values.integer, "24"),
        get=lambda weapon: weapon.ammo and weapon.ammo.spare,
        played=True,
    ),
)
