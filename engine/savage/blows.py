"""Dealing damage (S13, S14), with or without an attack before it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from engine.dice import Dice
from engine.effects import Held, Modifier
from engine.savage import bennies
from engine.savage.checks import bonus_dice as plan_bonus_dice
from engine.savage.checks import in_common, require_distinct
from engine.savage.damage import Damage, DamageRoll, has_dice, roll_damage
from engine.savage.harm import Impact
from engine.savage.ledger import Blow, Mark, Step
from engine.savage.modifiers import Cause, Situation
from engine.savage.reasons import modest
from engine.savage.recent_rolls import Memo, Soaking
from engine.savage.rolls import TraitRoll
from engine.savage.rulebook import RULES
from engine.savage.setting_rules import SettingRule
from engine.savage.sheet import Sheet
from engine.savage.sides import require_alive
from engine.savage.state import SavageState
from engine.savage.stats import Stat, Tag
from engine.savage.table import SavageTable
from engine.savage.traits import Trait
from engine.savage.weapons import DamageDice, Weapon


@dataclass(frozen=True, slots=True)
class Hit:
    """A blow and what it does. `roll` has the dice just thrown, if any; after a Benny they may be the worse."""

    number: int
    ticket: int
    attacker: str | None
    mark: Mark
    damage: Damage
    roll: DamageRoll | None
    total: int
    impact: Impact | None
    """None when the Toughness is not known."""
    soaked: int = 0


def plan_blows(
    state: SavageState,
    sheet: Sheet | None,
    dice: DamageDice,
    marks: Sequence[Mark],
    *,
    bonus: int = 0,
    bonus_dice: Sequence[int] = (),
    ap: int = 0,
    heavy: bool = False,
    weapon: Weapon | None = None,
    declared: Sequence[Held] = (),
    tags: Collection[Tag] = (),
) -> tuple[Damage, tuple[Mark, ...]]:
    """The damage roll that these dice come to in this character's hands, and the marks with what each adds to it.

    S13: wounds take nothing off. A plain number is not the character's doing, so nothing of theirs adds to it.
    S35: one who is too weak for the `weapon` that the dice are of adds no larger die than their Strength.
    """
    dice.verify()
    require_distinct(declared)
    at_range = dice.at_range(sum(each.level for each in declared if each.id == Situation.RANGE))
    might = sheet.might() if sheet and weapon else None
    wielded = at_range.at_most(might.sides) if weapon and might and weapon.steps_short(might) else at_range
    notation = wielded.notation(sheet.die(Trait.STRENGTH) if sheet else None)
    held = [*declared, *(state.held_by(sheet) if has_dice(notation) else ())]
    given, said = [Modifier(Cause.GIVEN, modest(bonus))], {each.id for each in declared}
    facing = (state.get(mark.name).held if mark.name and mark.on_sheet else () for mark in marks)
    shared, own = in_common(
        [RULES.modifiers(Stat.DAMAGE, held, tags=tags, facing=each, given=given) for each in facing]
    )
    damage = Damage(
        notation,
        shared,
        modest(ap),
        bonus=plan_bonus_dice(bonus_dice, held),
        heavy=heavy or Situation.HEAVY_WEAPON in said,
        nonlethal=Situation.NONLETHAL in said,
        disarms=Situation.DISARM in said,
        outweighed=at_range.added_die if wielded != at_range else None,
        wound_cap=state.plays_by(SettingRule.WOUND_CAP),
    )
    return damage, tuple(
        replace(mark, damage_modifiers=each) if each else mark for mark, each in zip(marks, own, strict=True)
    )


def deal(
    table: SavageTable, memo: Memo, marks: Sequence[Mark], damages: Sequence[Damage | None], dice: Dice
) -> dict[int, Hit]:
    """Roll the blows of a remembered roll by shot, in place of any that it dealt before. A Soak stays with its shot."""
    state, hits = table.savage, {}
    earlier = {each.shot: each for each in state.ledger.withdraw(memo.origin, Blow)}
    for name in {blow.target for blow in earlier.values() if blow.target}:
        state.ledger.replay(state.get(name))
    for shot, (mark, damage) in enumerate(zip(marks, damages, strict=True)):
        if damage:
            old = earlier.pop(shot, None)
            hits[shot] = _land(table, memo, shot, mark, damage, dice, soak=old.soak if old else None)
    for blow in earlier.values():
        _forget_soak(state, blow)
    return hits


def _forget_soak(state: SavageState, blow: Blow) -> None:
    """A blow that never landed after all needed no Soak, so its Benny comes back."""
    if blow.soak is not None and blow.target is not None:
        bennies.refund(state, state.get(blow.target))
        for memo in state.memos:
            memo.closed |= memo.sequel == Soaking(blow.origin, blow.shot)


def dealt_by(state: SavageState, memo: Memo) -> dict[int, Hit]:
    """The blows of a remembered roll as they stand, by shot."""
    return {blow.shot: hit_of(state, blow) for blow in state.ledger.blows() if blow.origin == memo.origin}


def _land(
    table: SavageTable, memo: Memo, shot: int, mark: Mark, damage: Damage, dice: Dice, *, soak: TraitRoll | None = None
) -> Hit:
    """Roll one blow of a remembered roll, and enter it in the ledger. A plain number is booked as one die."""
    damage = damage.adding(mark.damage_modifiers)
    dice.ask(0 if damage.is_rolled else 1)
    rolled, number = roll_damage(damage, dice.of(memo.actor, "damage", shot)), table.take_number()
    blow = Blow(
        origin=memo.origin,
        shot=shot,
        number=number,
        ticket=number,
        player=memo.player,
        attacker=memo.actor,
        mark=mark,
        damage=damage,
        total=rolled.total,
        soak=soak,
        screened=table.savage.screened,
    )
    return _hit(blow, rolled, table.savage.record(blow))


def hit_of(state: SavageState, blow: Blow, rolled: DamageRoll | None = None) -> Hit:
    """A blow of the ledger as it now stands."""
    return _hit(blow, rolled, state.ledger.step_of(blow, state.get(blow.target)) if blow.target else None)


def _hit(blow: Blow, rolled: DamageRoll | None, step: Step | None) -> Hit:
    impact, soaked = (step.impact, step.cancelled) if step else (blow.impact(shaken=blow.mark.shaken), 0)
    return Hit(blow.number, blow.ticket, blow.attacker, blow.mark, blow.damage, rolled, blow.total, impact, soaked)


def hurt(
    table: SavageTable, player: str | None, sheet: Sheet | None, marks: Sequence[Mark], damage: Damage, dice: Dice
) -> list[Hit]:
    """Damage with no attack roll, rolled anew for each mark."""
    state, number = table.savage, table.take_number()
    state.tidy()
    actor = sheet.name if sheet else None
    memo = Memo(origin=number, number=number, batch=number, player=player or "", actor=actor, roll=None)
    if damage.is_rolled:
        state.remember(memo)
    hits = []
    for shot, mark in enumerate(marks):
        if mark.name and mark.on_sheet:
            require_alive(state.get(mark.name))
        hits.append(_land(table, memo, shot, mark, damage, dice))
    return hits
