"""Turns a hit into damage on a sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.deadreign.body import Blow, Finisher, Lands, felt, landing, protection_of, where_it_lands
from engine.deadreign.d20 import Mod
from engine.deadreign.damage import BARE_HANDS, Damage, Harm, roll_damage, shared_damage
from engine.deadreign.guns import POINT_BLANK
from engine.deadreign.reasons import Why
from engine.deadreign.sheet import UNNAMED, Body, Sheet
from engine.deadreign.state import DeadReignState, Hit, LooseHit
from engine.deadreign.table import DeadReignTable
from engine.dice import Dice
from engine.errors import NotationError, RuleError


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


def _deal(
    state: DeadReignState,
    target: Sheet,
    blow: Blow,
    harm: Harm,
    attacker: str,
    dice: Dice,
    shared: Damage | None = None,
) -> Dealt:
    before = target.now
    damage = (
        shared_damage(shared, harm)
        if shared
        else _roll(state, harm, attacker, landing(target, state.body_before(target, blow.number), blow), dice)
    )
    blow.amount = damage.total if damage else 0
    landed = state.land(target, blow)
    return Dealt(blow.number, attacker, harm, damage, landed.lands, landed.amount, Changed(target, before, target.now))


def _roll(state: DeadReignState, harm: Harm, attacker: str, lands: Lands, dice: Dice) -> Damage | None:
    if lands is Lands.NOTHING or (lands is Lands.BODY and harm.finisher is Finisher.DEATH_BLOW):
        return None
    damage = roll_damage(harm, dice.of(attacker, "damage"), on_flesh=lands is Lands.BODY)
    wielder, blade = state.find(attacker), harm.weapon or UNNAMED
    if damage.stuck and wielder and blade not in wielder.stuck:
        wielder.stuck.append(blade)
    return damage


def deal_to_nobody(state: DeadReignState, number: int, harm: Harm, attacker: str, lands: Lands, dice: Dice) -> Dealt:
    """Damage that no sheet takes."""
    damage = _roll(state, harm, attacker, lands, dice)
    amount = felt(damage.total, harm.finisher if lands is Lands.BODY else None, softened=False) if damage else 0
    return Dealt(number, attacker, harm, damage, lands, amount)


@dataclass(frozen=True, slots=True, kw_only=True)
class Hurt:
    """Damage with no To Strike of its own, as it was declared."""

    harm: Harm
    targets: Sequence[Sheet] = ()
    at: str = ""
    """One in the fight who has no sheet."""
    after: LooseHit | None = None
    """The hit whose critical and declared damage bonus it keeps."""
    continues: bool = False
    """It is that very hit's damage, so it has the hit's weapon and lands where the hit did."""
    on_armor: bool = False

    @property
    def lands(self) -> Lands:
        stopped = self.continues and self.after is not None and self.after.lands is Lands.ARMOR
        return Lands.ARMOR if self.on_armor or stopped else Lands.BODY

    def on(self, target: Sheet | None) -> Harm:
        """The harm as it falls on one target. One that cannot be is refused."""
        harm = self.harm.over(self.after.harm) if self.after and self.continues else self.harm
        dice = harm.dice or (BARE_HANDS if harm.unarmed or harm.finisher else None)
        if dice is None or dice.startswith("-"):
            raise NotationError(Why.NO_DAMAGE)
        critical = harm.critical or (self.after is not None and self.after.harm.critical)
        zombie = harm.zombie or bool(target and target.zombie)
        declared = self.after.harm.bonuses if self.after and not (self.continues and self.harm.dice is None) else ()
        bonuses = (*(each for each in declared if each.kind is Mod.BONUS), *harm.bonuses)
        harm = harm.model_copy(update={"dice": dice, "bonuses": bonuses, "critical": critical, "zombie": zombie})
        harm.check()
        if target and target.is_object and harm.finisher:
            raise RuleError(Why.AN_OBJECT, name=target.name)
        return harm


def gets_through(hit: LooseHit, target: Sheet, lands: Lands = Lands.BODY) -> bool:
    """Whether a hit on no named target would have reached that one's body, or at least the armour."""
    point_blank = target.zombie and hit.distance is not None and hit.distance <= POINT_BLANK
    return point_blank or where_it_lands(hit.total, protection_of(target, target.now)) in (Lands.BODY, lands)


def inflict(table: DeadReignTable, hurt: Hurt, dice: Dice) -> list[Dealt]:
    """No A.R. stops it, and one roll serves for all its targets."""
    state, after, dealt = table.deadreign, hurt.after, list[Dealt]()
    attacker = after.attacker if after else ""
    if not hurt.targets:
        harm = hurt.on(None)
        loose = deal_to_nobody(state, after.number if after else table.take_number(), harm, attacker, hurt.lands, dice)
        if after:
            after.damage, after.lands = loose.amount, hurt.lands
            after.harm = harm.model_copy(update={"gun": harm.gun or after.harm.gun})
        return [loose]
    for target in hurt.targets:
        harm = hurt.on(target)
        target.require_life()
        if hurt.lands is Lands.ARMOR and not target.armor:
            raise RuleError(Why.NO_ARMOR, name=target.name)
        number = after.number if after and not dealt else table.take_number()
        blow = Blow(number=number, lands=hurt.lands, finisher=harm.finisher, blunt=harm.blunt)
        if after:
            blow.total, blow.head, blow.blunt = after.total, after.head, harm.blunt and after.harm.blunt
            state.forget_loose_hit(after.by)
        dealt.append(_deal(state, target, blow, harm, attacker, dice, dealt[0].damage if dealt else None))
    return dealt


def settle(state: DeadReignState, dice: Dice) -> list[Dealt]:
    """Every unanswered hit is taken, and every blow closes."""
    hits, state.waiting = state.waiting, []
    dealt = [deal(state, hit, dice) for hit in hits]
    state.ledgers, state.loose = {}, []
    return dealt
