"""The action deck and the edges that change a draw (S20 to S22). A card is `AS`, `10H` or `JK`."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from pydantic import BaseModel, Field

from engine.dice import Dice
from engine.errors import RuleError
from engine.savage.reasons import SavageReason

JOKER_CARD = "JK"
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("C", "D", "H", "S")
FULL_DECK = (*(rank + suit for rank in RANKS for suit in SUITS), JOKER_CARD, JOKER_CARD)
"""S20: from the last to act to the first."""
QUICK_REDRAWS = "5S"


class Edge(StrEnum):
    QUICK = auto()
    LEVEL_HEADED = auto()
    IMPROVED_LEVEL_HEADED = auto()
    HESITANT = auto()


_CARDS_DRAWN = {Edge.LEVEL_HEADED: 2, Edge.IMPROVED_LEVEL_HEADED: 3, Edge.HESITANT: 2}


def worth(card: str) -> int:
    return FULL_DECK.index(card)


def with_edges(had: Iterable[Edge], gained: Collection[Edge]) -> list[Edge]:
    """Hesitant goes with no other card edge, so gaining either kind drops the other."""
    hesitant = Edge.HESITANT in gained
    if hesitant and set(gained) != {Edge.HESITANT}:
        raise RuleError(SavageReason.EDGES_CLASH)
    kept = {edge for edge in had if not gained or (edge is Edge.HESITANT) == hesitant}
    return [edge for edge in Edge if edge in kept or edge in gained]


@dataclass(frozen=True, slots=True)
class Draw:
    """Every card that one combatant drew, and the one kept. `ran_out`: the discards were shuffled back for it."""

    cards: tuple[str, ...]
    kept: str
    ran_out: bool = False


class Deck(BaseModel):
    out: list[str] = Field(default_factory=list)
    """The cards in hand or discarded."""
    joker_drawn: bool = False

    @property
    def left(self) -> list[str]:
        return list((Counter(FULL_DECK) - Counter(self.out)).elements())

    def deal(self, edges: Collection[Edge], in_hand: Sequence[str], dice: Dice) -> Draw:
        """One combatant's card. If the deck runs out, all but the cards `in_hand` are shuffled back."""
        cards: list[str] = []
        ran_out = False
        while _draws_again(cards, edges) and len(in_hand) + len(cards) < len(FULL_DECK):
            if not self.left:
                self.out, ran_out = [*in_hand, *cards], True
            cards.append(dice.draw(self.left))
            self.out.append(cards[-1])
        self.joker_drawn |= JOKER_CARD in cards
        return Draw(tuple(cards), _kept(cards, edges), ran_out)


def _draws_again(cards: Sequence[str], edges: Collection[Edge]) -> bool:
    """S22: Quick redraws a 5 or lower, after Level Headed has had its pick."""
    if len(cards) < max((_CARDS_DRAWN.get(edge, 1) for edge in edges), default=1):
        return True
    return Edge.QUICK in edges and worth(_kept(cards, edges)) <= worth(QUICK_REDRAWS)


def _kept(cards: Sequence[str], edges: Collection[Edge]) -> str:
    """S22: Hesitant takes the worse, but keeps a Joker."""
    return min(cards, key=worth) if Edge.HESITANT in edges and JOKER_CARD not in cards else max(cards, key=worth)
