"""Casting a power (S29): the roll, its price, and what it does to each target."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from engine.dice import Dice
from engine.effects import OWN, Held, Modifier, gain, lose, net
from engine.errors import NotationError, NotFoundError, RuleError
from engine.roster import Veil
from engine.savage import power_points, turns
from engine.savage.ask import Ask
from engine.savage.blows import Hit, deal, dealt_by, plan_blows
from engine.savage.breaking_free import Struggled, struggle
from engine.savage.checks import Attempt, attempt_of, make, plan_at, single
from engine.savage.conditions import put
from engine.savage.frights import Feared, fear
from engine.savage.healing import MOST_HEALED
from engine.savage.hero_reasons import HeroReason
from engine.savage.ledger import Care, ConditionChange, Mark
from engine.savage.modifiers import Cause, Situation
from engine.savage.powers import (
    AP_COSTS,
    DEFLECTS,
    EXTRA_COSTS,
    FOR_DAMAGE,
    POWERS,
    Choice,
    Extra,
    Power,
    PowerId,
    Strain,
)
from engine.savage.reasons import SavageReason, modest
from engine.savage.recent_rolls import NOBODY, Memo, Spell, Strike, Trace
from engine.savage.recovery import take_off, tire
from engine.savage.rolls import Check, Result, judge
from engine.savage.rulebook import Status
from engine.savage.setting_rules import SettingRule
from engine.savage.sheet import Sheet
from engine.savage.sides import require_able, require_alive, require_target
from engine.savage.state import SavageState
from engine.savage.stats import Tag
from engine.savage.table import SavageTable
from engine.savage.traces import redoing
from engine.savage.weapons import DamageDice

FAILURE_COST = 1
MORE_DAMAGE_SIDES = 6


@dataclass(frozen=True, slots=True, kw_only=True)
class Casting:
    """A casting as a player asks for it. With no `targets` a kind power is on the caster, and a hostile one on nobody.

    `trait` is the one that is boosted or lowered, and `choice` what a success is to bring first. `known` is
    what the table means by that name, where it is not simply the game's.
    """

    power: str
    ask: Ask = field(default_factory=Ask)
    targets: Sequence[Sheet | Mark] = ()
    cost: int | None = None
    short: int = 0
    trait: str | None = None
    choice: Choice | None = None
    extras: Collection[Extra] = ()
    ap: int = 0
    damage_bonus: int = 0
    known: Power | None = None


@dataclass(frozen=True, slots=True)
class Touched:
    """What came of a power for one target. `lost` are ids, Shaken's among them; `resisted` is the target's own roll."""

    mark: Mark
    result: Result
    hit: Hit | None = None
    gained: tuple[Held, ...] = ()
    lost: tuple[str, ...] = ()
    healed: int = 0
    resisted: Struggled | Feared | None = None


@dataclass(frozen=True, slots=True)
class Cast:
    """`spent` is the whole price, and `points` what is left. `ended` are the caster's powers that a failure ended."""

    attempt: Attempt
    power: str
    spent: int
    points: int
    backlash: bool
    ended: tuple[tuple[str, Held], ...]
    touched: tuple[Touched, ...]
    spell: Spell


def _power(sheet: Sheet, casting: Casting) -> tuple[Power, int]:
    """With its own cost. One that the sheet has only by name has no effect, and needs to be told that."""
    power = casting.known or POWERS.get(casting.power)
    if power is None and casting.power not in sheet.powers:
        raise NotFoundError(SavageReason.NO_SUCH_POWER, power=casting.power)
    power = power or Power(casting.power, None)
    if (cost := power.cost if casting.cost is None else max(modest(casting.cost), 0)) is None:
        raise NotationError(SavageReason.NEEDS_COST, power=casting.power)
    if power.on_trait and casting.trait is None:
        raise NotationError(SavageReason.NEEDS_TRAIT)
    if casting.choice not in (None, *power.choices) or (casting.trait and not power.on_trait):
        raise NotationError(SavageReason.NOT_FOR_THIS_POWER)
    return power, cost


def extras_of(power: Power, casting: Casting, targets: int) -> tuple[Modifier, ...]:
    """S35, S39: what each costs."""
    if casting.ap not in (0, *AP_COSTS):
        raise RuleError(HeroReason.NO_SUCH_AP)
    costs = {Extra.RECIPIENTS: (targets - 1) * power.per_recipient, Extra.ARMOR_PIERCING: AP_COSTS.get(casting.ap, 0)}
    costs |= {each: EXTRA_COSTS[each] for each in casting.extras}
    if not power.damage and any(costs.get(each) for each in FOR_DAMAGE):
        raise RuleError(HeroReason.DOES_NO_DAMAGE)
    return tuple(Modifier(each, costs[each]) for each in Extra if costs.get(each))


def _targets(sheet: Sheet, power: Power, casting: Casting) -> list[Sheet | Mark]:
    named = {each.name: each for each in casting.targets}
    targets = list(named.values()) or [Mark() if power.hostile else sheet]
    for target in (each for each in targets if isinstance(each, Sheet)):
        if power.hostile:
            require_target(None, target)
        elif not power.on_the_dead:
            require_alive(target)
        if power.secret and power.lasts and target.veil is Veil.OPEN:
            raise RuleError(HeroReason.POWER_IS_SECRET, name=target.name)
    return targets


def _strain(state: SavageState, sheet: Sheet, cost: int) -> tuple[Modifier, ...]:
    """S42: half the cost, rounded up, and 1 for each power that is kept up, on however many."""
    kept = {held.key for _, held in power_points.kept_up(state, sheet)}
    return Modifier(Strain.POWERS_COST, -cost // 2), Modifier(Strain.KEPT_UP, -len(kept))


def _leaves(sheet: Sheet, power: Power, casting: Casting) -> Held | None:
    if power.lasts is None:
        return None
    id, label = (power.id, "") if power.id in POWERS else (OWN, power.id)
    until, count = power.lasts
    return Held(id, until=until, count=count, source=sheet.name, label=label, subject=casting.trait or "")


def _plan(state: SavageState, sheet: Sheet, casting: Casting) -> tuple[Check, Spell]:
    require_able(sheet)
    if sheet.has(Status.BOUND):
        raise RuleError(SavageReason.IS_BOUND, name=sheet.name)
    (power, cost), ask = _power(sheet, casting), turns.as_further(state, sheet, single(casting.ask))
    targets = _targets(sheet, power, casting)
    extras = extras_of(power, casting, len(targets))
    cost = modest(cost + net(extras))
    if strained := state.plays_by(SettingRule.NO_POWER_POINTS):
        if casting.short:
            raise RuleError(HeroReason.PLAYS_WITHOUT_POINTS)
        ask, cost = replace(ask, modifiers=(*ask.modifiers, *_strain(state, sheet, cost))), 0
    if not 0 <= casting.short <= cost:
        raise RuleError(SavageReason.SHORT_OF_NOTHING, cost=cost)
    power_points.require_points(sheet, cost - casting.short)
    declared = tuple(each for each in ask.declared if each.id != Situation.RANGE)
    ask = replace(ask, trait=ask.trait or sheet.arcane_skill, declared=(*declared, Held(Cause.SHORTING, casting.short)))
    tags = [Tag.POWER, *([Tag.SHOT] if power.aimed else [])] if power.hostile else []
    tags += [Tag.HEALING] if power.id == PowerId.HEALING else []
    check, marks = plan_at(state, sheet, ask, targets, tags)
    damage = None
    if casting.damage_bonus and not power.damage:
        raise RuleError(HeroReason.DOES_NO_DAMAGE)
    if power.damage:
        damage, marks = plan_blows(
            state,
            sheet,
            DamageDice(power.damage),
            marks,
            bonus_dice=[MORE_DAMAGE_SIDES] if Extra.MORE_DAMAGE in casting.extras else [],
            ap=casting.ap,
            bonus=casting.damage_bonus,
            heavy=Extra.HEAVY_DAMAGE in casting.extras,
            declared=declared,
            tags=tags,
        )
    spell = Spell(power.id, cost - casting.short, marks, damage, casting.trait, casting.choice)
    spell = replace(spell, extras=extras, leaves=_leaves(sheet, power, casting), strained=strained)
    return replace(check, perilous=casting.short > 0), spell


def plan_cast(state: SavageState, sheet: Sheet, casting: Casting) -> tuple[Check, Spell]:
    """The roll and what hangs on it, refused as `cast` refuses. It changes nothing."""
    state = turns.supposing(state, sheet)
    return _plan(state, state.get(sheet.name), replace(casting, targets=turns.found_in(state, casting.targets)))


def strike_of(check: Check, spell: Spell) -> Strike:
    """The power as an attack on its first target, for `odds.attack_odds`."""
    return Strike((replace(spell.marks[0], to_hit=check.target),), spell.damage, None, ranged=True)


def cast(table: SavageTable, player: str | None, sheet: Sheet, casting: Casting, dice: Dice) -> Cast:
    state = table.savage
    state.tidy()
    turns.act(table, sheet)
    check, spell = _plan(state, sheet, casting)
    memo = make(table, player, sheet, check, spell, dice)
    state.moved[sheet.name] = memo.number
    return conclude_spell(table, memo, spell, dice)


def _results(memo: Memo, spell: Spell) -> list[Result]:
    """What only one target adds counts for that one, once the power has worked."""
    roll = attempt_of(memo).roll
    best = roll.best
    return [
        judge(best.total + net(mark.modifiers), roll.check.target) if best.success else best for mark in spell.marks
    ]


def conclude_spell(table: SavageTable, memo: Memo, spell: Spell, dice: Dice) -> Cast:
    """Pay for a remembered casting and do what it does, in place of whatever it did before."""
    state, best, results = table.savage, attempt_of(memo).roll.best, _results(memo, spell)
    caster = state.get(memo.actor or "")
    reached = [
        (state.get(mark.name), result)
        for mark, result in zip(spell.marks, results, strict=True)
        if mark.name and mark.on_sheet and result.success
    ]
    with redoing(state, memo):
        if not spell.strained:
            power_points.spend(caster, min(spell.cost if best.success else FAILURE_COST, caster.points))
        elif not best.success:
            state.record(ConditionChange(origin=memo.origin, target=caster.name, care=Care.SHAKE))
        if best.critical_failure:
            tire(caster, 1)
        if best.critical_failure or (spell.strained and not best.success):
            state.end_powers_of([caster.name])
        for target, result in reached:
            _affect(state, memo, spell, target, min(result.degree, 2))
    hits = deal(table, memo, spell.marks, [spell.damage and spell.damage.after(each) for each in results], dice)
    resisted = {target.name: _resist(table, spell, target, result, dice) for target, result in reached}
    memo.sequel = replace(spell, resisted=any(resisted.values()))
    return _outcome(state, memo, spell, hits, resisted)


def standing_spell(state: SavageState, memo: Memo, spell: Spell) -> Cast:
    """A remembered casting as it stands, with nothing rolled."""
    return _outcome(state, memo, spell, dealt_by(state, memo), {})


def _affect(state: SavageState, memo: Memo, spell: Spell, target: Sheet, degree: int) -> None:
    """`degree` is 1 for a success and 2 for a raise."""
    power = POWERS.get(spell.power) or Power(spell.power, 0)
    choices = sorted(power.choices, key=lambda each: each != spell.choice)
    rows = power.rows[degree - 1] if power.rows else ()
    match power.id:
        case PowerId.HEALING:
            take_off(state, memo.origin, target, min(degree, MOST_HEALED))
        case PowerId.RELIEF:
            ailing = [
                each for each in choices if target.has(each) or (each is Choice.SHAKEN and target.condition.shaken)
            ]
            for each in ailing[:degree]:
                target.effects = lose(target.effects, each)
                if each is Choice.SHAKEN:
                    state.record(ConditionChange(origin=memo.origin, target=target.name, care=Care.UNSHAKE))
        case PowerId.CONFUSION:
            for each in choices[:degree]:
                put(target, Status(each))
        case PowerId.DEFLECTION:
            rows = tuple(DEFLECTS[each] for each in choices[:degree])
    if power.statuses and not target.has(power.statuses[-1]):
        put(target, power.statuses[degree - 1])
    if rows or spell.leaves:
        rows = tuple(replace(row, traits=(spell.trait,)) if spell.trait else row for row in rows)
        held = spell.leaves or Held(power.id, subject=spell.trait or "")
        target.effects = gain(target.effects, replace(held, rows=rows))


def _resist(table: SavageTable, spell: Spell, target: Sheet, result: Result, dice: Dice) -> Struggled | Feared | None:
    ask = Ask(declared=(Held(Cause.CASTERS_RAISE),) if result.raises else ())
    if spell.power == PowerId.STUN and target.standing:
        return struggle(table, NOBODY, [target], PowerId.STUN, ask, dice)[0]
    if spell.power == PowerId.FEAR and target.standing and not target.fearless:
        return fear(table, NOBODY, [target], ask, dice)[0]
    return None


def _outcome(
    state: SavageState, memo: Memo, spell: Spell, hits: dict[int, Hit], resisted: dict[str, Struggled | Feared | None]
) -> Cast:
    attempt, caster = attempt_of(memo), state.get(memo.actor or "")
    traces, backlash, touched = {each.name: each for each in memo.traces}, attempt.roll.critical_failure, []
    for index, (mark, result) in enumerate(zip(spell.marks, _results(memo, spell), strict=True)):
        each = Touched(mark, result, hits.get(index))
        if mark.name and mark.on_sheet and result.success:
            trace, steps = traces.get(mark.name) or Trace(mark.name), state.ledger.steps(state.get(mark.name))
            cared = [
                step for step in steps if step.entry.origin == memo.origin and isinstance(step.entry, ConditionChange)
            ]
            lost = [Choice.SHAKEN.value for step in cared if step.before.shaken and not step.after.shaken]
            lost += (held.id for held in trace.lost if all(new.id != held.id for new in trace.gained))
            healed = sum(step.before.wounds - step.after.wounds for step in cared)
            each = replace(each, gained=trace.gained, lost=tuple(lost), healed=healed, resisted=resisted.get(mark.name))
        touched.append(each)
    failed = not attempt.roll.best.success
    ended = [(each.name, held) for each in memo.traces for held in each.lost if failed and state.find(each.name)]
    return Cast(attempt, spell.power, memo.spent, caster.points, backlash, tuple(ended), tuple(touched), spell)
