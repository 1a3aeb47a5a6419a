"""What a character carries, in any game."""

from collections.abc import Mapping
from dataclasses import replace
from enum import auto
from typing import Any

from engine.counters import Counter
from engine.errors import LimitError, Reason, RuleError

MAX_COUNT = 999_999


class BelongingsReason(Reason):
    COUNT_OUT_OF_RANGE = auto()
    SPARE_NEEDS_SHOTS = auto()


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
