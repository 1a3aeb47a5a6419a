"""Spending a Benny on a roll (S11), and doing again what hung on it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from engine.dice import Dice
from engine.effects import Modifier
from engine.errors import ForbiddenError, RuleError
from engine.savage import bennies, checks, opposed, power_points, recovery
from engine.savage.attacks import Attacked, conclude_strike, standing_strike, targets_of
from engine.savage.blows import Hit, hit_of
from engine.savage.breaking_free import Struggled, conclude_struggle
from engine.savage.casting import Cast, conclude_spell, standing_spell
from engine.savage.checks import Attempt, Supported, attempt_of
from engine.savage.damage import roll_damage
from engine.savage.frights import Feared, conclude_fear
from engine.savage.healing import Treated, conclude_treatment
from engine.savage.ledger import Blow
from engine.savage.modifiers import Cause
from engine.savage.opposed import Contest
from engine.savage.reasons import SavageReason, modest
from engine.savage.recent_rolls import (
    NOBODY,
    Alert,
    Challenge,
    Dread,
    Help,
    Memo,
    Rally,
    Resistance,
    Soaking,
    Spell,
    Strike,
    Struggle,
    Survival,
    TaskRoll,
    Treatment,
)
from engine.savage.recovery import Rallied, Soaked, Survived
from engine.savage.rolls import TraitRoll, roll_trait, supersedes
from engine.savage.rulebook import RULES
from engine.savage.setting_rules import SettingRule
from engine.savage.state import SavageState
from engine.savage.stats import Stat, Tag
from engine.savage.surprise import Noticed, conclude_alert
from engine.savage.table import SavageTable
from engine.savage.tasks import TaskProgress, conclude_task_roll

Outcome = (
    Attempt
    | Attacked
    | Contest
    | Supported
    | Soaked
    | Rallied
    | Survived
    | Struggled
    | Noticed
    | Cast
    | Treated
    | Feared
    | TaskProgress
)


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
    attack: Attacked | None = None
    """The attack that dealt it, as that now stands."""


def _is_own(state: SavageState, player: str | None, roller: str | None, actor: str | None) -> bool:
    sheet = state.find(actor or "")
    return roller == (player or "") or (sheet is not None and player is not None and sheet.owner == player)


def last_rolls(state: SavageState, player: str | None, actor: str | None = None) -> list[Memo]:
    """The rolls of the last command that rolled for `actor`, or else for this player. There may be none."""
    if actor is None:
        own = [memo for memo in state.recalled if _is_own(state, player, memo.player, memo.actor)]
    else:
        names = {each.name for each in state.called(actor)}
        own = [memo for memo in state.recalled if memo.actor in names]
    return [memo for memo in own if memo.batch == own[-1].batch]


def by_ticket(state: SavageState, number: int) -> Memo | Blow:
    """What a Benny button was made for, if it has not been used or overtaken."""
    found: list[Memo | Blow] = [memo for memo in state.recalled if memo.number == number and memo.roll is not None]
    found += (
        blow
        for blow in state.ledger.blows()
        if blow.ticket and blow.ticket == number and blow.screened == state.screened
    )
    if not found:
        raise RuleError(SavageReason.STALE)
    return found[0]


def blows_of(state: SavageState, memo: Memo) -> list[Blow]:
    """The open blows of a roll whose damage was rolled, the oldest first."""
    return [blow for blow in state.ledger.blows() if blow.origin == memo.origin and blow.damage.is_rolled]


def obstacle(state: SavageState, memo: Memo) -> SavageReason | None:
    """Why a Benny cannot reroll this, if it cannot."""
    if memo.roll is not None and memo.roll.critical_failure and not state.plays_by(SettingRule.DUMB_LUCK):
        return SavageReason.CRITICAL_STANDS
    if isinstance(memo.sequel, Challenge) and memo.sequel.answered:
        return SavageReason.DEFENDER_HAS_ROLLED
    if isinstance(memo.sequel, Spell) and memo.sequel.resisted:
        return SavageReason.DEFENDER_HAS_ROLLED
    return SavageReason.TOO_LATE if memo.closed or memo.roll is None else None


def _pay(table: SavageTable, player: str | None, roller: str | None, actor: str | None, *, free: bool) -> None:
    """A roll is for its roller, its character's player and the GM to redo. With no sheet nothing is counted."""
    state = table.savage
    sheet = state.find(actor or "")
    is_gm = player is not None and table.gm == player
    unowned = sheet.owner is None and table.may_lead(player) if sheet else roller == NOBODY
    if not (is_gm or unowned or _is_own(state, player, roller, actor)):
        raise ForbiddenError(SavageReason.NOT_YOUR_ROLL)
    if sheet is not None:
        table.require_control(player, sheet)
        if not free:
            bennies.spend(state, sheet)


def _again(
    state: SavageState, actor: str | None, stat: Stat, had: tuple[Modifier, ...], bonus: int, *, free: bool
) -> tuple[Modifier, ...]:
    """The modifiers of a reroll. S28: what a Benny and the player add to it replaces what they added to the last."""
    held = sheet.held if (sheet := state.find(actor or "")) else []
    usual = RULES.modifiers(stat, held)
    spurs = [each for each in RULES.modifiers(stat, held, tags=[Tag.REROLL]) if each not in usual]
    kept = (each for each in had if each not in spurs and each.cause != Cause.REROLL)
    return (*kept, *([] if free else spurs), *([Modifier(Cause.REROLL, modest(bonus))] if bonus else []))


def reroll(
    table: SavageTable, player: str | None, memo: Memo, dice: Dice, *, free: bool = False, bonus: int = 0
) -> Rerolled:
    """Roll a trait roll again, whole. If the new one is kept, what hung on the old one is done afresh.

    S34: an Edge pays for one that is `free`.
    """
    if reason := obstacle(table.savage, memo):
        raise RuleError(reason)
    _pay(table, player, memo.player, memo.actor, free=free)
    if isinstance(memo.sequel, Spell):
        power_points.require_points(table.savage.get(memo.actor or ""), memo.sequel.cost, paid=memo.spent)
    old = attempt_of(memo).roll
    modifiers = _again(table.savage, memo.actor, Stat.TRAIT, old.check.modifiers, bonus, free=free)
    fresh = roll_trait(replace(old.check, modifiers=modifiers), dice.of(memo.actor, "reroll"))
    taken = supersedes(fresh, old, targets_of(memo.sequel) if isinstance(memo.sequel, Strike) else ())
    memo.number, memo.roll = table.take_number(), fresh if taken else old
    table.savage.memos = [*(each for each in table.savage.memos if each is not memo), memo]
    return Rerolled(_conclude(table, memo, dice, changed=taken), old, fresh, taken)


_CONCLUSIONS: dict[type, Callable[[SavageState, Memo, Any], Outcome]] = {
    Help: checks.conclude_support,
    Soaking: recovery.conclude_soak,
    Rally: recovery.conclude_rally,
    Survival: recovery.conclude_survival,
    Struggle: conclude_struggle,
    Dread: conclude_fear,
    Treatment: conclude_treatment,
}
"""For the sequels that throw no dice, and so can be done again whichever roll is kept."""


def _conclude(table: SavageTable, memo: Memo, dice: Dice, *, changed: bool) -> Outcome:
    state, sequel = table.savage, memo.sequel
    match sequel:
        case Strike():
            return conclude_strike(table, memo, sequel, dice) if changed else standing_strike(state, memo, sequel)
        case Spell():
            return conclude_spell(table, memo, sequel, dice) if changed else standing_spell(state, memo, sequel)
        case TaskRoll():
            return conclude_task_roll(table, memo, sequel, dice)
        case Challenge():
            return opposed.conclude_challenge(table, memo, sequel, dice)
        case Resistance():
            return opposed.conclude_resistance(table, memo, sequel, dice)
        case Alert():
            return conclude_alert(table, memo, sequel, dice)
    conclude = _CONCLUSIONS.get(type(sequel))
    return conclude(state, memo, sequel) if conclude else attempt_of(memo)


def reroll_damage(
    table: SavageTable, player: str | None, blow: Blow, dice: Dice, *, free: bool = False, bonus: int = 0
) -> RerolledDamage:
    """Roll a blow's damage again and keep the higher. Every later blow on that target is worked out anew."""
    state, old = table.savage, blow.total
    if not blow.damage.is_rolled:
        raise RuleError(SavageReason.NO_DAMAGE_TO_REROLL)
    _pay(table, player, blow.player, blow.attacker, free=free)
    modifiers = _again(state, blow.attacker, Stat.DAMAGE, blow.damage.modifiers, bonus, free=free)
    fresh = roll_damage(replace(blow.damage, modifiers=modifiers), dice.of(blow.attacker, "damage again"))
    blow.ticket = table.take_number()
    if fresh.total > old:
        blow.total, blow.damage = fresh.total, fresh.damage
    if blow.target is not None:
        state.ledger.replay(state.get(blow.target))
    struck = (each for each in state.recalled if each.origin == blow.origin)
    attacks = (standing_strike(state, each, each.sequel) for each in struck if isinstance(each.sequel, Strike))
    return RerolledDamage(hit_of(state, blow, fresh), old, next(attacks, None))
