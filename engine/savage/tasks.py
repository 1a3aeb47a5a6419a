"""Dramatic Tasks (S33): a fight against the clock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.dice import Dice
from engine.effects import Held
from engine.errors import RuleError
from engine.savage import checks, fight
from engine.savage.ask import Ask
from engine.savage.cards import is_club
from engine.savage.checks import Attempt, attempt_of, make, single
from engine.savage.fight import Dealt, Entrant
from engine.savage.modifiers import Cause
from engine.savage.reasons import SavageReason, modest
from engine.savage.recent_rolls import Memo, TaskRoll
from engine.savage.rolls import Check
from engine.savage.rounds import Task, TaskState
from engine.savage.sheet import Sheet
from engine.savage.sides import require_able
from engine.savage.state import SavageState
from engine.savage.table import SavageTable


@dataclass(frozen=True, slots=True)
class TaskProgress:
    """One roll at the task: the tokens that it `gained`, or lost, and how the task stood after it."""

    attempt: Attempt
    gained: int
    tokens: int
    wanted: int
    state: TaskState


def current(state: SavageState) -> Task:
    if state.fight is None or state.fight.task is None:
        raise RuleError(SavageReason.NO_TASK)
    return state.fight.task


def begin(table: SavageTable, tokens: int, rounds: int, entrants: Sequence[Entrant], dice: Dice) -> Dealt:
    """Deal for a task. In a fight that has had none it goes by that fight's cards, from the present round."""
    state = table.savage
    if min(modest(tokens), modest(rounds)) < 1:
        raise RuleError(SavageReason.AT_LEAST_ONE)
    if state.fight and state.fight.task and state.fight.task.state is TaskState.ON:
        raise RuleError(SavageReason.TASK_IS_ON)
    heroes_alone = all(each.owner is not None for name in state.fighters() for each in state.members(name))
    over = state.fight is None or (state.fight.task is not None and heroes_alone)
    dealt = fight.begin(table, entrants, dice) if over else Dealt()
    for memo in state.memos:
        memo.closed |= isinstance(memo.sequel, TaskRoll)
    going = fight.current(state)
    going.task = Task(wanted=tokens, last_round=going.round + rounds - 1)
    return dealt


def on_a_club(state: SavageState, sheet: Sheet | None) -> bool:
    """One with no sheet rolls on the card of whoever is on turn."""
    going = fight.current(state)
    place = going.place_of(sheet) if sheet else going.find(going.turn)
    return place is not None and is_club(place.card)


def plan(state: SavageState, sheet: Sheet | None, ask: Ask) -> Check:
    if current(state).state is not TaskState.ON:
        raise RuleError(SavageReason.TASK_IS_OVER)
    require_able(sheet)
    return checks.plan(state, sheet, single(ask.declaring(Held(Cause.CLUB)) if on_a_club(state, sheet) else ask))


def attempt(
    table: SavageTable, player: str | None, sheets: Sequence[Sheet | None], ask: Ask, dice: Dice
) -> list[TaskProgress]:
    """Each rolls in order, until the task is won or lost."""
    state, batch, progress = table.savage, table.next_number, list[TaskProgress]()
    for sheet in sheets:
        if progress and progress[-1].state is not TaskState.ON:
            break
        check, sequel = plan(state, sheet, ask), TaskRoll(on_a_club(state, sheet))
        progress.append(conclude_task_roll(state, make(table, player, sheet, check, sequel, dice, batch=batch), sequel))
    return progress


def conclude_task_roll(state: SavageState, memo: Memo, sequel: TaskRoll) -> TaskProgress:
    """A token for the success and each raise. A critical failure loses one, and failure on a Club the task."""
    task, made = current(state), attempt_of(memo)
    result = made.roll.best
    without = max(task.tokens - sequel.gained, 0)
    task.tokens = max(without + result.degree - result.critical_failure, 0)
    fatal = sequel.club and not result.success
    task.failed = fatal or (task.failed and not sequel.fatal)
    memo.sequel = replace(sequel, gained=task.tokens - without, fatal=fatal)
    return TaskProgress(made, task.tokens - without, task.tokens, task.wanted, task.state)
