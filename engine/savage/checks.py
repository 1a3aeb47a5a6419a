"""Trait rolls at a table: the sheet's dice and penalties, group rolls (S9) and Support (S10)."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import and_

from engine.dice import Dice
from engine.effects import Held, Modifier
from engine.errors import LimitError, NotationError, RuleError
from engine.savage.ask import Ask
from engine.savage.conditions import put
from engine.savage.ledger import Mark
from engine.savage.modifiers import CALLED_SHOTS, MELEE_ONLY, Cause, Situation
from engine.savage.reasons import MAX_BONUS_DICE, MAX_BONUS_SIDES, MAX_NUMBER, MAX_TRAIT_DICE, SavageReason, modest
from engine.savage.recent_rolls import Challenge, Help, Memo, Plain, Sequel, Spell, Strike
from engine.savage.rolls import USUAL_TARGET, WILD_SIDES, BonusDie, Check, Result, TraitRoll, roll_trait
from engine.savage.rulebook import RULES, Status
from engine.savage.sheet import MOST_SUPPORT, Sheet
from engine.savage.sides import require_able
from engine.savage.state import SavageState
from engine.savage.stats import REACTIONS, Stat, Tag
from engine.savage.table import SavageTable
from engine.savage.traits import ARCANE_SKILLS, UNTRAINED, Trait, trait_sides
from engine.savage.turns import as_further, count_action

HINDRANCE = -2
Modifiers = tuple[Modifier, ...]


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


def plan(
    state: SavageState, sheet: Sheet | None, ask: Ask, *, tags: Collection[Tag] = (), at: Sheet | None = None
) -> Check:
    """The roll that `ask` comes to for this character, made for `tags` and `at` that sheet. It changes nothing."""
    if ask.count < 1:
        raise RuleError(SavageReason.NO_SHOTS)
    if ask.count > MAX_TRAIT_DICE:
        raise LimitError(SavageReason.TOO_MANY_TRAIT_DICE, limit=MAX_TRAIT_DICE)
    if not (ask.die or ask.unskilled or (sheet and ask.trait)):
        raise NotationError(SavageReason.NEEDS_A_DIE)
    rated = sheet if not (ask.die or ask.unskilled) else None
    die = rated.die(ask.trait) if rated and ask.trait else ask.die
    given = [
        Modifier(Cause.TRAIT, die.bonus if die else 0),
        *(Modifier(m.cause, modest(m.value), m.label) for m in ask.modifiers),
    ]
    if at and (Tag.MELEE in tags or Tag.SHOT in tags):
        given.append(Modifier(Cause.SCALE, at.scale - (sheet.scale if sheet else 0)))
    own = state.held_by(sheet)
    held = [Held(Cause.UNSKILLED)] if ask.unskilled or not die else []
    reaction = any(tag in REACTIONS for tag in tags)
    if reaction or ask.level(Situation.RUNNING) is not None:
        own = [each for each in own if each.id != Situation.RUNNING]  # S38: it hinders actions, and only once.
    held += (*_situations(ask, tags), *(sheet.burdens() if sheet else ()), *own)
    return Check(
        (die or UNTRAINED).sides,
        ask.count,
        _wild_die(sheet, ask),
        RULES.modifiers(Stat.TRAIT, held, trait=ask.trait, tags=tags, facing=at.held if at else (), given=given),
        USUAL_TARGET if ask.target is None else modest(ask.target),
        ask.trait,
        bonus=bonus_dice(ask.bonus_dice, [*ask.declared, *own]),
        steps=RULES.modifiers(Stat.DIE_TYPE, own, trait=ask.trait) if rated and own else (),
        reaction=reaction,
    )


def _situations(ask: Ask, tags: Collection[Tag]) -> tuple[Held, ...]:
    """Those declared, each once. S19, S27: autofire has Recoil, which Fighting and the arcane skills never do."""
    require_distinct(ask.declared)
    by_hand = (
        Tag.MELEE in tags or Tag.HANDS_ON in tags or (Tag.SHOT not in tags and ask.trait in (None, Trait.FIGHTING))
    )
    if not by_hand and any(each.id in MELEE_ONLY for each in ask.declared):
        raise RuleError(SavageReason.MELEE_ONLY)
    kicks = ask.autofire and ask.count > 1 and ask.trait not in (Trait.FIGHTING, *ARCANE_SKILLS)
    return (*ask.declared, Held(Situation.RECOIL)) if kicks and ask.level(Situation.RECOIL) is None else ask.declared


def require_distinct(declared: Sequence[Held]) -> None:
    if declared and len({Situation.HEAD if each.id in CALLED_SHOTS else each.id for each in declared}) < len(declared):
        raise NotationError(SavageReason.SAID_TWICE)


def bonus_dice(typed: Sequence[int], held: Sequence[Held]) -> tuple[BonusDie, ...]:
    """S25: those that the player gives, and those that rows do."""
    if not (typed or held):
        return ()
    if len(typed) > MAX_BONUS_DICE or not all(1 < sides <= MAX_BONUS_SIDES for sides in typed):
        raise LimitError(SavageReason.TOO_MANY_BONUS_DICE, limit=MAX_BONUS_DICE, sides=MAX_BONUS_SIDES)
    found = RULES.modifiers(Stat.BONUS_DIE, held, given=[Modifier(Cause.GIVEN, sides) for sides in typed])
    return tuple(BonusDie(each.value, each.cause) for each in found)


def mark_of(sheet: Sheet) -> Mark:
    return Mark(sheet.name, on_sheet=True, toughness=sheet.toughness)


def in_common(each_targets: Sequence[Modifiers]) -> tuple[Modifiers, list[Modifiers]]:
    """The modifiers that count against all the targets, and those that each has besides."""
    if len(each_targets) == 1:
        return each_targets[0], [()]
    shared = reduce(and_, map(Counter, each_targets))
    return tuple(shared.elements()), [tuple((Counter(each) - shared).elements()) for each in each_targets]


def plan_at(
    state: SavageState, sheet: Sheet | None, ask: Ask, targets: Sequence[Sheet | Mark], tags: Collection[Tag]
) -> tuple[Check, tuple[Mark, ...]]:
    """One roll at several targets, and a mark for each."""
    checks = [plan(state, sheet, ask, tags=tags, at=each if isinstance(each, Sheet) else None) for each in targets]
    marks = tuple(mark_of(each) if isinstance(each, Sheet) else each for each in targets)
    if len(checks) == 1:
        return checks[0], marks
    shared, own = in_common([check.modifiers for check in checks])
    return replace(checks[0], modifiers=shared), tuple(replace(m, modifiers=o) for m, o in zip(marks, own, strict=True))


def _wild_die(sheet: Sheet | None, ask: Ask) -> int | None:
    """S1: only a Wild Card has one."""
    usual = ask.wild_die is not None or sheet is None or sheet.wild_card
    if not (usual if ask.wild_card is None else ask.wild_card):
        return None
    return trait_sides((sheet.wild_die if sheet else WILD_SIDES) if ask.wild_die is None else ask.wild_die)


def single(ask: Ask) -> Ask:
    """The same, for a roll that has room for only one trait die."""
    if ask.count != 1:
        raise RuleError(SavageReason.ONE_DIE_ONLY)
    return ask


def exposes(check: Check) -> bool:
    """S25: a Wild Attack leaves its maker Vulnerable."""
    return any(each.cause == Situation.WILD_ATTACK for each in check.modifiers)


def _aimed_at(state: SavageState, sheet: Sheet, sequel: Sequel) -> str | None:
    """Whom an attack, a Test or a power on an enemy is at."""
    match sequel:
        case Strike(marks=[first, *_]):
            return first.name
        case Spell(marks=[first, *_]) if (other := state.find(first.name or "")) and other.friendly != sheet.friendly:
            return first.name
        case Challenge(defender=defender, test=Status()):
            return defender
    return None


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
        roll=roll_trait(check, dice.of(sheet.name if sheet else None, sequel.kind)),
        sequel=sequel,
    )
    if sheet is not None and (target := _aimed_at(state, sheet, sequel)):
        state.targets = {who: whom for who, whom in state.targets.items() if who != sheet.name} | {sheet.name: target}
    if sheet is not None and exposes(check):
        put(sheet, Status.VULNERABLE)
    if sheet is not None and not check.reaction:
        count_action(state, sheet, check, plain=isinstance(sequel, Plain))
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
    batch = table.next_number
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
    batch, outcomes = table.next_number, []
    for sheet in actors:
        require_able(sheet)
        if sheet is not None and sheet is ally:
            raise RuleError(SavageReason.NOT_ONESELF, name=sheet.name)
        sequel = Help(ally.name if ally else None)
        planned = plan(table.savage, sheet, as_further(table.savage, sheet, single(ask)))
        memo = make(table, player, sheet, planned, sequel, dice, batch=batch)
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
