"""An attack from the roll to the target's sheet (S12, S13, S19)."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from engine.dice import Dice
from engine.effects import Modifier
from engine.errors import NotationError, NotFoundError, RuleError
from engine.savage import bennies, fight
from engine.savage.ask import Ask
from engine.savage.blows import Hit, hit_of, land, mark_of, plan_damage
from engine.savage.checks import Attempt, attempt_of, make, plan, require_standing
from engine.savage.damage import Damage
from engine.savage.ledger import Blow, Mark
from engine.savage.memos import Memo, Soaking, Strike
from engine.savage.modifiers import RECOIL, Cause
from engine.savage.reasons import SavageReason, modest
from engine.savage.rolls import USUAL_TARGET, Check, Result
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState
from engine.savage.table import SavageTable
from engine.savage.traits import Trait
from engine.savage.weapons import BARE_HANDS, DamageDice, Weapon


@dataclass(frozen=True, slots=True, kw_only=True)
class Attack:
    """An attack as a player asks for it. `ask.count` is the number of shots.

    `targets` are sheets, or marks for what has none: one for all the dice, or one for each. `damage` and `ap` stand
    in for the weapon's, and `damage_bonus` is added to whichever damage is rolled.
    """

    ask: Ask = field(default_factory=Ask)
    targets: Sequence[Sheet | Mark] = (Mark(),)
    weapon: str | None = None
    unarmed: bool = False
    ranged: bool = False
    damage: DamageDice | None = None
    damage_bonus: int = 0
    ap: int | None = None


@dataclass(frozen=True, slots=True)
class Shot:
    """One die of an attack. `hit` is None for a miss, or when the damage is not known."""

    mark: Mark
    result: Result
    hit: Hit | None


@dataclass(frozen=True, slots=True)
class Attacked:
    attempt: Attempt
    strike: Strike
    shots: tuple[Shot, ...]


def _is_a_shot(attack: Attack) -> bool:
    at_range = any(each.cause in (Cause.RANGE, Cause.RECOIL) for each in attack.ask.modifiers)
    return attack.ranged or at_range or attack.ask.trait == Trait.SHOOTING


def choose_weapon(sheet: Sheet | None, attack: Attack) -> Weapon | None:
    """The one named, else the first that fits, else bare hands. None when the attack brings its own damage."""
    if sheet is None:
        return None
    if attack.weapon is not None:
        return sheet.weapon(attack.weapon)
    if attack.unarmed:
        return BARE_HANDS
    if attack.damage is not None:
        return None
    shot = _is_a_shot(attack)
    fitting = [each for each in sheet.weapons if each.ranged or not shot]
    fitting = [each for each in fitting if not each.ranged or attack.ask.trait != Trait.FIGHTING]
    if shot and not fitting:
        raise NotFoundError(SavageReason.NO_RANGED_WEAPON, name=sheet.name)
    return min(
        fitting,
        key=lambda each: (each.skill != (attack.ask.trait or each.skill), shot and each.rof < attack.ask.count),
        default=BARE_HANDS,
    )


def plan_attack(state: SavageState, sheet: Sheet | None, attack: Attack) -> tuple[Check, Strike]:
    """The roll and what hangs on it. It changes nothing."""
    ask, weapon = attack.ask, choose_weapon(sheet, attack)
    ranged = _is_a_shot(attack) or (weapon is not None and weapon.ranged)
    if ranged and weapon is not None and ask.count > weapon.rof:
        raise RuleError(SavageReason.RATE_OF_FIRE, rof=weapon.rof)
    skill = weapon.skill if weapon and weapon.ranged else Trait.SHOOTING if ranged else Trait.FIGHTING
    if weapon and not weapon.ranged and ranged:
        skill = Trait.ATHLETICS  # A blade at range is thrown.
    recoil = [RECOIL] if ranged and ask.count > 1 and RECOIL not in ask.modifiers else []
    check = plan(state, sheet, replace(ask, trait=ask.trait or skill, modifiers=(*ask.modifiers, *recoil)))
    if len(attack.targets) not in (1, ask.count):
        raise NotationError(SavageReason.TARGET_FOR_EACH_DIE, dice=ask.count, targets=len(attack.targets))
    marks = tuple(_aim(sheet, target, ask.target, ranged=ranged) for target in attack.targets)
    dice = attack.damage or (weapon.damage if weapon else None)
    ap = attack.ap if attack.ap is not None else weapon.ap if weapon else 0
    bonus = [Modifier(Cause.GIVEN, modest(attack.damage_bonus))]
    damage = plan_damage(state, sheet, dice, modifiers=bonus, ap=ap) if dice else None
    return check, Strike(marks * (ask.count // len(marks)), damage, weapon.name if weapon else None, ranged)


def _aim(attacker: Sheet | None, target: Sheet | Mark, number: int | None, *, ranged: bool) -> Mark:
    """S12: melee must reach Parry, and a shot must reach 4. A number that the player gives stands in for either."""
    if isinstance(target, Mark):
        mark, parry = target, target.to_hit
    else:
        if target is attacker:
            raise RuleError(SavageReason.NOT_ONESELF, name=target.name)
        mark, parry = mark_of(target), target.parry
    if number is None and not ranged and parry is not None:
        return replace(mark, to_hit=parry, by_parry=True)
    return replace(mark, to_hit=USUAL_TARGET if number is None else number)


def targets_of(strike: Strike) -> list[int]:
    return [USUAL_TARGET if mark.to_hit is None else mark.to_hit for mark in strike.marks]


def damage_after(strike: Strike, result: Result) -> Damage | None:
    """S13: a hit rolls the damage, with the extra die if it has a raise."""
    return replace(strike.damage, raised=result.raises > 0) if strike.damage and result.success else None


def attack(
    table: SavageTable, player: str | None, attacks: Sequence[tuple[Sheet | None, Attack]], dice: Dice
) -> list[Attacked]:
    """Each attacker in turn rolls to hit, rolls the damage and marks the target's sheet."""
    state, batch, outcomes = table.savage, table.last_number + 1, []
    state.tidy()
    for sheet, asked in attacks:
        require_standing(sheet)
        for target in asked.targets:
            if isinstance(target, Sheet) and not target.can_be_attacked:
                require_standing(target)
    for sheet, asked in attacks:
        check, strike = plan_attack(state, sheet, asked)
        memo = make(table, player, sheet, check, strike, dice, batch=batch)
        outcomes.append(conclude_strike(table, memo, strike, dice))
        if sheet is not None:
            state.moved[sheet.name] = memo.number
            fight.take_turn(table, sheet.name)
            if state.fight and (name := strike.marks[0].name):
                state.targets[sheet.name] = name
    return outcomes


def conclude_strike(table: SavageTable, memo: Memo, strike: Strike, dice: Dice) -> Attacked:
    """Deal the blows of a remembered attack, in place of any that it dealt before. A Soak stays with its shot."""
    state, attempt = table.savage, attempt_of(memo)
    earlier = {each.shot: each for each in state.ledger.withdraw(memo.origin) if isinstance(each, Blow)}
    for name in {blow.target for blow in earlier.values() if blow.target}:
        state.ledger.replay(state.get(name))
    shots = []
    for index, (mark, result) in enumerate(zip(strike.marks, attempt.roll.results(targets_of(strike)), strict=True)):
        hit = None
        if damage := damage_after(strike, result):
            old = earlier.pop(index, None)
            hit = land(table, memo, index, mark, damage, dice, soak=old.soak if old else None)
        shots.append(Shot(mark, result, hit))
    for blow in earlier.values():
        _forget_soak(state, blow)
    return Attacked(attempt, strike, tuple(shots))


def standing_strike(state: SavageState, memo: Memo, strike: Strike) -> Attacked:
    """A remembered attack as it stands, with nothing rolled."""
    attempt = attempt_of(memo)
    hits = {blow.shot: hit_of(state, blow) for blow in state.ledger.blows() if blow.origin == memo.origin}
    shots = enumerate(zip(strike.marks, attempt.roll.results(targets_of(strike)), strict=True))
    return Attacked(attempt, strike, tuple(Shot(mark, result, hits.get(index)) for index, (mark, result) in shots))


def _forget_soak(state: SavageState, blow: Blow) -> None:
    """A blow that never landed after all needed no Soak, so its Benny comes back."""
    if blow.soak is not None and blow.target is not None:
        bennies.refund(state, state.get(blow.target))
        for memo in state.memos:
            memo.closed |= memo.sequel == Soaking(blow.origin, blow.shot)
