"""The table of powers (S29, S39). What casting one does is in `casting.py`."""

from dataclasses import KW_ONLY, dataclass
from enum import StrEnum, auto
from typing import NamedTuple

from engine.campaign.state import HOUR, MINUTE
from engine.effects import Effect, Until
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
    ARCANE_PROTECTION = auto()
    BANISH = auto()
    BARRIER = auto()
    BEAST_FRIEND = auto()
    BLIND = auto()
    BURROW = auto()
    DAMAGE_FIELD = auto()
    DARKSIGHT = auto()
    DETECT_ARCANA = auto()
    CONCEAL_ARCANA = auto()
    DISGUISE = auto()
    DISPEL = auto()
    DIVINATION = auto()
    DRAIN_POWER_POINTS = auto()
    ELEMENTAL_MANIPULATION = auto()
    EMPATHY = auto()
    ENVIRONMENTAL_PROTECTION = auto()
    FARSIGHT = auto()
    FLY = auto()
    GROWTH = auto()
    SHRINK = auto()
    HAVOC = auto()
    ILLUSION = auto()
    INTANGIBILITY = auto()
    INVISIBILITY = auto()
    LIGHT = "light_power"
    """`light` is the id of poor light on a roll."""
    DARKNESS = auto()
    MIND_LINK = auto()
    MIND_READING = auto()
    MIND_WIPE = auto()
    OBJECT_READING = auto()
    PUPPET = auto()
    RESURRECTION = auto()
    SHAPE_CHANGE = auto()
    SLOTH = auto()
    SPEED = auto()
    SLUMBER = auto()
    SOUND = auto()
    SILENCE = auto()
    SPEAK_LANGUAGE = auto()
    SUMMON_ALLY = auto()
    TELEKINESIS = auto()
    TELEPORT = auto()
    WALL_WALKER = auto()
    WARRIORS_GIFT = auto()
    ZOMBIE = auto()


class Choice(StrEnum):
    """What a caster picks where a success gives one of several things, and a raise two."""

    MELEE = auto()
    SHOTS = auto()
    SHAKEN = auto()
    DISTRACTED = auto()
    VULNERABLE = auto()


class Extra(StrEnum):
    """What a casting pays for beyond the power itself (S35, S39)."""

    RECIPIENTS = auto()
    MORE_DAMAGE = auto()
    ARMOR_PIERCING = auto()
    HEAVY_DAMAGE = auto()
    SELECTIVE = auto()
    DOUBLE_RANGE = auto()


EXTRA_COSTS = {Extra.MORE_DAMAGE: 2, Extra.HEAVY_DAMAGE: 2, Extra.SELECTIVE: 1, Extra.DOUBLE_RANGE: 1}
AP_COSTS = {2: 1, 4: 2, 6: 3}
FOR_DAMAGE = frozenset({Extra.MORE_DAMAGE, Extra.ARMOR_PIERCING, Extra.HEAVY_DAMAGE})


class Strain(StrEnum):
    """S42: what weighs on a casting at a table with no Power Points."""

    POWERS_COST = auto()
    KEPT_UP = auto()


class Duration(NamedTuple):
    """As `Held` counts it."""

    until: Until
    length: int


ROUNDS = Duration(Until.SOURCES_TURN, POWER_ROUNDS)
TEN_MINUTES, HALF_AN_HOUR, AN_HOUR = (Duration(Until.TIME, seconds) for seconds in (10 * MINUTE, 30 * MINUTE, HOUR))


@dataclass(frozen=True, slots=True)
class Power:
    """Each pair is what a success brings, and what a raise brings instead."""

    id: str
    cost: int | None
    """None where it goes by what is called up, and so is given with each casting."""
    _: KW_ONLY
    hostile: bool = False
    personal: bool = False
    """It is cast on a place or a thing, so a button for it asks for no target."""
    on_the_dead: bool = False
    per_recipient: bool = False
    """S35: each target after the first costs 1 more."""
    damage: str = ""
    """Rolled for each target, with one more d6 on a raise."""
    aimed: bool = False
    """It is a shot, for all that helps or hinders one."""
    lasts: Duration | None = None
    rows: tuple[tuple[Effect, ...], tuple[Effect, ...]] | None = None
    on_trait: bool = False
    """Its rows are for the trait that the caster names."""
    statuses: tuple[Status, Status] | None = None
    choices: tuple[Choice, ...] = ()
    secret: bool = False
    """It is the GM's own, and the players do not know of it yet."""


def _levels(id: PowerId, stat: Stat, step: int, *unless: Tag) -> tuple[tuple[Effect, ...], tuple[Effect, ...]]:
    return (Effect(id, stat, step, unless=unless),), (Effect(id, stat, 2 * step, unless=unless),)


_PROTECTION = (Effect(PowerId.PROTECTION, Stat.ARMOR, +2),), (Effect(PowerId.PROTECTION, Stat.TOUGHNESS, +2),)
DEFLECTS = {
    Choice.MELEE: Effect(PowerId.DEFLECTION, Stat.TRAIT, -2, against=True, when=(Tag.MELEE,)),
    Choice.SHOTS: Effect(PowerId.DEFLECTION, Stat.TRAIT, -2, against=True, when=(Tag.SHOT,)),
}

_BUILT_IN = (
    Power(PowerId.BOLT, 1, hostile=True, damage="2d6", aimed=True),
    Power(PowerId.BURST, 2, hostile=True, damage="2d6"),
    Power(PowerId.BLAST, 3, hostile=True, damage="2d6"),
    Power(PowerId.HEALING, 3),
    Power(PowerId.RELIEF, 1, per_recipient=True, choices=(Choice.SHAKEN, Choice.DISTRACTED, Choice.VULNERABLE)),
    Power(PowerId.PROTECTION, 1, per_recipient=True, lasts=ROUNDS, rows=_PROTECTION),
    Power(PowerId.DEFLECTION, 2, per_recipient=True, lasts=ROUNDS, choices=tuple(DEFLECTS)),
    Power(PowerId.SMITE, 2, per_recipient=True, lasts=ROUNDS, rows=_levels(PowerId.SMITE, Stat.DAMAGE, +2, Tag.POWER)),
    Power(
        PowerId.BOOST,
        3,
        per_recipient=True,
        lasts=ROUNDS,
        on_trait=True,
        rows=_levels(PowerId.BOOST, Stat.DIE_TYPE, +1),
    ),
    Power(PowerId.LOWER, 3, hostile=True, on_trait=True, rows=_levels(PowerId.LOWER, Stat.DIE_TYPE, -1)),
    Power(PowerId.ENTANGLE, 2, hostile=True, statuses=(Status.ENTANGLED, Status.BOUND)),
    Power(PowerId.CONFUSION, 2, hostile=True, choices=(Choice.DISTRACTED, Choice.VULNERABLE)),
    Power(PowerId.STUN, 2, hostile=True),
    Power(PowerId.FEAR, 2, hostile=True),
)
_PLAYED_BY_THE_TABLE = (
    Power(PowerId.ARCANE_PROTECTION, 1, lasts=ROUNDS),
    Power(PowerId.BANISH, 3, hostile=True),
    Power(PowerId.BARRIER, 2, personal=True, lasts=ROUNDS),
    Power(PowerId.BEAST_FRIEND, None, personal=True, lasts=TEN_MINUTES),
    Power(PowerId.BLIND, 2, hostile=True),
    Power(PowerId.BURROW, 2, lasts=ROUNDS),
    Power(PowerId.DAMAGE_FIELD, 4, lasts=ROUNDS),
    Power(PowerId.DARKSIGHT, 1, lasts=AN_HOUR),
    Power(PowerId.DETECT_ARCANA, 2, lasts=ROUNDS),
    Power(PowerId.CONCEAL_ARCANA, 2, lasts=AN_HOUR),
    Power(PowerId.DISGUISE, 2, lasts=TEN_MINUTES),
    Power(PowerId.DISPEL, 1),
    Power(PowerId.DIVINATION, 5, personal=True),
    Power(PowerId.DRAIN_POWER_POINTS, 2, hostile=True),
    Power(PowerId.ELEMENTAL_MANIPULATION, 1, personal=True, lasts=ROUNDS),
    Power(PowerId.EMPATHY, 1, lasts=ROUNDS),
    Power(PowerId.ENVIRONMENTAL_PROTECTION, 2, lasts=AN_HOUR),
    Power(PowerId.FARSIGHT, 2, lasts=ROUNDS),
    Power(PowerId.FLY, 3, lasts=ROUNDS),
    Power(PowerId.GROWTH, 2, lasts=ROUNDS),
    Power(PowerId.SHRINK, 2, lasts=ROUNDS),
    Power(PowerId.HAVOC, 2, hostile=True),
    Power(PowerId.ILLUSION, 3, personal=True, lasts=ROUNDS),
    Power(PowerId.INTANGIBILITY, 5, lasts=ROUNDS),
    Power(PowerId.INVISIBILITY, 5, lasts=ROUNDS),
    Power(PowerId.LIGHT, 2, personal=True, lasts=TEN_MINUTES),
    Power(PowerId.DARKNESS, 2, personal=True, lasts=TEN_MINUTES),
    Power(PowerId.MIND_LINK, 1, lasts=HALF_AN_HOUR),
    Power(PowerId.MIND_READING, 2, hostile=True),
    Power(PowerId.MIND_WIPE, 3, hostile=True),
    Power(PowerId.OBJECT_READING, 2, personal=True),
    Power(PowerId.PUPPET, 3, hostile=True, lasts=ROUNDS),
    Power(PowerId.RESURRECTION, 30, on_the_dead=True),
    Power(PowerId.SHAPE_CHANGE, None, personal=True, lasts=ROUNDS),
    Power(PowerId.SLOTH, 2, hostile=True),
    Power(PowerId.SPEED, 2, lasts=ROUNDS),
    Power(PowerId.SLUMBER, 2, hostile=True, lasts=AN_HOUR),
    Power(PowerId.SOUND, 1, personal=True),
    Power(PowerId.SILENCE, 1, lasts=ROUNDS),
    Power(PowerId.SPEAK_LANGUAGE, 1, lasts=TEN_MINUTES),
    Power(PowerId.SUMMON_ALLY, None, personal=True, lasts=ROUNDS),
    Power(PowerId.TELEKINESIS, 5, personal=True, lasts=ROUNDS),
    Power(PowerId.TELEPORT, 2),
    Power(PowerId.WALL_WALKER, 2, lasts=ROUNDS),
    Power(PowerId.WARRIORS_GIFT, 4, lasts=ROUNDS),
    Power(PowerId.ZOMBIE, 3, personal=True, on_the_dead=True, lasts=AN_HOUR),
)
"""S39: each is rolled and paid for, and leaves a label if it lasts."""
POWERS = {power.id: power for power in (*_BUILT_IN, *_PLAYED_BY_THE_TABLE)}
WITH_EFFECTS = tuple(power.id for power in _BUILT_IN)
