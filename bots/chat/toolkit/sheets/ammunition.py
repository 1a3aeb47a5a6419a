"""The rows of a gun that counts its shots, and the gear that is its ammunition, in any game."""

import re
from collections.abc import Iterable
from dataclasses import replace

from bots.chat.parse import values
from bots.chat.parse.kinds import kinds_of, of_the_kind
from bots.chat.parse.likeness import matching
from bots.chat.parse.options import BEFORE_VALUE
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import THAI, fold
from bots.chat.text.words import Words
from bots.chat.toolkit.sheets.arming import BOWS, ROUNDS
from bots.chat.toolkit.sheets.fields import OFF, Changes, Form, SheetField, running

_SHOTS = Words("sheet option", "shots, ammo, payload, rounds, magazine")
_BULLETS = Words("word for shots, which alone may say that a weapon is a gun", "bullets")
_A_LOAD_OF = Words(
    "words after the number of shots that a gun holds",
    "round magazine, round mag, round clip, round drum, round cylinder, rounds per magazine, rounds per clip, round, "
    "shot, shells",
)
_ARROWS = Words("names of a bow's ammunition", "arrows, arrow, bolts, bolt")
_COUNTED = Words("word after a number of shots", "pcs")
_CALIBRE = re.compile(r"[0-9]+(?:[.,][0-9]+)?")
_WORD = re.compile(rf"[{THAI}]{{2,}}|[^\W\d_]{{3,}}")
_UNSPACED = re.compile(f"[{THAI}]")
_LOAD = running(values.integer, "6", out_of=True)


def _in_shots(form: Form) -> Form:
    """A word for what is counted may follow the number."""

    def read(scanner: Scanner) -> object:
        value, end = form.read(scanner), scanner.position
        if not scanner.word(_COUNTED):
            scanner.position = end
        return value

    return replace(form, read=read)


def _bullets(scanner: Scanner) -> object:
    if not scanner.word(_BULLETS):
        return shots_last(scanner) if scanner.folded[scanner.position :][:1].isdigit() else None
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


def _fit(gun: str, thing: str) -> int:
    """2 for a thing that names this gun, its kind or its calibre, 1 for plain `bullets`, and 0 for any other."""
    gun, thing = fold(gun), fold(thing)
    rest, is_ammunition = (_ARROWS if BOWS.pattern.search(gun) else ROUNDS).pattern.subn(" ", thing)
    calibre, own = set(_CALIBRE.findall(rest)), set(_CALIBRE.findall(gun))
    if not is_ammunition:
        return 0
    if calibre and own:
        return 2 * (not calibre.isdisjoint(own))
    if (kinds := kinds_of(thing)) and kinds_of(gun):
        return 2 * (not set(kinds).isdisjoint(kinds_of(gun)))
    words = _WORD.findall(rest)
    named = any(word in gun if _UNSPACED.match(word) else matching(word, gun.split()) for word in words)
    return 2 if named or any(of_the_kind(word, [gun])[0] for word in words) else int(not (words or calibre))


def rounds_for(gun: str, things: Iterable[str]) -> str | None:
    """The thing that is this gun's ammunition by its name."""
    fits = {thing: fit for thing in things if (fit := _fit(gun, thing))}
    return max(fits, key=fits.__getitem__, default=None)


AMMUNITION = (
    SheetField(
        "ammo.shots",
        _SHOTS,
        _in_shots(_LOAD),
        bare=_bullets,
        get=lambda weapon: weapon.ammo and (weapon.ammo.left, weapon.ammo.full),
    ),
    SheetField(
        "ammo.spare",
        Words("sheet option", "spare"),
        _in_shots(running(values.integer, "24")),
        get=lambda weapon: weapon.ammo and weapon.ammo.spare,
        played=True,
    ),
)
