"""Advances (S41): the GM grants them, and a player spends each on one thing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from engine.errors import RuleError
from engine.savage import gains, hindrances
from engine.savage.backgrounds import gift_of
from engine.savage.edges import Edge
from engine.savage.gains import level
from engine.savage.hero_reasons import HeroReason
from engine.savage.lexicon import LEXICON
from engine.savage.reasons import modest
from engine.savage.revision import Revision, revise
from engine.savage.sheet import Rank, Sheet, rank_at
from engine.savage.sides import require_alive
from engine.savage.state import SavageState
from engine.savage.traits import ATTRIBUTES, attribute_of


def grant(sheet: Sheet) -> None:
    require_alive(sheet)
    sheet.growth = replace(sheet.growth, due=modest(sheet.growth.due + 1))


def require_one(sheet: Sheet) -> None:
    require_alive(sheet)
    if not sheet.growth.due:
        raise RuleError(HeroReason.NO_ADVANCE, name=sheet.name)


@contextmanager
def _spending(sheet: Sheet) -> Iterator[None]:
    require_one(sheet)
    yield
    sheet.advances, sheet.growth = modest(sheet.advances + 1), replace(sheet.growth, due=sheet.growth.due - 1)


def is_low(sheet: Sheet, skill: str) -> bool:
    """It is below its attribute, as any that is unskilled is."""
    return level(sheet, skill) < level(sheet, attribute_of(skill))


def may_raise_an_attribute(sheet: Sheet) -> bool:
    """Once a Rank, and at Legendary every other Advance. An Advance is of the Rank that it brings."""
    last, coming = sheet.growth.attribute_at, sheet.advances + 1
    if not 0 < last < coming or rank_at(last) is not rank_at(coming):
        return True
    return rank_at(coming) is Rank.LEGENDARY and coming - last > 1


def raise_traits(sheet: Sheet, traits: Sequence[str]) -> None:
    """An attribute, one skill at or above its attribute, or two that are below theirs."""
    with _spending(sheet):
        lows = [is_low(sheet, each) for each in traits]
        if lows not in ([False], [True, True]) or len(set(traits)) < len(traits):
            raise RuleError(HeroReason.NOT_ONE_ADVANCE)
        if traits[0] in ATTRIBUTES:
            if not may_raise_an_attribute(sheet):
                raise RuleError(HeroReason.ATTRIBUTE_TOO_SOON)
            sheet.growth = replace(sheet.growth, attribute_at=modest(max(sheet.advances, 0) + 1))
        for each in traits:
            gains.raise_trait(sheet, each)


def take_edge(state: SavageState, sheet: Sheet, edge: str) -> None:
    with _spending(sheet):
        powers = gains.gain_edge(state, sheet, edge)
        sheet.growth = replace(sheet.growth, powers_due=modest(sheet.growth.powers_due + powers))


def pick_power(state: SavageState, sheet: Sheet, power: str) -> None:
    """One of those that an Edge gave. It takes no further Advance."""
    gains.learn_power(state, sheet, power, left=sheet.growth.powers_due)
    sheet.growth = replace(sheet.growth, powers_due=sheet.growth.powers_due - 1)


def is_major(sheet: Sheet, name: str) -> bool:
    return hindrances.worth(name) == hindrances.MAJOR_WORTH and LEXICON.edge(name) not in sheet.growth.lowered


def ease(state: SavageState, sheet: Sheet, name: str) -> None:
    """Take a Minor Hindrance off, or lower a Major one. One that the game does not know counts as Minor."""
    id = LEXICON.edge(name)
    with _spending(sheet):
        if gains.has(sheet, major := hindrances.MAJOR.get(id, id)):
            id = major
        if not gains.has(sheet, id):
            raise RuleError(HeroReason.HAS_NOT)
        if not hindrances.worth(id) and (id in list(Edge) or gift_of([id])):
            raise RuleError(HeroReason.IS_NO_HINDRANCE)
        lowered = tuple(each for each in sheet.growth.lowered if each != id and gains.has(sheet, each))
        if not is_major(sheet, id):
            revise(state, sheet, Revision(edges={id: False}))
        elif id in hindrances.MINOR:
            revise(state, sheet, Revision(edges={id: False, hindrances.MINOR[id]: True}))
        else:
            lowered = (*lowered, str(id))
        sheet.growth = replace(sheet.growth, lowered=lowered)
