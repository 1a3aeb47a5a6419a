"""The action deck and the edges that change a draw (S20 to S22). A card is `AS`, `10H` or `JK`."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, Field

from engine.dice import Dice
from engine.effects import Held, net
from engine.savage.rulebook import RULES
from engine.savage.stats import Stat

JOKER_CARD = "JK"
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("C", "D", "H", "S")
FULL_DECK = (*(rank + suit for rank in RANKS for suit in SUITS), JOKER_CARD, JOKER_CARD)
"""S20: from the last to act to the first."""
Card = Annotated[str, Field(max_length=3, pattern=f"^({'|'.join(FULL_DECK)})$")]


def worth(card: str) -> int:
    return FULL_DECK.index(card)


def is_club(card: str | None) -> bool:
    return card is not None and card.endswith(SUITS[0])


@dataclass(frozen=True, slots=True)
class Draw:
    """Every card that one combatant drew, and the one kept. `ran_out`: the discards were shuffled back for it."""

    cards: tuple[str, ...]
    kept: str
    ran_out: bool = False


class Deck(BaseModel):
    out: list[Card] = Field(default_factory=list, max_length=len(FULL_DECK))
    """The cards in hand or discarded."""
    joker_drawn: bool = False

    @property
    def left(self) -> list[str]:
        return list((Counter(FULL_DECK) - Counter(self.out)).elements())

    def deal(self, edges: Collection[Held], in_hand: Sequence[str], dice: Dice) -> Draw:
        """One combatant's card. If the deck runs out, all but the cards `in_hand` are shuffled back."""
        cards: list[str] = []
        ran_out = False
        while _draws_again(cards, edges) and len(in_hand) + len(cards) < len(FULL_DECK):
            if len(self.out) >= len(FULL_DECK):
                self.out, ran_out = [*in_hand, *cards], True
            cards.append(dice.draw(self.left))
            self.out.append(cards[-1])
        self.joker_drawn |= JOKER_CARD in cards
        return Draw(tuple(cards), _kept(cards, edges), ran_out)


def _draws_again(cards: Sequence[str], edges: Collection[Held]) -> bool:
    """S22: Quick redraws a 5 or lower, after Level Headed has had its pick."""
    if len(cards) <= net(RULES.modifiers(Stat.MORE_CARDS, edges)):
        return True
    low = net(RULES.modifiers(Stat.REDRAW_UP_TO, edges))
    return low > 0 and worth(_kept(cards, edges)) <= worth(f"{low}{SUITS[-1]}")


def _kept(cards: Sequence[str], edges: Collection[Held]) -> str:
    """S22: Hesitant takes the worse, but keeps a Joker."""
    worse = JOKER_CARD not in cards and RULES.modifiers(Stat.WORSE_CARD, edges)
    return min(cards, key=worth) if worse else max(cards, key=worth)
