"""Fear rolls and the Fear table (S31)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from engine.dice import Dice
from engine.effects import Held, Modifier, Until, gain, net
from engine.errors import RuleError
from engine.savage.ask import Ask
from engine.savage.checks import Attempt, attempt_of, make, plan, single
from engine.savage.conditions import put, shake
from engine.savage.edges import Edge, with_edges
from engine.savage.ledger import Care, ConditionChange
from engine.savage.modifiers import Cause
from engine.savage.reasons import SavageReason
from engine.savage.recent_rolls import Dread, Memo
from engine.savage.recovery import tire
from engine.savage.rolls import Check
from engine.savage.rulebook import RULES, Status
from engine.savage.sheet import Sheet
from engine.savage.sides import require_standing
from engine.savage.state import SavageState
from engine.savage.stats import Stat, Tag
from engine.savage.table import SavageTable
from engine.savage.traces import redoing
from engine.savage.traits import Trait

TABLE_SIDES = 20


class Fright(StrEnum):
    ADRENALINE = auto()
    DISTRACTED = auto()
    VULNERABLE = auto()
    SHAKEN = auto()
    STUNNED = auto()
    HESITANT = auto()
    PANIC = auto()
    MINOR_PHOBIA = auto()
    MAJOR_PHOBIA = auto()
    HEART_ATTACK = auto()


_UP_TO = dict(zip(Fright, (3, 6, 9, 12, 13, 15, 17, 19, 21), strict=False))
_PASSING = {
    Fright.ADRENALINE: Held(Cause.JOKER, until=Until.TURN_ENDS, count=1),
    Fright.HESITANT: Held(Edge.HESITANT, until=Until.FIGHT_ENDS),
}


@dataclass(frozen=True, slots=True)
class Feared:
    """On a failure: `nausea` has shaken and tired, or an Extra `panics` and is Shaken, or the table is due."""

    attempt: Attempt
    nausea: bool
    panics: bool
    table_due: bool


@dataclass(frozen=True, slots=True)
class Frightened:
    face: int
    modifiers: tuple[Modifier, ...]
    total: int
    fright: Fright


def require_fearful(sheet: Sheet | None) -> None:
    if sheet is not None and sheet.fearless:
        raise RuleError(SavageReason.IS_FEARLESS, name=sheet.name)


def plan_fear(state: SavageState, sheet: Sheet | None, ask: Ask) -> Check:
    require_standing(sheet)
    require_fearful(sheet)
    return plan(state, sheet, single(replace(ask, trait=ask.trait or Trait.SPIRIT)), tags=(Tag.FEAR,))


def fear(
    table: SavageTable,
    player: str | None,
    sheets: Sequence[Sheet | None],
    ask: Ask,
    dice: Dice,
    *,
    nausea: bool = False,
) -> list[Feared]:
    """A Spirit roll for each. Among others, the Fearless and the fallen are passed over."""
    state, batch, sequel = table.savage, table.next_number, Dread(nausea)
    state.tidy()
    rolling = [each for each in sheets if not each or (each.standing and not each.fearless)] or sheets
    memos = (make(table, player, sheet, plan_fear(state, sheet, ask), sequel, dice, batch=batch) for sheet in rolling)
    return [conclude_fear(state, memo, sequel) for memo in memos]


def conclude_fear(state: SavageState, memo: Memo, sequel: Dread) -> Feared:
    attempt, sheet = attempt_of(memo), state.find(memo.actor or "")
    roll = attempt.roll
    failed, wild_card = not roll.best.success, sheet.wild_card if sheet else roll.wild is not None
    terror = failed and not sequel.nausea
    feared = Feared(attempt, failed and sequel.nausea, terror and not wild_card, terror and wild_card)
    if sheet is None:
        return feared
    penalty = -net(each for each in roll.check.modifiers if each.cause in (Cause.GIVEN, Cause.CASTERS_RAISE))
    state.dread[sheet.name] = (
        Held(Cause.FEAR_PENALTY, max(penalty, 0)),
        Held(Cause.CRITICAL_FAILURE, int(roll.critical_failure)),
    )
    with redoing(state, memo):
        if feared.nausea or feared.panics:
            state.record(ConditionChange(origin=memo.origin, target=sheet.name, care=Care.SHAKE))
        if feared.nausea:
            tire(sheet, 1)
    return feared


def fright_of(total: int) -> Fright:
    return next((fright for fright, most in _UP_TO.items() if total <= most), Fright.HEART_ATTACK)


def fright(table: SavageTable, sheet: Sheet | None, dice: Dice) -> Frightened:
    """Roll on the Fear table, which puts the Fear roll past a Benny. Flight and a heart attack are the GM's."""
    state = table.savage
    require_standing(sheet)
    require_fearful(sheet)
    modifiers = RULES.modifiers(Stat.FEAR_TABLE, [*state.dread.get(sheet.name, ()), *sheet.held]) if sheet else ()
    dice.ask(1)
    face = dice.of(sheet.name if sheet else None, "fright").throw(TABLE_SIDES)
    total = face + net(modifiers)
    if sheet is not None:
        for memo in state.memos:
            memo.closed |= memo.actor == sheet.name and isinstance(memo.sequel, Dread)
        state.moved[sheet.name] = table.take_number()
        _suffer(table, sheet, fright_of(total))
    return Frightened(face, modifiers, total, fright_of(total))


def _is_about_to_act(table: SavageTable, sheet: Sheet) -> bool:
    fight = table.savage.fight
    place = fight and fight.place_of(sheet)
    return bool(fight and place and place.name == fight.turn and not place.had_turn)


def _suffer(table: SavageTable, sheet: Sheet, what: Fright) -> None:
    match what:
        case Fright.ADRENALINE if _is_about_to_act(table, sheet):
            sheet.effects = gain(sheet.effects, Held(Cause.JOKER, until=Until.TURN_ENDS))
        case Fright.ADRENALINE | Fright.HESITANT:
            sheet.effects = gain(sheet.effects, _PASSING[what])
        case Fright.DISTRACTED | Fright.VULNERABLE | Fright.STUNNED:
            put(sheet, Status(what))
        case Fright.SHAKEN | Fright.PANIC:
            shake(table, sheet)
        case Fright.MINOR_PHOBIA | Fright.MAJOR_PHOBIA:
            sheet.edges = with_edges(sheet.edges, [Edge(what)])
