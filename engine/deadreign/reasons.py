"""How large things may grow in Dead Reign, and the reasons for which a move is refused."""

from enum import auto
from typing import Annotated

from pydantic import Field

from engine.errors import LimitError, Reason

MAX_NUMBER = 99_999
MAX_ATTACKS = 20
MAX_SKILLS = 50
MAX_WEAPONS = 12
MAX_WEAPON_DICE = 20
MAX_WEAPON_NOTATION = 40
MAX_WAITING_HITS = 50
"""With `MAX_WEAPON_DICE`, few enough for one message to settle them all."""
MAX_COMBATANTS = 200
MAX_XP = 9_999_999

Score = Annotated[int, Field(ge=0, le=MAX_NUMBER)]
Shift = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]
Attacks = Annotated[int, Field(ge=1, le=MAX_ATTACKS)]
Metres = Annotated[float, Field(ge=0, le=MAX_NUMBER + 1)]


class Why(Reason):
    OUT_OF_RANGE = auto()
    TOO_MANY_SKILLS = auto()
    TOO_MANY_WEAPONS = auto()
    TOO_MANY_WAITING = auto()
    TOO_MANY_COMBATANTS = auto()
    DAMAGE_TOO_LARGE = auto()
    ODD_DAMAGE = auto()

    NO_HIT_POINTS = auto()
    NO_SDC = auto()
    NO_HORROR_FACTOR = auto()
    NO_SUCH_WEAPON = auto()
    NO_WEAPON_DAMAGE = auto()
    NO_DAMAGE = auto()
    NO_GUN = auto()
    NO_ARMOR = auto()
    NO_ATTRIBUTE = auto()

    DOWN = auto()
    DEAD = auto()
    AN_OBJECT = auto()
    OWN_TARGET = auto()
    NO_ATTACKS_LEFT = auto()
    NOT_A_GUN = auto()
    IS_A_GUN = auto()
    MELEE_ONLY = auto()
    ONE_KIND_OF_BLOW = auto()
    ONE_KIND_OF_WEAPON = auto()
    BLUNT_ONLY = auto()
    STUCK = auto()
    NOTHING_STUCK = auto()
    THROWN = auto()
    NOTHING_TO_THROW = auto()
    NO_AMMO = auto()
    NO_SPARE = auto()
    LOADED = auto()

    CALLED_WITHOUT_TRAINING = auto()
    CANNOT_AIM = auto()
    BEHIND_COVER = auto()
    TOO_FAR = auto()
    STILL_AND_MOVING = auto()

    BULLET = auto()
    SNEAK = auto()
    SHOCKED = auto()
    NO_BLOW = auto()
    NO_TOTAL = auto()
    NOT_BLUNT = auto()

    NOT_DYING = auto()
    TOO_SOON = auto()
    NOT_BLEEDING = auto()
    HELPER_DOWN = auto()
    NO_REST = auto()

    NO_FIGHT = auto()
    NOBODY_TO_FIGHT = auto()
    NOT_FIGHTING = auto()
    ALREADY_FIGHTING = auto()
    ROUND_IS_SPENT = auto()
    NO_ORDER_DUE = auto()
    NO_ORDER = auto()
    ORDER_NEEDS_TARGET = auto()


def within(value: int, least: int = 0, most: int = MAX_NUMBER) -> int:
    if not least <= value <= most:
        raise LimitError(Why.OUT_OF_RANGE, value=value, least=least, most=most)
    return value
