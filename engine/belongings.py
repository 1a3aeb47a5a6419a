"""What a character has in any game: a name, gear, notes and ammunition."""

import textwrap
from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import auto
from typing import Any

from engine.bounds import MAX_NAME
from engine.counters import Counter
from engine.errors import LimitError, NotFoundError, Reason, RuleError
from engine.roster import LONGEST_NOTE, MAX_COUNT, MAX_NOTES, MAX_THINGS, Character, GameState, RosterReason


class BelongingsReason(Reason):
    COUNT_OUT_OF_RANGE = auto()
    SPARE_NEEDS_SHOTS = auto()
    TOO_MANY_THINGS = auto()
    NOTES_TOO_LONG = auto()
    NOT_ENOUGH = auto()
    NO_SUCH_THING = auto()
    NO_SUCH_NOTE = auto()
    MEMBER_IS_FIGHTING = auto()


def counted(count: int) -> int:
    if not 0 <= count <= MAX_COUNT:
        raise LimitError(BelongingsReason.COUNT_OUT_OF_RANGE, limit=MAX_COUNT)
    return count


def restated(old: Counter | None, left: int, full: int | None) -> Counter | None:
    """A counter as it is stated by hand: `6`, or `4/6`. A full figure of nought takes it away."""
    full = counted(left if full is None else full)
    return Counter(min(counted(left), full), full, old.spare if old else None) if full else None


def shifted(old: Counter, by: int) -> Counter:
    return replace(old, left=min(max(old.left + by, 0), old.full))


def reloaded(ammo: Counter | None, stated: Mapping[str, Any], shifts: Mapping[str, int]) -> Counter | None:
    """A gun's ammunition after its `shots` and `spare` are stated, or changed by so many. None stops the counting."""
    if "shots" in stated:
        ammo = restated(ammo, *(stated["shots"] or (0, 0)))
    if ammo is None:
        if shifts or stated.get("spare") is not None:
            raise RuleError(BelongingsReason.SPARE_NEEDS_SHOTS)
        return None
    spare = max((ammo.spare or 0) + shifts["spare"], 0) if "spare" in shifts else stated.get("spare", ammo.spare)
    return replace(shifted(ammo, shifts.get("shots", 0)), spare=spare and counted(spare))


def stock(gear: dict[str, int], name: str, count: int) -> None:
    """Set how many of a thing there are. Nought takes it away."""
    if len(name) > MAX_NAME:
        raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
    if not counted(count):
        gear.pop(name, None)
    elif name in gear or len(gear) < MAX_THINGS:
        gear[name] = count
    else:
        raise LimitError(BelongingsReason.TOO_MANY_THINGS, limit=MAX_THINGS)


def add(gear: dict[str, int], name: str, change: int) -> None:
    if (had := gear.get(name, 0)) + change < 0:
        raise RuleError(BelongingsReason.NOT_ENOUGH, thing=name, count=had)
    stock(gear, name, had + change)


def note(sheet: Character, texts: Iterable[str]) -> None:
    """Add those that the sheet does not have. Each is one line with no full stop, and a very long one is several."""
    parts = (part for text in texts for part in textwrap.wrap(text, LONGEST_NOTE, break_on_hyphens=False))
    bare = (part if part.endswith("..") else part.removesuffix(".").rstrip() for part in parts)
    notes = list(dict.fromkeys([*sheet.notes, *filter(None, bare)]))
    if sum(map(len, notes)) > MAX_NOTES:
        raise LimitError(BelongingsReason.NOTES_TOO_LONG, limit=MAX_NOTES)
    sheet.notes = notes


def drop_note(sheet: Character, number: int) -> str:
    """Take off that one, counted from 1, and give its text."""
    if not 1 <= number <= len(sheet.notes):
        raise NotFoundError(BelongingsReason.NO_SUCH_NOTE, number=number)
    return sheet.notes.pop(number - 1)


def rename(state: GameState[Any], old: str, new: str) -> None:
    """A group's members keep their numbers. One member with a name of its own leaves the group."""
    sheets, lone = state.named(old), state.find(old)
    if lone and lone.group in state.fighters():
        raise RuleError(BelongingsReason.MEMBER_IS_FIGHTING, name=old)
    changes = {old: new} | {each.name: new + each.name.removeprefix(old) for each in sheets}
    others = [each for each in state.characters if each.name not in changes]
    taken = {name.casefold() for each in others for name in (each.name, each.group) if name}
    for name in changes.values():
        if len(name) > MAX_NAME:
            raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
        if name.casefold() in taken or name in state.bare_names() or (name in changes and changes[name] != name):
            raise RuleError(RosterReason.NAME_TAKEN, name=name)
    if lone:
        lone.group = None
    for before, after in changes.items():
        state.rename(before, after)
