"""What the group may see of a veiled sheet in Savage Worlds: its state in words, its faces and its totals."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.effects import Held, Modifier, net
from engine.projection import Sight, mask, shown, telling, theirs, veiled
from engine.savage.attacks import Attacked, Shot
from engine.savage.blows import Hit
from engine.savage.casting import Cast, Touched
from engine.savage.checks import Attempt
from engine.savage.damage import Damage, DamageRoll, Toughness
from engine.savage.fight import Dealt
from engine.savage.frights import Frightened
from engine.savage.harm import COLLAPSE_FATIGUE, Condition, Impact
from engine.savage.healing import Treated
from engine.savage.ledger import Blow, Ledger, Mark
from engine.savage.modifiers import Cause, Situation
from engine.savage.opposed import Contest
from engine.savage.powers import Choice, PowerId
from engine.savage.reasons import SavageReason as Why
from engine.savage.recent_rolls import Memo, Spell, Strike
from engine.savage.recovery import Soaked
from engine.savage.rerolls import Rerolled
from engine.savage.resting import Rested
from engine.savage.rolls import RAISE_STEP, WILD_SIDES, TraitRoll
from engine.savage.rounds import Combatant
from engine.savage.rulebook import RULES, Status
from engine.savage.running import Ran
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState

UNSEEN = "unseen"
"""The cause of the one modifier that stands for all those of a veiled sheet."""
_STATUSES = frozenset({*Status, Situation.RUNNING})
_TOLD = _STATUSES | {Choice.SHAKEN}
_IN_THE_OPEN = frozenset(
    {*Situation, *Status, Cause.GIVEN, Cause.JOKER, Cause.SUPPORT, Cause.CLUB, Cause.CASTERS_RAISE, Cause.PUSHED_HARD}
)
_OF_A_TARGET = frozenset({row.id for row in RULES.rows if row.against} | {Cause.SCALE, PowerId.DEFLECTION})


def _summed(modifiers: Iterable[Modifier], *, own: bool = True) -> tuple[Modifier, ...]:
    """Those from a veiled target, and with `own` those from the roller's sheet, become one."""
    every = tuple(modifiers)
    named = tuple(each for each in every if each.cause in _IN_THE_OPEN or not (own or each.cause in _OF_A_TARGET))
    return (*named, Modifier(UNSEEN, net(every) - net(named))) if net(every) != net(named) else named


def _statuses(effects: Iterable[Held]) -> tuple[Held, ...]:
    return tuple(Held(each.id) for each in effects if each.id in _STATUSES)


@veiled.register
def _mask(sheet: Sheet) -> Sheet:
    """One wound stands for any number of them, and so does one level of Fatigue."""
    now = sheet.condition
    return mask(
        sheet,
        wild_card=sheet.wild_card,
        condition=Condition(min(now.wounds, 1), now.shaken, now.life),
        fatigue=COLLAPSE_FATIGUE if sheet.fatigue >= COLLAPSE_FATIGUE else min(sheet.fatigue, 1),
        effects=_statuses(sheet.effects),
    )


@veiled.register
def _trait_roll(roll: TraitRoll) -> TraitRoll:
    check = roll.check
    wild = check.wild and WILD_SIDES
    return replace(roll, check=replace(check, sides=0, wild=wild, steps=(), modifiers=_summed(check.modifiers)))


@veiled.register
def _damage(damage: Damage) -> Damage:
    """Its dice say only whether there are any."""
    dice, doubled = "d6" if damage.is_rolled else "0", damage.doubled and UNSEEN
    return replace(
        damage, dice=dice, modifiers=_summed(damage.modifiers), ap=0, doubled=doubled, outweighed=None, heavy=False
    )


@veiled.register
def _damage_roll(roll: DamageRoll) -> DamageRoll:
    return DamageRoll(veiled(roll.damage), veiled(roll.rolled))


@veiled.register
def _fright(fright: Frightened) -> Frightened:
    return replace(fright, modifiers=_summed(fright.modifiers))


def _marks(marks: Iterable[Mark]) -> tuple[Mark, ...]:
    return tuple(Mark(each.name, each.on_sheet) for each in marks)


@veiled.register
def _strike(strike: Strike) -> Strike:
    seen = Strike(_marks(strike.marks), veiled(strike.damage), None, strike.ranged)
    return replace(seen, reach=strike.reach, deviation=strike.deviation)


@veiled.register
def _spell(spell: Spell) -> Spell:
    return replace(spell, cost=0, marks=_marks(spell.marks), damage=veiled(spell.damage))


def _roll_at(sight: Sight, roll: TraitRoll, actor: str | None, targets: Iterable[str | None]) -> TraitRoll:
    if any(map(sight.hides, targets)):
        roll = replace(roll, check=replace(roll.check, modifiers=_summed(roll.check.modifiers, own=False)))
    return sight.figure(actor, roll)


def _attempt_at(sight: Sight, attempt: Attempt, targets: Iterable[str | None]) -> Attempt:
    return replace(attempt, roll=_roll_at(sight, attempt.roll, attempt.actor, targets))


def _mark(sight: Sight, mark: Mark, actor: str | None) -> Mark:
    """A veiled target's Parry is told only to a player who had to beat it."""
    if not (sight.hides(mark.name) or sight.hides(actor)):
        return mark
    hidden = mark.by_parry and sight.hides(mark.name) and not sight.is_player(actor)
    modifiers = _summed(mark.modifiers, own=sight.hides(actor))
    to_hit = None if hidden else mark.to_hit
    return Mark(mark.name, mark.on_sheet, to_hit, mark.by_parry, shaken=mark.shaken, modifiers=modifiers)


def _is_counted(hit: Hit, sight: Sight) -> bool:
    """And its Toughness, with the wounds that follow from it, only to one whose dice had to."""
    return not sight.hides(hit.mark.name) or (hit.damage.is_rolled and sight.is_player(hit.attacker))


def _met(damage: Damage, toughness: Toughness) -> Toughness:
    """All that a blow shows of it: the number, and whether it bounced off."""
    return Toughness(toughness.against(damage.ap), heavy=damage.bounces_off(toughness))


def _hit_mark(hit: Hit, sight: Sight) -> Mark:
    mark, toughness = _mark(sight, hit.mark, hit.attacker), hit.mark.toughness
    if mark is hit.mark or toughness is None or not _is_counted(hit, sight):
        return mark
    return replace(mark, toughness=_met(hit.damage, toughness))


def _damage_at(sight: Sight, damage: Damage, hit: Hit) -> Damage:
    if sight.hides(hit.mark.name):
        damage = replace(damage, modifiers=_summed(damage.modifiers, own=False))
    return sight.figure(hit.attacker, damage)


def _hit_roll(hit: Hit, sight: Sight) -> DamageRoll | None:
    roll = hit.roll
    return roll and DamageRoll(_damage_at(sight, roll.damage, hit), sight.figure(hit.attacker, roll.rolled))


def _roughly(wounds: int, soaked: int) -> tuple[int, int]:
    """The least figures that tell the same story: whether any were soaked, and whether any are left."""
    return (wounds > soaked) + min(soaked, 1), min(soaked, 1)


def _impact(hit: Hit, sight: Sight) -> Impact | None:
    if hit.impact is None or _is_counted(hit, sight):
        return hit.impact
    return replace(hit.impact, wounds=_roughly(hit.impact.wounds, hit.soaked)[0])


def _soak(soaked: Soaked, sight: Sight) -> tuple[int, int]:
    figures = soaked.wounds, soaked.cancelled
    return _roughly(*figures) if sight.hides(soaked.attempt.actor) else figures


def _sign(sight: Sight, whose: str | None, change: int) -> int:
    return (change > 0) - (change < 0) if sight.hides(whose) else change


def _shot(sight: Sight, shot: Shot, actor: str | None) -> Shot:
    return replace(sight.of(shot), mark=_mark(sight, shot.mark, actor))


def _touched(sight: Sight, touched: Touched, actor: str | None) -> Touched:
    healed = _sign(sight, touched.mark.name, touched.healed)
    return replace(sight.of(touched), mark=_mark(sight, touched.mark, actor), healed=healed)


def _ended(sight: Sight, ended: Iterable[tuple[str, Held]]) -> list[tuple[str, Held]]:
    return [(name, held) for name, held in ended if held.id in _TOLD or not sight.hides(name)]


def _rerolled(rerolled: Rerolled, sight: Sight, roll: TraitRoll) -> TraitRoll:
    match outcome := rerolled.outcome:
        case Attacked(attempt, Strike(marks)) | Cast(attempt=attempt, spell=Spell(marks=marks)):
            return _roll_at(sight, roll, attempt.actor, (each.name for each in marks))
        case Contest(attacker=attacker, defender=defender):
            return _roll_at(sight, roll, attacker if outcome.challenge else defender, [defender])
    return sight.figure((outcome if isinstance(outcome, Attempt) else outcome.attempt).actor, roll)


def _blows_on(sight: Sight, sheet: Sheet) -> Iterator[Blow]:
    """Each against a Toughness that its own total gives: for one wound if it can be Soaked, and otherwise for none."""
    wounding = {id(step.entry) for step in sight.state.ledger.open_blows(sheet)}
    for step in sight.state.ledger.steps(sheet):
        if isinstance(blow := step.entry, Blow) and step.impact:
            wounds = id(blow) in wounding
            met = max(blow.total - RAISE_STEP, 0) if wounds else blow.total + (not step.impact.landed)
            mark = Mark(sheet.name, True, toughness=Toughness(met, hardy=not wounds))
            yield sight.of(blow).model_copy(update={"mark": mark, "soak": None})


def _ledger(state: SavageState, sight: Sight) -> Ledger:
    opening = state.ledger.opening
    if not (hidden := [each for each in state.sheets if each.name in opening and sight.hides(each)]):
        return sight.of(state.ledger)
    unhurt = {each.name: Condition(shaken=opening[each.name].shaken) for each in hidden}
    entries = [sight.of(each) for each in state.ledger.entries if each.target not in unhurt]
    entries += (blow for sheet in hidden for blow in _blows_on(sight, sheet))
    return state.ledger.model_copy(update={"opening": opening | unhurt, "entries": entries})


def _blow_mark(blow: Blow, sight: Sight) -> Mark:
    """A veiled attacker's AP is taken off here, since its damage no longer has it."""
    mark, toughness = _mark(sight, blow.mark, blow.attacker), blow.mark.toughness
    if mark is blow.mark or toughness is None or sight.hides(mark.name):
        return mark
    return replace(mark, toughness=replace(_met(blow.damage, toughness), hardy=toughness.hardy))


shown(Mark, to_hit=lambda mark, sight: _mark(sight, mark, None).to_hit)
theirs(Mark, "name", "toughness", "modifiers", "damage_modifiers")
theirs(Attempt, "actor", "roll")
theirs(Attacked, "attempt.actor", "strike")
shown(
    Attacked,
    attempt=lambda made, sight: _attempt_at(sight, made.attempt, (each.name for each in made.strike.marks)),
    shots=lambda made, sight: tuple(_shot(sight, each, made.attempt.actor) for each in made.shots),
)
shown(
    Hit,
    mark=_hit_mark,
    damage=lambda hit, sight: _damage_at(sight, hit.damage, hit),
    roll=_hit_roll,
    impact=_impact,
    soaked=lambda hit, sight: hit.soaked if _is_counted(hit, sight) else min(hit.soaked, 1),
)
theirs(Cast, "attempt.actor", "spent", "points", "spell")
shown(
    Cast,
    attempt=lambda cast, sight: _attempt_at(sight, cast.attempt, (each.mark.name for each in cast.touched)),
    touched=lambda cast, sight: tuple(_touched(sight, each, cast.attempt.actor) for each in cast.touched),
    ended=lambda cast, sight: tuple(_ended(sight, cast.ended)),
)
shown(Contest, challenge=lambda it, sight: it.challenge and _attempt_at(sight, it.challenge, [it.defender]))
shown(Soaked, wounds=lambda it, sight: _soak(it, sight)[0], cancelled=lambda it, sight: _soak(it, sight)[1])
shown(Treated, change=lambda it, sight: _sign(sight, it.patient, it.change))
shown(Rested, points=lambda it, sight: {name: each for name, each in it.points.items() if not sight.hides(name)})
shown(
    Rerolled,
    old=lambda it, sight: _rerolled(it, sight, it.old),
    fresh=lambda it, sight: _rerolled(it, sight, it.fresh),
)
shown(
    Dealt,
    rewarded=lambda it, sight: {
        name: [each for each in lucky if not sight.hides(each)] for name, lucky in it.rewarded.items()
    },
)
shown(Combatant, edges=lambda it, sight: [] if any(map(sight.hides, sight.state.members(it.name))) else it.edges)
theirs(Ran, "name", "sides", "face", "pace")
theirs(Memo, "actor", "roll")
shown(
    Memo,
    sequel=lambda memo, sight: (sight.hides(memo.actor) and veiled(memo.sequel)) or sight.of(memo.sequel),
    traces=lambda memo, sight: [each for each in memo.traces if not sight.hides(each.name)],
)
theirs(Blow, "attacker", "damage")
shown(Blow, mark=_blow_mark)
shown(
    SavageState,
    memos=lambda state, sight: sight.of(state.recalled),
    ledger=_ledger,
    dread=lambda state, sight: {name: each for name, each in state.dread.items() if not sight.hides(name)},
    lapsed=lambda state, sight: _ended(sight, state.lapsed),
)
telling(
    *(Why.NO_SUCH_WEAPON, Why.NO_RANGED_WEAPON, Why.RATE_OF_FIRE, Why.NO_FRENZY, Why.OUT_OF_RANGE, Why.TOO_FEW_SHOTS),
    *(Why.ALREADY_LOADED, Why.NO_SPARE, Why.SHOTS_NOT_COUNTED, Why.NO_POINTS, Why.TOO_FEW_POINTS),
    *(
        Why.POINTS_ARE_FULL,
        Why.IS_FEARLESS,
        Why.NO_BENNIES,
        Why.NO_SWEEP,
        Why.NO_DOUBLE_TAP,
        Why.NO_RAPID_FIRE,
        Why.GUNS_ONLY,
        Why.NO_RANGES,
        Why.NOTHING_TO_THROW,
    ),
)
