"""Attributes and skills, and the dice that rate them."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field

from engine.errors import RuleError
from engine.savage.reasons import MAX_NUMBER, SavageReason, modest

TRAIT_SIDES = (4, 6, 8, 10, 12)
Sides = Annotated[int, Field(ge=TRAIT_SIDES[0], le=TRAIT_SIDES[-1], multiple_of=2)]
Number = Annotated[int, Field(ge=-MAX_NUMBER, le=MAX_NUMBER)]


class Trait(StrEnum):
    """The traits known by name. A sheet takes any other skill under the name that its player gave it."""

    AGILITY = auto()
    SMARTS = auto()
    SPIRIT = auto()
    STRENGTH = auto()
    VIGOR = auto()
    ATHLETICS = auto()
    COMMON_KNOWLEDGE = auto()
    NOTICE = auto()
    PERSUASION = auto()
    STEALTH = auto()
    FIGHTING = auto()
    SHOOTING = auto()
    HEALING = auto()
    INTIMIDATION = auto()
    TAUNT = auto()
    THIEVERY = auto()
    SURVIVAL = auto()
    REPAIR = auto()
    DRIVING = auto()
    RIDING = auto()
    PILOTING = auto()
    BOATING = auto()
    RESEARCH = auto()
    OCCULT = auto()
    SPELLCASTING = auto()
    PERFORMANCE = auto()
    GAMBLING = auto()
    ACADEMICS = auto()
    BATTLE = auto()
    ELECTRONICS = auto()
    HACKING = auto()
    LANGUAGE = auto()
    SCIENCE = auto()
    FAITH = auto()
    FOCUS = auto()
    PSIONICS = auto()
    WEIRD_SCIENCE = auto()


ATTRIBUTES = (Trait.AGILITY, Trait.SMARTS, Trait.SPIRIT, Trait.STRENGTH, Trait.VIGOR)
CORE_SKILLS = (Trait.ATHLETICS, Trait.COMMON_KNOWLEDGE, Trait.NOTICE, Trait.PERSUASION, Trait.STEALTH)
ARCANE_SKILLS = (Trait.SPELLCASTING, Trait.FAITH, Trait.FOCUS, Trait.PSIONICS, Trait.WEIRD_SCIENCE)
_AGILE = (
    *(Trait.ATHLETICS, Trait.BOATING, Trait.DRIVING, Trait.FIGHTING, Trait.PILOTING),
    *(Trait.RIDING, Trait.SHOOTING, Trait.STEALTH, Trait.THIEVERY),
)
_SPIRITED = (Trait.FAITH, Trait.FOCUS, Trait.INTIMIDATION, Trait.PERFORMANCE, Trait.PERSUASION)


def attribute_of(trait: str | None) -> Trait:
    """S26: the attribute that a skill is linked to. An attribute is its own."""
    if trait in ATTRIBUTES:
        return Trait(trait)
    return Trait.AGILITY if trait in _AGILE else Trait.SPIRIT if trait in _SPIRITED else Trait.SMARTS


def trait_sides(sides: int) -> int:
    if sides not in TRAIT_SIDES:
        raise RuleError(SavageReason.NOT_A_TRAIT_DIE, sides=sides)
    return sides


@dataclass(frozen=True, slots=True)
class TraitDie:
    """S9: `d12+1` is a d12 with +1."""

    sides: Sides
    bonus: Number = 0

    def __post_init__(self) -> None:
        trait_sides(self.sides)
        modest(self.bonus)

    @property
    def half(self) -> int:
        """For Parry and Toughness. A bonus counts only on a d12, where it stands for a larger die."""
        return (self.sides + (max(self.bonus, 0) if self.sides == TRAIT_SIDES[-1] else 0)) // 2

    def stepped(self, steps: int) -> "TraitDie":
        """So many die types up or down: never below a d4, and +1 for each above a d12."""
        top = len(TRAIT_SIDES) - 1
        beyond = max(self.bonus, 0) if self.sides == TRAIT_SIDES[top] else 0
        rung = max(TRAIT_SIDES.index(self.sides) + beyond + steps, 0)
        return TraitDie(TRAIT_SIDES[min(rung, top)], min(self.bonus - beyond + max(rung - top, 0), MAX_NUMBER))


UNTRAINED = TraitDie(4)
