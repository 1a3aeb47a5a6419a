"""The `result` fields of this game's replies. A figure that the reply may not show is None, or is left out."""

from typing import NotRequired, TypedDict


class SheetResult(TypedDict):
    name: str
    state: str
    bleeding: bool
    hp: NotRequired[int | None]
    sdc: NotRequired[int]
    armor: NotRequired[int]
    attacks_left: NotRequired[int]


class CheckResult(TypedDict):
    total: int | None
    target: int | None
    success: bool


class DamageResult(TypedDict, total=False):
    damage: int | None
    stuck: bool


class AttackResult(DamageResult):
    total: int | None
    modifier: int | None
    hit: bool
    critical: bool
    lands: str
    cost: int
    ammo: NotRequired[int]


class DefenceResult(DamageResult):
    total: int | None
    success: bool
    lands: NotRequired[str]


class FightResult(TypedDict):
    round: int | None
    order: list[str]
    """Those who stand."""
    turn: str | None
