"""Helping one another, and rest (D31, D32)."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.campaign.state import DAY
from engine.deadreign.care import bandage, heal, pass_time
from engine.deadreign.checks import SkillCheck, skill_check
from engine.deadreign.dealing import Changed
from engine.deadreign.fight import Cost
from engine.deadreign.reasons import Why
from engine.deadreign.rounds import Closed, act, new_scene
from engine.deadreign.sheet import SKILLS, Pool, Sheet, State
from engine.deadreign.state import DeadReignState
from engine.deadreign.table import DeadReignTable
from engine.dice import Dice
from engine.errors import RuleError
from engine.seats import Setting

DAILY_HP, DAILY_SDC = 2, 4
TENDED_HP, TENDED_SDC = 4, 6
SLOW_DAYS = 2
"""A doctor's care gives no more H.P. than plain rest on this many days."""


@dataclass(frozen=True, slots=True)
class Aided:
    helper: Sheet
    patient: Sheet
    check: SkillCheck
    paid: Cost
    changed: Changed | None
    """Set when it stopped the bleeding."""


@dataclass(frozen=True, slots=True)
class Rested:
    seconds: int
    doctor: bool
    closed: Closed
    """What the scene's end and the clock did, and then what the rest did."""
    unrested: Sequence[Sheet]
    """The bleeding and the dying, to whom it gave nothing."""


def require_helper(helper: Sheet) -> None:
    if not helper.standing:
        raise RuleError(Why.HELPER_DOWN, name=helper.name)


def lend_a_hand(table: DeadReignTable, helper: Sheet) -> Cost:
    """The helper must be conscious, and pays one attack."""
    require_helper(helper)
    return act(table, helper)


def first_aid(
    table: DeadReignTable, helper: Sheet, patient: Sheet, skill: int, dice: Dice, *, modifier: int = 0
) -> Aided:
    """A Skill check that stops bleeding. The dying still have to be stabilised."""
    paid = lend_a_hand(table, helper)
    require_wounds(patient)
    dice = dice.of(helper.name, "first aid")
    check = skill_check(
        skill, dice, modifier=modifier, ties_pass=table.is_on(Setting.SKILL_TIES), labels=helper.labelled(SKILLS)
    )
    changed = bandage(table.deadreign, patient) if check.success and patient.now.bleeding else None
    return Aided(helper, patient, check, paid, changed)


def needs_help(sheet: Sheet) -> bool:
    return sheet.now.bleeding or sheet.state is State.COMA


def require_wounds(patient: Sheet) -> None:
    patient.require_life()
    if not needs_help(patient):
        raise RuleError(Why.NOT_BLEEDING, name=patient.name)


def recovery(days: int, *, doctor: bool) -> dict[Pool, int]:
    if not doctor:
        return {Pool.HP: days * DAILY_HP, Pool.SDC: days * DAILY_SDC}
    slow = min(days, SLOW_DAYS)
    return {Pool.HP: slow * DAILY_HP + (days - slow) * TENDED_HP, Pool.SDC: days * TENDED_SDC}


def require_peace(state: DeadReignState) -> None:
    """A fight that is won or lost ends with the scene."""
    if state.fight and not state.is_decided():
        raise RuleError(Why.NO_REST)


def rest(table: DeadReignTable, seconds: int, dice: Dice, *, doctor: bool = False) -> Rested:
    """The scene ends and the clock moves. Each whole day heals the survivors who are neither bleeding nor dying."""
    state = table.deadreign
    require_peace(state)
    closed = new_scene(table, dice)
    alive = [each for each in state.heroes() if each.hp is not None and not each.now.dead]
    unrested, resting = [*filter(needs_help, alive)], [each for each in alive if not needs_help(each)]
    changed = [*closed.changed, *pass_time(table, seconds)]
    gains = recovery(seconds // DAY, doctor=doctor)
    changed += (heal(state, each, points, pool) for each in resting for pool, points in gains.items())
    return Rested(seconds, doctor, Closed(closed.settled, changed), unrested)
