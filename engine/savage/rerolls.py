"""Spending a Benny on a roll (S11), and doing again what hung on it."""

from dataclasses import dataclass

from engine.dice import Dice
from engine.errors import ForbiddenError, RuleError
from engine.savage import bennies, checks, opposed, recovery
from engine.savage.attacks import Attacked, conclude_strike, standing_strike, targets_of
from engine.savage.blows import Hit, hit_of
from engine.savage.checks import Attempt, Supported, attempt_of
from engine.savage.damage import roll_damage
from engine.savage.ledger import Blow
from engine.savage.memos import NOBODY, Challenge, Help, Memo, Rally, Resistance, Soaking, Strike, Survival
from engine.savage.opposed import Contest
from engine.savage.reasons import SavageReason
from engine.savage.recovery import Rallied, Soaked, Survived
from engine.savage.rolls import TraitRoll, roll_trait, supersedes
from engine.savage.state import SavageState
from engine.savage.table import SavageTable

Outcome = Attempt | Attacked | Contest | Supported | Soaked | Rallied | Survived


@dataclass(frozen=True, slots=True)
class Rerolled:
    """`outcome` is that of the roll which is kept: the `fresh` one if it is `taken`, else the `old` one."""

    outcome: Outcome
    old: TraitRoll
    fresh: TraitRoll
    taken: bool


@dataclass(frozen=True, slots=True)
class RerolledDamage:
    hit: Hit
    old_total: int


def _is_own(state: SavageState, player: str | None, roller: str | None, actor: str | None) -> bool:
    sheet = state.find(actor or "")
    return roller == (player or "") or (sheet is not None and player is not None and sheet.owner == player)


def last_rolls(state: SavageState, player: str | None, actor: str | None = None) -> list[Memo]:
    """The rolls of the last command that rolled for `actor`, or else for this player. There may be none."""
    if actor is None:
        own = [memo for memo in state.memos if _is_own(state, player, memo.player, memo.actor)]
    else:
        names = {each.name for each in state.called(actor)}
        own = [memo for memo in state.memos if memo.actor in names]
    return [memo for memo in own if memo.batch == own[-1].batch]


def by_ticket(state: SavageState, number: int) -> Memo | Blow:
    """What a Benny button was made for, if it has not been used or overtaken."""
    found: list[Memo | Blow] = [memo for memo in state.memos if memo.number == number and memo.roll is not None]
    found += (blow for blow in state.ledger.blows() if blow.ticket and blow.ticket == number)
    if not found:
        raise RuleError(SavageReason.STALE)
    return found[0]


def blows_of(state: SavageState, memo: Memo) -> list[Blow]:
    """The open blows of a roll whose damage was rolled, the oldest first."""
    return [blow for blow in state.ledger.blows() if blow.origin == memo.origin and blow.damage.is_rolled]


def obstacle(memo: Memo) -> SavageReason | None:
    """Why a Benny cannot reroll this, if it cannot."""
    if memo.roll is not None and memo.roll.critical_failure:
        return SavageReason.CRITICAL_STANDS
    if isinstance(memo.sequel, Challenge) and memo.sequel.answered:
        return SavageReason.DEFENDER_HAS_ROLLED
    return SavageReason.TOO_LATE if memo.closed or memo.roll is None else None


def _pay(table: SavageTable, player: str | None, roller: str | None, actor: str | None) -> None:
    """A roll is for its roller, its character's player and the GM to redo. With no sheet nothing is counted."""
    state = table.savage
    sheet = state.find(actor or "")
    is_gm = player is not None and table.gm == player
    unowned = sheet.owner is None and table.may_lead(player) if sheet else roller == NOBODY
    if not (is_gm or unowned or _is_own(state, player, roller, actor)):
        raise ForbiddenError(SavageReason.NOT_YOUR_ROLL)
    if sheet is not None:
        table.require_control(player, sheet)
        bennies.spend(state, sheet)


def reroll(table: SavageTable, player: str | None, memo: Memo, dice: Dice) -> Rerolled:
    """Roll a trait roll again, whole. If the new one is kept, what hung on the old one is done afresh."""
    if reason := obstacle(memo):
        raise RuleError(reason)
    _pay(table, player, memo.player, memo.actor)
    old = attempt_of(memo).roll
    fresh = roll_trait(old.check, dice)
    taken = supersedes(fresh, old, targets_of(memo.sequel) if isinstance(memo.sequel, Strike) else ())
    memo.number, memo.roll = table.take_number(), fresh if taken else old
    table.savage.memos = [*(each for each in table.savage.memos if each is not memo), memo]
    return Rerolled(_conclude(table, memo, dice, changed=taken), old, fresh, taken)


def _conclude(table: SavageTable, memo: Memo, dice: Dice, *, changed: bool) -> Outcome:
    state, sequel = table.savage, memo.sequel
    match sequel:
        case Strike():
            return conclude_strike(table, memo, sequel, dice) if changed else standing_strike(state, memo, sequel)
        case Challenge():
            return opposed.conclude_challenge(table, memo, sequel, dice)
        case Resistance():
            return opposed.contest_of(memo)
        case Help():
            return checks.conclude_support(state, memo, sequel)
        case Soaking():
            return recovery.conclude_soak(state, memo, sequel)
        case Rally():
            return recovery.conclude_rally(state, memo)
        case Survival():
            return recovery.conclude_survival(state, memo, sequel)
    return attempt_of(memo)


def reroll_damage(table: SavageTable, player: str | None, blow: Blow, dice: Dice) -> RerolledDamage:
    """Roll a blow's damage again and keep the higher. Every later blow on that target is worked out anew."""
    state, old = table.savage, blow.total
    if not blow.damage.is_rolled:
        raise RuleError(SavageReason.NO_DAMAGE_TO_REROLL)
    _pay(table, player, blow.player, blow.attacker)
    fresh = roll_damage(blow.damage, dice)
    blow.total, blow.ticket = max(old, fresh.total), table.take_number()
    if blow.target is not None:
        state.ledger.replay(state.get(blow.target))
    return RerolledDamage(hit_of(state, blow, fresh), old)
