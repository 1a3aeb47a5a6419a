"""All the rows of this game in one book, with those of conditions (S24) and injuries (S32)."""

from enum import StrEnum, auto

from engine.effects import Effect, Rulebook
from engine.savage import edges, guards, modifiers
from engine.savage.harm import Maim
from engine.savage.modifiers import Situation
from engine.savage.stats import Stat, Tag
from engine.savage.traits import Trait


class Status(StrEnum):
    """The conditions of S24. Shaken goes with the wounds, since damage reads and changes it."""

    DISTRACTED = auto()
    VULNERABLE = auto()
    PRONE = auto()
    ENTANGLED = auto()
    BOUND = auto()
    STUNNED = auto()
    DEFENDING = auto()
    BERSERK = auto()


_OFF_GUARD = (Status.DISTRACTED, Status.VULNERABLE)
_HOSTILE = (Tag.MELEE, Tag.SHOT, Tag.TEST, Tag.POWER)

RULES = Rulebook(
    (
        *modifiers.ROWS,
        *edges.ROWS,
        *guards.ROWS,
        Effect(Status.DISTRACTED, Stat.TRAIT, -2),
        Effect(Status.VULNERABLE, Stat.TRAIT, +2, against=True, when=_HOSTILE, unless=(Situation.THE_DROP,)),
        Effect(Status.PRONE, Stat.PARRY, -2),
        Effect(Status.PRONE, Stat.TRAIT, -2, traits=(Trait.FIGHTING,)),
        Effect(
            Status.PRONE,
            Stat.TRAIT,
            -4,
            against=True,
            when=(Tag.SHOT,),
            unless=(Situation.IN_MELEE,),
            rival=Situation.COVER,
        ),
        Effect(Status.DEFENDING, Stat.PARRY, +4),
        Effect(Maim.BROKEN, Stat.DIE_TYPE, -1, traits=(Trait.AGILITY,)),
        Effect(Maim.BATTERED, Stat.DIE_TYPE, -1, traits=(Trait.VIGOR,)),
        Effect(Maim.BUSTED, Stat.DIE_TYPE, -1, traits=(Trait.STRENGTH,)),
        Effect(Maim.BRAIN, Stat.DIE_TYPE, -1, traits=(Trait.SMARTS,)),
    ),
    implies={Status.ENTANGLED: (Status.VULNERABLE,), Status.BOUND: _OFF_GUARD, Status.STUNNED: _OFF_GUARD},
)
