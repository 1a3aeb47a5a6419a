"""Arcane Backgrounds (S40): the Edges that give a skill to cast with, powers and Power Points."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from engine.savage.lexicon import LEXICON
from engine.savage.traits import Trait


class Background(StrEnum):
    GIFTED = "arcane_gifted"
    MAGIC = "arcane_magic"
    MIRACLES = "arcane_miracles"
    PSIONICS = "arcane_psionics"
    WEIRD_SCIENCE = "arcane_weird_science"


class Gift(NamedTuple):
    skill: Trait
    powers: int
    points: int


GIFTS: dict[str, Gift] = {
    Background.GIFTED: Gift(Trait.FOCUS, 1, 15),
    Background.MAGIC: Gift(Trait.SPELLCASTING, 3, 10),
    Background.MIRACLES: Gift(Trait.FAITH, 3, 10),
    Background.PSIONICS: Gift(Trait.PSIONICS, 3, 10),
    Background.WEIRD_SCIENCE: Gift(Trait.WEIRD_SCIENCE, 2, 15),
}


def gift_of(edges: Iterable[str]) -> Gift | None:
    """That of the first Arcane Background among these ids and names."""
    return next((GIFTS[id] for id in map(LEXICON.edge, edges) if id in GIFTS), None)
