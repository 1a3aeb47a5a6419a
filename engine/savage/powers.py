"""The table of powers (S29). What casting one does is in `casting.py`."""

from dataclasses import KW_ONLY, dataclass
from enum import StrEnum, auto

from engine.effects import Effect
from engine.savage.rulebook import Status
from engine.savage.stats import Stat, Tag

POWER_ROUNDS = 5
POINTS_AN_HOUR = 5
POINTS_A_BENNY = 5


class PowerId(StrEnum):
    BOLT = auto()
    BURST = auto()
    BLAST = auto()
    HEALING = auto()
    RELIEF = auto()
    PROTECTION = auto()
    DEFLECTION = auto()
    SMITE = auto()
    BOOST = auto()
    LOWER = auto()
    ENTANGLE = auto()
    CONFUSION = auto()
    STUN = auto()
    FEAR = auto()


class Choice(StrEnum):
    """What a caster picks where a success gives one of several things, and a raise two."""

    MELEE = auto()
    SHOTS = auto()
    SHAKEN = auto()
    DISTRACTED = auto()
    VULNERABLE = auto()


@dataclass(frozen=True, slots=True)
class OwnPower:
    """A power that a table made, or its own cost and damage for one of `POWERS`."""

    name: str
    cost: int
    damage: str = ""


@dataclass(frozen=True, slots=True)
class Power:
    """Each pair is what a success brings, and what a raise brings instead."""

    id: str
    cost: int
    _: KW_ONLY
    hostile: bool = False
    damage: str = ""
    """Rolled for each target, with one more d6 on a raise."""
    aimed: bool = False
    """It is a shot, for all that helps or hinders one."""
    lasts: bool = False
    rows: tuple[tuple[Effect, ...], tuple[Effect, ...]] | None = None
    on_trait: bool = False
    """Its rows are for the trait that the caster names."""
    statuses: tuple[Status, Status] | None = None
    choices: tuple[Choice, ...] = ()


def _levels(id: PowerId, stat: Stat, step: int, *unless: Tag) -> tuple[tuple[Effect, ...], tuple[Effect, ...]]:
    return (Effect(id, stat, step, unless=unless),), (Effect(id, stat, 2 * step, unless=unless),)


_PROTECTION = (Effect(PowerId.PROTECTION, Stat.ARMOR, +2),), (Effect(PowerId.PROTECTION, Stat.TOUGHNESS, +2),)
DEFLECTS = {
    Choice.MELEE: Effect(PowerId.DEFLECTION, Stat.TRAIT, -2, against=True, when=(Tag.MELEE,)),
    Choice.SHOTS: Effect(PowerId.DEFLECTION, Stat.TRAIT, -2, against=True, when=(Tag.SHOT,)),
}

POWERS = {
    power.id: power
    for power in (
        Power(PowerId.BOLT, 1, hostile=True, damage="2d6", aimed=True),
        Power(PowerId.BURST, 2, hostile=True, damage="2d6"),
        Power(PowerId.BLAST, 3, hostile=True, damage="2d6"),
        Power(PowerId.HEALING, 3),
        Power(PowerId.RELIEF, 1, choices=(Choice.SHAKEN, Choice.DISTRACTED, Choice.VULNERABLE)),
        Power(PowerId.PROTECTION, 1, lasts=True, rows=_PROTECTION),
        Power(PowerId.DEFLECTION, 2, lasts=True, choices=tuple(DEFLECTS)),
        Power(PowerId.SMITE, 2, lasts=True, rows=_levels(PowerId.SMITE, Stat.DAMAGE, +2, Tag.POWER)),
        Power(PowerId.BOOST, 3, lasts=True, on_trait=True, rows=_levels(PowerId.BOOST, Stat.DIE_TYPE, +1)),
        Power(PowerId.LOWER, 3, hostile=True, on_trait=True, rows=_levels(PowerId.LOWER, Stat.DIE_TYPE, -1)),
        Power(PowerId.ENTANGLE, 2, hostile=True, statuses=(Status.ENTANGLED, Status.BOUND)),
        Power(PowerId.CONFUSION, 2, hostile=True, choices=(Choice.DISTRACTED, Choice.VULNERABLE)),
        Power(PowerId.STUN, 2, hostile=True),
        Power(PowerId.FEAR, 2, hostile=True),
    )
}
