"""Weapons: their damage, ranges and ammunition (S13, S27)."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from pydantic import Field

from engine.bounds import Name
from engine.counters import Counter
from engine.dice import parse_expression
from engine.dice.tree import pools, with_pools
from engine.errors import LimitError, NotationError, RuleError
from engine.savage.damage import damage_expression
from engine.savage.modifiers import RANGE_PENALTIES
from engine.savage.reasons import MAX_DAMAGE_NOTATION, MAX_DISTANCE, Count, Modest, SavageReason, modest
from engine.savage.rolls import Sides
from engine.savage.traits import TRAIT_SIDES, UNTRAINED, Trait, TraitDie, trait_sides

WEAPON_SKILLS = (Trait.FIGHTING, Trait.SHOOTING, Trait.ATHLETICS)
EXTREME_RANGE = 4
"""Times the long range."""
FURTHEST_THROW = 5
"""The longest short range of what is thrown."""
Distance = Annotated[int, Field(ge=1, le=MAX_DISTANCE)]
_SHOTGUN_DICE = dict(zip(RANGE_PENALTIES, (3, 2, 1, 1), strict=True))


@dataclass(frozen=True, slots=True)
class DamageDice:
    """A weapon's damage: notation, the wielder's Strength die, or both. A `shotgun` is `1-3d6`, with `dice` as 3d6."""

    dice: Annotated[str, Field(max_length=MAX_DAMAGE_NOTATION)] = ""
    strength: bool = False
    shotgun: bool = False

    def verify(self) -> None:
        """Refuse dice that are too long to keep, or that could never be rolled."""
        if len(self.dice) > MAX_DAMAGE_NOTATION:
            raise LimitError(SavageReason.DAMAGE_TOO_LONG, limit=MAX_DAMAGE_NOTATION)
        damage_expression(self.notation(UNTRAINED))

    def at_range(self, penalty: int) -> Self:
        """S27: a shotgun loses a die with each step of range."""
        return replace(self, dice=self.dice.replace("3d", f"{_SHOTGUN_DICE[penalty]}d", 1)) if self.shotgun else self

    @property
    def added_die(self) -> int | None:
        """The sides of the largest die that is added to Strength."""
        added = pools(parse_expression(self.notation(UNTRAINED)))[1:] if self.strength else ()
        return max((pool.sides for pool in added), default=None)

    def at_most(self, sides: int) -> Self:
        """S35: with no larger die than that added to Strength."""
        if (self.added_die or 0) <= sides:
            return self
        whole = with_pools(
            parse_expression(f"0+{self.dice}".replace("+-", "-")),
            lambda pool: replace(pool, sides=min(pool.sides, sides)),
        )
        return replace(self, dice=str(whole).removeprefix("0").removeprefix("+"))

    def notation(self, strength: TraitDie | None) -> str:
        if not self.strength:
            return self.dice
        if strength is None:
            raise NotationError(SavageReason.NEEDS_STRENGTH)
        terms = (f"d{strength.sides}", str(strength.bonus or ""), self.dice)
        return "+".join(filter(None, terms)).replace("+-", "-")


SHOTGUN = DamageDice("3d6", shotgun=True)


@dataclass(frozen=True, slots=True)
class Weapon:
    """`skill` is Fighting, Shooting, or Athletics for what is thrown. With no `ammo`, shots are not counted."""

    name: Name
    damage: DamageDice
    skill: Trait = Trait.FIGHTING
    ap: Count = 0
    rof: Count = 1
    ranges: tuple[Distance, Distance, Distance] | None = None
    """Short, medium and long."""
    ammo: Counter | None = None
    min_strength: Sides | None = None
    """The sides of a Strength die."""
    parry: Modest = 0
    heavy: bool = False
    area: bool = False
    blunt: bool = False
    two_handed: bool = False

    @property
    def ranged(self) -> bool:
        return self.skill is not Trait.FIGHTING

    @property
    def evident_skill(self) -> Trait | None:
        """The skill that its figures show, for when none is named: autofire, shot, shots and ranges are not melee."""
        if self.rof > 1 or self.damage.shotgun or self.ammo:
            return Trait.SHOOTING
        if self.area:
            return Trait.SHOOTING if self.ranges and self.ranges[0] > FURTHEST_THROW else Trait.ATHLETICS
        if self.ranges:
            return Trait.ATHLETICS if self.damage.strength else Trait.SHOOTING
        return None

    def verify(self) -> None:
        self.damage.verify()
        modest(max(self.ap, self.rof, self.ammo.full if self.ammo else 0))
        modest(self.parry)
        if self.min_strength is not None:
            trait_sides(self.min_strength)
        if not self.rof:
            raise RuleError(SavageReason.NO_SHOTS)
        if self.ranges and not 0 < self.ranges[0] <= self.ranges[1] <= self.ranges[2] <= MAX_DISTANCE:
            raise RuleError(SavageReason.RANGES_OUT_OF_ORDER, limit=MAX_DISTANCE)

    def steps_short(self, might: TraitDie | None) -> int:
        """S35: the die types by which that Strength is below the stated minimum, or else the weapon's own die."""
        if might is None:
            return 0
        least = self.min_strength or self.damage.added_die or 0
        return sum(might.sides < sides <= least for sides in TRAIT_SIDES)

    def parry_for(self, might: TraitDie | None) -> int:
        """S35: one who is too weak for it gets no bonus, but keeps a penalty."""
        return min(self.parry, 0) if self.parry and self.steps_short(might) else self.parry

    def range_penalty(self, distance: int, wielder: str) -> int:
        if self.ranges is None:
            raise RuleError(SavageReason.NO_RANGES, name=wielder)
        bands = (*self.ranges, EXTREME_RANGE * self.ranges[-1])
        if distance > bands[-1]:
            raise RuleError(SavageReason.OUT_OF_RANGE, name=wielder, weapon=self.name, limit=bands[-1])
        return next(penalty for reach, penalty in zip(bands, RANGE_PENALTIES, strict=True) if distance <= reach)
