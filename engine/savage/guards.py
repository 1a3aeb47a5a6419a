"""Armour and shields among a character's gear (S35). They count for as long as they are carried."""

from collections.abc import Iterable
from enum import StrEnum, auto

from engine.effects import Effect, Held
from engine.savage.lexicon import LEXICON, Guard
from engine.savage.modifiers import Situation
from engine.savage.stats import Stat, Tag


class Shielding(StrEnum):
    SHIELD_COVER = auto()


ROWS = (
    Effect(
        Shielding.SHIELD_COVER,
        Stat.TRAIT,
        -1,
        against=True,
        when=(Tag.SHOT,),
        unless=(Situation.IN_MELEE,),
        rival=Situation.COVER,
    ),
)
_BARE = Guard()


def guard_of(gear: Iterable[str]) -> Guard:
    """The best armour and the best shield. Neither adds to another of its kind."""
    guards = [guard for guard in map(LEXICON.guard, gear) if guard != _BARE]
    if not guards:
        return _BARE
    return Guard(max(each.armor for each in guards), *max((each.parry, each.cover) for each in guards))


def cover_of(guard: Guard) -> list[Held]:
    return [Held(Shielding.SHIELD_COVER, guard.cover)] if guard.cover else []
