"""Falling (S43)."""

from engine.errors import RuleError
from engine.savage.hero_reasons import HeroReason
from engine.savage.weapons import DamageDice

YARDS_A_DIE = 4
MOST_DICE = 10


def fall_damage(yards: int) -> DamageDice:
    """1d6+1 for each full 4 yards or metres."""
    if (count := min(yards // YARDS_A_DIE, MOST_DICE)) < 1:
        raise RuleError(HeroReason.TOO_SHORT_A_FALL, least=YARDS_A_DIE)
    return DamageDice(f"{count}d6+{count}")
