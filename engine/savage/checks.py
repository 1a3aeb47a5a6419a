"""Trait rolls at a table: the sheet's dice and penalties, group rolls (S9) and Support (S10)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.dice import Dice
from engine.effects import Modifier
from engine.errors import LimitError, NotationError, RuleError
from engine.savage.ask import Ask
from engine.savage.harm import WORST_FATIGUE_PENALTY, Life
from engine.savage.memos import Help, Memo, Plain, Sequel
from engine.savage.modifiers import JOKER, UNSKILLED, Cause, in_force
from engine.savage.reasons import MAX_NUMBER, MAX_TRAIT_DICE, SavageReason, modest
from engine.savage.rolls import USUAL_TARGET, WILD_SIDES, Check, Result, TraitRoll, roll_trait
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState
from engine.savage.table import SavageTable
from engine.savage.traits import UNTRAINED, trait_sides

MOST_SUPPORT = 4
HINDRANCE = -2


@dataclass(frozen=True, slots=True)
class Attempt:
    """A trait roll that was made. `actor` is None for a roller with no sheet; a Benny takes `number`."""

    number: int
    actor: str | None
    roll: TraitRoll


@dataclass(frozen=True, slots=True)
class Supported:
    """`waiting` is all the Support that the ally's next roll will get."""

    attempt: Attempt
    ally: str | None
    bonus: int
    waiting: int


def plan(state: SavageState, sheet: Sheet | None, ask: Ask) -> Check:
    """The roll that `ask` comes to for this character. It changes nothing."""
    if ask.count < 1:
        raise RuleError(SavageReason.NO_SHOTS)
    if ask.count > MAX_TRAIT_DICE:
        raise LimitError(SavageReason.TOO_MANY_TRAIT_DICE, limit=MAX_TRAIT_DICE)
    if not (ask.die or ask.unskilled or (sheet and ask.trait)):
        raise NotationError(SavageReason.NEEDS_A_DIE)
    die = ask.die or (sheet.die(ask.trait) if sheet and ask.trait and not ask.unskilled else None)
    modifiers = [Modifier(Cause.TRAIT, die.bonus if die else 0), *([UNSKILLED] if ask.unskilled or not die else [])]
    modifiers += (Modifier(each.cause, modest(each.value)) for each in ask.modifiers)
    modifiers += _burdens(state, sheet) if sheet else ()
    target = USUAL_TARGET if ask.target is None else modest(ask.target)
    return Check((die or UNTRAINED).sides, ask.count, _wild_die(sheet, ask), in_force(modifiers), target, ask.trait)


def _wild_die(sheet: Sheet | None, ask: Ask) -> int | None:
    """S1: only a Wild Card has one."""
    usual = ask.wild_die is not None or sheet is None or sheet.wild_card
    if not (usual if ask.wild_card is None else ask.wild_card):
        return None
    return trait_sides((sheet.wild_die if sheet else WILD_SIDES) if ask.wild_die is None else ask.wild_die)


def _burdens(state: SavageState, sheet: Sheet) -> list[Modifier]:
    """S15, S10, S21: what weighs on every trait roll of this character, for good or ill."""
    return [
        Modifier(Cause.WOUNDS, -sheet.condition.wounds),
        Modifier(Cause.FATIGUE, -min(sheet.fatigue, WORST_FATIGUE_PENALTY)),
        Modifier(Cause.SUPPORT, min(sheet.support, MOST_SUPPORT)),
        *([JOKER] if state.has_joker(sheet) else []),
    ]


def single(ask: Ask) -> Ask:
    """The same, for a roll that has room for only one trait die."""
    if ask.count != 1:
        raise RuleError(SavageReason.ONE_DIE_ONLY)
    return ask


def require_standing(sheet: Sheet | None) -> None:
    if sheet is not None and not sheet.standing:
        raise RuleError(
            SavageReason.IS_DEAD if sheet.condition.life is Life.DEAD else SavageReason.IS_OUT, name=sheet.name
        )


def make(
    table: SavageTable,
    player: str | None,
    sheet: Sheet | None,
    check: Check,
    sequel: Sequel,
    dice: Dice,
    *,
    batch: int = 0,
) -> Memo:
    """Roll a planned check, use up the Support that went into it, and remember it for a Benny."""
    state, number = table.savage, table.take_number()
    memo = Memo(
        origin=number,
        number=number,
        batch=batch or number,
        player=player or "",
        actor=sheet.name if sheet else None,
        roll=roll_trait(check, dice),
        sequel=sequel,
    )
    if sheet is not None:
        sheet.support = 0
        for each in state.memos:
            each.closed |= isinstance(each.sequel, Help) and each.sequel.ally == sheet.name
    state.remember(memo)
    return memo


def attempt_of(memo: Memo) -> Attempt:
    assert memo.roll is not None  # Only damage is remembered without one.
    return Attempt(memo.number, memo.actor, memo.roll)


def check(
    table: SavageTable, player: str | None, actors: Sequence[Sheet | None], ask: Ask, dice: Dice
) -> list[Attempt]:
    """One roll for each of `actors`, in order. None stands for a roller with no sheet."""
    batch = table.last_number + 1
    return [
        attempt_of(make(table, player, sheet, plan(table.savage, sheet, ask), Plain(), dice, batch=batch))
        for sheet in actors
    ]


def support_bonus(result: Result) -> int:
    """S10: +1, +2 with a raise, and −2 on a critical failure."""
    return HINDRANCE if result.critical_failure else min(result.degree, 2)


def support(
    table: SavageTable, player: str | None, actors: Sequence[Sheet | None], ally: Sheet | None, ask: Ask, dice: Dice
) -> list[Supported]:
    """Each of `actors` rolls to help the ally's next trait roll."""
    batch, outcomes = table.last_number + 1, []
    for sheet in actors:
        require_standing(sheet)
        if sheet is not None and sheet is ally:
            raise RuleError(SavageReason.NOT_ONESELF, name=sheet.name)
        sequel = Help(ally.name if ally else None)
        memo = make(table, player, sheet, plan(table.savage, sheet, single(ask)), sequel, dice, batch=batch)
        outcomes.append(conclude_support(table.savage, memo, sequel))
    return outcomes


def conclude_support(state: SavageState, memo: Memo, sequel: Help) -> Supported:
    attempt = attempt_of(memo)
    waiting = bonus = support_bonus(attempt.roll.best)
    if sequel.ally is not None:
        ally = state.get(sequel.ally)
        ally.support = max(-MAX_NUMBER, min(ally.support + bonus - sequel.given, MAX_NUMBER))
        waiting = min(ally.support, MOST_SUPPORT)
    memo.sequel = replace(sequel, given=bonus)
    return Supported(attempt, sequel.ally, bonus, waiting)
