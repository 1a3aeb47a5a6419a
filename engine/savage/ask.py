"""What a player says of a trait roll."""

from dataclasses import dataclass, replace
from typing import Self

from engine.bounds import Figure, Several, Word
from engine.effects import Held, Modifier
from engine.savage.traits import TraitDie


@dataclass(frozen=True, slots=True, kw_only=True)
class Ask:
    """A trait roll as a player asks for it. What is left out comes from the sheet, or is the usual.

    `wild_card` gives or withholds the Wild Die; a group of Extras rolls once with it (S9). `modifiers` are bare
    numbers, and `declared` what `modifiers.declare` makes. `autofire` says that `count` is a Rate of Fire.
    """

    trait: Word | None = None
    die: TraitDie | None = None
    unskilled: bool = False
    count: Figure = 1
    wild_card: bool | None = None
    wild_die: Figure | None = None
    modifiers: Several[Modifier] = ()
    target: Figure | None = None
    declared: Several[Held] = ()
    bonus_dice: Several[Figure] = ()
    """The sides of each."""
    autofire: bool = False

    def declaring(self, *held: Held) -> Self:
        return replace(self, declared=(*self.declared, *held))

    def level(self, situation: str) -> int | None:
        """None when it is not declared."""
        for each in self.declared:
            if each.id == situation:
                return each.level
        return None
