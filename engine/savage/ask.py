"""What a player says of a trait roll."""

from dataclasses import dataclass

from engine.effects import Modifier
from engine.savage.traits import TraitDie


@dataclass(frozen=True, slots=True, kw_only=True)
class Ask:
    """A trait roll as a player asks for it. What is left out comes from the sheet, or is the usual.

    `wild_card` gives or withholds the Wild Die; a group of Extras rolls once with it (S9).
    """

    trait: str | None = None
    die: TraitDie | None = None
    unskilled: bool = False
    count: int = 1
    wild_card: bool | None = None
    wild_die: int | None = None
    modifiers: tuple[Modifier, ...] = ()
    target: int | None = None
