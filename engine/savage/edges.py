"""Edges, Hindrances and abilities (S22, S28). A new one is a member of `Edge`, its rows, and its words."""

from collections.abc import Collection, Iterable
from enum import StrEnum, auto

from engine.effects import Effect
from engine.errors import LimitError, RuleError
from engine.savage.lexicon import LEXICON
from engine.savage.modifiers import AIM_CANCELS, CALLED_SHOTS, Cause, Situation
from engine.savage.reasons import MAX_EDGES, SavageReason
from engine.savage.stats import Stat, Tag
from engine.savage.traits import Trait


class Edge(StrEnum):
    QUICK = auto()
    LEVEL_HEADED = auto()
    IMPROVED_LEVEL_HEADED = auto()
    HESITANT = auto()
    ALERTNESS = auto()
    CLUELESS = auto()
    ATTRACTIVE = auto()
    VERY_ATTRACTIVE = auto()
    MEAN = auto()
    UGLY = auto()
    MAJOR_UGLY = auto()
    OUTSIDER = auto()
    MAJOR_OUTSIDER = auto()
    MENACING = auto()
    HEALER = auto()
    CLUMSY = auto()
    BRAWNY = auto()
    SOLDIER = auto()
    OBESE = auto()
    SMALL = auto()
    BRAWLER = auto()
    MARTIAL_ARTIST = auto()
    BLOCK = auto()
    IMPROVED_BLOCK = auto()
    DODGE = auto()
    NERVES_OF_STEEL = auto()
    IMPROVED_NERVES_OF_STEEL = auto()
    TOUGH_AS_NAILS = auto()
    TOUGHER_THAN_NAILS = auto()
    COMBAT_REFLEXES = auto()
    IRON_JAW = auto()
    HARD_TO_KILL = auto()
    LUCK = auto()
    GREAT_LUCK = auto()
    BAD_LUCK = auto()
    ELAN = auto()
    NO_MERCY = auto()
    FRENZY = auto()
    IMPROVED_FRENZY = auto()
    SWEEP = auto()
    TWO_FISTED = auto()
    TWO_GUN_KID = auto()
    DOUBLE_TAP = auto()
    RAPID_FIRE = auto()
    BERSERK = auto()
    MARKSMAN = auto()
    ROCK_AND_ROLL = auto()
    STEADY_HANDS = auto()
    AMBIDEXTROUS = auto()
    DEAD_SHOT = auto()
    MIGHTY_BLOW = auto()
    BRAVE = auto()
    YELLOW = auto()
    STRONG_WILLED = auto()
    CONSTRUCT = auto()
    UNDEAD = auto()
    HEAVY_ARMOR = auto()
    HARDY = auto()
    RESILIENT = auto()
    VERY_RESILIENT = auto()
    FEARLESS = auto()
    MINOR_PHOBIA = auto()
    MAJOR_PHOBIA = auto()
    """The Fear table gives these two. When they count is for the GM to say, so they have no rows."""


CARD_EDGES = (Edge.QUICK, Edge.LEVEL_HEADED, Edge.IMPROVED_LEVEL_HEADED, Edge.HESITANT)
ALWAYS_ON = frozenset(Edge) - {Edge.BERSERK}
"""Berserk's rows count while the condition of that name is on."""

ABILITIES = frozenset(
    {Edge.CONSTRUCT, Edge.UNDEAD, Edge.HEAVY_ARMOR, Edge.HARDY, Edge.RESILIENT, Edge.VERY_RESILIENT, Edge.FEARLESS}
)
"""A creature's, which no hero is offered."""

_CHARM = (Trait.PERSUASION, Trait.PERFORMANCE)
_WOUNDS = (Cause.WOUNDS,)
_ACTIONS = (Situation.ACTIONS,)
_AT_RANGE = (Trait.SHOOTING, Trait.ATHLETICS)
_ON_THE_MOVE = (Situation.MOVED, Situation.RUNNING)

ROWS = (
    Effect(Edge.QUICK, Stat.REDRAW_UP_TO, 5, unless=(Edge.HESITANT,)),
    Effect(Edge.LEVEL_HEADED, Stat.MORE_CARDS, 1, unless=(Edge.HESITANT,)),
    Effect(Edge.IMPROVED_LEVEL_HEADED, Stat.MORE_CARDS, 2, unless=(Edge.HESITANT,), rival=Edge.LEVEL_HEADED),
    Effect(Edge.HESITANT, Stat.MORE_CARDS, 1),
    Effect(Edge.HESITANT, Stat.WORSE_CARD),
    Effect(Edge.ALERTNESS, Stat.TRAIT, +2, traits=(Trait.NOTICE,)),
    Effect(Edge.CLUELESS, Stat.TRAIT, -1, traits=(Trait.NOTICE, Trait.COMMON_KNOWLEDGE)),
    Effect(Edge.ATTRACTIVE, Stat.TRAIT, +1, traits=_CHARM),
    Effect(Edge.VERY_ATTRACTIVE, Stat.TRAIT, +2, traits=_CHARM, rival=Edge.ATTRACTIVE),
    Effect(Edge.MEAN, Stat.TRAIT, -1, traits=(Trait.PERSUASION,)),
    Effect(Edge.UGLY, Stat.TRAIT, -1, traits=(Trait.PERSUASION,)),
    Effect(Edge.MAJOR_UGLY, Stat.TRAIT, -2, traits=(Trait.PERSUASION,), rival=Edge.UGLY),
    Effect(Edge.OUTSIDER, Stat.TRAIT, -2, traits=(Trait.PERSUASION,)),
    Effect(Edge.MAJOR_OUTSIDER, Stat.TRAIT, -2, traits=(Trait.PERSUASION,), rival=Edge.OUTSIDER),
    Effect(Edge.MENACING, Stat.TRAIT, +2, traits=(Trait.INTIMIDATION,)),
    Effect(Edge.HEALER, Stat.TRAIT, +2, traits=(Trait.HEALING,)),
    Effect(Edge.HEALER, Stat.TRAIT, +2, when=(Tag.HEALING,)),
    Effect(Edge.CLUMSY, Stat.TRAIT, -2, traits=(Trait.ATHLETICS, Trait.STEALTH)),
    Effect(Edge.BRAWNY, Stat.SIZE, +1),
    Effect(Edge.BRAWNY, Stat.MIN_STRENGTH, +1),
    Effect(Edge.SOLDIER, Stat.MIN_STRENGTH, +1),
    Effect(Edge.OBESE, Stat.SIZE, +1),
    Effect(Edge.SMALL, Stat.SIZE, -1),
    Effect(Edge.BRAWLER, Stat.TOUGHNESS, +1),
    Effect(Edge.BRAWLER, Stat.FISTS),
    Effect(Edge.MARTIAL_ARTIST, Stat.TRAIT, +1, when=(Tag.UNARMED,)),
    Effect(Edge.MARTIAL_ARTIST, Stat.FISTS),
    Effect(Edge.BLOCK, Stat.PARRY, +1),
    Effect(Edge.BLOCK, Stat.TRAIT, -1, against=True, cancels=(Situation.GANG_UP,)),
    Effect(Edge.IMPROVED_BLOCK, Stat.PARRY, +2, rival=Edge.BLOCK),
    Effect(Edge.IMPROVED_BLOCK, Stat.TRAIT, -2, against=True, cancels=(Situation.GANG_UP,), rival=Edge.BLOCK),
    Effect(Edge.DODGE, Stat.TRAIT, -2, against=True, when=(Tag.SHOT,), rival=Situation.COVER),
    Effect(Edge.NERVES_OF_STEEL, Stat.TRAIT, +1, cancels=_WOUNDS),
    Effect(Edge.IMPROVED_NERVES_OF_STEEL, Stat.TRAIT, +2, cancels=_WOUNDS, rival=Edge.NERVES_OF_STEEL),
    Effect(Edge.TOUGH_AS_NAILS, Stat.WILD_CARD_WOUNDS, +1),
    Effect(Edge.TOUGHER_THAN_NAILS, Stat.WILD_CARD_WOUNDS, +2, rival=Edge.TOUGH_AS_NAILS),
    Effect(Edge.COMBAT_REFLEXES, Stat.TRAIT, +2, when=(Tag.UNSHAKE, Tag.UNSTUN)),
    Effect(Edge.IRON_JAW, Stat.TRAIT, +2, when=(Tag.SOAK,)),
    Effect(Edge.HARD_TO_KILL, Stat.TRAIT, +3, when=(Tag.SURVIVE,), cancels=_WOUNDS),
    Effect(Edge.LUCK, Stat.BENNIES, +1),
    Effect(Edge.GREAT_LUCK, Stat.BENNIES, +2, rival=Edge.LUCK),
    Effect(Edge.BAD_LUCK, Stat.BENNIES, -1),
    Effect(Edge.ELAN, Stat.TRAIT, +2, when=(Tag.REROLL,)),
    Effect(Edge.NO_MERCY, Stat.DAMAGE, +2, when=(Tag.REROLL,)),
    Effect(Edge.FRENZY, Stat.FRENZY_DICE, 2),
    Effect(Edge.IMPROVED_FRENZY, Stat.FRENZY_DICE, 3, rival=Edge.FRENZY),
    Effect(Edge.SWEEP, Stat.MAY_SWEEP),
    Effect(Edge.TWO_FISTED, Stat.OFF_HAND_ATTACK, traits=(Trait.FIGHTING,)),
    Effect(Edge.TWO_FISTED, Stat.TRAIT, +2, traits=(Trait.FIGHTING,), when=(Situation.OFF_HAND,), cancels=_ACTIONS),
    Effect(Edge.TWO_GUN_KID, Stat.OFF_HAND_ATTACK, traits=_AT_RANGE),
    Effect(Edge.TWO_GUN_KID, Stat.TRAIT, +2, traits=_AT_RANGE, when=(Situation.OFF_HAND,), cancels=_ACTIONS),
    Effect(Edge.DOUBLE_TAP, Stat.MAY_DOUBLE_TAP),
    Effect(Edge.RAPID_FIRE, Stat.MAY_RAPID_FIRE),
    Effect(Edge.BERSERK, Stat.DIE_TYPE, +1, traits=(Trait.STRENGTH,)),
    Effect(Edge.BERSERK, Stat.TOUGHNESS, +2),
    Effect(Edge.BERSERK, Stat.TRAIT, +1, cancels=_WOUNDS),
    Effect(
        Edge.MARKSMAN,
        Stat.TRAIT,
        +2,
        when=(Tag.SINGLE_SHOT,),
        unless=(*_ON_THE_MOVE, Situation.AIM),
        cancels=AIM_CANCELS,
        least=1,
    ),
    Effect(Edge.ROCK_AND_ROLL, Stat.TRAIT, +2, cancels=(Situation.RECOIL,), unless=_ON_THE_MOVE),
    Effect(Edge.STEADY_HANDS, Stat.TRAIT, +2, cancels=(Situation.UNSTABLE,)),
    Effect(Edge.STEADY_HANDS, Stat.TRAIT, +1, cancels=(Situation.RUNNING,)),
    Effect(Edge.AMBIDEXTROUS, Stat.TRAIT, +2, cancels=(Situation.OFF_HAND,)),
    Effect(Edge.DEAD_SHOT, Stat.DOUBLE_DAMAGE, traits=_AT_RANGE, when=(Cause.JOKER,)),
    Effect(Edge.MIGHTY_BLOW, Stat.DOUBLE_DAMAGE, traits=(Trait.FIGHTING,), when=(Cause.JOKER,)),
    Effect(Edge.BRAVE, Stat.TRAIT, +2, when=(Tag.FEAR,)),
    Effect(Edge.BRAVE, Stat.FEAR_TABLE, -2),
    Effect(Edge.YELLOW, Stat.TRAIT, -2, when=(Tag.FEAR, Tag.INTIMIDATED)),
    Effect(Edge.STRONG_WILLED, Stat.TRAIT, +2, traits=(Trait.SMARTS, Trait.SPIRIT), when=(Tag.RESIST_TEST,)),
    Effect(Edge.CONSTRUCT, Stat.TRAIT, +2, when=(Tag.UNSHAKE,)),
    Effect(Edge.CONSTRUCT, Stat.TRAIT, +1, cancels=_WOUNDS),
    Effect(Edge.CONSTRUCT, Stat.NEVER_BLEEDS),
    Effect(Edge.UNDEAD, Stat.TRAIT, +2, when=(Tag.UNSHAKE,)),
    Effect(Edge.UNDEAD, Stat.TRAIT, +1, cancels=_WOUNDS),
    Effect(Edge.UNDEAD, Stat.NEVER_BLEEDS),
    Effect(Edge.UNDEAD, Stat.TOUGHNESS, +2),
    Effect(Edge.UNDEAD, Stat.DAMAGE, -4, against=True, cancels=CALLED_SHOTS),
    Effect(Edge.HEAVY_ARMOR, Stat.HEAVY_ARMOR),
    Effect(Edge.HARDY, Stat.SHAKEN_NEVER_WOUNDS),
    Effect(Edge.RESILIENT, Stat.EXTRA_WOUNDS, +1),
    Effect(Edge.VERY_RESILIENT, Stat.EXTRA_WOUNDS, +2, rival=Edge.RESILIENT),
    Effect(Edge.FEARLESS, Stat.NO_FEAR),
)

IMPROVED = {Edge(row.rival): Edge(row.id) for row in ROWS if row.rival in ALWAYS_ON}
"""The next level of each Edge that has one. A sheet may list both, and only the better counts."""


def with_edges(had: Iterable[str], gained: Collection[str]) -> list[str]:
    """Ids, or the names of unknown ones. Hesitant goes with no other card Edge, so gaining either drops the other."""
    cards = {edge for edge in CARD_EDGES if edge in gained}
    hesitant = Edge.HESITANT in cards
    if hesitant and len(cards) > 1:
        raise RuleError(SavageReason.EDGES_CLASH)
    kept = (edge for edge in had if not cards or edge not in CARD_EDGES or (edge == Edge.HESITANT) == hesitant)
    edges: dict[str, str] = {}
    for edge in (*kept, *gained):
        edges.setdefault(LEXICON.edge(edge).casefold(), str(edge))
    if len(edges) > MAX_EDGES:
        raise LimitError(SavageReason.TOO_MANY_EDGES, limit=MAX_EDGES)
    return list(edges.values())


def scale(size: int) -> int:
    """What an attack gains against something of this Size."""
    return 2 * min(size // 4, 3) if size >= 0 else 2 * max(size + 1, -3)
