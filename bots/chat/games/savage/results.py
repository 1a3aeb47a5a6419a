"""What programs get: the `result` of each kind of reply, and the totals that the log keeps."""

from collections.abc import Iterable, Sequence
from typing import NotRequired, TypedDict

from bots.chat.model.reply import Figure
from bots.chat.toolkit.scene import Scene
from engine.savage import (
    Attacked,
    Attempt,
    Cast,
    Contest,
    Frightened,
    Hit,
    Life,
    Rerolled,
    RerolledDamage,
    Result,
    SavageState,
    Sheet,
    fight,
)
from engine.savage.recent_rolls import Reach
from engine.savage.surprise import Ambush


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


class DeviationResult(TypedDict):
    distance: int
    direction: int


class AttackResult(RollsResult):
    """An area weapon and suppressive fire have one of `rolls`, however many targets there are."""

    damage: list[HitResult]
    ammo: NotRequired[int]
    deviation: NotRequired[DeviationResult]
    distracted: NotRequired[list[str]]


class CastResult(RollsResult):
    damage: list[HitResult]
    spent: NotRequired[int]
    power_points: NotRequired[int]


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


class StateResult(TypedDict):
    """The figures are left out for a sheet that may not be shown."""

    name: str
    shaken: bool
    incapacitated: bool
    bleeding: bool
    dead: bool
    conditions: list[str]
    parry: NotRequired[int]
    toughness: NotRequired[int]
    wounds: NotRequired[int]
    fatigue: NotRequired[int]
    bennies: NotRequired[int]
    power_points: NotRequired[int | None]


def state_of(scene: Scene, sheet: Sheet) -> StateResult:
    in_words: StateResult = {
        "name": sheet.name,
        "shaken": sheet.condition.shaken,
        "incapacitated": not sheet.standing,
        "bleeding": sheet.condition.life is Life.BLEEDING,
        "dead": sheet.condition.life is Life.DEAD,
        "conditions": [each.value for each in sheet.statuses],
    }
    if not scene.sees(sheet):
        return in_words
    return {
        **in_words,
        "parry": sheet.parry,
        "toughness": sheet.toughness.total,
        "wounds": sheet.condition.wounds,
        "fatigue": sheet.fatigue,
        "bennies": sheet.bennies,
        "power_points": sheet.points if sheet.power_points else None,
    }


def rolls(rolled: Iterable[Result]) -> RollsResult:
    return {
        "rolls": [
            RollResult(
                total=each.total, success=each.success, raises=each.raises, critical_failure=each.critical_failure
            )
            for each in rolled
        ]
    }


def hit(blow: Hit) -> HitResult:
    shaken, wounds = (blow.impact.shaken, blow.impact.wounds) if blow.impact else (None, None)
    counted = blow.mark.toughness is not None
    return {"total": blow.total, "shaken": shaken, "wounds": wounds if counted else None, "target": blow.mark.name}


def _rolled(outcome: Attacked) -> list[Result]:
    results = [shot.result for shot in outcome.shots]
    if outcome.strike.reach in (None, Reach.SWEEP):
        return results
    return results[:1] if len(set(results)) == 1 else [outcome.attempt.roll.best]


def attacks(outcomes: Sequence[Attacked]) -> AttackResult:
    shots, last = [shot for each in outcomes for shot in each.shots], outcomes[-1]
    dealt = [hit(shot.hit) for shot in shots if shot.hit]
    result: AttackResult = {"rolls": rolls(each for one in outcomes for each in _rolled(one))["rolls"], "damage": dealt}
    if missed := last.strike.deviation:
        result["deviation"] = {"distance": sum(missed.faces), "direction": missed.hour}
    if last.strike.reach is Reach.SUPPRESSION:
        result["distracted"] = [shot.mark.name for shot in shots if shot.result.success and shot.mark.name]
    if last.ammo is not None:
        result["ammo"] = last.ammo
    return result


def cast(scene: Scene, outcome: Cast) -> CastResult:
    dealt = [hit(each.hit) for each in outcome.touched if each.hit]
    result: CastResult = {"rolls": rolls([outcome.attempt.roll.best])["rolls"], "damage": dealt}
    if scene.sees(scene.table.savage.get(outcome.attempt.actor or "")):
        result["spent"], result["power_points"] = outcome.spent, outcome.points
    return result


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
        case Frightened():
            return [Figure(None, outcome.total)]
        case Ambush():
            return figures(outcome.noticed)
        case Contest():
            return figures([outcome.challenge, outcome.defence, outcome.footing])
        case Rerolled(outcome=inner) | RerolledDamage(hit=inner):
            return figures(inner)
    return figures(attempt) if (attempt := getattr(outcome, "attempt", None)) else []
