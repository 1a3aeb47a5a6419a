"""A whole attack: its cost, the To Strike, the defence and the damage."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from engine.counters import Counter
from engine.deadreign import rounds
from engine.deadreign.body import Lands
from engine.deadreign.d20 import Mod
from engine.deadreign.dealing import Dealt, blow_of, deal, deal_to_nobody
from engine.deadreign.defence import Defended, defend, is_spent, legal_defences
from engine.deadreign.editing import draw
from engine.deadreign.fight import Cost
from engine.deadreign.guns import Part
from engine.deadreign.reasons import MAX_WAITING_HITS, Why
from engine.deadreign.sheet import Defence, Sheet
from engine.deadreign.state import DeadReignState, Hit, LooseHit
from engine.deadreign.strike import Attack, Plan, Strike, plan_attack, to_strike, weapon_for
from engine.deadreign.table import DeadReignTable
from engine.dice import Dice
from engine.errors import LimitError, NotFoundError, RuleError

MOST_ON_ONE = 4
"""Of a horde, this many can reach one target in an action."""


class Helpless(Enum):
    """Why a target had no defence."""

    DOWN = auto()
    SNEAK = auto()
    SHOCK = auto()
    BULLET = auto()
    """Its habit is one that cannot stop a bullet. A player is asked instead."""
    SPENT = auto()
    """It parries only while it has attacks to pay with."""


@dataclass(frozen=True, slots=True)
class Attacked:
    attacker: Sheet
    target: Sheet | None
    plan: Plan
    strike: Strike
    paid: Cost
    at: str
    """The target's name, whether or not it has a sheet. Empty when none was named."""
    ammo: Counter | None = None
    hit: Hit | None = None
    """None when nothing came of it."""
    helpless: Helpless | None = None
    waiting: bool = False
    defended: Defended | None = None
    dealt: Dealt | None = None


def make_attacks(
    table: DeadReignTable,
    attackers: Sequence[Sheet],
    targets: Sequence[Sheet],
    attack: Attack,
    dice: Dice,
    *,
    by: str | None = None,
) -> list[Attacked]:
    """Each attacker who can makes the attack, taking the targets in turn; with none, the target is unnamed.

    A target who falls is left alone by the rest. Those of a horde who cannot reach one lose the action. `by` is the
    player, who may follow an unnamed hit with damage.
    """
    state = table.deadreign
    for target in targets:
        target.require_life()
    ready = _ready(state, attackers, [each.name for each in targets] or [attack.at], attack)
    is_horde = ready[0].name in state.hordes()
    reaching = ready[: MOST_ON_ONE * max(len(targets), 1)] if is_horde else ready
    dice.ask(len(reaching))
    state.forget_loose_hit(by)
    already_down, made, beset = state.fallen(), list[Attacked](), list[str]()
    for attacker in reaching:
        left = [each for each in targets if not each.fallen or (each.name in already_down and not each.now.dead)]
        left = [each for each in left if not is_horde or beset.count(each.name) < MOST_ON_ONE]
        if targets and not left:
            break
        made.append(_attack(table, attacker, left[len(made) % len(left)] if left else None, attack, dice, by))
        beset.append(made[-1].at)
    acting = ready if is_horde else ready[: len(made)]
    for crowded_out in acting[len(made) :]:
        rounds.pay_for_attack(state, crowded_out, 1, "")
    rounds.acted(table, [each.name for each in acting if each.name])
    return made


def _ready(state: DeadReignState, attackers: Sequence[Sheet], targets: Sequence[str], attack: Attack) -> list[Sheet]:
    others = [each for each in attackers if not each.name or each.name not in targets]
    if not others:
        raise RuleError(Why.OWN_TARGET, name=attackers[0].name)
    ready = state.able(others)
    if not ready:
        others[0].require_standing()
        raise RuleError(Why.NO_ATTACKS_LEFT, name=others[0].group or "" if others[1:] else others[0].name)
    return [each for each in ready if _is_armed(each, attack)] or ready


def _is_armed(attacker: Sheet, attack: Attack) -> bool:
    """One of a group whose gun is empty or whose blade is stuck does not hold the others up."""
    try:
        weapon_for(attacker, attack)
    except RuleError:
        return False
    return True


def _use(attacker: Sheet, plan: Plan) -> Counter | None:
    """Spend the shots or let the weapon go. Gives the ammunition that is left.

    A hero who changes between a gun and a hand weapon goes on with that one.
    """
    if (weapon := attacker.find_weapon(plan.harm.weapon or "")) is None:
        return None
    weapon.thrown = plan.thrown
    if attacker.owner and not plan.thrown and weapon.gun != attacker.weapons[0].gun:
        draw(attacker, weapon.name)
    if plan.shot and weapon.ammo:
        weapon.ammo = weapon.ammo.less(weapon.spends(burst=plan.shot.has(Mod.BURST)))
    return weapon.ammo if plan.shot else None


def _attack(
    table: DeadReignTable, attacker: Sheet, target: Sheet | None, attack: Attack, dice: Dice, by: str | None
) -> Attacked:
    state = table.deadreign
    plan = plan_attack(attacker, target, attack)
    if target and plan.harm.dice is None:
        raise NotFoundError(Why.NO_GUN if plan.shot else Why.NO_WEAPON_DAMAGE)
    at = target.name if target else attack.at
    paid = rounds.pay_for_attack(state, attacker, plan.cost, at)
    shocked = target is not None and target.meet(attacker)
    strike = to_strike(plan, dice.of(attacker.name, "strike"))
    made = Attacked(attacker, target, plan, strike, paid, at, _use(attacker, plan))
    if strike.hit and attack.sneak:
        rounds.ambushed(state, attacker)
    if strike.lands is Lands.NOTHING:
        return made
    hit = Hit(
        number=table.take_number(),
        attacker=attacker.name,
        target=target.name if target else "",
        total=strike.roll.total,
        harm=plan.harm.model_copy(update={"critical": strike.roll.critical}),
        lands=strike.lands if target is None or plan.ignores_armor else None,
        head=plan.part is Part.HEAD,
        sneak=attack.sneak,
        distance=plan.shot.distance if plan.shot else None,
    )
    if target is not None:
        return _land(
            table, replace(made, hit=hit, helpless=_helpless(table, target, hit, shocked=shocked)), target, hit, dice
        )
    loose = LooseHit(**dict(hit), by=by, at=attack.at)
    state.remember(loose)
    if attack.damage is None and attack.weapon is None:
        return replace(made, hit=loose)
    dealt = deal_to_nobody(state, hit.number, hit.harm, hit.attacker, strike.lands, dice)
    loose.damage = dealt.amount
    return replace(made, hit=loose, dealt=dealt)


def _helpless(table: DeadReignTable, target: Sheet, hit: Hit, *, shocked: bool) -> Helpless | None:
    if target.habit is Defence.TAKE:
        return None
    if not target.standing:
        return Helpless.DOWN
    if hit.sneak or shocked:
        return Helpless.SNEAK if hit.sneak else Helpless.SHOCK
    if hit.harm.gun and target.habit in (Defence.PARRY, Defence.ENTANGLE):
        return Helpless.BULLET if target.owner is None else None
    return Helpless.SPENT if is_spent(table, target) else None


def _land(table: DeadReignTable, made: Attacked, target: Sheet, hit: Hit, dice: Dice) -> Attacked:
    state = table.deadreign
    if made.helpless or target.habit is Defence.TAKE:
        return replace(made, dealt=deal(state, hit, dice))
    if target.habit in legal_defences(state, hit):
        defended = defend(table, target, target.habit, hit, dice)
        return replace(made, defended=defended, dealt=defended.dealt)
    if len(state.waiting) >= MAX_WAITING_HITS:
        raise LimitError(Why.TOO_MANY_WAITING, limit=MAX_WAITING_HITS)
    state.waiting.append(hit)
    state.record(target, blow_of(hit).model_copy(update={"waiting": True}))
    return replace(made, waiting=True)
