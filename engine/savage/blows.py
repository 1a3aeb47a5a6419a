"""Dealing damage (S13, S14), with or without an attack before it."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.dice import Dice
from engine.effects import Modifier
from engine.errors import RuleError
from engine.savage.damage import Damage, DamageRoll, roll_damage
from engine.savage.harm import Impact, Life
from engine.savage.ledger import Blow, Mark, Step
from engine.savage.memos import Memo
from engine.savage.modifiers import JOKER, in_force
from engine.savage.reasons import SavageReason, modest
from engine.savage.rolls import TraitRoll
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState
from engine.savage.table import SavageTable
from engine.savage.traits import Trait
from engine.savage.weapons import DamageDice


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


def mark_of(sheet: Sheet) -> Mark:
    return Mark(sheet.name, on_sheet=True, toughness=sheet.toughness)


def plan_damage(
    state: SavageState,
    sheet: Sheet | None,
    dice: DamageDice,
    *,
    modifiers: Sequence[Modifier] = (),
    ap: int = 0,
    raised: bool = False,
) -> Damage:
    """The damage roll that these dice come to in this character's hands. A Joker adds to it; wounds do not (S13)."""
    dice.verify()
    notation = dice.notation(sheet.die(Trait.STRENGTH) if sheet else None)
    lucky = Damage(notation).is_rolled and sheet is not None and state.has_joker(sheet)
    return Damage(notation, in_force([*modifiers, *([JOKER] if lucky else [])]), modest(ap), raised)


def land(
    table: SavageTable, memo: Memo, shot: int, mark: Mark, damage: Damage, dice: Dice, *, soak: TraitRoll | None = None
) -> Hit:
    """Roll one blow of a remembered roll, and enter it in the ledger. A plain number is booked as one die."""
    dice.ask(0 if damage.is_rolled else 1)
    rolled, number = roll_damage(damage, dice), table.take_number()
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
        if mark.name and mark.on_sheet and state.get(mark.name).condition.life is Life.DEAD:
            raise RuleError(SavageReason.IS_DEAD, name=mark.name)
        hits.append(land(table, memo, shot, mark, damage, dice))
    return hits
