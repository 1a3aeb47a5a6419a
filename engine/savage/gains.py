"""Taking an Edge, a power or a die type, as a new hero and an Advance both do (S40, S41)."""

from dataclasses import replace

from engine.errors import RuleError
from engine.savage import hindrances
from engine.savage.backgrounds import GIFTS, gift_of
from engine.savage.edges import ABILITIES, CARD_EDGES, Edge
from engine.savage.growth import POINTS_GAINED, POWERS_GAINED, Again
from engine.savage.hero_reasons import HeroReason
from engine.savage.lexicon import LEXICON
from engine.savage.reasons import SavageReason, modest
from engine.savage.revision import Revision, revise
from engine.savage.sheet import Rank, Sheet
from engine.savage.state import SavageState
from engine.savage.traits import TRAIT_SIDES

_AGAIN = frozenset(Again)
_RANKS = {
    Rank.SEASONED: (
        *(Edge.LEVEL_HEADED, Edge.IMPROVED_LEVEL_HEADED, Edge.BLOCK, Edge.DODGE, Edge.COMBAT_REFLEXES, Edge.NO_MERCY),
        *(Edge.FRENZY, Edge.DOUBLE_TAP, Edge.RAPID_FIRE, Edge.MARKSMAN, Edge.ROCK_AND_ROLL),
    ),
    Rank.VETERAN: (Edge.IMPROVED_BLOCK, Edge.IMPROVED_FRENZY),
    Rank.LEGENDARY: (Edge.TOUGH_AS_NAILS, Edge.TOUGHER_THAN_NAILS),
}


def level(sheet: Sheet, trait: str) -> int:
    """Nought for unskilled, and 1 to 5 for d4 to d12."""
    return TRAIT_SIDES.index(die.sides) + 1 if (die := sheet.rating(trait)) else 0


def raise_trait(sheet: Sheet, trait: str) -> None:
    if level(sheet, trait) == len(TRAIT_SIDES):
        raise RuleError(HeroReason.AT_ITS_END)
    sheet.learn(trait, sheet.rating(trait, +1))


def has(sheet: Sheet, edge: str) -> bool:
    return LEXICON.edge(edge).casefold() in {LEXICON.edge(each).casefold() for each in sheet.edges}


def above_rank(sheet: Sheet) -> dict[str, Rank]:
    """Its Edges that the book keeps for a higher Rank. They count all the same."""
    higher, had = list(Rank)[list(Rank).index(sheet.rank) + 1 :], set(map(LEXICON.edge, sheet.edges))
    return {edge: rank for rank in higher for edge in _RANKS.get(rank, ()) if edge in had}


def clashes(sheet: Sheet, edge: str) -> bool:
    """S22: Hesitant goes with no other card Edge."""
    cards = {each for each in map(LEXICON.edge, (*sheet.edges, edge)) if each in CARD_EDGES}
    return Edge.HESITANT in cards and len(cards) > 1


def put_on(state: SavageState, sheet: Sheet, name: str) -> None:
    """An Edge or a Hindrance, which takes no other's place."""
    if has(sheet, name) or (name in GIFTS and gift_of(sheet.edges)):
        raise RuleError(HeroReason.HAS_IT)
    if clashes(sheet, name):
        raise RuleError(SavageReason.EDGES_CLASH)
    revise(state, sheet, Revision(edges=[name]))


def gain_edge(state: SavageState, sheet: Sheet, edge: str) -> int:
    """Its requirements are the table's to check. Gives the number of powers that it lets the hero pick."""
    if edge in _AGAIN:
        repeat(sheet, Again(edge), +1)
        return POWERS_GAINED if edge == Again.NEW_POWERS else 0
    if hindrances.worth(edge) or LEXICON.edge(edge) in ABILITIES:
        raise RuleError(HeroReason.IS_NO_EDGE)
    put_on(state, sheet, edge)
    return gift.powers if (gift := gift_of([edge])) else 0


def repeat(sheet: Sheet, edge: Again, by: int) -> None:
    """Take one of a caster's Edges once more, or give it back."""
    if (points := sheet.power_points) is None:
        raise RuleError(HeroReason.NOT_A_CASTER)
    if (times := modest(sheet.growth.times(edge) + by)) < 0:
        raise RuleError(HeroReason.HAS_NOT)
    if edge is Again.NEW_POWERS:
        sheet.growth = replace(sheet.growth, new_powers=times)
        return
    sheet.growth = replace(sheet.growth, more_points=times)
    sheet.power_points = points.resized(max(modest(points.full + by * POINTS_GAINED), 0))


def learn_power(state: SavageState, sheet: Sheet, power: str, *, left: int) -> None:
    """`left` is how many the hero may still pick."""
    if LEXICON.power(power).casefold() in {each.casefold() for each in sheet.known_powers}:
        raise RuleError(HeroReason.HAS_IT)
    if left < 1:
        raise RuleError(HeroReason.NO_POWER_TO_PICK)
    revise(state, sheet, Revision(powers=[power]))
