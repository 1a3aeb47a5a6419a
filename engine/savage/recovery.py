"""Soak, shaking it off, the rolls against death, and changes made by hand (S15 to S18)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.dice import Dice
from engine.effects import Held
from engine.errors import RuleError
from engine.savage import bennies
from engine.savage.ask import Ask
from engine.savage.checks import Attempt, attempt_of, make, plan, single
from engine.savage.harm import COLLAPSE_FATIGUE, Injury, Life, fate
from engine.savage.ledger import Blow, Care, ConditionChange, Step, under_wounds
from engine.savage.modifiers import Cause
from engine.savage.reasons import SavageReason, modest
from engine.savage.recent_rolls import Memo, Rally, Soaking, Survival
from engine.savage.rolls import Check
from engine.savage.setting_rules import SettingRule
from engine.savage.sheet import Sheet
from engine.savage.sides import require_alive, require_standing
from engine.savage.state import SavageState
from engine.savage.stats import Tag
from engine.savage.table import SavageTable
from engine.savage.traces import redoing
from engine.savage.traits import Trait


@dataclass(frozen=True, slots=True)
class Soaked:
    """`cancelled` of the blow's `wounds` are gone."""

    attempt: Attempt
    wounds: int
    cancelled: int


@dataclass(frozen=True, slots=True)
class Rallied:
    attempt: Attempt


@dataclass(frozen=True, slots=True)
class Survived:
    """`bleeding`: it was the roll of one already Bleeding Out."""

    attempt: Attempt
    bleeding: bool
    life: Life
    injury: Injury | None


def _plan(state: SavageState, sheet: Sheet, ask: Ask, trait: Trait, tag: Tag) -> Check:
    return plan(state, sheet, single(replace(ask, trait=ask.trait or trait)), tags=(tag,))


def plan_soak(state: SavageState, sheet: Sheet, blow: Step | None, ask: Ask) -> Check:
    """S16: a Vigor roll, without the penalty of this blow's wounds or of any since."""
    if state.plays_by(SettingRule.UNARMORED_HERO) and not sheet.armored:
        ask = ask.declaring(Held(Cause.UNARMORED))
    check = _plan(state, sheet, ask, Trait.VIGOR, Tag.SOAK)
    return check if blow is None else under_wounds(check, sheet, blow.before.wounds)


def soak(
    table: SavageTable, player: str | None, sheet: Sheet, ask: Ask, dice: Dice, *, number: int | None = None
) -> Soaked:
    """Spend a Benny on the blow with that number, or else on the oldest that is open."""
    state = table.savage
    require_alive(sheet)
    for step in state.ledger.open_blows(sheet):
        if isinstance(step.entry, Blow) and number in (None, step.entry.number):
            bennies.spend(state, sheet)
            sequel = Soaking(step.entry.origin, step.entry.shot)
            memo = make(table, player, sheet, plan_soak(state, sheet, step, ask), sequel, dice)
            return conclude_soak(state, memo, sequel)
    raise RuleError(SavageReason.NOTHING_TO_SOAK, name=sheet.name) if number is None else RuleError(SavageReason.STALE)


def conclude_soak(state: SavageState, memo: Memo, sequel: Soaking) -> Soaked:
    sheet = state.get(memo.actor or "")
    blow = next(each for each in state.ledger.blows() if Soaking(each.origin, each.shot) == sequel)
    blow.soak = memo.roll
    state.ledger.replay(sheet)
    step = state.ledger.step_of(blow, sheet)
    assert step.soak is not None and step.impact is not None  # A blow on a sheet always has a Toughness to meet.
    return Soaked(Attempt(memo.number, memo.actor, step.soak), step.impact.wounds, step.cancelled)


def plan_unshake(state: SavageState, sheet: Sheet, ask: Ask) -> Check:
    return _plan(state, sheet, ask, Trait.SPIRIT, Tag.UNSHAKE)


def _require_shaken(sheet: Sheet) -> None:
    require_standing(sheet)
    if not sheet.condition.shaken:
        raise RuleError(SavageReason.NOT_SHAKEN, name=sheet.name)


def unshake(table: SavageTable, player: str | None, sheets: Sequence[Sheet], ask: Ask, dice: Dice) -> list[Rallied]:
    """S17: a Spirit roll for each."""
    state, batch, outcomes = table.savage, table.next_number, []
    for sheet in sheets:
        _require_shaken(sheet)
        memo = make(table, player, sheet, plan_unshake(state, sheet, ask), Rally(), dice, batch=batch)
        state.moved[sheet.name] = memo.number
        outcomes.append(conclude_rally(state, memo, Rally()))
    return outcomes


def conclude_rally(state: SavageState, memo: Memo, _: Rally) -> Rallied:
    sheet, attempt = state.get(memo.actor or ""), attempt_of(memo)
    with redoing(state, memo):
        if attempt.roll.best.success:
            state.record(ConditionChange(origin=memo.origin, target=sheet.name, care=Care.UNSHAKE))
    return Rallied(attempt)


def unshake_with_benny(table: SavageTable, sheet: Sheet) -> None:
    """S17: no roll is needed."""
    _require_shaken(sheet)
    bennies.spend(table.savage, sheet)
    table.savage.moved[sheet.name] = _change(table, sheet, Care.UNSHAKE)


def plan_survival(state: SavageState, sheet: Sheet, ask: Ask) -> Check:
    return _plan(state, sheet, ask, Trait.VIGOR, Tag.SURVIVE)


def survive(table: SavageTable, player: str | None, sheet: Sheet, ask: Ask, dice: Dice) -> Survived:
    """S18: the Vigor roll on falling, or that of Bleeding Out. Soak comes first, so this closes the open blows."""
    state = table.savage
    require_alive(sheet)
    if not sheet.dying:
        raise RuleError(SavageReason.NOT_DYING, name=sheet.name)
    state.settle(sheet.name)
    sequel = Survival(sheet.condition.life is Life.BLEEDING)
    memo = make(table, player, sheet, plan_survival(state, sheet, ask), sequel, dice)
    state.moved[sheet.name] = memo.number
    return conclude_survival(state, memo, sequel)


def conclude_survival(state: SavageState, memo: Memo, sequel: Survival) -> Survived:
    attempt = attempt_of(memo)
    sheet = state.get(memo.actor or "")
    with redoing(state, memo):
        state.record(
            ConditionChange(origin=memo.origin, target=sheet.name, care=Care.SURVIVE, result=attempt.roll.best)
        )
    return Survived(
        attempt, sequel.bleeding, *fate(attempt.roll.best, bleeding=sequel.bleeding, bleeds=sheet.body.bleeds)
    )


def _change(table: SavageTable, sheet: Sheet, care: Care, wounds: int = 0) -> int:
    number = table.take_number()
    table.savage.tidy()
    table.savage.record(ConditionChange(origin=number, target=sheet.name, care=care, wounds=modest(wounds)))
    return number


def wound(table: SavageTable, sheet: Sheet, wounds: int) -> None:
    """Wounds from outside the dice. They do not shake, and cannot be soaked."""
    require_alive(sheet)
    _change(table, sheet, Care.WOUND, max(wounds, 0))


def needs_healing(sheet: Sheet) -> bool:
    return sheet.condition.life is not Life.DEAD and (sheet.condition.wounds > 0 or sheet.condition.life is not Life.UP)


def require_wounded(sheet: Sheet) -> None:
    require_alive(sheet)
    if not needs_healing(sheet):
        raise RuleError(SavageReason.NOTHING_TO_HEAL, name=sheet.name)


def take_off(state: SavageState, origin: int, sheet: Sheet, wounds: int) -> int:
    """Gives how many there were to take. With the last go the injuries that are not permanent."""
    step = state.record(ConditionChange(origin=origin, target=sheet.name, care=Care.HEAL, wounds=wounds))
    assert step is not None  # It is on a sheet.
    if step.before.wounds and not step.after.wounds:
        sheet.shed_injuries(Injury.FOR_A_DAY, Injury.UNTIL_HEALED)
    return step.before.wounds - step.after.wounds


def heal(table: SavageTable, sheet: Sheet, wounds: int) -> None:
    """Take wounds off. Even none stops Bleeding Out."""
    require_wounded(sheet)
    table.savage.tidy()
    take_off(table.savage, table.take_number(), sheet, max(modest(wounds), 0))


def tire(sheet: Sheet, levels: int) -> None:
    """S15: add Fatigue, or with a number below zero take it off."""
    require_alive(sheet)
    sheet.fatigue = max(0, min(sheet.fatigue + levels, COLLAPSE_FATIGUE))
