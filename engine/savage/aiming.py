"""Planning an attack: the weapon, the dice, and each target's number (S12, S19, S25, S27, S28, S35 to S37)."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from engine.effects import Held
from engine.errors import NotationError, NotFoundError, RuleError
from engine.savage import gunnery
from engine.savage.ask import Ask
from engine.savage.blows import plan_blows
from engine.savage.checks import mark_of, plan, plan_at, single
from engine.savage.damage import Damage
from engine.savage.ledger import Mark
from engine.savage.modifiers import MELEE_ONLY, Cause, Situation
from engine.savage.reasons import MAX_TRAIT_DICE, SavageReason
from engine.savage.recent_rolls import Reach, Strike
from engine.savage.rolls import USUAL_TARGET, Check
from engine.savage.rulebook import RULES, Status
from engine.savage.sheet import Sheet
from engine.savage.sides import require_alive
from engine.savage.state import SavageState
from engine.savage.stats import Stat, Tag
from engine.savage.traits import ARCANE_SKILLS, Trait
from engine.savage.turns import as_further
from engine.savage.weapons import DamageDice, Weapon

USUAL_FRENZY = 2
_NEEDS = {
    Situation.SWEEPING: (Stat.MAY_SWEEP, SavageReason.NO_SWEEP),
    Situation.TWO_ROUNDS: (Stat.MAY_DOUBLE_TAP, SavageReason.NO_DOUBLE_TAP),
    Situation.RAPID_SHOTS: (Stat.MAY_RAPID_FIRE, SavageReason.NO_RAPID_FIRE),
}
REACHES = {Situation.SWEEPING: Reach.SWEEP, Situation.AREA: Reach.AREA, Situation.SUPPRESSING: Reach.SUPPRESSION}


@dataclass(frozen=True, slots=True, kw_only=True)
class Attack:
    """An attack as a player asks for it. `ask.count` is the number of shots.

    `targets` are sheets, or marks for what has none: one for all the dice, or one for each. They are dealt out in turn
    when they are `at_group`, a group's members. `damage` and `ap` stand in for the weapon's; `damage_bonus` and the
    dice of `damage_dice` sides are added to whichever damage is rolled.
    """

    ask: Ask = field(default_factory=Ask)
    targets: Sequence[Sheet | Mark] = (Mark(),)
    at_group: bool = False
    weapon: str | None = None
    unarmed: bool = False
    ranged: bool = False
    distance: int | None = None
    frenzy: bool = False
    damage: DamageDice | None = None
    damage_bonus: int = 0
    damage_dice: tuple[int, ...] = ()
    ap: int | None = None


Attacks = Sequence[tuple[Sheet | None, Attack]]


def dice_of(sheet: Sheet | None, attack: Attack) -> int:
    """How many trait dice the attack has."""
    if attack.ask.level(Situation.SUPPRESSING) is not None:
        return 1
    if attack.ask.level(Situation.RAPID_SHOTS) is not None:
        return gunnery.rate_of_fire(sheet, choose_weapon(sheet, attack), attack.ask)
    if not attack.frenzy:
        return attack.ask.count
    if not (dice := sheet.total(Stat.FRENZY_DICE) if sheet else USUAL_FRENZY):
        raise RuleError(SavageReason.NO_FRENZY, name=sheet.name if sheet else "")
    return max(dice, attack.ask.count)


def reach_of(sheet: Sheet | None, attack: Attack) -> Reach | None:
    """S36, S37: how the attack's one roll stands for all of its targets, if it does."""
    said = [reach for what, reach in REACHES.items() if attack.ask.level(what) is not None]
    if (weapon := choose_weapon(sheet, attack)) and weapon.area and Reach.AREA not in said:
        said.append(Reach.AREA)
    if said[1:]:
        raise NotationError(SavageReason.ONE_WAY_AT_MANY)
    return said[0] if said else None


def spread(attacks: Attacks) -> Attacks:
    """Several attackers take the targets in turn, and so do several dice at a group.

    S25: one attacker with several actions makes an attack at each target.
    """
    if len(attacks) == 1 == len(attacks[0][1].targets):
        return attacks
    found: list[tuple[Sheet | None, Attack]] = []
    for index, (sheet, attack) in enumerate(attacks):
        aimed, dice = attack.targets, max(min(dice_of(sheet, attack), MAX_TRAIT_DICE), 1)
        actions = 1 + (attack.ask.level(Situation.ACTIONS) or 0)
        if reach_of(sheet, attack):
            shares = [list({each.name: each for each in aimed}.values())]
        elif attack.at_group or (len(attacks) > 1 and len(aimed) <= len(attacks) * dice):
            shares = [[aimed[(index * dice + die) % len(aimed)] for die in range(dice)]]
        elif len(aimed) % dice == 0 and len(aimed) <= actions * dice:
            shares = [list(aimed[start : start + dice]) for start in range(0, len(aimed), dice)]
        else:
            shares = [list(aimed)]
        found += ((sheet, replace(attack, targets=share, at_group=False)) for share in shares)
    return found


def _wants_melee(attack: Attack) -> bool:
    return attack.frenzy or any(each.id in MELEE_ONLY for each in attack.ask.declared)


def _is_a_shot(attack: Attack, named: Weapon | None = None) -> bool:
    """Several dice by Rate of Fire make one, unless they are plainly Fighting dice. So does a weapon that is thrown."""
    ask = attack.ask
    by_hand = ask.trait == Trait.FIGHTING or attack.unarmed or _wants_melee(attack) or (named and not named.ranged)
    autofire = (ask.autofire and ask.count > 1) or ask.level(Situation.RECOIL) is not None
    at_range = attack.distance is not None or ask.level(Situation.RANGE) is not None
    thrown = ask.trait == Trait.ATHLETICS and attack.weapon is not None
    by_skill = thrown or ask.trait == Trait.SHOOTING or ask.trait in ARCANE_SKILLS
    by_means = gunnery.needs_a_gun(ask) or ask.level(Situation.AREA) is not None
    return attack.ranged or at_range or by_skill or by_means or (autofire and not by_hand)


def choose_weapon(sheet: Sheet | None, attack: Attack) -> Weapon | None:
    """The one named, else the first that fits, else bare hands. None when the attack brings its own damage."""
    if sheet is None:
        return None
    if attack.weapon is not None:
        return sheet.weapon(attack.weapon)
    if attack.unarmed:
        return sheet.fists
    ask, shot = attack.ask, _is_a_shot(attack)
    if attack.damage is not None or ask.trait in ARCANE_SKILLS:
        return None
    fitting = [each for each in sheet.weapons if each.ranged or each.ranges or not shot]
    if ask.trait == Trait.FIGHTING or (_wants_melee(attack) and not shot):
        fitting = [each for each in fitting if not each.ranged]
    if gunnery.needs_a_gun(ask):
        fitting = [each for each in fitting if each.skill is Trait.SHOOTING]
    if throws := attack.ranged and ask.trait == Trait.ATHLETICS:
        fitting = [each for each in fitting if each.skill is not Trait.SHOOTING]
    if shot and not fitting:
        raise NotFoundError(SavageReason.NOTHING_TO_THROW if throws else SavageReason.NO_RANGED_WEAPON, name=sheet.name)

    blast = ask.level(Situation.AREA) is not None

    def misfit(weapon: Weapon) -> tuple[bool, ...]:
        return (
            weapon.skill != (ask.trait or weapon.skill),
            shot and weapon.area != blast and (blast or not throws),
            ask.level(Situation.SUPPRESSING) is not None and weapon.rof == 1,
            shot and weapon.rof < ask.count,
            attack.distance is not None and weapon.ranges is None,
            (shot or ask.level(Situation.AIM) is not None) and not weapon.ranged,
        )

    return min(fitting, key=misfit) if fitting else sheet.fists


def _asked(sheet: Sheet | None, attack: Attack, weapon: Weapon | None, *, ranged: bool) -> Ask:
    """The roll, with all that the weapon and the attacker's state say of it."""
    ask, dice = attack.ask, attack.damage or (weapon and weapon.damage)
    skill = weapon.skill if weapon and weapon.ranged else Trait.SHOOTING if ranged else Trait.FIGHTING
    if ranged and (not weapon.ranged if weapon else ask.level(Situation.AREA) is not None and not attack.ranged):
        skill = Trait.ATHLETICS  # A blade at range is thrown, and so is a bomb that nothing is known of.
    ask = replace(ask, trait=ask.trait or skill, count=dice_of(sheet, attack), autofire=ranged)
    if attack.distance is not None:
        if sheet is None or weapon is None:
            raise RuleError(SavageReason.NO_RANGES)
        ask = ask.declaring(Held(Situation.RANGE, weapon.range_penalty(attack.distance, sheet.name)))
    if dice and dice.shotgun and ask.trait == Trait.SHOOTING:
        ask = ask.declaring(Held(Cause.SHOTGUN))
    if sheet and sheet.has(Status.BERSERK) and not ranged and ask.level(Situation.WILD_ATTACK) is None:
        ask = ask.declaring(Held(Situation.WILD_ATTACK))
    evident = {
        Situation.RECOIL: ask.level(Situation.SUPPRESSING) is not None,
        Situation.BLUNT: weapon and weapon.blunt,
        Situation.TWO_HANDED: weapon and weapon.two_handed,
    }
    ask = ask.declaring(*(Held(what) for what, holds in evident.items() if holds and ask.level(what) is None))
    if sheet and weapon and weapon.min_strength and weapon.skill is Trait.SHOOTING:
        ask = ask.declaring(Held(Cause.TOO_WEAK, weapon.steps_short(sheet.might())))
    return ask


def _require_edges(sheet: Sheet | None, ask: Ask) -> None:
    """One with no sheet is taken at their word."""
    for what, (stat, reason) in _NEEDS.items():
        if sheet and ask.level(what) is not None and not sheet.total(stat):
            raise RuleError(reason, name=sheet.name)


def _doubling(state: SavageState, sheet: Sheet, trait: str | None) -> str | None:
    """S28: the Edge that would double a hit. Each does so once a round."""
    used = state.fight.doubled.get(sheet.name, {}) if state.fight else {}
    found = RULES.modifiers(Stat.DOUBLE_DAMAGE, state.held_by(sheet), trait=trait)
    return next((each.cause for each in found if each.cause not in used), None)


def _roll_at(
    state: SavageState,
    sheet: Sheet | None,
    ask: Ask,
    targets: Sequence[Sheet | Mark],
    tags: list[Tag],
    reach: Reach | None,
) -> tuple[Check, tuple[Mark, ...]]:
    """The roll, and each target's number. S37: a blast is aimed at a spot, so nothing about them counts."""
    ask = as_further(state, sheet, ask)
    if reach is Reach.AREA:
        check = plan(state, sheet, ask, tags=tags)
        marks = tuple(mark_of(each) if isinstance(each, Sheet) else each for each in targets)
    else:
        check, marks = plan_at(state, sheet, ask, targets, tags)
    if not reach and len(marks) not in (1, ask.count):
        raise NotationError(SavageReason.TARGET_FOR_EACH_DIE, dice=ask.count, targets=len(marks))
    by_parry = Tag.MELEE in tags or (ask.level(Situation.IN_MELEE) is not None and not reach)
    return check, tuple(
        _aim(mark, each, ask.target, by_parry=by_parry) for mark, each in zip(marks, targets, strict=True)
    )


def plan_attack(state: SavageState, sheet: Sheet | None, attack: Attack) -> tuple[Check, Strike]:
    """One attack's roll and what hangs on it, as the table stands. It changes nothing."""
    _require_edges(sheet, attack.ask)
    weapon, reach = choose_weapon(sheet, attack), reach_of(sheet, attack)
    dice = attack.damage or (weapon.damage if weapon else None)
    ranged = (
        _is_a_shot(attack, weapon) or bool(weapon and (weapon.ranged or weapon.area)) or bool(dice and dice.shotgun)
    )
    if ranged and _wants_melee(attack):
        raise RuleError(SavageReason.MELEE_ONLY)
    ask = _asked(sheet, attack, weapon, ranged=ranged)
    rate = gunnery.rate_of_fire(sheet, weapon, attack.ask) if ranged else 1
    ammo = gunnery.ammo_after(sheet, weapon, ask, rate) if ranged else None
    tags = [Tag.SHOT if ranged else Tag.MELEE]
    if ask.trait in ARCANE_SKILLS:
        tags.append(Tag.POWER)
    elif ranged and ask.count == 1 and reach is not Reach.SUPPRESSION:
        tags.append(Tag.SINGLE_SHOT)
    tags += [Tag.UNARMED] if not ranged and (attack.unarmed or (weapon and not weapon.name)) else []
    check, marks = _roll_at(state, sheet, single(ask) if reach else ask, attack.targets, tags, reach)
    damage = None
    if dice:
        damage, marks = plan_blows(
            state,
            sheet,
            dice,
            marks,
            bonus=attack.damage_bonus,
            bonus_dice=attack.damage_dice,
            ap=attack.ap if attack.ap is not None else weapon.ap if weapon else 0,
            heavy=bool(weapon and weapon.heavy),
            weapon=None if attack.damage else weapon,
            declared=ask.declared,
            tags=tags,
        )
    doubles = _doubling(state, sheet, ask.trait) if sheet and sheet.edges else None
    marks *= 1 if reach else ask.count // len(marks)
    most_hits = rate if reach is Reach.SUPPRESSION else None
    return check, Strike(marks, damage, weapon.name if weapon else None, ranged, ammo, doubles, reach, most_hits)


def plan_harm(
    state: SavageState,
    sheet: Sheet | None,
    *,
    targets: Sequence[Sheet | Mark] = (Mark(),),
    weapon: str | None = None,
    dice: DamageDice | None = None,
    bonus: int = 0,
    bonus_dice: Sequence[int] = (),
    ap: int | None = None,
    raised: bool = False,
    declared: Sequence[Held] = (),
) -> tuple[Damage, tuple[Mark, ...]]:
    """Damage with no attack roll, for `blows.hurt`. Given `dice` are the whole of it; with none, the weapon's are."""
    used = choose_weapon(sheet, Attack(weapon=weapon, damage=dice))
    own = None if dice else used
    if not (dice := dice or (used.damage if used else None)):
        raise NotationError(SavageReason.NEEDS_DAMAGE)
    for target in targets:
        if isinstance(target, Sheet):
            require_alive(target)
    marks = [mark_of(each) if isinstance(each, Sheet) else each for each in targets]
    ap = ap if ap is not None else used.ap if used else 0
    damage, marked = plan_blows(
        state,
        sheet,
        dice,
        marks,
        bonus=bonus,
        bonus_dice=bonus_dice,
        ap=ap,
        heavy=bool(used and used.heavy),
        weapon=own,
        declared=declared,
    )
    return replace(damage, raised=raised), marked


def _aim(mark: Mark, target: Sheet | Mark, number: int | None, *, by_parry: bool) -> Mark:
    """S12: melee must reach Parry, and a shot must reach 4. A number that the player gives stands in for either."""
    parry = target.to_hit if isinstance(target, Mark) else target.parry
    if number is None and by_parry and parry is not None:
        return replace(mark, to_hit=parry, by_parry=True)
    return replace(mark, to_hit=USUAL_TARGET if number is None else number)
