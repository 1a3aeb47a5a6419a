"""Making a sheet, and changing its fields by hand."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from engine.errors import LimitError
from engine.savage.cards import Edge, with_edges
from engine.savage.harm import COLLAPSE_FATIGUE, WILD_CARD_WOUNDS, Condition, Injury, Life, wounded
from engine.savage.reasons import MAX_BENNIES, SavageReason, modest
from engine.savage.rolls import WILD_SIDES
from engine.savage.sheet import HERO_BENNIES, Sheet
from engine.savage.state import SavageState
from engine.savage.traits import TraitDie, trait_sides

_KEPT_BY_A_FRESH_START = frozenset({"name", "owner", "group", "free", "veil", "weapons"})


@dataclass(frozen=True, slots=True, kw_only=True)
class Revision:
    """The fields to set; the rest stay as they are.

    `anew` first wipes all but the weapons, and `healthy` all harm. A trait with no die is taken off the sheet, and a
    Parry or Toughness of 0 is worked out from the traits again.
    """

    anew: bool = False
    healthy: bool = False
    wild_card: bool | None = None
    wild_die: int | None = None
    traits: Mapping[str, TraitDie | None] = field(default_factory=dict)
    armor: int | None = None
    parry: int | None = None
    toughness: int | None = None
    edges: tuple[Edge, ...] = ()
    bennies: int | None = None
    starting_bennies: int | None = None
    wounds: int | None = None
    fatigue: int | None = None
    support: int | None = None
    shaken: bool = False
    life: Life | None = None
    injury: Injury | None = None


def blank_hero(name: str) -> Sheet:
    return Sheet(name=name, wild_card=True, bennies=HERO_BENNIES)


def blank_npc(name: str) -> Sheet:
    """The GM's cast are Extras unless their sheets say otherwise."""
    return Sheet(name=name)


def revise(state: SavageState, sheet: Sheet, revision: Revision) -> None:
    """Set the fields. One that states harm, or who is a Wild Card, closes the blows that are open on the sheet."""
    if revision.anew:
        state.settle(sheet.name)
        blank = (blank_npc if sheet.owner is None else blank_hero)(sheet.name)
        for name in Sheet.model_fields.keys() - _KEPT_BY_A_FRESH_START:
            setattr(sheet, name, getattr(blank, name))
    promoted = _set_rank(sheet, revision)
    _set_numbers(sheet, revision)
    _set_bennies(sheet, revision)
    harmed = revision.wounds is not None or revision.shaken or revision.life or revision.injury
    if promoted or harmed or revision.healthy:
        state.settle(sheet.name)
        _set_condition(sheet, revision)
    if revision.fatigue is not None:
        sheet.fatigue = min(revision.fatigue, COLLAPSE_FATIGUE)


def _set_rank(sheet: Sheet, revision: Revision) -> bool:
    """Whether an Extra became a Wild Card, or the reverse."""
    if revision.wild_die is not None:
        sheet.wild_die = trait_sides(revision.wild_die)
    if revision.wild_card in (None, sheet.wild_card):
        return False
    sheet.wild_card = not sheet.wild_card
    sheet.bennies = sheet.starting_bennies
    if not sheet.wild_card:
        sheet.wild_die = WILD_SIDES
    return True


def _set_numbers(sheet: Sheet, revision: Revision) -> None:
    for trait, die in revision.traits.items():
        sheet.learn(trait, die)
    sheet.edges = with_edges(sheet.edges, revision.edges)
    if revision.armor is not None:
        sheet.armor = modest(revision.armor)
    if revision.parry is not None:
        sheet.fixed_parry = modest(revision.parry) or None
    if revision.toughness is not None:
        sheet.fixed_toughness = modest(revision.toughness) or None
    if revision.support is not None:
        sheet.support = modest(revision.support)


def _set_bennies(sheet: Sheet, revision: Revision) -> None:
    if max(revision.bennies or 0, revision.starting_bennies or 0) > MAX_BENNIES:
        raise LimitError(SavageReason.TOO_MANY_BENNIES, limit=MAX_BENNIES)
    wanted = sheet.fixed_bennies if revision.starting_bennies is None else revision.starting_bennies
    sheet.fixed_bennies = None if wanted == sheet.usual_bennies else wanted
    if revision.bennies is not None:
        sheet.bennies = revision.bennies


def _set_condition(sheet: Sheet, revision: Revision) -> None:
    """Whatever is stated, the sheet ends as the rules could have left it: only the fully wounded are down."""
    if revision.healthy:
        sheet.condition, sheet.fatigue = Condition(), 0
    was = sheet.condition
    life = revision.life or (was.life if revision.wounds is None else Life.UP)
    wounds = was.wounds if revision.wounds is None else modest(revision.wounds)
    unhurt = Condition(shaken=was.shaken or revision.shaken, injury=revision.injury or was.injury)
    if life is Life.UP:
        sheet.condition = wounded(unhurt, wounds, wild_card=sheet.wild_card)
    else:
        sheet.condition = replace(wounded(unhurt, WILD_CARD_WOUNDS, wild_card=sheet.wild_card), life=life)
        if life is Life.BLEEDING and not sheet.wild_card:
            sheet.condition = replace(sheet.condition, life=Life.DOWN)
