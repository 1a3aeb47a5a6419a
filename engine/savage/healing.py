"""Healing rolls and injuries (S30, S32)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.dice import Dice
from engine.effects import Held, gain
from engine.savage.ask import Ask
from engine.savage.checks import Attempt, attempt_of, make, plan, single
from engine.savage.harm import Injury, Life, Maim, fate
from engine.savage.ledger import Care, ConditionChange
from engine.savage.recent_rolls import Memo, Survival, Treatment
from engine.savage.recovery import require_wounded, take_off
from engine.savage.rolls import Check
from engine.savage.setting_rules import SettingRule
from engine.savage.sheet import Sheet
from engine.savage.sides import require_able, require_alive
from engine.savage.state import SavageState
from engine.savage.stats import Tag
from engine.savage.table import SavageTable
from engine.savage.traces import redoing
from engine.savage.traits import Trait

MOST_HEALED = 2
_GUTS = (Maim.BROKEN, Maim.BROKEN, Maim.BATTERED, Maim.BATTERED, Maim.BUSTED, Maim.BUSTED)
_HEAD = (Maim.SCAR, Maim.SCAR, Maim.SCAR, Maim.EYE, Maim.EYE, Maim.BRAIN)
_INJURY_UP_TO = {2: (Maim.GROIN,), 4: (Maim.ARM,), 9: _GUTS, 11: (Maim.LEG,), 12: _HEAD}
"""Where there are six, another d6 picks."""


@dataclass(frozen=True, slots=True)
class Treated:
    """`change` is in the patient's wounds, so below zero for those healed. `natural`: it was their own Vigor roll."""

    attempt: Attempt
    patient: str
    change: int
    stabilised: bool
    natural: bool


@dataclass(frozen=True, slots=True)
class Injured:
    """`faces` are the 2d6, and then the d6 if one was needed."""

    faces: tuple[int, ...]
    what: Maim
    lasts: Injury


def plan_aid(state: SavageState, healer: Sheet | None, patient: Sheet, ask: Ask) -> Check:
    require_able(healer)
    require_wounded(patient)
    return plan(state, healer, single(replace(ask, trait=ask.trait or Trait.HEALING)))


def aid(table: SavageTable, player: str | None, healer: Sheet | None, patient: Sheet, ask: Ask, dice: Dice) -> Treated:
    state = table.savage
    state.tidy()
    sequel = Treatment(patient.name, bleeding=patient.condition.life is Life.BLEEDING)
    memo = make(table, player, healer, plan_aid(state, healer, patient, ask), sequel, dice)
    return conclude_treatment(state, memo, sequel)


def plan_mend(state: SavageState, sheet: Sheet, ask: Ask) -> Check:
    require_wounded(sheet)
    return plan(state, sheet, single(replace(ask, trait=ask.trait or Trait.VIGOR)), tags=(Tag.RECOVERY,))


def mend(table: SavageTable, player: str | None, sheets: Sequence[Sheet], ask: Ask, dice: Dice) -> list[Treated]:
    """Natural healing: a Vigor roll for each, after a long rest."""
    state, batch, outcomes = table.savage, table.next_number, []
    state.tidy()
    for sheet in sheets:
        sequel = Treatment(sheet.name, bleeding=sheet.condition.life is Life.BLEEDING, natural=True)
        memo = make(table, player, sheet, plan_mend(state, sheet, ask), sequel, dice, batch=batch)
        state.moved[sheet.name] = memo.number
        outcomes.append(conclude_treatment(state, memo, sequel))
    return outcomes


def conclude_treatment(state: SavageState, memo: Memo, sequel: Treatment) -> Treated:
    """A success takes off a wound and a raise two, or else it stops Bleeding Out. A critical failure adds one."""
    attempt, patient, change = attempt_of(memo), state.get(sequel.patient), 0
    result = attempt.roll.best
    with redoing(state, memo):
        if result.critical_failure:
            state.record(ConditionChange(origin=memo.origin, target=patient.name, care=Care.WOUND, wounds=1))
            change = 1
        elif result.success:
            change = -take_off(state, memo.origin, patient, 0 if sequel.bleeding else min(result.degree, MOST_HEALED))
    return Treated(attempt, patient.name, change, sequel.bleeding and result.success, sequel.natural)


def injure(table: SavageTable, sheet: Sheet, dice: Dice) -> Injured:
    """Roll an injury onto the sheet. It lasts as the roll to survive said, and that roll now stands.

    With no such roll it is for good or, S42, under Gritty Damage until the wounds are healed.
    """
    state = table.savage
    gritty = state.plays_by(SettingRule.GRITTY) and sheet.standing and sheet.condition.wounds
    lasts = Injury.UNTIL_HEALED if gritty else sheet.condition.injury or Injury.PERMANENT
    require_alive(sheet)
    for memo in state.memos:
        if memo.actor == sheet.name and memo.roll and isinstance(memo.sequel, Survival):
            lasts, memo.closed = fate(memo.roll.best, bleeding=memo.sequel.bleeding)[1] or lasts, True
    dice = dice.of(sheet.name, "injury")
    dice.ask(2)
    faces = [dice.throw(6), dice.throw(6)]
    kinds = next(kinds for most, kinds in _INJURY_UP_TO.items() if sum(faces) <= most)
    if len(kinds) > 1:
        faces.append(dice.throw(len(kinds)))
    what = kinds[faces[-1] - 1 if len(kinds) > 1 else 0]
    had = sum(each.level for each in sheet.effects if (each.id, each.subject) == (what, lasts))
    sheet.effects = gain(sheet.effects, Held(what, had + 1, subject=lasts))
    state.moved[sheet.name] = table.take_number()
    return Injured(tuple(faces), what, lasts)
