"""Turns a hit into damage on a sheet."""

from dataclasses import dataclass

from engine.deadreign.body import Blow, Finisher, Lands, felt, landing
from engine.deadreign.damage import Damage, Harm, roll_damage
from engine.deadreign.reasons import Why
from engine.deadreign.sheet import UNNAMED, Body, Sheet
from engine.deadreign.state import DeadReignState, Hit, LooseHit
from engine.deadreign.table import DeadReignTable
from engine.dice import Dice
from engine.errors import RuleError


@dataclass(frozen=True, slots=True)
class Changed:
    """A body before and after something happened to it."""

    sheet: Sheet
    before: Body
    after: Body


@dataclass(frozen=True, slots=True)
class Dealt:
    number: int
    attacker: str
    harm: Harm
    damage: Damage | None
    """None when nothing had to be rolled."""
    lands: Lands
    amount: int
    changed: Changed | None = None
    """None when no target was named."""

    @property
    def stuck(self) -> bool:
        return self.damage is not None and self.damage.stuck


def blow_of(hit: Hit) -> Blow:
    harm = hit.harm
    return Blow(
        number=hit.number, total=hit.total, lands=hit.lands, head=hit.head, finisher=harm.finisher, blunt=harm.blunt
    )


def deal(state: DeadReignState, hit: Hit, dice: Dice) -> Dealt:
    """Roll a hit's damage, and put it on the target's sheet in the place that the hit has among its blows."""
    return _deal(state, state.get(hit.target), blow_of(hit), hit.harm, hit.attacker, dice)


def _deal(state: DeadReignState, target: Sheet, blow: Blow, harm: Harm, attacker: str, dice: Dice) -> Dealt:
    before = target.now
    damage = _roll(state, harm, attacker, landing(target, state.body_before(target, blow.number), blow), dice)
    blow.amount = damage.total if damage else 0
    landed = state.land(target, blow)
    return Dealt(blow.number, attacker, harm, damage, landed.lands, landed.amount, Changed(target, before, target.now))


def _roll(state: DeadReignState, harm: Harm, attacker: str, lands: Lands, dice: Dice) -> Damage | None:
    if lands is Lands.NOTHING or (lands is Lands.BODY and harm.finisher is Finisher.DEATH_BLOW):
        return None
    damage = roll_damage(harm, dice, on_flesh=lands is Lands.BODY)
    wielder, blade = state.find(attacker), harm.weapon or UNNAMED
    if damage.stuck and wielder and blade not in wielder.stuck:
        wielder.stuck.append(blade)
    return damage


def deal_to_nobody(state: DeadReignState, number: int, harm: Harm, attacker: str, lands: Lands, dice: Dice) -> Dealt:
    """Damage that no sheet takes."""
    damage = _roll(state, harm, attacker, lands, dice)
    amount = felt(damage.total, harm.finisher if lands is Lands.BODY else None, softened=False) if damage else 0
    return Dealt(number, attacker, harm, damage, lands, amount)


def against(harm: Harm, target: Sheet | None, after: LooseHit | None) -> Harm:
    """With the critical of the hit before it, and with what the target is. One that cannot be is refused."""
    critical = harm.critical or (after is not None and after.harm.critical)
    harm = harm.model_copy(update={"critical": critical, "zombie": harm.zombie or bool(target and target.zombie)})
    harm.check()
    return harm


def inflict(
    table: DeadReignTable,
    harm: Harm,
    dice: Dice,
    *,
    target: Sheet | None = None,
    attacker: str = "",
    after: LooseHit | None = None,
    on_armor: bool = False,
) -> Dealt:
    """Damage with no To Strike of its own, which no A.R. stops. `after` is the hit whose critical it keeps."""
    state = table.deadreign
    harm = against(harm, target, after)
    number, lands = after.number if after else table.take_number(), Lands.ARMOR if on_armor else Lands.BODY
    if target is None:
        dealt = deal_to_nobody(state, number, harm, attacker, lands, dice)
        if after:
            after.damage, after.lands = dealt.amount, lands
            after.harm = harm.model_copy(update={"gun": harm.gun or after.harm.gun})
        return dealt
    target.require_life()
    if on_armor and not target.armor:
        raise RuleError(Why.NO_ARMOR, name=target.name)
    blow = Blow(number=number, lands=lands, finisher=harm.finisher, blunt=harm.blunt)
    if after:
        blow.total, blow.head, blow.blunt = after.total, after.head, harm.blunt and after.harm.blunt
        state.forget_loose_hit(after.by)
    return _deal(state, target, blow, harm, attacker, dice)


def settle(state: DeadReignState, dice: Dice) -> list[Dealt]:
    """Every unanswered hit is taken, and every blow closes."""
    hits, state.waiting = state.waiting, []
    dealt = [deal(state, hit, dice) for hit in hits]
    state.ledgers, state.loose = {}, []
    return dealt
