"""Making a sheet, and changing its fields by hand."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from engine.belongings import reloaded, restated, shifted
from engine.bounds import MAX_NAME
from engine.effects import lose, net
from engine.errors import LimitError
from engine.roster import Character, RosterReason
from engine.savage import conditions
from engine.savage.backgrounds import Background, gift_of
from engine.savage.edges import with_edges
from engine.savage.harm import COLLAPSE_FATIGUE, Condition, Injury, Life, wounded
from engine.savage.hindrances import Hindrance
from engine.savage.lexicon import LEXICON
from engine.savage.reasons import MAX_BENNIES, MAX_POWERS, SavageReason, modest
from engine.savage.rolls import WILD_SIDES
from engine.savage.rulebook import RULES, Status
from engine.savage.sheet import HERO_BENNIES, Sheet
from engine.savage.state import SavageState
from engine.savage.stats import Stat
from engine.savage.traits import ATTRIBUTES, TraitDie, trait_sides
from engine.savage.weapons import DamageDice, Weapon

Listed = Collection[str] | Mapping[str, bool]
"""Names to add. In a mapping, those that are False are taken away."""
_PLACES: dict[str, int] = {**dict.fromkeys(Hindrance, 1), **dict.fromkeys(Background, 2)}
"""These come last in a sheet's list, as they do in its export."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Revision:
    """The fields to set; the rest stay as they are.

    `anew` first wipes all but the belongings, and `healthy` all harm. A trait with no die is taken off the sheet, and a
    Parry or Toughness of 0 is worked out from the traits again.
    """

    new: bool = False
    """The sheet was only just made, so it starts with the Bennies that its Edges give."""
    printed: bool = False
    """It is a stat block, where the bonus after a skill's die may be what an Edge gives."""
    anew: bool = False
    healthy: bool = False
    wild_card: bool | None = None
    wild_die: int | None = None
    traits: Mapping[str, TraitDie | None] = field(default_factory=dict)
    steps: Mapping[str, int] = field(default_factory=dict)
    """Die types to raise traits by, or with a minus to lower them."""
    edges: Listed = ()
    powers: Listed = ()
    power_points: tuple[int, int | None] | None = None
    fields: Mapping[str, int | None] = field(default_factory=dict)
    """Plain numbers of `Sheet`, by name. None puts one back to what a blank sheet has."""
    armor: int | None = None
    parry: int | None = None
    toughness: int | None = None
    bennies: int | None = None
    starting_bennies: int | None = None
    wounds: int | None = None
    fatigue: int | None = None
    support: int | None = None
    shaken: bool | None = None
    life: Life | None = None
    injury: Injury | None = None
    statuses: Mapping[str, bool] = field(default_factory=dict)
    """Conditions to put on, or with False to take off."""
    mended: bool = False
    """It has no injury any more."""
    shifts: Mapping[str, int] = field(default_factory=dict)
    """What to add to running values, by name."""


def blank_hero(name: str) -> Sheet:
    return Sheet(name=name, wild_card=True, bennies=HERO_BENNIES)


def blank_npc(name: str) -> Sheet:
    """The GM's cast are Extras unless their sheets say otherwise."""
    return Sheet(name=name)


def recruit(model: Sheet, name: str) -> Sheet:
    """A new member for a group: the same figures and weapons as `model`, with nothing done to it yet."""
    unhurt = {"condition": Condition(), "fatigue": 0, "support": 0, "effects": (), "bennies": model.starting_bennies}
    sheet = model.model_copy(update={"name": name, **unhurt}, deep=True)
    sheet.power_points = sheet.power_points and sheet.power_points.refilled()
    sheet.weapons = [replace(each, ammo=each.ammo and shifted(each.ammo, each.ammo.full)) for each in sheet.weapons]
    return sheet


def revise(state: SavageState, sheet: Sheet, revision: Revision) -> None:
    """Set the fields. One that states harm, or changes how much a body takes, closes the blows that are open on it."""
    if revision.anew:
        state.settle(sheet.name)
        blank = (blank_npc if sheet.owner is None else blank_hero)(sheet.name)
        for name in Sheet.model_fields.keys() - {*Character.model_fields, "weapons"}:
            setattr(sheet, name, getattr(blank, name))
    body, revision = sheet.body, _unshifted(sheet, revision)
    _set_rank(sheet, revision)
    _set_lists(sheet, revision)
    _set_numbers(sheet, revision)
    _set_bennies(sheet, revision, afresh=revision.new or revision.anew or sheet.wild_card != body.wild_card)
    harm = (revision.wounds, revision.shaken, revision.life, revision.injury)
    if sheet.body != body or any(each is not None for each in harm) or revision.healthy or revision.mended:
        state.settle(sheet.name)
        _set_condition(sheet, revision)
    for status, on in revision.statuses.items():
        sheet.effects = lose(sheet.effects, status)
        if on:
            conditions.put(sheet, Status(status))
    if revision.fatigue is not None:
        sheet.fatigue = min(revision.fatigue, COLLAPSE_FATIGUE)


def _unshifted(sheet: Sheet, revision: Revision) -> Revision:
    """With each of these running values as it is to end. None goes below nought."""
    now = {"bennies": sheet.bennies, "wounds": sheet.condition.wounds, "fatigue": sheet.fatigue, "armor": sheet.armored}
    ends: dict[str, Any] = {name: max(now[name] + by, 0) for name, by in revision.shifts.items() if name in now}
    others = (name for name in revision.shifts if not hasattr(revision, name))
    plain = {name: max(getattr(sheet, name) + revision.shifts[name], 0) for name in others}
    return replace(revision, fields={**revision.fields, **plain}, **ends)


def _set_rank(sheet: Sheet, revision: Revision) -> None:
    if revision.wild_die is not None:
        sheet.wild_die = trait_sides(revision.wild_die)
    if revision.wild_card is not None:
        sheet.wild_card = revision.wild_card
    if not sheet.wild_card:
        sheet.wild_die = WILD_SIDES


def _split(had: list[str], listed: Listed, meaning: Callable[[str], str]) -> tuple[list[str], list[str]]:
    """What stays of a list, and what is to join it."""
    wanted = listed if isinstance(listed, Mapping) else dict.fromkeys(listed, True)
    if any(len(name) > MAX_NAME for name in wanted):
        raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
    lost = {meaning(name).casefold() for name, on in wanted.items() if not on}
    kept = [name for name in had if meaning(name).casefold() not in lost]
    return kept, [str(name) for name, on in wanted.items() if on]


def _set_lists(sheet: Sheet, revision: Revision) -> None:
    gifted = gift_of(sheet.edges)
    edges = with_edges(*_split(sheet.edges, revision.edges, LEXICON.edge))
    sheet.edges = sorted(edges, key=lambda each: _PLACES.get(each, 0))
    if not (gifted or sheet.power_points) and (gift := gift_of(sheet.edges)):
        sheet.power_points = restated(None, gift.points, None)
    for trait, die in revision.traits.items():
        given = net(RULES.modifiers(Stat.TRAIT, sheet.innate, trait=trait)) if revision.printed and die else 0
        counted = die and given and die.bonus / given >= 1 and trait not in ATTRIBUTES
        sheet.learn(trait, replace(die, bonus=die.bonus - given) if die and counted else die)
    for trait, by in revision.steps.items():
        sheet.learn(trait, sheet.rating(trait, modest(by)))
    kept, gained = _split(sheet.powers, revision.powers, LEXICON.power)
    sheet.powers = list({LEXICON.power(name).casefold(): name for name in (*kept, *gained)}.values())
    if len(sheet.powers) + len(sheet.edges) > MAX_POWERS:
        raise LimitError(SavageReason.TOO_MANY_EDGES, limit=MAX_POWERS)


def _set_numbers(sheet: Sheet, revision: Revision) -> None:
    """Parry and Toughness come last, since they hold for the sheet as it then stands."""
    stated = {name: value for name in ("armor", "support") if (value := getattr(revision, name)) is not None}
    for name, value in {**revision.fields, **stated}.items():
        setattr(sheet, name, Sheet.model_fields[name].default if value is None else modest(value))
    if revision.printed and sheet.armor == sheet.guard.armor:
        sheet.armor = 0  # It is the gear's, and goes when that does.
    if revision.power_points is not None:
        sheet.power_points = restated(None, *revision.power_points)
    if (by := revision.shifts.get("power_points")) is not None:
        sheet.power_points = shifted(sheet.power_points, by) if sheet.power_points else restated(None, max(by, 0), None)
    if revision.parry is not None:
        sheet.state_parry(revision.parry)
    if revision.toughness is not None:
        sheet.state_toughness(revision.toughness)
    if "parry" in revision.shifts:
        sheet.parry_offset = modest(sheet.parry_offset + revision.shifts["parry"])
    if "toughness" in revision.shifts:
        sheet.toughness_offset = modest(sheet.toughness_offset + revision.shifts["toughness"])


def _set_bennies(sheet: Sheet, revision: Revision, *, afresh: bool) -> None:
    if max(revision.bennies or 0, revision.starting_bennies or 0) > MAX_BENNIES:
        raise LimitError(SavageReason.TOO_MANY_BENNIES, limit=MAX_BENNIES)
    wanted = sheet.fixed_bennies if revision.starting_bennies is None else revision.starting_bennies
    sheet.fixed_bennies = None if wanted == sheet.usual_bennies else wanted
    if revision.bennies is not None:
        sheet.bennies = max(revision.bennies, 0)
    elif afresh:
        sheet.bennies = sheet.starting_bennies


def _set_condition(sheet: Sheet, revision: Revision) -> None:
    """Whatever is stated, the sheet ends as the rules could have left it: only the fully wounded are down."""
    if revision.healthy:
        sheet.condition, sheet.fatigue = Condition(), 0
        conditions.clear(sheet)
    was, body = sheet.condition, sheet.body
    life = revision.life or (was.life if revision.wounds is None else Life.UP)
    wounds = was.wounds if revision.wounds is None else modest(revision.wounds)
    unhurt = Condition() if revision.mended else replace(was, wounds=0, life=Life.UP)
    shaken = was.shaken if revision.shaken is None else revision.shaken
    unhurt = replace(unhurt, shaken=shaken, injury=revision.injury or unhurt.injury)
    if revision.mended:
        sheet.shed_injuries(*Injury)
    elif revision.wounds == 0 and was.wounds:
        sheet.shed_injuries(Injury.FOR_A_DAY, Injury.UNTIL_HEALED)
    if life is Life.UP:
        sheet.condition = wounded(unhurt, min(wounds, body.carries) if revision.life else wounds, body)
    else:
        life = Life.DOWN if life is Life.BLEEDING and not sheet.wild_card else life
        sheet.condition = replace(wounded(unhurt, body.carries + 1, body), life=life)


def revise_weapon(sheet: Sheet, name: str, changes: Mapping[str, Any]) -> None:
    """Change a weapon's fields, or add it. A ranged weapon's figures make it one, unless a skill is named."""
    said = dict(changes)
    old = next((each for each in sheet.weapons if each.name == name), Weapon(name, DamageDice()))
    ammo = reloaded(old.ammo, said.pop("ammo", {}), said.pop("shifts", {}))
    weapon = replace(old, ammo=ammo, **said)
    if "skill" not in said and not old.ranged and not old.evident_skill:
        weapon = replace(weapon, skill=weapon.evident_skill or weapon.skill)
    sheet.arm(weapon)
