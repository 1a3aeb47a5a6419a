"""Why a casting, the making of a hero, an Advance or a scene is refused."""

from enum import auto

from engine.errors import Reason


class HeroReason(Reason):
    NO_SUCH_AP = auto()
    DOES_NO_DAMAGE = auto()
    POWER_IS_SECRET = auto()
    PLAYS_WITHOUT_POINTS = auto()
    TOO_MANY_SKILLS = auto()
    ENCOUNTER_IS_ON = auto()
    ENCOUNTER_IS_OVER = auto()
    HAS_ROLLED = auto()
    NOTHING_TO_COUNT = auto()
    TOO_SHORT_A_FALL = auto()
