"""The modifiers that come of a character's state, and the situations and manoeuvres that a player declares."""

from collections.abc import Container
from enum import StrEnum, auto

from engine.effects import Effect, Held
from engine.errors import RuleError
from engine.savage.reasons import MAX_NUMBER, SavageReason
from engine.savage.stats import REACTIONS, Stat, Tag


class Cause(StrEnum):
    """What the rules add by themselves."""

    GIVEN = auto()
    """A bare number from the player."""
    TRAIT = auto()
    UNSKILLED = auto()
    WOUNDS = auto()
    FATIGUE = auto()
    JOKER = auto()
    SUPPORT = auto()
    SCALE = auto()
    SHOTGUN = auto()
    SHORTING = auto()
    CLUB = auto()
    BY_STRENGTH = auto()
    CASTERS_RAISE = auto()
    FEAR_PENALTY = auto()
    CRITICAL_FAILURE = auto()
    REROLL = auto()
    """A bare number that the player gives to one reroll."""
    TOO_WEAK = auto()
    """S35: each step below a gun's Minimum Strength."""
    UNARMORED = auto()
    PUSHED_HARD = auto()


class Situation(StrEnum):
    """What a player says of one roll (S12, S19, S25, S30, S35 to S37)."""

    RANGE = auto()
    COVER = auto()
    LIGHT = auto()
    ACTIONS = auto()
    RECOIL = auto()
    WILD_ATTACK = auto()
    DESPERATE = auto()
    GANG_UP = auto()
    HEAD = auto()
    LIMB = auto()
    HAND = auto()
    AIM = auto()
    THE_DROP = auto()
    UNARMED_DEFENDER = auto()
    OFF_HAND = auto()
    UNSTABLE = auto()
    RUNNING = auto()
    MOVED = auto()
    CONVICTION = auto()
    NO_KIT = auto()
    DISARM = auto()
    NONLETHAL = auto()
    BLUNT = auto()
    TWO_WEAPONS = auto()
    IN_MELEE = auto()
    SWEEPING = auto()
    TWO_HANDED = auto()
    BOTH_BARRELS = auto()
    TWO_ROUNDS = auto()
    """A Double Tap."""
    THREE_ROUNDS = auto()
    RAPID_SHOTS = auto()
    SUPPRESSING = auto()
    AREA = auto()
    HEAVY_WEAPON = auto()


CALLED_SHOTS = (Situation.HEAD, Situation.LIMB, Situation.HAND, Situation.DISARM)
AIM_CANCELS = (Situation.RANGE, Situation.COVER, *CALLED_SHOTS, Cause.SCALE)
MELEE_ONLY = (
    *(Situation.WILD_ATTACK, Situation.DESPERATE, Situation.GANG_UP, Situation.UNARMED_DEFENDER),
    *(Situation.TWO_WEAPONS, Situation.SWEEPING),
)
SALVOS = {Situation.BOTH_BARRELS: 2, Situation.TWO_ROUNDS: 2, Situation.THREE_ROUNDS: 3}
"""S37: the shots that each fires with its one die."""
GUNS_ONLY = (*SALVOS, Situation.RAPID_SHOTS, Situation.SUPPRESSING)
ACTION_PENALTY = 2
MOST_ACTIONS = 3

ROWS = (
    Effect(Cause.UNSKILLED, Stat.TRAIT, -2),
    Effect(Cause.WOUNDS, Stat.TRAIT, -1),
    Effect(Cause.FATIGUE, Stat.TRAIT, -1),
    Effect(Cause.SUPPORT, Stat.TRAIT, +1, unless=REACTIONS),
    Effect(Cause.JOKER, Stat.TRAIT, +2),
    Effect(Cause.JOKER, Stat.DAMAGE, +2),
    Effect(Cause.SHOTGUN, Stat.TRAIT, +2),
    Effect(Cause.SHORTING, Stat.TRAIT, -1),
    Effect(Cause.CLUB, Stat.TRAIT, -2),
    Effect(Cause.BY_STRENGTH, Stat.TRAIT, -2),
    Effect(Cause.CASTERS_RAISE, Stat.TRAIT, -2),
    Effect(Cause.FEAR_PENALTY, Stat.FEAR_TABLE, +1),
    Effect(Cause.CRITICAL_FAILURE, Stat.FEAR_TABLE, +2),
    Effect(Situation.RANGE, Stat.TRAIT, -1),
    Effect(Situation.COVER, Stat.TRAIT, -1),
    Effect(Situation.LIGHT, Stat.TRAIT, -1),
    Effect(Situation.ACTIONS, Stat.TRAIT, -ACTION_PENALTY),
    Effect(Situation.RECOIL, Stat.TRAIT, -2),
    Effect(Situation.WILD_ATTACK, Stat.TRAIT, +2),
    Effect(Situation.WILD_ATTACK, Stat.DAMAGE, +2),
    Effect(Situation.DESPERATE, Stat.TRAIT, +1),
    Effect(Situation.DESPERATE, Stat.DAMAGE, -1),
    Effect(Situation.GANG_UP, Stat.TRAIT, +1),
    Effect(Situation.HEAD, Stat.TRAIT, -4),
    Effect(Situation.HEAD, Stat.DAMAGE, +4),
    Effect(Situation.LIMB, Stat.TRAIT, -2),
    Effect(Situation.HAND, Stat.TRAIT, -4),
    Effect(Situation.AIM, Stat.TRAIT, +4, cancels=AIM_CANCELS, least=2),
    Effect(Situation.THE_DROP, Stat.TRAIT, +4),
    Effect(Situation.THE_DROP, Stat.DAMAGE, +4),
    Effect(Situation.UNARMED_DEFENDER, Stat.TRAIT, +2, unless=(Situation.THE_DROP,)),
    Effect(Situation.OFF_HAND, Stat.TRAIT, -2),
    Effect(Situation.UNSTABLE, Stat.TRAIT, -2),
    Effect(Situation.RUNNING, Stat.TRAIT, -2),
    Effect(Situation.CONVICTION, Stat.BONUS_DIE, 6),
    Effect(Situation.NO_KIT, Stat.TRAIT, -1),
    Effect(Cause.TOO_WEAK, Stat.TRAIT, -1),
    Effect(Cause.UNARMORED, Stat.TRAIT, +2),
    Effect(Cause.PUSHED_HARD, Stat.TRAIT, -2),
    Effect(Situation.DISARM, Stat.TRAIT, -4),
    Effect(Situation.NONLETHAL, Stat.TRAIT, -1, unless=(Situation.BLUNT, Tag.UNARMED)),
    Effect(Situation.TWO_WEAPONS, Stat.TRAIT, +1),
    Effect(Situation.SWEEPING, Stat.TRAIT, -2, unless=(Situation.TWO_HANDED,)),
    Effect(Situation.BOTH_BARRELS, Stat.DAMAGE, +4),
    Effect(Situation.TWO_ROUNDS, Stat.TRAIT, +1),
    Effect(Situation.TWO_ROUNDS, Stat.DAMAGE, +1),
    Effect(Situation.THREE_ROUNDS, Stat.TRAIT, +1),
    Effect(Situation.THREE_ROUNDS, Stat.DAMAGE, +1),
)

USUAL_STEPS = (-4, -2, 2, 4)
RANGE_PENALTIES = (0, 2, 4, 8)
MOST_GANG_UP = 4
KEEPING_A_WEAPON = -4
"""S36: on the Strength roll of one who is being disarmed."""
_NUMBERS: dict[Situation, Container[int]] = {
    Situation.RANGE: RANGE_PENALTIES,
    Situation.COVER: (2, 4, 6, 8),
    Situation.LIGHT: (2, 4, 6),
    Situation.ACTIONS: range(1, MOST_ACTIONS + 1),
    Situation.DESPERATE: (2, 4),
    Situation.GANG_UP: range(MAX_NUMBER + 1),
}


def declare(what: Situation, number: int = 1) -> Held:
    """A situation for `Ask.declared`, at one of the steps that the rules have.

    `number` is the penalty of range, cover or light, the count of actions or of allies, or a Desperate Attack's bonus.
    """
    level = abs(number)
    if level not in _NUMBERS.get(what, (1,)):
        raise RuleError(SavageReason.NO_SUCH_SITUATION)
    if what is Situation.GANG_UP:
        level = min(level, MOST_GANG_UP)
    return Held(what, level - 1 if what is Situation.ACTIONS else level)
