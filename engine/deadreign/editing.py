"""Writing on a sheet, and the zombies' defaults (D28)."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.belongings import reloaded, shifted
from engine.bounds import MAX_NAME
from engine.campaign.calendar import MAX_DAYS
from engine.campaign.state import DAY, HOUR, MINUTE
from engine.deadreign.body import check_death
from engine.deadreign.dealing import Changed
from engine.deadreign.horror import MAX_TERRORS
from engine.deadreign.reasons import MAX_ATTACKS, MAX_NUMBER, MAX_SKILLS, MAX_WEAPONS, MAX_XP, Why, within
from engine.deadreign.sheet import USUAL_SKILL_STEP, Body, Breed, Knack, Pool, Sheet, State, Weapon, blank
from engine.deadreign.state import DeadReignState
from engine.errors import LimitError, RuleError
from engine.roster import Character, RosterReason


class Defaults(NamedTuple):
    hp: int
    sdc: int
    nar: int
    hf: int
    attacks: int


DEFAULTS = {
    Breed.SLOUCHER: Defaults(hp=15, sdc=20, nar=12, hf=10, attacks=2),
    Breed.ZOMBIE: Defaults(hp=20, sdc=25, nar=12, hf=12, attacks=3),
}
"""Our own figures: the source has none."""

_RANGES = {
    "attacks": (1, MAX_ATTACKS),
    "bled": (0, MINUTE - 1),
    "retry": (0, HOUR),
    "coma": (0, MAX_DAYS * DAY),
    "xp": (0, MAX_XP),
}
_LOWEST_HP = -5 * MAX_NUMBER


class Points(NamedTuple):
    now: int
    full: int | None = None
    """With None, `now` is the full figure as well."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Edit:
    """What to write. Whatever it does not name stays as it is."""

    fresh: bool = False
    """Start from a blank sheet, keeping only the weapons."""
    printed: bool = False
    """It is a paper sheet: its damage bonus holds that of the P.S., and its H.P. wakes nobody."""
    breed: Breed | None = None
    pools: Mapping[Pool, Points | None] = field(default_factory=dict)
    """None, here and among the `fields`, puts one back to what a blank sheet has."""
    fields: Mapping[str, Any] = field(default_factory=dict)
    """Plain fields of `Sheet`, by name."""
    condition: Mapping[str, int | bool] = field(default_factory=dict)
    """Fields of `Body` other than the pools, by name."""
    knacks: Mapping[Knack, int] = field(default_factory=dict)
    skills: Mapping[str, int] = field(default_factory=dict)
    """Nought takes a skill off."""
    steps: Mapping[str, int] = field(default_factory=dict)
    """What a level adds to each of these skills."""
    frozen: Mapping[str, bool] = field(default_factory=dict)
    """Names to add to the sheet's list or, with False, to take off it."""
    stuck: Mapping[str, bool] = field(default_factory=dict)
    shifts: Mapping[str, int] = field(default_factory=dict)
    """What to add to a pool's points or to a plain field, by name."""


def edit_sheet(state: DeadReignState, sheet: Sheet, edit: Edit) -> None:
    """Points or conditions that are written by hand close the sheet's open blows."""
    before, attacks = _frame(sheet) if sheet.name in state.ledgers else None, sheet.attacks_a_round
    if edit.fresh:
        for name, value in blank():
            if name not in (*Character.model_fields, "weapons"):
                setattr(sheet, name, value)
    if "defends" in edit.fields:
        sheet.thrifty = False
    if edit.breed is not None:
        _breed(sheet, edit.breed)
    for name, value in edit.fields.items():
        setattr(sheet, name, Sheet.model_fields[name].default if value is None else _checked(name, value))
    for name in edit.shifts.keys() - set(Pool):
        now = sheet.attacks_a_round if name == "attacks" else getattr(sheet, name) or 0
        setattr(sheet, name, _checked(name, now + edit.shifts[name]))
    _write_body(sheet, edit)
    _write_lists(sheet, edit)
    if sheet.is_object:
        _keep_an_object(state, sheet)
    if before and _frame(sheet) != before:
        del state.ledgers[sheet.name]
    if not sheet.has_points:
        state.waiting = [hit for hit in state.waiting if hit.target != sheet.name]
    if (combatant := state.combatant(sheet.name)) and combatant.attacks is None:
        combatant.left = max(0, combatant.left + sheet.attacks_a_round - attacks)


def _keep_an_object(state: DeadReignState, sheet: Sheet) -> None:
    """Its A.R. is a Natural one, and it has nothing of the living."""
    body = sheet.now
    alive = sheet.hp is not None or sheet.head or body.bleeding or body.unconscious or body.dead
    if alive or sheet.owner is not None or state.combatant(sheet.name):
        raise RuleError(Why.AN_OBJECT, name=sheet.name)
    sheet.ar, sheet.nar = 0, sheet.ar or sheet.nar


def endow(state: DeadReignState, sheet: Sheet, pool: Pool, points: int) -> Changed:
    """Give a sheet a pool that it lacks."""
    edit_sheet(state, sheet, Edit(pools={pool: Points(points)}))
    return Changed(sheet, sheet.now, sheet.now)


def _frame(sheet: Sheet) -> tuple[object, ...]:
    """The body, and all of its sheet that decides what a blow does to it."""
    return (dict(sheet.now), *(getattr(sheet, pool) for pool in Pool), sheet.pe, sheet.ar, sheet.nar, sheet.zombie)


def _checked(name: str, value: object) -> object:
    return within(value, *_RANGES.get(name, ())) if type(value) is int else value


def _breed(sheet: Sheet, breed: Breed) -> None:
    """The defaults fill only what is still blank."""
    if breed is not sheet.breed and (defaults := DEFAULTS.get(breed)):
        for name, value in defaults._asdict().items():
            if not getattr(sheet, name):
                setattr(sheet, name, value)
                if name in tuple(Pool):
                    setattr(sheet.now, name, value)
    sheet.breed = breed


def _write_body(sheet: Sheet, edit: Edit) -> None:
    body = sheet.now
    for pool in (pool for pool in Pool if pool in edit.pools):
        if (points := edit.pools[pool]) is None:
            setattr(sheet, pool, Sheet.model_fields[pool].default)
            setattr(body, pool, 0)
            continue
        now, full = points
        if full is None:
            full = sheet.hp if pool is Pool.HP and now <= 0 and sheet.hp else now
        setattr(sheet, pool, within(full, 1 if pool is Pool.HP else 0))
        setattr(body, pool, within(now, _LOWEST_HP if pool is Pool.HP else 0, full))
    if Pool.HP in edit.pools and not edit.printed:
        body.dead = body.unconscious = False
        body.coma = 0
    for pool in (pool for pool in Pool if pool in edit.shifts):
        if pool is Pool.HP and sheet.hp is None:
            sheet.require_life()
        least = _LOWEST_HP if pool is Pool.HP else 0
        setattr(body, pool, min(max(getattr(body, pool) + edit.shifts[pool], least), sheet.full(pool)))
    for name, value in edit.condition.items():
        setattr(body, name, _checked(name, value))
    if body.bleeding and sheet.hp is None:
        sheet.require_life()
    body.bled *= body.bleeding
    check_death(sheet, body)
    if sheet.state in (State.OK, State.UNCONSCIOUS):
        body.coma = body.retry = 0


def _write_lists(sheet: Sheet, edit: Edit) -> None:
    knacks = sheet.knacks | {knack: within(value, -MAX_NUMBER) for knack, value in edit.knacks.items()}
    if edit.printed and edit.knacks.get(Knack.DAMAGE, 0) >= sheet.ps_bonus > 0:
        knacks[Knack.DAMAGE] -= sheet.ps_bonus
    sheet.knacks = {knack: knacks[knack] for knack in Knack if knacks.get(knack)}
    skills = sheet.skills | {_short(name): within(percent) for name, percent in edit.skills.items()}
    sheet.skills = {name: percent for name, percent in skills.items() if percent}
    if len(sheet.skills) > MAX_SKILLS:
        raise LimitError(Why.TOO_MANY_SKILLS, limit=MAX_SKILLS)
    steps = sheet.skill_steps | {name: within(step) for name, step in edit.steps.items()}
    sheet.skill_steps = {name: steps[name] for name in sheet.skills if steps.get(name) not in (None, USUAL_SKILL_STEP)}
    sheet.frozen = _listed(sheet.frozen, edit.frozen)[-MAX_TERRORS:]
    sheet.stuck = _listed(sheet.stuck, edit.stuck)[-MAX_WEAPONS - 1 :]


def _listed(had: list[str], wanted: Mapping[str, bool]) -> list[str]:
    return [_short(name) for name, on in (dict.fromkeys(had, True) | dict(wanted)).items() if on]


def _short(name: str) -> str:
    if len(name) > MAX_NAME:
        raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
    return name


def recruit(model: Sheet, name: str) -> Sheet:
    """A new member for a group: the same figures and weapons as `model`, with nothing done to it yet."""
    unhurt = Body.model_validate({pool.value: model.full(pool) for pool in Pool})
    marks = {"braved": False, "shocked": False, "ambush": False, "frozen": [], "stuck": []}
    sheet = model.model_copy(update={"name": name, "now": unhurt, **marks}, deep=True)
    for weapon in sheet.weapons:
        weapon.thrown, weapon.ammo = False, weapon.ammo and shifted(weapon.ammo, weapon.ammo.full)
    return sheet


def edit_weapon(sheet: Sheet, name: str, changes: Mapping[str, Any]) -> None:
    """Change a weapon's fields, or add it. One kind takes another's place. None is a field's default."""
    said = dict(changes)
    old, blunt = sheet.find_weapon(name) or Weapon(name=name, damage=said["damage"]), said.pop("blunt", False)
    if blunt or said.get("blade") or not said.get("gun", True):
        old = Weapon(name=name, damage=old.damage, strike=old.strike, blade=old.blade and not blunt, thrown=old.thrown)
    if any(said.get(key) for key in ("gun", "lowcal", "heavy", "range", "ammo")):
        said.setdefault("blade", False)
    ammo = reloaded(old.ammo, said.pop("ammo", {}), said.pop("shifts", {}))
    said = {key: Weapon.model_fields[key].default if value is None else value for key, value in said.items()}
    arm(sheet, old.model_copy(update={**said, "ammo": ammo}))


def arm(sheet: Sheet, weapon: Weapon) -> None:
    """Add a weapon, or replace the one of that name. A range, a calibre or a count of shots makes it a gun."""
    weapon.gun |= weapon.lowcal or weapon.heavy or weapon.range is not None or weapon.ammo is not None
    if weapon.gun and weapon.blade:
        raise RuleError(Why.ONE_KIND_OF_WEAPON)
    within(weapon.burst, 1)
    within(weapon.strike, -MAX_NUMBER)
    within(weapon.wp or 0)
    names = [each.name for each in sheet.weapons]
    if _short(weapon.name) in names:
        sheet.weapons[names.index(weapon.name)] = weapon
    elif len(names) >= MAX_WEAPONS:
        raise LimitError(Why.TOO_MANY_WEAPONS, limit=MAX_WEAPONS)
    else:
        sheet.weapons.append(weapon)


def draw(sheet: Sheet, name: str) -> None:
    """Make a weapon the first, which attacks use unless they name another."""
    weapon = sheet.weapon(name)
    sheet.weapons = [weapon, *(each for each in sheet.weapons if each is not weapon)]


def disarm(sheet: Sheet, name: str) -> None:
    sheet.weapons.remove(sheet.weapon(name))
    sheet.stuck = [each for each in sheet.stuck if each != name]


def knock_out(state: DeadReignState, sheet: Sheet) -> Changed:
    if sheet.is_object:
        raise RuleError(Why.AN_OBJECT, name=sheet.name)
    sheet.require_life()
    before = sheet.now.model_copy()
    edit_sheet(state, sheet, Edit(condition={"unconscious": True}))
    return Changed(sheet, before, sheet.now)
