"""What a shot adds, what it costs and when it is refused (D21 to D24, D26), and dodging one (D27)."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto

from engine.deadreign.d20 import Mod, Modifier
from engine.deadreign.reasons import Why
from engine.errors import RuleError

HITS_AT = 8
POINT_BLANK = 0.61
"""24 inches. Distances are in metres."""
CLOSE = 4.6
FARTHEST_PERCENT = 130
RUNNING_SPEED = 32
SPEED_STEP = 80
"""Speeds are in km/h."""
DODGE_PENALTIES = ((3.0, -10), (15.2, -5))


class Part(StrEnum):
    HEAD = auto()
    NECK = auto()
    ARM = auto()
    LEG = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Shot:
    """How a gun is fired. What the sheets know is filled in from them."""

    wp: int | None = None
    """The Modern W.P. bonus, or None for the untrained."""
    aimed: bool = False
    part: Part | None = None
    small: bool = False
    tiny: bool = False
    burst: bool = False
    heavy: bool = False
    wild: bool = False
    blind: bool = False
    speed: int | None = None
    """None for a target that does not move."""
    zigzag: bool = False
    cover: bool = False
    far: bool = False
    still: bool = False
    distance: float | None = None
    range: float | None = None
    zombie: bool = False

    @property
    def trained(self) -> bool:
        return self.wp is not None

    @property
    def called(self) -> bool:
        return self.part is not None

    @property
    def moving(self) -> bool:
        return self.speed is not None or self.zigzag

    @property
    def point_blank(self) -> bool:
        """At a zombie, whose A.R. is then ignored."""
        return self.zombie and self.distance is not None and self.distance <= POINT_BLANK

    @property
    def sitting_duck(self) -> bool:
        return self.zombie and self.still and self.distance is not None and POINT_BLANK < self.distance <= CLOSE

    @property
    def cost(self) -> int:
        return 1 + self.aimed + self.called

    def beyond(self, percent: int = 100) -> bool:
        """Farther than this share of the gun's effective range."""
        if self.distance is None or self.range is None:
            return False
        return round(self.distance * 100 - self.range * percent, 6) > 0


_Value = int | Callable[[Shot], int]

MODIFIERS: tuple[tuple[Mod, Callable[[Shot], bool], _Value], ...] = (
    (Mod.WP, lambda shot: shot.trained and not shot.burst, lambda shot: shot.wp or 0),
    (Mod.BURST_WP, lambda shot: shot.trained and shot.burst, lambda shot: (shot.wp or 0) // 2),
    (Mod.UNTRAINED_BURST, lambda shot: not shot.trained and shot.burst and not shot.heavy, -3),
    (Mod.UNTRAINED_HEAVY, lambda shot: not shot.trained and shot.heavy, -5),
    (Mod.AIMED, lambda shot: shot.aimed and shot.trained, +2),
    (Mod.UNTRAINED_AIM, lambda shot: shot.aimed and not shot.trained, 0),
    (Mod.CALLED, lambda shot: shot.called, 0),
    (Mod.SMALL, lambda shot: shot.small and not shot.tiny, -3),
    (Mod.TINY, lambda shot: shot.tiny, -4),
    (Mod.POINT_BLANK, lambda shot: shot.point_blank and not shot.called, +7),
    (Mod.POINT_BLANK_PART, lambda shot: shot.point_blank and shot.called, +3),
    (Mod.STILL, lambda shot: shot.sitting_duck and not shot.called, +2),
    (Mod.STILL_PART, lambda shot: shot.sitting_duck and shot.called, +1),
    (Mod.BLIND, lambda shot: shot.blind, -10),
    (Mod.WILD, lambda shot: shot.wild, -6),
    (Mod.MOVING, lambda shot: shot.moving, -1),
    (Mod.FAST, lambda shot: _speed_steps(shot) > 0, lambda shot: -_speed_steps(shot)),
    (Mod.ZIGZAG, lambda shot: shot.zigzag, -1),
    (Mod.FAR, lambda shot: shot.far or shot.beyond(), -5),
)
"""Each modifier, when it applies and what it is worth."""

FORBIDDEN: tuple[tuple[Why, Callable[[Shot], bool]], ...] = (
    (Why.CANNOT_AIM, lambda shot: (shot.burst or shot.wild) and (shot.aimed or shot.called)),
    (Why.CALLED_WITHOUT_TRAINING, lambda shot: shot.called and not (shot.trained or shot.point_blank)),
    (Why.BEHIND_COVER, lambda shot: shot.cover and not shot.called),
    (Why.TOO_FAR, lambda shot: shot.beyond(FARTHEST_PERCENT)),
    (Why.STILL_AND_MOVING, lambda shot: shot.still and shot.moving),
)


def _speed_steps(shot: Shot) -> int:
    return ((shot.speed or 0) - RUNNING_SPEED) // SPEED_STEP


def shot_modifiers(shot: Shot) -> tuple[Modifier, ...]:
    """Every modifier that applies, those worth nought included. A shot that the rules forbid is refused."""
    for reason, applies in FORBIDDEN:
        if applies(shot):
            raise RuleError(reason)
    return tuple(
        Modifier(kind, value if isinstance(value, int) else value(shot))
        for kind, applies, value in MODIFIERS
        if applies(shot)
    )


def dodge_penalty(distance: float | None) -> Modifier:
    penalties = (penalty for reach, penalty in DODGE_PENALTIES if distance is not None and distance <= reach)
    return Modifier(Mod.CLOSE_SHOT, next(penalties, 0))
