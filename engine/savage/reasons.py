"""Why a Savage Worlds move is refused, and how large things may grow."""

from enum import auto
from typing import Annotated

from pydantic import Field

from engine.errors import LimitError, Reason

MAX_NUMBER = 999
MAX_TRAIT_DICE = 100
MAX_TRAITS = 40
MAX_WEAPONS = 12
MAX_DAMAGE_NOTATION = 40
MAX_BENNIES = 99
MAX_COMBATANTS = 50
MAX_EDGES = 100
MAX_POWERS = 100
MAX_BONUS_DICE = 4
MAX_BONUS_SIDES = 20
MAX_DISTANCE = 9999

Modest = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
"""A stored number that has been through `modest`."""
Count = Annotated[int, Field(ge=0, le=MAX_NUMBER)]


class SavageReason(Reason):
    NUMBER_TOO_LARGE = auto()
    TOO_MANY_TRAIT_DICE = auto()
    TOO_MANY_TRAITS = auto()
    TOO_MANY_WEAPONS = auto()
    TOO_MANY_BENNIES = auto()
    TOO_MANY_NAMES = auto()
    TOO_MANY_COMBATANTS = auto()
    DAMAGE_TOO_LONG = auto()
    NOT_A_TRAIT_DIE = auto()
    NO_SUCH_SITUATION = auto()
    NEEDS_A_DIE = auto()
    NEEDS_STRENGTH = auto()
    NEEDS_DAMAGE = auto()
    ONE_DIE_ONLY = auto()
    EDGES_CLASH = auto()
    NO_SUCH_WEAPON = auto()
    NO_RANGED_WEAPON = auto()
    NOTHING_TO_THROW = auto()
    NO_SHOTS = auto()
    RATE_OF_FIRE = auto()
    TARGET_FOR_EACH_DIE = auto()
    NOT_ONESELF = auto()
    IS_OUT = auto()
    IS_DEAD = auto()
    NO_BENNIES = auto()
    NO_GM_BENNIES = auto()
    NOTHING_TO_REROLL = auto()
    NO_DAMAGE_TO_REROLL = auto()
    NOT_YOUR_ROLL = auto()
    CRITICAL_STANDS = auto()
    DEFENDER_HAS_ROLLED = auto()
    TOO_LATE = auto()
    STALE = auto()
    NOTHING_TO_RESIST = auto()
    NOTHING_TO_SOAK = auto()
    NOT_SHAKEN = auto()
    NOT_DYING = auto()
    NOTHING_TO_HEAL = auto()
    NO_FIGHT = auto()
    NOBODY_TO_DEAL = auto()
    ALREADY_FIGHTING = auto()
    NOT_FIGHTING = auto()
    ALREADY_HOLDING = auto()
    NOT_HOLDING = auto()
    TOO_MANY_EDGES = auto()
    RANGES_OUT_OF_ORDER = auto()
    NO_RANGES = auto()
    OUT_OF_RANGE = auto()
    TOO_MANY_BONUS_DICE = auto()
    AT_LEAST_ONE = auto()
    SAID_TWICE = auto()
    MELEE_ONLY = auto()
    NO_FRENZY = auto()
    IS_STUNNED = auto()
    IS_BOUND = auto()
    IS_FEARLESS = auto()
    NOBODY_CAN_ACT = auto()
    NOT_STUNNED = auto()
    NOT_ENTANGLED = auto()
    COMES_WITH_ANOTHER = auto()
    NO_SUCH_EFFECT = auto()
    NOTHING_TO_SWAP = auto()
    TOO_FEW_SHOTS = auto()
    SHOTS_NOT_COUNTED = auto()
    ALREADY_LOADED = auto()
    NO_SPARE = auto()
    NO_SUCH_POWER = auto()
    NEEDS_COST = auto()
    NEEDS_TRAIT = auto()
    NOT_FOR_THIS_POWER = auto()
    NO_POINTS = auto()
    TOO_FEW_POINTS = auto()
    SHORT_OF_NOTHING = auto()
    POINTS_ARE_FULL = auto()
    NOTHING_TO_MAINTAIN = auto()
    NO_TASK = auto()
    TASK_IS_ON = auto()
    TASK_IS_OVER = auto()
    NO_CARD = auto()
    NO_SWEEP = auto()
    NO_DOUBLE_TAP = auto()
    NO_RAPID_FIRE = auto()
    GUNS_ONLY = auto()
    ONE_SALVO = auto()
    ONE_WAY_AT_MANY = auto()
    HAS_RUN = auto()
    CANNOT_MOVE = auto()


def modest(number: int) -> int:
    """The same number, if a sheet or a roll can take it."""
    if abs(number) > MAX_NUMBER:
        raise LimitError(SavageReason.NUMBER_TOO_LARGE, limit=MAX_NUMBER)
    return number
