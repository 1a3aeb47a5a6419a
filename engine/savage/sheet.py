"""A character's sheet and weapons."""

from dataclasses import dataclass

from pydantic import Field

from engine.errors import LimitError, NotationError, NotFoundError, RuleError
from engine.roster import MAX_NAME, Character, RosterReason
from engine.savage.cards import Edge
from engine.savage.damage import Toughness, damage_expression
from engine.savage.harm import COLLAPSE_FATIGUE, Condition, Life
from engine.savage.reasons import MAX_DAMAGE_NOTATION, MAX_TRAITS, MAX_WEAPONS, SavageReason, modest
from engine.savage.rolls import WILD_SIDES
from engine.savage.traits import ATTRIBUTES, CORE_SKILLS, UNTRAINED, Trait, TraitDie

BASE_DEFENCE = 2
HERO_BENNIES = 3
VILLAIN_BENNIES = 2
WEAPON_SKILLS = (Trait.FIGHTING, Trait.SHOOTING, Trait.ATHLETICS)


@dataclass(frozen=True, slots=True)
class DamageDice:
    """A weapon's damage: notation, the wielder's Strength die, or both."""

    dice: str = ""
    strength: bool = False

    def verify(self) -> None:
        """Refuse dice that are too long to keep, or that could never be rolled."""
        if len(self.dice) > MAX_DAMAGE_NOTATION:
            raise LimitError(SavageReason.DAMAGE_TOO_LONG, limit=MAX_DAMAGE_NOTATION)
        damage_expression(self.notation(UNTRAINED))

    def notation(self, strength: TraitDie | None) -> str:
        if not self.strength:
            return self.dice
        if strength is None:
            raise NotationError(SavageReason.NEEDS_STRENGTH)
        terms = (f"d{strength.sides}", str(strength.bonus or ""), self.dice)
        return "+".join(filter(None, terms)).replace("+-", "-")


@dataclass(frozen=True, slots=True)
class Weapon:
    """`skill` is Fighting, Shooting, or Athletics for what is thrown."""

    name: str
    damage: DamageDice
    skill: Trait = Trait.FIGHTING
    ap: int = 0
    rof: int = 1

    @property
    def ranged(self) -> bool:
        return self.skill is not Trait.FIGHTING


BARE_HANDS = Weapon("", DamageDice(strength=True))


class Sheet(Character):
    wild_card: bool = False
    wild_die: int = WILD_SIDES
    traits: dict[str, TraitDie] = Field(default_factory=dict)
    armor: int = 0
    fixed_parry: int | None = None
    fixed_toughness: int | None = None
    """Armour included, as a stat block gives it."""
    edges: list[Edge] = Field(default_factory=list)
    weapons: list[Weapon] = Field(default_factory=list)
    bennies: int = 0
    fixed_bennies: int | None = None
    condition: Condition = Condition()
    fatigue: int = 0
    support: int = 0
    """The sum of the Support that waits for the next trait roll."""

    @property
    def standing(self) -> bool:
        return self.condition.life is Life.UP and self.fatigue < COLLAPSE_FATIGUE

    @property
    def takes_turns(self) -> bool:
        """One who is Bleeding Out still has a turn, to roll Vigor in."""
        return self.standing or self.condition.life is Life.BLEEDING

    @property
    def can_be_attacked(self) -> bool:
        """A fallen Wild Card can, since a Soak may yet put it back on its feet."""
        return self.standing or (self.wild_card and self.condition.life is not Life.DEAD)

    @property
    def dying(self) -> bool:
        """S18: a Vigor roll is due."""
        return self.wild_card and self.condition.life in (Life.DOWN, Life.BLEEDING)

    @property
    def parry(self) -> int:
        """S12: 2 and half the Fighting die."""
        fighting = self.die(Trait.FIGHTING)
        return self.fixed_parry or BASE_DEFENCE + (fighting.half if fighting else 0)

    @property
    def toughness(self) -> Toughness:
        """S12: 2, half the Vigor die and armour."""
        vigor = self.traits.get(Trait.VIGOR, UNTRAINED)
        return Toughness(self.fixed_toughness or BASE_DEFENCE + vigor.half + self.armor, self.armor)

    @property
    def starting_bennies(self) -> int:
        return self.usual_bennies if self.fixed_bennies is None else self.fixed_bennies

    @property
    def usual_bennies(self) -> int:
        """S11: three for a player's character, two for a Wild Card of the GM's."""
        return 0 if not self.wild_card else VILLAIN_BENNIES if self.owner is None else HERO_BENNIES

    def die(self, trait: str) -> TraitDie | None:
        """None when unskilled. Attributes and core skills start at d4."""
        return self.traits.get(trait, UNTRAINED if trait in ATTRIBUTES or trait in CORE_SKILLS else None)

    def learn(self, trait: str, die: TraitDie | None) -> None:
        """Rate a trait, or with no die take it off the sheet."""
        if die is None:
            self.traits.pop(trait, None)
            return
        if len(trait) > MAX_NAME:
            raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
        if trait not in self.traits and len(self.traits) >= MAX_TRAITS:
            raise LimitError(SavageReason.TOO_MANY_TRAITS, limit=MAX_TRAITS)
        self.traits[str(trait)] = die

    def weapon(self, name: str) -> Weapon:
        for each in self.weapons:
            if each.name.casefold() == name.casefold():
                return each
        raise NotFoundError(SavageReason.NO_SUCH_WEAPON, name=self.name, weapon=name)

    def arm(self, weapon: Weapon) -> None:
        """Add a weapon, or replace the one of that name where it stands."""
        weapon.damage.verify()
        modest(max(weapon.ap, weapon.rof))
        if not weapon.rof:
            raise RuleError(SavageReason.NO_SHOTS)
        names = [each.name.casefold() for each in self.weapons]
        if weapon.name.casefold() in names:
            self.weapons[names.index(weapon.name.casefold())] = weapon
        elif len(names) < MAX_WEAPONS:
            self.weapons.append(weapon)
        else:
            raise LimitError(SavageReason.TOO_MANY_WEAPONS, limit=MAX_WEAPONS)

    def wield(self, name: str) -> None:
        """Put a weapon first, so that attacks use it unless they name another."""
        weapon = self.weapon(name)
        self.weapons = [weapon, *(each for each in self.weapons if each is not weapon)]

    def disarm(self, name: str) -> None:
        self.weapons.remove(self.weapon(name))
