"""Rolls to be rid of a condition or a power, or to keep it off (S24, S29, S36)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.dice import Dice
from engine.effects import Held, lose
from engine.errors import RuleError
from engine.savage.ask import Ask
from engine.savage.checks import Attempt, attempt_of, make, plan, single
from engine.savage.conditions import put
from engine.savage.modifiers import Cause
from engine.savage.powers import PowerId
from engine.savage.reasons import SavageReason
from engine.savage.recent_rolls import Memo, Struggle
from engine.savage.rolls import Check, Result
from engine.savage.rulebook import Status
from engine.savage.sheet import Sheet
from engine.savage.sides import require_able, require_standing
from engine.savage.state import SavageState
from engine.savage.stats import Tag
from engine.savage.table import SavageTable
from engine.savage.traces import redoing
from engine.savage.traits import Trait


@dataclass(frozen=True, slots=True)
class _Way:
    trait: Trait
    tags: tuple[Tag, ...]
    troubles: tuple[str, ...] = ()
    """The roll is only for one who has any of these, the worst first."""
    needless: SavageReason = SavageReason.NO_SUCH_EFFECT
    threat: Status | None = None
    """What a failure brings, where the roll is to keep something off."""


_WAYS: dict[str, _Way] = {
    Status.STUNNED: _Way(Trait.VIGOR, (Tag.UNSTUN,), (Status.STUNNED,), SavageReason.NOT_STUNNED),
    Status.ENTANGLED: _Way(Trait.ATHLETICS, (), (Status.BOUND, Status.ENTANGLED), SavageReason.NOT_ENTANGLED),
    PowerId.LOWER: _Way(Trait.SPIRIT, (Tag.RECOVERY,), (PowerId.LOWER,)),
    PowerId.STUN: _Way(Trait.VIGOR, (Tag.RESIST,), threat=Status.STUNNED),
    Status.PRONE: _Way(Trait.ATHLETICS, (Tag.RESIST,), threat=Status.PRONE),
}


@dataclass(frozen=True, slots=True)
class Struggled:
    """`what` is Stunned, Entangled (for the Bound too), `lower`, `stun` or Prone. `left` is None once free."""

    attempt: Attempt
    what: str
    left: str | None


def troubled(sheet: Sheet, what: str) -> bool:
    """Whether the character has that to struggle with."""
    return any(map(sheet.has, _WAYS[what].troubles))


def plan_struggle(state: SavageState, sheet: Sheet, what: str, ask: Ask) -> Check:
    way = _WAYS[what]
    if way.troubles and not troubled(sheet, what):
        raise RuleError(way.needless, name=sheet.name)
    if what == Status.ENTANGLED:
        require_able(sheet)
        if ask.trait == Trait.STRENGTH:
            ask = ask.declaring(Held(Cause.BY_STRENGTH))
    require_standing(sheet)
    return plan(state, sheet, single(replace(ask, trait=ask.trait or way.trait)), tags=way.tags)


def struggle(
    table: SavageTable, player: str | None, sheets: Sequence[Sheet], what: str, ask: Ask, dice: Dice
) -> list[Struggled]:
    state, batch, outcomes = table.savage, table.next_number, []
    for sheet in sheets:
        memo = make(table, player, sheet, plan_struggle(state, sheet, what, ask), Struggle(what), dice, batch=batch)
        if _WAYS[what].troubles:
            state.moved[sheet.name] = memo.number
        outcomes.append(conclude_struggle(state, memo, Struggle(what)))
    return outcomes


def conclude_struggle(state: SavageState, memo: Memo, sequel: Struggle) -> Struggled:
    attempt, sheet = attempt_of(memo), state.get(memo.actor or "")
    with redoing(state, memo):
        _apply(sheet, sequel.what, attempt.roll.best)
    way = _WAYS[sequel.what]
    troubles = (way.threat,) if way.threat else way.troubles
    return Struggled(attempt, sequel.what, next(filter(sheet.has, troubles), None))


def _apply(sheet: Sheet, what: str, result: Result) -> None:
    if threat := _WAYS[what].threat:
        if not result.success:
            put(sheet, threat)
    elif result.success and sheet.has(Status.BOUND) and what == Status.ENTANGLED and not result.raises:
        put(sheet, Status.ENTANGLED)
    elif result.success:
        for trouble in _WAYS[what].troubles:
            sheet.effects = lose(sheet.effects, trouble)
        if what == Status.STUNNED:
            for status in (Status.DISTRACTED, Status.VULNERABLE):
                put(sheet, status, count=0 if result.raises else 1)
