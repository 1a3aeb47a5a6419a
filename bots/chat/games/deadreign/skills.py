"""The common skills, which are known by their names in every language, and finding a skill on a sheet."""

from collections.abc import Collection

from bots.chat.games.deadreign import words
from bots.chat.parse import names
from bots.chat.text.alphabet import DIE, latin
from bots.chat.text.folding import fold
from bots.chat.text.words import Words, key_of, pattern_of
from bots.chat.toolkit.game import NamedCheck
from bots.chat.toolkit.scene import Scene
from engine.deadreign import Sheet
from engine.table import GameId

FIRST_AID = Words("deadreign skill", "First Aid")
PARAMEDIC = Words("deadreign skill", "Paramedic")
DOCTOR = Words("deadreign skill", "Medical Doctor")
HIDING = (
    Words("deadreign skill", "Prowl, Stealth, sneaking"),
    Words("deadreign skill", "Camouflage"),
    Words("deadreign skill", "Concealment"),
)
DETECTING = (Words("deadreign skill", "Detect Ambush"), Words("deadreign skill", "Detect Concealment"))
LOCKS = Words("deadreign skill", "Pick Locks, Pick Lock, Lockpicking")
MECHANICS = Words("deadreign skill", "Automotive Mechanics, Mechanics, Auto Mechanics, Basic Mechanics")
REPAIR = Words("deadreign skill", "Jury-Rig, Repair")
DRIVING = Words("deadreign skill", "Automobile, Drive, Driving, Pilot Automobile")
TRUCK = Words("deadreign skill", "Truck, Pilot Truck")
COMMON = (
    *(FIRST_AID, PARAMEDIC, DOCTOR, *HIDING, *DETECTING, LOCKS, MECHANICS, REPAIR, DRIVING, TRUCK),
    Words("deadreign skill", "Climbing, Climb"),
    Words("deadreign skill", "Swimming, Swim"),
    Words("deadreign skill", "Motorcycle, Motorcycles"),
    Words("deadreign skill", "Pick Pockets"),
    Words("deadreign skill", "Tracking"),
    Words("deadreign skill", "Land Navigation, Navigation"),
    Words("deadreign skill", "Wilderness Survival, Survival"),
    Words("deadreign skill", "Find Contraband, Scavenging, Scavenge"),
    Words("deadreign skill", "Basic Electronics, Electronics"),
    Words("deadreign skill", "Computer Operation, Computer"),
    Words("deadreign skill", "Radio: Basic, Radio"),
    Words("deadreign skill", "Carpentry"),
    Words("deadreign skill", "Cook, Cooking"),
    Words("deadreign skill", "Streetwise"),
    Words("deadreign skill", "Barter"),
    Words("deadreign skill", "Acrobatics"),
    Words("deadreign skill", "Demolitions"),
    Words("deadreign skill", "Boat, Motor Boat, Pilot Boat"),
    Words("deadreign skill", "Hunting"),
    Words("deadreign skill", "Fishing"),
    Words("deadreign skill", "Interrogation"),
    Words("deadreign skill", "Disguise"),
    Words("deadreign skill", "Rope Works"),
)


def same_skill(typed: str, known: Collection[str]) -> str | None:
    """The spelling under which a skill is among those known, in whichever language."""
    if (name := names.existing(typed, known)) in known:
        return name
    common = next((each for each in COMMON if key_of(typed) in each.keys), None)
    return next((name for name in known if key_of(name) in common.keys), None) if common else None


def nearest_skill(typed: str, known: Collection[str]) -> str | None:
    """For one who lacks a common skill: their only one whose name begins so, or for driving their truck's."""
    if same_skill(typed, known):
        return None
    begun = [name for name in known if fold(name).startswith(fold(typed))]
    trucks = [name for name in known if key_of(name) in TRUCK.keys and key_of(typed) in DRIVING.keys]
    return begun[0] if len(begun) == 1 else next(iter(trucks), None)


def skill_of(sheet: Sheet, name: str) -> int | None:
    return sheet.skills.get(same_skill(name, sheet.skills) or "")


def best_of(sheet: Sheet, skills: Collection[Words]) -> int | None:
    totals = (total for name, total in sheet.skills.items() if any(key_of(name) in each.keys for each in skills))
    return max(totals, default=None)


def common_end(folded: str, start: int = 0) -> int:
    """Where the longest name of a common skill at `start` ends; 0 when none is there."""
    return max(each.end(folded, start) or 0 for each in COMMON)


def check_named(scene: Scene, line: str) -> NamedCheck | None:
    """A skill of the sender's sheet, a common one or an attribute is a command."""
    own, folded = scene.table.deadreign.active_of(scene.sender), fold(line)
    known = own.skills if own else {}
    written = pattern_of(known).match(folded) if known else None
    end = max(written.end() if written else 0, common_end(folded))
    on_sheet = bool(written and written.end() == end) or same_skill(line[:end], known) is not None
    return NamedCheck(words.SKILL, end, on_sheet) if end else _attribute_named(scene, own, folded)


def _attribute_named(scene: Scene, own: Sheet | None, folded: str) -> NamedCheck | None:
    """Beside dice its word is only a label, as in `roll me a d20`."""
    if scene.playing is not GameId.DEADREIGN or DIE.search(latin(folded)):
        return None
    ends = ((name, end) for name, spellings in words.ATTRIBUTES.items() if (end := spellings.end(folded)))
    name, end = next(ends, ("", 0))
    return NamedCheck(words.ATTRIBUTE, end, bool(own and getattr(own, name))) if end else None
