"""Gathering tokens: Dramatic Tasks (S33), and the Quick Encounters and Social Conflicts that work alike (S43)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.campaign.heroes import living
from engine.dice import Dice
from engine.effects import Held, Modifier
from engine.errors import LimitError, NotFoundError, RuleError
from engine.roster import RosterReason
from engine.savage import checks, fight
from engine.savage.ask import Ask
from engine.savage.cards import is_club
from engine.savage.checks import Attempt, attempt_of, make, single
from engine.savage.encounters import SOCIAL_ROUNDS, Encounter
from engine.savage.fight import Dealt, Entrant
from engine.savage.hero_reasons import HeroReason
from engine.savage.ledger import Care, ConditionChange
from engine.savage.modifiers import Cause
from engine.savage.opposed import Side, decide, plan_defence
from engine.savage.reasons import SavageReason, modest
from engine.savage.recent_rolls import NOBODY, Memo, Plain, TaskRoll
from engine.savage.recovery import tire
from engine.savage.rolls import Check, Result
from engine.savage.rounds import LONGEST_LABEL, MOST_SKILLS, Task, TaskState
from engine.savage.rulebook import RULES
from engine.savage.sheet import Sheet
from engine.savage.sides import require_able, require_standing
from engine.savage.state import SavageState
from engine.savage.stats import Stat
from engine.savage.table import SavageTable
from engine.savage.traces import redoing
from engine.savage.traits import Trait

MISHAP_SIDES = 4
_SPIRIT = Ask(trait=Trait.SPIRIT)


@dataclass(frozen=True, slots=True)
class TaskProgress:
    """One roll at the task: the tokens that it `gained`, or lost, and how the task stood after it.

    `answer` is the Spirit roll of a Social Conflict, if this move made it.
    """

    attempt: Attempt
    gained: int
    tokens: int
    wanted: int
    state: TaskState
    sequel: TaskRoll
    answer: Attempt | None = None


@dataclass(frozen=True, slots=True)
class Briefing:
    """What the GM says of a task, besides its figures."""

    label: str = ""
    skills: Sequence[str] = ()

    def brief(self, task: Task) -> None:
        if len(skills := tuple(dict.fromkeys(self.skills))) > MOST_SKILLS:
            raise LimitError(HeroReason.TOO_MANY_SKILLS, limit=MOST_SKILLS)
        task.label, task.skills = self.label[:LONGEST_LABEL], skills


def going(state: SavageState) -> Task | None:
    """The one that rolls count for now."""
    tasks = (state.encounter, state.fight.task if state.fight else None)
    return next((each for each in tasks if each and each.state is TaskState.ON), None)


def current(state: SavageState) -> Task:
    """The one that is on, or else the one that has ended."""
    if (task := going(state) or (state.fight.task if state.fight else None) or state.encounter) is None:
        raise RuleError(SavageReason.NO_TASK)
    return task


def _close_rolls(state: SavageState, *, encounter: bool) -> None:
    for memo in state.memos:
        memo.closed |= isinstance(memo.sequel, TaskRoll) and memo.sequel.encounter == encounter


def _require_none(state: SavageState) -> None:
    if task := going(state):
        raise RuleError(HeroReason.ENCOUNTER_IS_ON if task is state.encounter else SavageReason.TASK_IS_ON)


def begin(
    table: SavageTable,
    tokens: int,
    rounds: int,
    entrants: Sequence[Entrant],
    dice: Dice,
    briefing: Briefing | None = None,
) -> Dealt:
    """Deal for a task. In a fight that has had none it goes by that fight's cards, from the present round."""
    state = table.savage
    if min(modest(tokens), modest(rounds)) < 1:
        raise RuleError(SavageReason.AT_LEAST_ONE)
    if state.screened and briefing and (briefing.label or briefing.skills):
        raise RuleError(HeroReason.SET_IN_THE_GROUP)
    _require_none(state)
    heroes_alone = all(each.owner is not None for name in state.fighters() for each in state.members(name))
    over = state.fight is None or (state.fight.task is not None and heroes_alone)
    dealt = fight.begin(table, entrants, dice) if over else Dealt()
    _close_rolls(state, encounter=False)
    now = fight.current(state)
    now.task = Task(wanted=tokens, last_round=now.round + rounds - 1)
    (briefing or Briefing()).brief(now.task)
    return dealt


def _open(table: SavageTable, encounter: Encounter, briefing: Briefing) -> Encounter:
    state = table.savage
    if state.screened:
        raise RuleError(HeroReason.SET_IN_THE_GROUP)
    _require_none(state)
    _close_rolls(state, encounter=True)
    briefing.brief(encounter)
    state.encounter, encounter.number = encounter, table.take_number()
    return encounter


def begin_quick(table: SavageTable, modifier: int, briefing: Briefing, *, dangerous: bool = False) -> Encounter:
    """Each hero who stands is to make one check, and the group needs a token for each."""
    if not (heroes := [each.name for each in living(table.savage) if each.standing]):
        raise NotFoundError(RosterReason.NO_CHARACTER)
    quick = Encounter(wanted=len(heroes), last_round=1, order=heroes, modifier=modest(modifier), dangerous=dangerous)
    return _open(table, quick, briefing)


def begin_social(table: SavageTable, defender: Sheet, briefing: Briefing) -> Encounter:
    require_standing(defender)
    return _open(table, Encounter(wanted=1, last_round=SOCIAL_ROUNDS, defender=defender.name), briefing)


def call_off(state: SavageState) -> Encounter:
    """End the encounter where it stands. Gives it as it then was."""
    if (encounter := state.encounter) is None:
        raise RuleError(HeroReason.ENCOUNTER_IS_OVER)
    _close_rolls(state, encounter=True)
    state.encounter = None
    return encounter.model_copy(update={"order": [], "last_round": encounter.rolls})


def on_a_club(state: SavageState, sheet: Sheet | None) -> bool:
    """One with no sheet rolls on the card of whoever is on turn."""
    now = fight.current(state)
    place = now.place_of(sheet) if sheet else now.find(now.turn)
    return place is not None and is_club(place.card)


def _terms(state: SavageState, sheet: Sheet | None) -> tuple[TaskRoll, tuple[Modifier, ...]]:
    """What would hang on that one's roll, and what the task adds to it."""
    task = current(state)
    if task.state is not TaskState.ON:
        raise RuleError(HeroReason.ENCOUNTER_IS_OVER if isinstance(task, Encounter) else SavageReason.TASK_IS_OVER)
    require_able(sheet)
    if not isinstance(task, Encounter):
        club = on_a_club(state, sheet)
        return TaskRoll(club), RULES.modifiers(Stat.TRAIT, [Held(Cause.CLUB)] if club else [])
    if task.defender is None and sheet is None:
        raise NotFoundError(RosterReason.NO_CHARACTER)
    if sheet and task.defender is None and sheet.name not in task.order:
        raise RuleError(HeroReason.HAS_ROLLED, name=sheet.name)
    if sheet and sheet.name == task.defender:
        raise RuleError(SavageReason.NOT_ONESELF, name=sheet.name)
    return TaskRoll(False, encounter=True), (Modifier(Cause.GIVEN, task.modifier),) if task.modifier else ()


def plan(state: SavageState, sheet: Sheet | None, ask: Ask) -> Check:
    added = _terms(state, sheet)[1]
    if answer_of(state) and ask.trait is None:
        ask = replace(ask, trait=Trait.PERSUASION)
    check = checks.plan(state, sheet, single(ask))
    return replace(check, modifiers=(*check.modifiers, *added))


def answer_of(state: SavageState) -> Check | None:
    """In a Social Conflict, the roll that each attempt must beat."""
    name = state.encounter.defender if state.encounter and going(state) is state.encounter else None
    return plan_defence(state, state.get(name), _SPIRIT) if name else None


def attempt(
    table: SavageTable, player: str | None, sheets: Sequence[Sheet | None], ask: Ask, dice: Dice
) -> list[TaskProgress]:
    """Each rolls in order, until the task is won or lost."""
    state, batch, efforts = table.savage, table.next_number, list[TaskProgress]()
    state.tidy()
    for sheet in sheets:
        if efforts and efforts[-1].state is not TaskState.ON:
            break
        check, sequel = plan(state, sheet, ask), _terms(state, sheet)[0]
        efforts.append(_enter(table, make(table, player, sheet, check, sequel, dice, batch=batch), sequel, dice))
    return efforts


def countable(state: SavageState, memo: Memo) -> bool:
    """Whether a plain check that was made could still be a roll at the task."""
    task, sheet = going(state), state.find(memo.actor or "")
    if not (task and memo.roll and isinstance(memo.sequel, Plain)) or memo.closed or len(memo.roll.dice) > 1:
        return False
    if not isinstance(task, Encounter):
        return sheet is None or sheet.friendly
    if task.defender:
        return memo.roll.check.trait == Trait.PERSUASION and memo.actor != task.defender
    return memo.actor in task.order


def count(table: SavageTable, memo: Memo, dice: Dice) -> TaskProgress:
    """Make a plain check a roll at the task, with its dice as they fell and with what the task adds."""
    state = table.savage
    if not countable(state, memo):
        raise RuleError(HeroReason.NOTHING_TO_COUNT)
    (sequel, added), roll = _terms(state, state.find(memo.actor or "")), attempt_of(memo).roll
    memo.roll = replace(roll, check=replace(roll.check, modifiers=(*roll.check.modifiers, *added)))
    memo.origin = memo.number = table.take_number()
    return _enter(table, memo, sequel, dice)


def _enter(table: SavageTable, memo: Memo, sequel: TaskRoll, dice: Dice) -> TaskProgress:
    if (encounter := table.savage.encounter) and sequel.encounter:
        encounter.order, encounter.rolls = [each for each in encounter.order if each != memo.actor], encounter.rolls + 1
    return conclude_task_roll(table, memo, sequel, dice)


def conclude_task_roll(table: SavageTable, memo: Memo, sequel: TaskRoll, dice: Dice) -> TaskProgress:
    """A token for the success and each raise.

    At a Dramatic Task a critical failure loses one, and failure on a Club the task.
    """
    state, made = table.savage, attempt_of(memo)
    task = state.encounter if sequel.encounter else state.fight.task if state.fight else None
    if task is None:
        raise RuleError(SavageReason.TOO_LATE)
    result, answer = made.roll.best, None
    earned = result.degree - (result.critical_failure and not sequel.encounter)
    if isinstance(task, Encounter) and task.defender:
        if result.success and sequel.against is None:
            answer = _answer(table, state.get(task.defender), dice)
            sequel = replace(sequel, against=answer.roll.best)
        won = decide(result, sequel.against)
        earned = 1 + won.raises if won and won.winner is Side.ATTACKER else 0
    elif isinstance(task, Encounter) and task.dangerous:
        sequel = replace(sequel, wounds=_endanger(state, memo, result, dice))
    without = max(task.tokens - sequel.gained, 0)
    task.tokens = max(without + earned, 0)
    fatal = sequel.club and not result.success
    task.failed = fatal or (task.failed and not sequel.fatal)
    memo.sequel = sequel = replace(sequel, gained=task.tokens - without, fatal=fatal)
    return TaskProgress(made, sequel.gained, task.tokens, task.wanted, task.state, sequel, answer)


def _answer(table: SavageTable, defender: Sheet, dice: Dice) -> Attempt:
    """It stands, so that a Benny on the Persuasion has the same total to beat."""
    memo = make(table, NOBODY, defender, plan_defence(table.savage, defender, _SPIRIT), Plain(), dice)
    memo.closed = True
    return attempt_of(memo)


def _endanger(state: SavageState, memo: Memo, result: Result, dice: Dice) -> int:
    """A failure is a wound, a critical one a d4 of them, and a bare success a level of Fatigue. Gives the wounds."""
    sheet, wounds = state.get(memo.actor or ""), int(not result.success)
    if result.critical_failure:
        dice.ask(1)
        wounds = dice.of(sheet.name, "mishap").throw(MISHAP_SIDES)
    with redoing(state, memo):
        if wounds:
            state.record(ConditionChange(origin=memo.origin, target=sheet.name, care=Care.WOUND, wounds=wounds))
        elif not result.raises:
            tire(sheet, 1)
    return wounds
