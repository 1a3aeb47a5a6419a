"""Parry, Dodge and Entangle (D14, D15, D27), and rolling with the impact (D20)."""

from dataclasses import dataclass

from engine.deadreign.body import Blow, Finisher, Lands, felt
from engine.deadreign.d20 import D20, NO_BONUS, Bonus, Check, Mod, Modifier, roll_d20
from engine.deadreign.dealing import Changed, Dealt, deal
from engine.deadreign.fight import Cost
from engine.deadreign.guns import dodge_modifiers
from engine.deadreign.reasons import Why
from engine.deadreign.sheet import Defence, Knack, Sheet, State
from engine.deadreign.state import DeadReignState, Hit, LooseHit
from engine.deadreign.table import DeadReignTable
from engine.dice import Dice
from engine.errors import RuleError
from engine.seats import Setting

MOST_PARRIED = 3


@dataclass(frozen=True, slots=True)
class Defended:
    how: Defence
    defender: Sheet
    hit: Hit
    roll: D20 | None
    """None when the hit is taken."""
    success: bool
    paid: Cost
    crowded: bool
    """More attackers were parried in this round than one can manage at once."""
    dealt: Dealt | None


def stops(roll: D20, hit: Hit) -> bool:
    """The defender wins a tie, but only a natural 20 stops a Critical Strike."""
    return roll.critical if hit.harm.critical else roll.total >= hit.total


def conscious_for(state: DeadReignState, defender: Sheet, hit: Hit) -> bool:
    """As the defender was when the hit came, whatever has landed since."""
    return defender.state_with(state.body_before(defender, hit.number)) is State.OK


def legal_defences(state: DeadReignState, hit: Hit) -> list[Defence]:
    """The answers that a hit allows. Only a hit on a sheet can be taken."""
    if not hit.target:
        return [] if hit.sneak else list(_stopping(hit))
    helpless = hit.sneak or not conscious_for(state, state.get(hit.target), hit)
    return [*(() if helpless else _stopping(hit)), Defence.TAKE]


def _stopping(hit: Hit) -> tuple[Defence, ...]:
    return (Defence.DODGE,) if hit.harm.gun else (Defence.PARRY, Defence.DODGE, Defence.ENTANGLE)


def defence_modifiers(
    state: DeadReignState,
    defender: Sheet,
    how: Defence,
    hit: Hit,
    *,
    bonus: Bonus = NO_BONUS,
    unarmed: bool = False,
    distance: float | None = None,
) -> tuple[Modifier, ...]:
    """What a defence adds. `distance` is for a shot that gave none. One that the rules forbid is refused."""
    if not conscious_for(state, defender, hit):
        raise RuleError(Why.DOWN, name=defender.name)
    if hit.sneak:
        raise RuleError(Why.SNEAK)
    if not hit.target and defender.dreads(state.sheet_or_blank(hit.attacker)):
        raise RuleError(Why.SHOCKED, name=defender.name, total=hit.total)
    if how not in _stopping(hit):
        raise RuleError(Why.BULLET)
    if hit.harm.gun:
        own = Modifier(Mod.PP, defender.pp_bonus), defender.knack(Knack.OCC, Mod.OCC)
        return (
            *bonus.over(*own),
            *dodge_modifiers(distance if hit.distance is None else hit.distance),
            *defender.labelled(Knack.DODGE),
        )
    has_sheet = state.find(defender.name) is defender
    if how is Defence.PARRY and _bare_against_a_weapon(defender, hit, has_sheet=has_sheet, unarmed=unarmed):
        # With no sheet, what was typed is the Parry bonus itself.
        extra = bonus.extra if has_sheet else min(bonus.extra, 0)
        return (Modifier(Mod.BARE_HANDS, 0), *Bonus(extra).over(), *defender.labelled(Knack.PARRY))
    return defender.adds(Knack(how), bonus)


def _bare_against_a_weapon(defender: Sheet, hit: Hit, *, has_sheet: bool, unarmed: bool) -> bool:
    """Dice alone may be a claw or a kick, so they count as a weapon only when the defender says `unarmed`."""
    if unarmed:
        return not hit.harm.unarmed
    empty_handed = has_sheet and not defender.at_hand()
    return empty_handed and (hit.harm.weapon is not None or hit.harm.blade)


def defence_cost(defender: Sheet, how: Defence, *, free_parry: bool) -> Cost:
    if how is not Defence.PARRY:
        return Cost(later=1)
    if not defender.hth:
        return Cost(now=1, later=1)
    return Cost(now=0 if free_parry else 1)


def defend(
    table: DeadReignTable,
    defender: Sheet,
    how: Defence,
    hit: Hit,
    dice: Dice,
    *,
    bonus: Bonus = NO_BONUS,
    unarmed: bool = False,
    distance: float | None = None,
) -> Defended:
    """One answer to one hit. If it fails and the hit has a named target, the damage is dealt."""
    state = table.deadreign
    roll, paid, crowded = None, Cost(), False
    if how is not Defence.TAKE:
        modifiers = defence_modifiers(state, defender, how, hit, bonus=bonus, unarmed=unarmed, distance=distance)
        roll = roll_d20(modifiers, dice.of(defender.name, "defence against", hit.attacker))
        paid = state.charge(defender.name, defence_cost(defender, how, free_parry=table.is_on(Setting.FREE_PARRY)))
        crowded = how is Defence.PARRY and _count_parry(state, defender, hit)
    elif not hit.target:
        defender.meet(state.sheet_or_blank(hit.attacker))
    success = roll is not None and stops(roll, hit)
    state.waiting = [each for each in state.waiting if each.number != hit.number]
    if isinstance(hit, LooseHit):
        hit.answered = True
        if success:
            state.forget_loose_hit(hit.by)
    elif success:
        state.strike_out(defender, hit.number)
    dealt = deal(state, hit, dice) if hit.target and not success else None
    return Defended(how, defender, hit, roll, success, paid, crowded, dealt)


def defend_always(table: DeadReignTable, defender: Sheet, how: Defence, dice: Dice) -> list[Defended]:
    """Make a defence the sheet's habit, and answer with it every waiting hit that allows it. `ASK` answers none.

    One who parries takes those that come when no attack is left to pay with.
    """
    state, answers = table.deadreign, list[Defended]()
    defender.defends, defender.thrifty = how, how is Defence.PARRY
    for hit in state.hits_on(defender.name):
        if how in legal_defences(state, hit):
            answers.append(defend(table, defender, Defence.TAKE if is_spent(table, defender) else how, hit, dice))
    return answers


def is_spent(table: DeadReignTable, defender: Sheet) -> bool:
    """It parries only while it has attacks to pay with, and has none."""
    cost = defence_cost(defender, defender.habit, free_parry=table.is_on(Setting.FREE_PARRY))
    return defender.thrifty and cost.now > table.deadreign.attacks_left(defender)


def _count_parry(state: DeadReignState, defender: Sheet, hit: Hit) -> bool:
    """Whether this attacker is beyond the three that were parried first."""
    combatant = state.combatant(defender.name)
    if combatant is None or (hit.attacker and hit.attacker in combatant.parried):
        return False
    if len(combatant.parried) >= MOST_PARRIED:
        return True
    combatant.parried.append(hit.attacker)
    return False


@dataclass(frozen=True, slots=True)
class Impact:
    roller: Sheet
    check: Check
    finisher: Finisher | None
    paid: Cost
    amounts: tuple[int, int] | None = None
    """The damage before and after the roll, when it is known."""
    changed: Changed | None = None


def open_blows(state: DeadReignState, sheet: Sheet) -> list[Blow]:
    """Those that can still be rolled with, oldest first."""
    return [step.blow for step in state.steps(sheet).values() if step.can_be_softened]


def require_blunt(blow: Blow | LooseHit | None) -> None:
    """A sheet's blow is open only if it is blunt; a hit on no named target may be anything."""
    if isinstance(blow, LooseHit) and not (blow.harm.blunt and blow.lands is Lands.BODY):
        raise RuleError(Why.NOT_BLUNT)


def impact_check(sheet: Sheet, total: int, dice: Dice, *, bonus: Bonus = NO_BONUS) -> Check:
    return Check(roll_d20(sheet.adds(Knack.IMPACT, bonus), dice.of(sheet.name, "impact")), total)


def roll_with_impact(
    table: DeadReignTable,
    sheet: Sheet,
    blow: Blow | LooseHit | None,
    total: int,
    dice: Dice,
    *,
    bonus: Bonus = NO_BONUS,
) -> Impact:
    """Roll against the To Strike `total`. A sheet's blow is softened as of when it fell; failure costs an attack."""
    state = table.deadreign
    require_blunt(blow)
    check = impact_check(sheet, total, dice, bonus=bonus)
    paid = Cost() if check.success else state.charge(sheet.name, Cost(now=1))
    if blow is None:
        return Impact(sheet, check, None, paid)
    if isinstance(blow, LooseHit):
        blow.rolled_with = blow.answered = True
        full, finisher = blow.damage, blow.harm.finisher
        amounts = None if full is None or finisher else (full, felt(full, None, softened=check.success))
        return Impact(sheet, check, finisher, paid, amounts)
    before, full = sheet.now, state.steps(sheet)[blow.number].landed.amount
    landed = state.land(sheet, blow.model_copy(update={"softened": check.success}))
    return Impact(sheet, check, blow.finisher, paid, (full, landed.amount), Changed(sheet, before, sheet.now))
