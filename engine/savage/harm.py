"""What damage, healing and the rolls against death do to a body (S14 to S18)."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from engine.savage.reasons import Count
from engine.savage.rolls import RAISE_STEP, Result

WILD_CARD_WOUNDS = 3
WORST_WOUND_PENALTY = 3
WORST_FATIGUE_PENALTY = 2
COLLAPSE_FATIGUE = 3


class Life(StrEnum):
    UP = auto()
    DOWN = auto()
    """Incapacitated by wounds. A Wild Card has yet to roll Vigor for it."""
    STABLE = auto()
    BLEEDING = auto()
    DEAD = auto()


class Injury(StrEnum):
    """How long it lasts, the shortest first."""

    FOR_A_DAY = auto()
    UNTIL_HEALED = auto()
    PERMANENT = auto()


class Maim(StrEnum):
    """S32: what an injury is. A sheet holds it as an effect, whose subject is the `Injury` that says how long."""

    GROIN = auto()
    ARM = auto()
    BROKEN = auto()
    """A die type off Agility."""
    BATTERED = auto()
    """Off Vigor."""
    BUSTED = auto()
    """Off Strength."""
    LEG = auto()
    SCAR = auto()
    EYE = auto()
    BRAIN = auto()
    """Off Smarts."""


@dataclass(frozen=True, slots=True)
class Body:
    """What harm needs to know of a character. `carries` is the most wounds that leave it standing."""

    wild_card: bool
    carries: int
    bleeds: bool = True


@dataclass(frozen=True, slots=True)
class Condition:
    wounds: Count = 0
    shaken: bool = False
    life: Life = Life.UP
    injury: Injury | None = None
    """The longest-lasting one."""


@dataclass(frozen=True, slots=True)
class Impact:
    """What one blow does: whether it reached Toughness, its wounds, uncapped, and whether the target is now Shaken."""

    landed: bool
    wounds: int
    shaken: bool


def impact(damage: int, toughness: int, *, shaken: bool, hardy: bool = False) -> Impact:
    """S14: Toughness shakes, and each full 4 above it wounds. Shaken twice is one wound, except for the Hardy."""
    if damage < toughness:
        return Impact(False, 0, shaken)
    return Impact(True, max((damage - toughness) // RAISE_STEP, int(shaken and not hardy)), True)


def wounded(condition: Condition, wounds: int, body: Body) -> Condition:
    """S15: a Wild Card carries three wounds and falls at the fourth; an Extra is out at the first."""
    if not wounds or condition.life is Life.DEAD:
        return condition
    total = condition.wounds + wounds
    if total <= body.carries:
        return replace(condition, wounds=total)
    life = Life.BLEEDING if condition.life is Life.BLEEDING else Life.DOWN
    return replace(condition, wounds=body.carries + (not body.wild_card), life=life)


def struck(condition: Condition, blow: Impact, *, soaked: int, body: Body, nonlethal: bool = False) -> Condition:
    """S16: a Soak cancels wounds, and cancelling them all ends Shaken too. S36: one who is knocked out is stable."""
    shaken = blow.shaken and not (soaked and soaked >= blow.wounds)
    after = wounded(replace(condition, shaken=shaken), max(blow.wounds - soaked, 0), body)
    knocked_out = nonlethal and after.life is Life.DOWN and condition.life is not Life.DOWN
    return replace(after, life=Life.STABLE) if knocked_out else after


def healed(condition: Condition, wounds: int) -> Condition:
    """Any care stops Bleeding Out, and one wound fewer puts the fallen back on their feet."""
    if condition.life is Life.DEAD:
        return condition
    if not wounds:
        return replace(condition, life=Life.STABLE) if condition.life is Life.BLEEDING else condition
    left = max(condition.wounds - wounds, 0)
    mended = not left and condition.injury is not Injury.PERMANENT
    return replace(condition, wounds=left, life=Life.UP, injury=None if mended else condition.injury)


def fate(result: Result, *, bleeding: bool, bleeds: bool = True) -> tuple[Life, Injury | None]:
    """S18: what the Vigor roll of an Incapacitated Wild Card brings, on falling or while Bleeding Out."""
    if bleeding:
        return (Life.STABLE if result.raises else Life.BLEEDING if result.success else Life.DEAD), None
    if result.critical_failure:
        return Life.DEAD, None
    if not result.success:
        return Life.BLEEDING if bleeds else Life.STABLE, Injury.PERMANENT
    return Life.STABLE, Injury.FOR_A_DAY if result.raises else Injury.UNTIL_HEALED


def survived(condition: Condition, result: Result, body: Body) -> Condition:
    life, injury = fate(result, bleeding=condition.life is Life.BLEEDING, bleeds=body.bleeds)
    injuries = [each for each in Injury if each in (injury, condition.injury)]
    return replace(condition, life=life, injury=injuries[-1] if injuries else None)
