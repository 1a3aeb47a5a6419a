"""Why a casting, the making of a hero, an Advance or a scene is refused."""

from enum import auto

from engine.errors import Reason


class HeroReason(Reason):
    NO_SUCH_AP = auto()
    DOES_NO_DAMAGE = auto()
    POWER_IS_SECRET = auto()
    PLAYS_WITHOUT_POINTS = auto()
    SET_IN_THE_GROUP = auto()
    TOO_MANY_SKILLS = auto()
    ENCOUNTER_IS_ON = auto()
    ENCOUNTER_IS_OVER = auto()
    HAS_ROLLED = auto()
    NOTHING_TO_COUNT = auto()
    TOO_SHORT_A_FALL = auto()
    OVER_THE_POINTS = auto()
    TOO_MANY_HINDRANCES = auto()
    AT_ITS_END = auto()
    HAS_ADVANCED = auto()
    HAS_IT = auto()
    HAS_NOT = auto()
    IS_NO_EDGE = auto()
    IS_NO_HINDRANCE = auto()
    NOT_A_CASTER = auto()
    NO_POWER_TO_PICK = auto()
    POWERS_FIRST = auto()
    NO_ADVANCE = auto()
    ATTRIBUTE_TOO_SOON = auto()
    NOT_ONE_ADVANCE = auto()
