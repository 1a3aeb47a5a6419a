"""Bleeding, healing, the clock, and pulling the dying through (D6 to D8)."""

from dataclasses import dataclass
from enum import IntEnum

from engine.campaign import calendar
from engine.campaign.state import MINUTE
from engine.deadreign.body import BodyChange, Happening, fatal_hp
from engine.deadreign.checks import PERCENTILE
from engine.deadreign.dealing import Changed
from engine.deadreign.reasons import Why
from engine.deadreign.sheet import Pool, Sheet, State
from engine.deadreign.state import DeadReignState
from engine.deadreign.table import DeadReignTable
from engine.dice import Dice
from engine.errors import RuleError

COMA_ROLLS = 3
PASSES_NEEDED = 2


class Care(IntEnum):
    """Each kind of help, and the chance that it gives."""

    FIRST_AID = 18
    NURSE = 32
    DOCTOR = 46
    CLINIC = 56
    HOSPITAL = 66
    MAJOR = 70


@dataclass(frozen=True, slots=True)
class ComaRoll:
    faces: tuple[int, ...]
    chance: int

    def passed(self, face: int) -> bool:
        return face <= self.chance

    @property
    def passes(self) -> int:
        return sum(map(self.passed, self.faces))

    @property
    def success(self) -> bool:
        return self.passes >= PASSES_NEEDED


def roll_coma(chance: int, dice: Dice) -> ComaRoll:
    return ComaRoll(tuple(dice.throw(PERCENTILE) for _ in range(COMA_ROLLS)), chance)


def coma_odds(chance: int) -> dict[ComaRoll, float]:
    """One roll that stands for each number of passes, and its chance."""
    odds = {ComaRoll((), chance): 1.0}
    for _ in range(COMA_ROLLS):
        kinds: dict[int, tuple[ComaRoll, float]] = {}
        for so_far, share in odds.items():
            for face in range(1, PERCENTILE + 1):
                rolled = ComaRoll((*so_far.faces, face), chance)
                model, total = kinds.get(rolled.passes, (rolled, 0.0))
                kinds[rolled.passes] = model, total + share / PERCENTILE
        odds = dict(kinds.values())
    return odds


def _undergo(state: DeadReignState, sheet: Sheet, change: BodyChange) -> Changed:
    before = sheet.now
    state.record(sheet, change)
    return Changed(sheet, before, sheet.now)


def require_dying(patient: Sheet) -> None:
    """Refuse one who needs no stabilising, or has had this hour's try."""
    patient.require_life()
    if patient.state is not State.COMA:
        raise RuleError(Why.NOT_DYING, name=patient.name)
    if patient.now.retry:
        raise RuleError(Why.TOO_SOON, name=patient.name, minutes=-(-patient.now.retry // MINUTE))


def stabilise(state: DeadReignState, patient: Sheet, chance: int, dice: Dice) -> tuple[ComaRoll, Changed]:
    """The help stops any bleeding, however the dice fall."""
    require_dying(patient)
    rolled = roll_coma(chance, dice.of(patient.name, "coma"))
    what = Happening.STABILISED if rolled.success else Happening.NOT_STABILISED
    return rolled, _undergo(state, patient, BodyChange(what=what))


def bleed(state: DeadReignState, sheet: Sheet) -> Changed:
    if sheet.is_object:
        raise RuleError(Why.AN_OBJECT, name=sheet.name)
    sheet.require_life()
    return _undergo(state, sheet, BodyChange(what=Happening.BLEED))


def bandage(state: DeadReignState, sheet: Sheet) -> Changed:
    sheet.require_life()
    if not sheet.now.bleeding:
        raise RuleError(Why.NOT_BLEEDING, name=sheet.name)
    return _undergo(state, sheet, BodyChange(what=Happening.BANDAGE))


def heal(state: DeadReignState, sheet: Sheet, points: int, pool: Pool | None = None) -> Changed:
    """Give points back to one pool, or to the H.P. and then the S.D.C. It wakes the unconscious."""
    sheet.require_life()
    if pool is Pool.ARMOR and not sheet.armor:
        raise RuleError(Why.NO_ARMOR, name=sheet.name)
    return _undergo(state, sheet, BodyChange(what=Happening.HEAL, amount=max(points, 0), pool=pool))


def adjust(state: DeadReignState, sheet: Sheet, pool: Pool, points: int) -> Changed:
    """Add to one pool or take from it, with no other to spill into."""
    if sheet.is_object and pool is Pool.HP:
        raise RuleError(Why.AN_OBJECT, name=sheet.name)
    if points >= 0:
        return heal(state, sheet, points, pool)
    sheet.require_life()
    return _undergo(state, sheet, BodyChange(what=Happening.LOSE, amount=-points, pool=pool))


def slay(state: DeadReignState, sheet: Sheet) -> Changed:
    """Take all the points that keep it alive, or an object whole."""
    if not sheet.has_points:
        raise RuleError(Why.NO_SDC if sheet.is_object else Why.NO_HIT_POINTS, name=sheet.name)
    if sheet.is_object:
        return adjust(state, sheet, Pool.SDC, -sheet.now.sdc)
    return adjust(state, sheet, Pool.HP, min(fatal_hp(sheet) - sheet.now.hp, -1))


def pass_time(table: DeadReignTable, seconds: int) -> list[Changed]:
    """Move the clock on. Gives those who lost a point or their life to it."""
    state = table.deadreign
    calendar.require_span(seconds)
    at_risk = (
        each for each in state.characters if each.now.bleeding or each.state is State.COMA or each.name in state.ledgers
    )
    changes = [_undergo(state, each, BodyChange(what=Happening.TIME, amount=seconds)) for each in at_risk]
    calendar.pass_time(table, state, seconds)
    return [each for each in changes if (each.before.hp, each.before.dead) != (each.after.hp, each.after.dead)]
