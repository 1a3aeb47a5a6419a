"""Opposed rolls (S8): the attacker finishes first, and only then does the defender roll."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from engine.dice import Dice
from engine.errors import RuleError
from engine.savage.ask import Ask
from engine.savage.checks import Attempt, attempt_of, make, plan, single
from engine.savage.memos import NOBODY, Challenge, Memo, Resistance
from engine.savage.reasons import SavageReason, modest
from engine.savage.rolls import RAISE_STEP, USUAL_TARGET, Result, judge
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState
from engine.savage.table import SavageTable


class Side(StrEnum):
    ATTACKER = auto()
    DEFENDER = auto()


@dataclass(frozen=True, slots=True)
class Verdict:
    winner: Side
    raises: int = 0


@dataclass(frozen=True, slots=True, kw_only=True)
class Contest:
    """An opposed roll so far. `verdict` is None while the defender is awaited.

    `challenge` and `defence` are the rolls that this move made, if it made them.
    """

    attacker: str | None
    defender: str | None
    attack: Result
    challenge: Attempt | None = None
    defence: Attempt | None = None
    verdict: Verdict | None = None


def decide(attack: Result, defence: Result | None) -> Verdict | None:
    """The defender wins a tie, and the winner's raises count from the loser's total. A critical failure loses."""
    if not attack.success:
        return Verdict(Side.DEFENDER)
    if defence is None:
        return None
    margin = attack.total - defence.total
    if margin > 0 or defence.critical_failure:
        return Verdict(Side.ATTACKER, max(margin, 0) // RAISE_STEP)
    return Verdict(Side.DEFENDER, -margin // RAISE_STEP)


def oppose(
    table: SavageTable,
    player: str | None,
    attacker: Sheet | None,
    ask: Ask,
    dice: Dice,
    *,
    defender: Sheet | None = None,
    defence: Ask | None = None,
) -> Contest:
    """The attacker's roll. With `defence` the defender answers at once; without, it waits for `resist`."""
    state = table.savage
    if attacker is not None and attacker is defender:
        raise RuleError(SavageReason.NOT_ONESELF, name=attacker.name)
    if defence is not None:
        plan(state, defender, single(defence))  # Refused now, whether or not the defender comes to roll.
    sequel = Challenge(defender.name if defender else None, defence)
    memo = make(table, player, attacker, plan(state, attacker, single(ask)), sequel, dice)
    return conclude_challenge(table, memo, sequel, dice)


def conclude_challenge(table: SavageTable, memo: Memo, sequel: Challenge, dice: Dice) -> Contest:
    challenge = attempt_of(memo)
    attack = challenge.roll.best
    if attack.success and sequel.defence is not None:
        defender = table.savage.get(sequel.defender) if sequel.defender else None
        defence = _answer(table, NOBODY, memo, defender, sequel.defence, dice)
        return replace(contest_of(defence), challenge=challenge)
    verdict = decide(attack, None)
    return Contest(attacker=memo.actor, defender=sequel.defender, attack=attack, challenge=challenge, verdict=verdict)


def awaiting(state: SavageState) -> list[Memo]:
    """The opposed rolls that wait for a defender, the oldest first."""
    return [memo for memo in state.memos if memo.awaits_defender]


def resist(
    table: SavageTable, player: str | None, challenge: Memo | int, defender: Sheet | None, ask: Ask, dice: Dice
) -> Contest:
    """The defender's answer to one of `awaiting`, or to an attacker's total that was rolled elsewhere."""
    if isinstance(challenge, int):
        attack = judge(modest(challenge), USUAL_TARGET)
        if not attack.success:
            return Contest(attacker=None, defender=None, attack=attack, verdict=decide(attack, None))
        return contest_of(_defend(table, player, Resistance(None, attack), defender, ask, dice))
    if defender is not None and defender.name == challenge.actor:
        raise RuleError(SavageReason.NOT_ONESELF, name=defender.name)
    return contest_of(_answer(table, player, challenge, defender, ask, dice))


def _answer(table: SavageTable, player: str | None, challenge: Memo, sheet: Sheet | None, ask: Ask, dice: Dice) -> Memo:
    challenge.sequel = Challenge(answered=True)
    return _defend(table, player, Resistance(challenge.actor, attempt_of(challenge).roll.best), sheet, ask, dice)


def _defend(
    table: SavageTable, player: str | None, sequel: Resistance, sheet: Sheet | None, ask: Ask, dice: Dice
) -> Memo:
    check = replace(plan(table.savage, sheet, single(ask)), target=sequel.attack.total)
    return make(table, player, sheet, check, sequel, dice)


def contest_of(memo: Memo) -> Contest:
    """The outcome of a defender's roll."""
    assert isinstance(memo.sequel, Resistance)
    defence, attack = attempt_of(memo), memo.sequel.attack
    verdict = decide(attack, defence.roll.best)
    return Contest(attacker=memo.sequel.attacker, defender=memo.actor, attack=attack, defence=defence, verdict=verdict)
