"""Works out an attack from the sheets and rolls its To Strike (D11, D16, D21, D29, D30). It changes nothing."""

from dataclasses import dataclass, field, replace

from engine.bounds import Figure, Name, Word
from engine.deadreign.body import Finisher, Lands, Protection, protection_of, where_it_lands
from engine.deadreign.d20 import D20, NO_BONUS, Bonus, Mod, Modifier, nonzero, roll_d20
from engine.deadreign.damage import BARE_HANDS, Harm
from engine.deadreign.guns import HITS_AT, Part, Shot, shot_modifiers
from engine.deadreign.reasons import Why
from engine.deadreign.sheet import Knack, Sheet, Weapon
from engine.dice import Dice
from engine.errors import RuleError

FUMBLE = 4
"""A natural roll up to this misses whatever the bonus."""
MELEE_HITS_AT = 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Attack:
    """An attack as it was declared."""

    shot: Shot | None = None
    """None in melee."""
    bonus: Bonus = NO_BONUS
    weapon: Name | None = None
    """Empty for a makeshift one, which is on no sheet."""
    damage: Word | None = None
    """In place of the weapon's dice."""
    damage_bonus: Figure = 0
    part: Part | None = None
    """Of a Called Shot in melee."""
    thrown: bool = False
    unarmed: bool = False
    blade: bool = False
    lowcal: bool = False
    pull: Figure | None = None
    finisher: Finisher | None = None
    sneak: bool = False
    protection: Protection = field(default_factory=Protection)
    """That of a target with no sheet, as are `zombie` and `at`."""
    zombie: bool = False
    at: Name = ""
    """Its name in the fight."""

    def with_weapon(self, weapon: str | None) -> "Attack":
        return replace(self, weapon=weapon)


@dataclass(frozen=True, slots=True)
class Plan:
    """An attack with all that the sheets add to it."""

    modifiers: tuple[Modifier, ...]
    cost: int
    protection: Protection
    harm: Harm
    shot: Shot | None
    part: Part | None = None
    thrown: bool = False

    @property
    def hits_at(self) -> int:
        return HITS_AT if self.shot else MELEE_HITS_AT

    @property
    def ignores_armor(self) -> bool:
        return self.shot is not None and self.shot.point_blank


@dataclass(frozen=True, slots=True)
class Strike:
    roll: D20
    hit: bool
    lands: Lands

    @property
    def fumbled(self) -> bool:
        return self.roll.natural <= FUMBLE


def to_strike(plan: Plan, dice: Dice) -> Strike:
    roll = roll_d20(plan.modifiers, dice)
    if not roll.critical and (roll.natural <= FUMBLE or roll.total < plan.hits_at):
        return Strike(roll, False, Lands.NOTHING)
    return Strike(roll, True, Lands.BODY if plan.ignores_armor else where_it_lands(roll.total, plan.protection))


def plan_attack(attacker: Sheet, target: Sheet | None, attack: Attack) -> Plan:
    """Refuses an attack that the rules forbid."""
    weapon = weapon_for(attacker, attack)
    zombie = target.zombie if target else attack.zombie or attack.protection.natural > 0
    protection = protection_of(target, target.now) if target else attack.protection
    harm = _harm(attacker, weapon, attack, zombie=zombie, at_a_sheet=target is not None)
    harm.check()
    if target and target.is_object and harm.finisher:
        raise RuleError(Why.AN_OBJECT, name=target.name)
    weapon_bonus = Modifier(Mod.WEAPON, weapon.strike if weapon else 0)
    labels = attacker.labelled(Knack.STRIKE)
    if attack.shot is None:
        training = Modifier(Mod.WP, weapon.wp or 0 if weapon else 0)
        modifiers = attack.bonus.over(attacker.knack(Knack.STRIKE), training, weapon_bonus)
        called = (Modifier(Mod.CALLED, 0),) if attack.part else ()
        return Plan((*modifiers, *labels, *called), 1 + len(called), protection, harm, None, attack.part, attack.thrown)
    shot = _shot(attacker, weapon, attack.shot, zombie=zombie)
    stated = attack.bonus.stated is not None
    listed = (each for each in shot_modifiers(shot) if not (stated and each.kind in (Mod.WP, Mod.BURST_WP)))
    return Plan((*listed, *attack.bonus.over(weapon_bonus), *labels), shot.cost, protection, harm, shot, shot.part)


def weapon_for(attacker: Sheet, attack: Attack) -> Weapon | None:
    """The weapon that was named, or else the first that fits and is at hand. None is bare hands."""
    fitting, at_hand = _fitting(attacker, attack), attacker.at_hand()
    weapon = next((each for each in fitting if each in at_hand), None)
    if weapon is None:
        if fitting:
            raise RuleError(Why.THROWN if fitting[0].thrown else Why.STUCK, weapon=fitting[0].name, name=attacker.name)
        if attack.thrown and attack.damage is None and attacker.hp is not None:
            raise RuleError(Why.NOTHING_TO_THROW, name=attacker.name)
    elif attack.shot and weapon.ammo and not weapon.can_fire(burst=attack.shot.has(Mod.BURST)):
        needed = weapon.spends(burst=attack.shot.has(Mod.BURST))
        raise RuleError(Why.NO_AMMO, weapon=weapon.name, name=attacker.name, left=weapon.ammo.left, needed=needed)
    return weapon


def _fitting(attacker: Sheet, attack: Attack) -> list[Weapon]:
    shooting = attack.shot is not None
    if attack.weapon:
        named = attacker.weapon(attack.weapon)
        if named.gun != shooting:
            raise RuleError(Why.NOT_A_GUN if shooting else Why.IS_A_GUN, weapon=attack.weapon)
        if attack.unarmed and not shooting:
            raise RuleError(Why.ONE_KIND_OF_WEAPON)
        return [named]
    if attack.weapon == "" or attack.unarmed or attack.finisher or (attack.thrown and attack.damage):
        return []
    return [each for each in attacker.weapons if each.gun == shooting and (each.blade or not attack.blade)]


def _harm(attacker: Sheet, weapon: Weapon | None, attack: Attack, *, zombie: bool, at_a_sheet: bool) -> Harm:
    gun = attack.shot is not None
    dice = attack.damage or (weapon.damage if weapon else None)
    # A roller with no sheet may be holding anything, until a target's sheet needs a number.
    bare = dice is None and not (gun or attack.blade or attack.thrown) and (at_a_sheet or attacker.hp is not None)
    unarmed = attack.unarmed or bare or (attack.finisher is not None and weapon is None and not (gun or attack.blade))
    own = attacker.knack(Knack.DAMAGE, Mod.HAND_TO_HAND), Modifier(Mod.PS, attacker.ps_bonus)
    return Harm(
        dice=dice or (BARE_HANDS if unarmed else None),
        bonuses=nonzero(
            *(() if gun else own), *attacker.labelled(Knack.DAMAGE), Modifier(Mod.BONUS, attack.damage_bonus)
        ),
        weapon=weapon.name if weapon else None,
        zombie=zombie,
        unarmed=unarmed,
        blade=attack.blade or (weapon is not None and weapon.blade),
        gun=gun,
        lowcal=attack.lowcal or (weapon is not None and weapon.lowcal),
        pull=attack.pull,
        finisher=attack.finisher,
    )


def training_with(shooter: Sheet, gun: Weapon | None) -> int | None:
    """The Modern W.P. bonus: the gun's own, or else the sheet's."""
    return gun.wp if gun and gun.wp is not None else shooter.wp


def _shot(shooter: Sheet, gun: Weapon | None, shot: Shot, *, zombie: bool) -> Shot:
    return replace(
        shot,
        wp=training_with(shooter, gun) if shot.wp is None else shot.wp,
        situations=(*shot.situations, Mod.HEAVY) if gun and gun.heavy else shot.situations,
        range=shot.range or (gun.range if gun else None),
        zombie=zombie,
    )
