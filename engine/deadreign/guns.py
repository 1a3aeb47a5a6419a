"""What a shot adds, what it costs and when it is refused (D21 to D24, D26), and dodging one (D27)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.bounds import Several
from engine.deadreign.d20 import Mod, Modifier
from engine.deadreign.reasons import Metres, Score, Why
from engine.effects import Effect, Held, Rulebook
from engine.errors import RuleError

HITS_AT = 8
POINT_BLANK = 0.61
"""24 inches. Distances are in metres."""
CLOSE = 4.6
FARTHEST_PERCENT = 130
RUNNING_SPEED = 32
SPEED_STEP = 80
"""Speeds are in km/h."""
HARD_TO_DODGE = (3.0, 15.2)
"""A shot is one level closer for each of these that it is within."""


class Part(StrEnum):
    HEAD = auto()
    NECK = auto()
    ARM = auto()
    LEG = auto()
    OTHER = auto()


class Stat(StrEnum):
    SHOT = auto()
    DODGE = auto()


SITUATIONS = Rulebook(
    (
        Effect(Mod.WP, Stat.SHOT, unless=(Mod.BURST,)),
        Effect(Mod.BURST_WP, Stat.SHOT, when=(Mod.BURST,)),
        Effect(Mod.BURST, Stat.SHOT, -3, unless=(Mod.WP, Mod.HEAVY)),
        Effect(Mod.HEAVY, Stat.SHOT, -5, unless=(Mod.WP,)),
        Effect(Mod.AIMED, Stat.SHOT, +2, when=(Mod.WP,)),
        Effect(Mod.SMALL, Stat.SHOT, -3, unless=(Mod.TINY,)),
        Effect(Mod.TINY, Stat.SHOT, -4),
        Effect(Mod.POINT_BLANK, Stat.SHOT, +7, unless=(Mod.CALLED,)),
        Effect(Mod.POINT_BLANK_PART, Stat.SHOT, +3, when=(Mod.CALLED,)),
        Effect(Mod.STILL, Stat.SHOT, +2, unless=(Mod.CALLED,)),
        Effect(Mod.STILL_PART, Stat.SHOT, +1, when=(Mod.CALLED,)),
        Effect(Mod.BLIND, Stat.SHOT, -10),
        Effect(Mod.WILD, Stat.SHOT, -6),
        Effect(Mod.MOVING, Stat.SHOT, -1),
        Effect(Mod.FAST, Stat.SHOT, -1),
        Effect(Mod.ZIGZAG, Stat.SHOT, -1),
        Effect(Mod.FAR, Stat.SHOT, -5),
        Effect(Mod.CLOSE_SHOT, Stat.DODGE, -5),
    ),
    implies={Mod.ZIGZAG: (Mod.MOVING,), Mod.POINT_BLANK: (Mod.POINT_BLANK_PART,), Mod.STILL: (Mod.STILL_PART,)},
)
_ORDER = {kind: place for place, kind in enumerate(Mod)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Shot:
    """How a gun is fired. What the sheets know is filled in from them."""

    wp: Score | None = None
    """The Modern W.P. bonus, or None for the untrained."""
    situations: Several[Mod] = ()
    """Those that were declared. The distance, the speed and the part give the rest."""
    part: Part | None = None
    speed: Score = 0
    distance: Metres | None = None
    range: Metres | None = None
    zombie: bool = False

    def has(self, *situations: Mod) -> bool:
        return any(each in self.situations for each in situations)

    @property
    def called(self) -> bool:
        return self.part is not None

    @property
    def point_blank(self) -> bool:
        """At a zombie, whose A.R. is then ignored."""
        return self.zombie and self.distance is not None and self.distance <= POINT_BLANK

    @property
    def sitting_duck(self) -> bool:
        return self.zombie and self.has(Mod.STILL) and POINT_BLANK < (self.distance or 0) <= CLOSE

    @property
    def cost(self) -> int:
        return 1 + self.has(Mod.AIMED) + self.called

    def beyond(self, percent: int = 100) -> bool:
        """Farther than this share of the gun's effective range."""
        if self.distance is None or self.range is None:
            return False
        return round(self.distance * 100 - self.range * percent, 6) > 0

    def held(self) -> list[Held]:
        measured = {
            Mod.CALLED: self.called,
            Mod.POINT_BLANK: self.point_blank,
            Mod.STILL: self.sitting_duck,
            Mod.FAR: self.has(Mod.FAR) or self.beyond(),
            Mod.FAST: max(self.speed - RUNNING_SPEED, 0) // SPEED_STEP,
        }
        levels = dict.fromkeys(self.situations, 1) | measured
        training = [] if self.wp is None else [Held(Mod.WP, self.wp), Held(Mod.BURST_WP, self.wp // 2)]
        return [*training, *(Held(kind, int(level)) for kind, level in levels.items() if level)]


FORBIDDEN: tuple[tuple[Why, Callable[[Shot], bool]], ...] = (
    (Why.CANNOT_AIM, lambda shot: shot.has(Mod.BURST, Mod.WILD) and (shot.has(Mod.AIMED) or shot.called)),
    (Why.CALLED_WITHOUT_TRAINING, lambda shot: shot.called and shot.wp is None and not shot.point_blank),
    (Why.BEHIND_COVER, lambda shot: shot.has(Mod.COVER) and not shot.called),
    (Why.TOO_FAR, lambda shot: shot.beyond(FARTHEST_PERCENT)),
    (Why.STILL_AND_MOVING, lambda shot: shot.has(Mod.STILL) and shot.has(Mod.MOVING, Mod.ZIGZAG)),
)


def _modifiers(stat: Stat, held: Iterable[Held]) -> list[Modifier]:
    return [Modifier(Mod(each.cause), each.value) for each in SITUATIONS.modifiers(stat, held)]


def shot_modifiers(shot: Shot) -> tuple[Modifier, ...]:
    """Every modifier that applies, and at nought what was paid for but adds nothing. A forbidden shot is refused."""
    for reason, applies in FORBIDDEN:
        if applies(shot):
            raise RuleError(reason)
    idle = {Mod.CALLED: shot.called, Mod.UNTRAINED_AIM: shot.has(Mod.AIMED) and shot.wp is None}
    modifiers = [*_modifiers(Stat.SHOT, shot.held()), *(Modifier(kind, 0) for kind, applies in idle.items() if applies)]
    return tuple(sorted(modifiers, key=lambda each: _ORDER[each.kind]))


def worth(situation: Mod) -> int | None:
    """What a situation adds to a shot, when it counts."""
    return next((row.value for row in SITUATIONS.rows if row.id == situation), None)


def dodge_modifiers(distance: float | None) -> list[Modifier]:
    closeness = sum(distance is not None and distance <= reach for reach in HARD_TO_DODGE)
    return _modifiers(Stat.DODGE, [Held(Mod.CLOSE_SHOT, closeness)])
