"""What programs get: the `result` of each kind of reply, and the totals that the log keeps."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from bots.chat.model.reply import Figure
from engine.savage import Attacked, Attempt, Contest, Hit, Rerolled, RerolledDamage, Result, SavageState, fight


class RollResult(TypedDict):
    total: int
    success: bool
    raises: int
    critical_failure: bool


class RollsResult(TypedDict):
    rolls: list[RollResult]


class HitResult(TypedDict):
    total: int
    shaken: bool | None
    wounds: int | None
    target: str | None


class AttackResult(RollsResult):
    damage: list[HitResult]


class ContestResult(TypedDict):
    attacker: int
    defender: int | None
    winner: str | None
    raises: int


class FightResult(TypedDict):
    round: int
    order: list[str]
    turn: str | None
    cards: dict[str, str]


def rolls(results: Iterable[Result]) -> RollsResult:
    return {
        "rolls": [
            RollResult(
                total=each.total, success=each.success, raises=each.raises, critical_failure=each.critical_failure
            )
            for each in results
        ]
    }


def hit(blow: Hit) -> HitResult:
    shaken, wounds = (blow.impact.shaken, blow.impact.wounds) if blow.impact else (None, None)
    return {"total": blow.total, "shaken": shaken, "wounds": wounds, "target": blow.mark.name}


def attacks(outcomes: Sequence[Attacked]) -> AttackResult:
    shots = [shot for each in outcomes for shot in each.shots]
    return {**rolls(shot.result for shot in shots), "damage": [hit(shot.hit) for shot in shots if shot.hit]}


def contest(outcome: Contest) -> ContestResult:
    return {
        "attacker": outcome.attack.total,
        "defender": outcome.defence.roll.best.total if outcome.defence else None,
        "winner": outcome.verdict.winner.value if outcome.verdict else None,
        "raises": outcome.verdict.raises if outcome.verdict else 0,
    }


def order(state: SavageState) -> FightResult:
    now = fight.current(state)
    cards = {each.name: each.card for each in now.combatants if each.card}
    return {"round": now.round, "order": fight.acting_order(state), "turn": now.turn, "cards": cards}


def figures(outcome: object) -> list[Figure]:
    """The totals of any outcome: of its trait rolls, or else of its damage."""
    match outcome:
        case list() | tuple():
            return [figure for each in outcome for figure in figures(each)]
        case Attempt():
            return [Figure(outcome.actor, total) for total in outcome.roll.totals]
        case Hit():
            return [Figure(outcome.attacker, outcome.total)]
        case Contest():
            return figures([outcome.challenge, outcome.defence])
        case Rerolled(outcome=inner) | RerolledDamage(hit=inner):
            return figures(inner)
    return figures(attempt) if (attempt := getattr(outcome, "attempt", None)) else []
