"""Opposed rolls (S8), with Tests (S26), grapples and pushes (S36): the defender rolls once the attacker is done."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from engine.dice import Dice
from engine.errors import ForbiddenError, RuleError
from engine.savage import grappling, turns
from engine.savage.ask import Ask
from engine.savage.breaking_free import Struggled
from engine.savage.checks import Attempt, attempt_of, make, plan, single
from engine.savage.conditions import put
from engine.savage.frights import require_fearful
from engine.savage.ledger import Care, ConditionChange
from engine.savage.reasons import SavageReason, modest
from engine.savage.recent_rolls import NOBODY, Challenge, Memo, Resistance
from engine.savage.rolls import RAISE_STEP, USUAL_TARGET, Check, Result, judge
from engine.savage.rulebook import Status
from engine.savage.sheet import Sheet
from engine.savage.sides import require_able, require_standing
from engine.savage.state import SavageState
from engine.savage.stats import Tag
from engine.savage.table import SavageTable
from engine.savage.traces import redoing
from engine.savage.traits import Trait, attribute_of

TESTS = (Status.DISTRACTED, Status.VULNERABLE)


class Side(StrEnum):
    ATTACKER = auto()
    DEFENDER = auto()


@dataclass(frozen=True, slots=True)
class Victory:
    winner: Side
    raises: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Contest:
    """An opposed roll so far. `verdict` is None while the defender is awaited.

    `challenge` and `defence` are the rolls that this move made, if it made them. A `test` is for that condition,
    and says what it `imposed` on a defender who lost. One who lost a push has rolled for their `footing`.
    """

    attacker: str | None
    defender: str | None
    attack: Result
    challenge: Attempt | None = None
    defence: Attempt | None = None
    verdict: Victory | None = None
    test: Status | None = None
    imposed: Status | None = None
    footing: Struggled | None = None

    @property
    def won(self) -> bool:
        return self.verdict is not None and self.verdict.winner is Side.ATTACKER

    @property
    def shaken(self) -> bool:
        return bool(self.imposed in TESTS and self.verdict and self.verdict.raises)


def decide(attack: Result, defence: Result | None) -> Victory | None:
    """The defender wins a tie, and the winner's raises count from the loser's total. A critical failure loses."""
    if not attack.success:
        return Victory(Side.DEFENDER)
    if defence is None:
        return None
    margin = attack.total - defence.total
    if margin > 0 or defence.critical_failure:
        return Victory(Side.ATTACKER, max(margin, 0) // RAISE_STEP)
    return Victory(Side.DEFENDER, -margin // RAISE_STEP)


def plan_defence(
    state: SavageState, sheet: Sheet | None, ask: Ask, attack: str | None = None, test: Status | None = None
) -> Check:
    """The answer to a roll of the trait `attack`. A Test is resisted by that skill's attribute."""
    tags = [Tag.RESIST, *([Tag.RESIST_TEST] if test else [])]
    if attack == Trait.INTIMIDATION:
        require_fearful(sheet)
        tags.append(Tag.INTIMIDATED)
    if test in grappling.TRAITS:
        ask = grappling.with_trait(state, sheet, ask, test)
    elif test and ask.trait is None:
        ask = replace(ask, trait=attribute_of(attack))
    return plan(state, sheet, single(ask), tags=tags)


def _plan(
    state: SavageState,
    attacker: Sheet | None,
    ask: Ask,
    defender: Sheet | None,
    defence: Ask | None,
    test: Status | None,
) -> tuple[Check, Check | None, Challenge]:
    if attacker is not None and attacker is defender:
        raise RuleError(SavageReason.NOT_ONESELF, name=attacker.name)
    if ask.trait == Trait.INTIMIDATION:
        require_fearful(defender)
    if test:
        require_able(attacker)
        require_standing(defender)
        ask, defence = turns.as_further(state, attacker, ask), defence or (Ask() if defender else None)
    tags = [Tag.TEST] if test else []
    if test in grappling.TRAITS:
        ask, tags = grappling.with_trait(state, attacker, ask, test), [Tag.TEST, Tag.HANDS_ON]
    answer = None if defence is None else plan_defence(state, defender, defence, ask.trait, test)
    check = plan(state, attacker, single(ask), tags=tags, at=defender if test else None)
    return check, answer, Challenge(defender.name if defender else None, defence, test=test)


def plan_contest(
    state: SavageState,
    attacker: Sheet | None,
    ask: Ask,
    defender: Sheet | None = None,
    defence: Ask | None = None,
    test: Status | None = None,
) -> tuple[Check, Check | None]:
    """Both rolls of `oppose`, refused as it refuses; the second is None when it must wait. It changes nothing."""
    state = turns.supposing(state, attacker) if test else state
    attacker, defender = (each and state.get(each.name) for each in (attacker, defender))
    return _plan(state, attacker, ask, defender, defence, test)[:2]


def oppose(
    table: SavageTable,
    player: str | None,
    attacker: Sheet | None,
    ask: Ask,
    dice: Dice,
    *,
    defender: Sheet | None = None,
    defence: Ask | None = None,
    test: Status | None = None,
) -> Contest:
    """The attacker's roll. With `defence`, or a sheet to `test`, the defender answers at once; else it waits."""
    state = table.savage
    if test:
        state.tidy()
        turns.act(table, attacker)
    check, _, sequel = _plan(state, attacker, ask, defender, defence, test)
    memo = make(table, player, attacker, check, sequel, dice)
    if test and attacker:
        state.moved[attacker.name] = memo.number
    return conclude_challenge(table, memo, sequel, dice)


def conclude_challenge(table: SavageTable, memo: Memo, sequel: Challenge, dice: Dice) -> Contest:
    challenge = attempt_of(memo)
    attack = challenge.roll.best
    if attack.success and sequel.defence is not None:
        defender = table.savage.get(sequel.defender) if sequel.defender else None
        return replace(resist(table, NOBODY, memo, defender, sequel.defence, dice), challenge=challenge)
    waiting = Contest(attacker=memo.actor, defender=sequel.defender, attack=attack, test=sequel.test)
    return replace(waiting, challenge=challenge, verdict=decide(attack, None))


def awaiting(state: SavageState) -> list[Memo]:
    """The opposed rolls that wait for a defender, the oldest first."""
    return [memo for memo in state.recalled if memo.awaits_defender]


def _resistance(challenge: Memo | int) -> tuple[Resistance, str | None]:
    """What is to be answered, and the trait that it was rolled with."""
    if isinstance(challenge, int):
        return Resistance(None, judge(modest(challenge), USUAL_TARGET)), None
    roll, test = attempt_of(challenge).roll, challenge.sequel.test if isinstance(challenge.sequel, Challenge) else None
    return Resistance(challenge.actor, roll.best, test, challenge.player), roll.check.trait


def plan_resist(state: SavageState, challenge: Memo | int, defender: Sheet | None, ask: Ask) -> Check:
    sequel, trait = _resistance(challenge)
    if defender is not None and defender.name == sequel.attacker:
        raise RuleError(SavageReason.NOT_ONESELF, name=defender.name)
    return replace(plan_defence(state, defender, ask, trait, sequel.test), target=sequel.attack.total)


def resist(
    table: SavageTable, player: str | None, challenge: Memo | int, defender: Sheet | None, ask: Ask, dice: Dice
) -> Contest:
    """The defender's answer to one of `awaiting`, or to an attacker's total that was rolled elsewhere."""
    sequel, _ = _resistance(challenge)
    if not sequel.attack.success:
        return Contest(attacker=None, defender=None, attack=sequel.attack, verdict=decide(sequel.attack, None))
    check = plan_resist(table.savage, challenge, defender, ask)
    if isinstance(challenge, Memo):
        challenge.sequel = Challenge(answered=True)
    return conclude_resistance(table, make(table, player, defender, check, sequel, dice), sequel, dice)


def _judged(state: SavageState, memo: Memo, sequel: Resistance) -> Contest:
    """One who loses a Test has its condition, and with a raise is Shaken too. One who loses a grapple is held."""
    defence, attack, test = attempt_of(memo), sequel.attack, sequel.test
    verdict, sheet = decide(attack, defence.roll.best), state.find(memo.actor or "")
    contest = Contest(
        attacker=sequel.attacker, defender=memo.actor, attack=attack, defence=defence, test=test, verdict=verdict
    )
    if test in (None, grappling.PUSH):
        return contest
    with redoing(state, memo):
        if verdict and contest.won:
            imposed = grappling.grip(sheet, verdict.raises) if test is grappling.GRAPPLE else test
            contest = replace(contest, imposed=imposed)
        if sheet and contest.imposed:
            put(sheet, contest.imposed)
        if sheet and contest.shaken:
            state.record(ConditionChange(origin=memo.origin, target=sheet.name, care=Care.SHAKE))
    return contest


def conclude_resistance(table: SavageTable, memo: Memo, sequel: Resistance, dice: Dice) -> Contest:
    """The outcome of a defender's roll, in place of any that it had before."""
    contest = _judged(table.savage, memo, sequel)
    if sequel.test is not grappling.PUSH or memo.actor is None:
        return contest
    footing = grappling.footing(table, memo, contest.verdict.raises if contest.verdict and contest.won else None, dice)
    return replace(contest, footing=footing, imposed=Status.PRONE if footing and footing.left else None)


def swap_test(table: SavageTable, player: str | None, number: int | None = None) -> Contest:
    """Trade Distracted for Vulnerable, or back, in the Test whose defence has that number, or else in the last."""
    state = table.savage
    for memo in reversed(state.recalled):
        sequel = memo.sequel
        if (
            isinstance(sequel, Resistance)
            and sequel.test in TESTS
            and number in (None, memo.number)
            and not memo.closed
        ):
            attacker = state.find(sequel.attacker or "")
            if not (sequel.tester == player or table.may_lead(player) or (attacker and attacker.owner == player)):
                raise ForbiddenError(SavageReason.NOT_YOUR_ROLL)
            other = Status.VULNERABLE if sequel.test is Status.DISTRACTED else Status.DISTRACTED
            memo.sequel = sequel = replace(sequel, test=other)
            if (contest := _judged(state, memo, sequel)).imposed:
                return contest
            break
    raise RuleError(SavageReason.NOTHING_TO_SWAP if number is None else SavageReason.STALE)
