"""What the group may see of a veiled sheet in Dead Reign: its state in words, its faces and how they went."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from engine.deadreign.attacks import Attacked
from engine.deadreign.body import Finisher, Protection
from engine.deadreign.checks import PERCENTILE, AttributeCheck, SkillCheck
from engine.deadreign.d20 import D20, SIDES, Check, Mod, Modifier, nonzero
from engine.deadreign.damage import Damage, Harm
from engine.deadreign.dealing import Changed, Dealt
from engine.deadreign.defence import Defended, Impact
from engine.deadreign.fight import Combatant, Fight, Order
from engine.deadreign.growth import Created, Levelled
from engine.deadreign.guns import Shot
from engine.deadreign.horror import Faced
from engine.deadreign.reasons import Why
from engine.deadreign.recovery import Aided
from engine.deadreign.sheet import UNNAMED, Body, Breed, Looks, Sheet, State, Weapon
from engine.deadreign.state import DeadReignState, Hit
from engine.deadreign.strike import Attack, Plan, Strike
from engine.deadreign.weapons import Recovered, Reloaded
from engine.projection import Sight, mask, shown, telling, theirs, veiled, withdraw

_FULL = 100
"""Every pool of a mask has this many points."""
_LEFT = {Looks.WHOLE: _FULL, Looks.SCRATCHED: 90, Looks.HURT: 75, Looks.BADLY_HURT: 25}


def _body(sheet: Sheet, body: Body) -> Body:
    """One that looks the same, whatever its figures."""
    looks, state = sheet.looks(body), sheet.state_with(body)
    return Body(
        hp=0 if body.hp <= 0 else _FULL if looks is Looks.SCRATCHED else _LEFT[looks],
        sdc=0 if state is State.WRECKED else _LEFT[looks],
        armor=min(body.armor, 1),
        bleeding=body.bleeding,
        unconscious=body.unconscious,
        dead=body.dead,
        retry=min(body.retry, 1),
    )


@veiled.register
def _weapon(weapon: Weapon) -> Weapon:
    """Anyone can see that it is a gun, that it is empty, or that it lies on the ground."""
    return Weapon.model_construct(name="", damage="0", gun=weapon.gun, thrown=weapon.thrown, ammo=veiled(weapon.ammo))


@veiled.register
def _mask(sheet: Sheet) -> Sheet:
    """A weapon that is stuck is `UNNAMED`, and the others have no name at all."""
    masked = mask(
        sheet,
        hp=sheet.hp and _FULL,
        sdc=_FULL * sheet.has_points,
        now=_body(sheet, sheet.now),
        breed=Breed.ZOMBIE if sheet.zombie else sheet.breed,
        hf=min(sheet.hf, 1),
        defends=sheet.defends,
        thrifty=sheet.thrifty,
        shocked=sheet.shocked,
        frozen=sheet.frozen,
        stuck=[UNNAMED] if sheet.stuck else [],
    )
    masked.weapons = [
        _weapon(each).model_copy(update={"name": UNNAMED if each.name in sheet.stuck else ""}) for each in sheet.weapons
    ]
    return masked


@veiled.register
def _die_alone(roll: D20) -> D20:
    return D20(roll.natural)


def with_total(roll: D20) -> D20:
    """For a veiled sheet's roll that a player has to beat: the die, and all that is added as one."""
    return D20(roll.natural, nonzero(Modifier(Mod.SHEET, roll.modifier)))


@dataclass(frozen=True, slots=True)
class _Judged(Check):
    passed: bool

    @property
    def success(self) -> bool:
        return self.passed


@veiled.register
def _check(check: Check) -> Check:
    return _Judged(veiled(check.roll), check.target, check.success)


@veiled.register
def _skill_check(check: SkillCheck) -> SkillCheck:
    """Against a skill that nothing could fail, or that nothing could pass."""
    return SkillCheck(check.total, PERCENTILE * check.success, 0, False)


@veiled.register
def _harm(harm: Harm) -> Harm:
    return harm.model_copy(update={"dice": harm.dice and UNNAMED, "weapon": harm.weapon and UNNAMED, "bonuses": ()})


@veiled.register
def _damage(damage: Damage) -> Damage:
    return replace(damage, rolled=veiled(damage.rolled), bonuses=(), pull=veiled(damage.pull))


@veiled.register
def _attribute_check(check: AttributeCheck) -> AttributeCheck:
    return AttributeCheck(check.total, SIDES * check.success)


@veiled.register
def _attack(attack: Attack) -> Attack:
    """Only whether it is a shot."""
    return Attack(shot=attack.shot and Shot(), damage="0")


def _plan(made: Attacked, sight: Sight) -> Plan:
    """A veiled A.R. is told only to a player."""
    plan = made.plan
    if sight.hides(made.target) and made.attacker.owner is None and sight.state.find(made.attacker.name):
        plan = replace(plan, protection=Protection())
    if sight.hides(made.attacker):
        shot = plan.shot and replace(plan.shot, wp=None, range=None)
        plan = replace(plan, modifiers=(), harm=veiled(plan.harm), shot=shot)
    return plan


def _strike(made: Attacked, sight: Sight) -> Strike:
    if not sight.hides(made.attacker):
        return made.strike
    to_beat = made.hit is not None and (made.target is None or made.target.owner is not None)
    return replace(made.strike, roll=(with_total if to_beat else veiled)(made.strike.roll))


def _dealt_harm(dealt: Dealt, sight: Sight) -> Harm:
    """Damage that is a plain number is what the verdict says anyway."""
    damage = dealt.damage
    plain = damage and not damage.bonuses and dealt.harm.dice == str(dealt.amount)
    harm = sight.figure(dealt.attacker, dealt.harm)
    return harm.model_copy(update={"dice": dealt.harm.dice}) if plain else harm


def _amount(dealt: Dealt, sight: Sight) -> int:
    """What a Death Blow takes is all that its target had."""
    return sight.figure(dealt.changed.sheet, dealt.amount) if dealt.changed and not dealt.damage else dealt.amount


def _amounts(impact: Impact, sight: Sight) -> tuple[int, int] | None:
    return None if impact.finisher is Finisher.DEATH_BLOW and sight.hides(impact.roller) else impact.amounts


class _Ordered(Fight):
    """Its order stays, though the bonuses that made it are gone."""

    places: dict[str, int]

    def order(self) -> list[Combatant]:
        return sorted(self.combatants, key=lambda each: self.places[each.name])


def _fight(state: DeadReignState, sight: Sight) -> Fight | None:
    if (fight := state.fight) is None or not any(sight.hides(each.name) for each in fight.combatants):
        return fight
    places = {each.name: place for place, each in enumerate(fight.order())}
    return _Ordered.model_construct(**dict(sight.of(fight)), places=places)


@withdraw.register
def _withdraw(state: DeadReignState, names: Collection[str]) -> None:
    """A hit of theirs that still waits has no dice left to throw."""
    for hit in [each for each in state.waiting if each.attacker in names]:
        state.waiting.remove(hit)
        if hit.target not in names:
            state.strike_out(state.get(hit.target), hit.number)
    state.remove(names)


shown(Attacked, plan=_plan, strike=_strike)
theirs(Attacked, "attacker", "ammo")
theirs(Hit, "attacker", "harm")
theirs(Dealt, "attacker", "damage")
shown(Dealt, harm=_dealt_harm, amount=_amount)
shown(
    Changed,
    before=lambda it, sight: _body(it.sheet, it.before) if sight.hides(it.sheet) else it.before,
    after=lambda it, sight: _body(it.sheet, it.after) if sight.hides(it.sheet) else it.after,
)
theirs(Defended, "defender", "roll")
theirs(Impact, "roller", "check")
shown(Impact, amounts=_amounts)
theirs(Faced, "sheet", "check")
theirs(Aided, "helper", "check")
theirs(Created, "sheet", "faces", "hp_die")
theirs(Levelled, "sheet", "skills_before")
theirs(Recovered, "sheet", "weapon")
theirs(Reloaded, "sheet", "gun", "before", "cost", "thing")
shown(Order, attack=lambda it, sight: veiled(it.attack) if any(map(sight.hides, it.fighters)) else it.attack)
theirs(Combatant, "name", "extra", "slow", "sloucher", "bonus", "owed", "attacks")
shown(Combatant, left=lambda it, sight: min(it.left, 1) if sight.hides(it.name) else it.left)
shown(
    DeadReignState,
    fight=_fight,
    ledgers=lambda state, sight: {name: each for name, each in state.ledgers.items() if not sight.hides(name)},
    loose=lambda state, sight: sight.of([hit for hit in state.loose if not hit.screened]),
)
telling(Why.NO_HIT_POINTS, Why.NO_SDC, Why.NO_ATTRIBUTE, Why.NO_HORROR_FACTOR, Why.NO_ARMOR)
