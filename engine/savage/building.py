"""Building a Novice (S40). The sheet is all that is kept, and the points are counted from it after each change."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from engine.campaign import money
from engine.errors import RuleError
from engine.savage import gains, hindrances
from engine.savage.backgrounds import GIFTS, gift_of
from engine.savage.gains import level
from engine.savage.growth import POWERS_GAINED, Again
from engine.savage.hero_reasons import HeroReason
from engine.savage.lexicon import LEXICON
from engine.savage.revision import Revision, blank_hero, revise
from engine.savage.setting_rules import SettingRule
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState
from engine.savage.traits import ATTRIBUTES, CORE_SKILLS, TRAIT_SIDES, attribute_of

ATTRIBUTE_POINTS = 5
SKILL_POINTS, MORE_SKILL_POINTS = 12, 15
FREE_EDGES = 1
MOST_HINDRANCE_POINTS = 4
DEAR = 2
"""In Hindrance points, an attribute's step or an Edge. A skill point and a sum of money are 1 each."""
STARTING_MONEY = 500 * money.CENTS
MONEY_A_POINT = 1000 * money.CENTS


class Points(NamedTuple):
    """What is left to spend. What goes over the free points of a kind is paid for from `hindrance`."""

    attribute: int
    skill: int
    edges: int
    powers: int
    hindrance: int
    """Below nought for a hero who is over the points."""
    taken: int
    """What the hero's Hindrances are worth."""

    @property
    def all_spent(self) -> bool:
        return max(self[:5]) <= 0

    def buy(self, sheet: Sheet, trait: str) -> bool:
        """Whether they pay for the trait's next die type."""
        rated, spare = level(sheet, trait), max(self.hindrance, 0)
        if rated >= len(TRAIT_SIDES):
            return False
        if trait in ATTRIBUTES:
            return self.attribute > 0 or spare >= DEAR
        return self.skill + spare > (rated >= level(sheet, attribute_of(trait)))


def novice(name: str) -> Sheet:
    sheet = blank_hero(name)
    sheet.money = STARTING_MONEY
    return sheet


def free_level(trait: str) -> int:
    return int(trait in ATTRIBUTES or trait in CORE_SKILLS)


def _spent(sheet: Sheet, trait: str) -> int:
    """A point a step, and for a skill one more for each step above its attribute."""
    rated = level(sheet, trait)
    return rated - free_level(trait) + max(rated - level(sheet, attribute_of(trait)), 0)


def points(state: SavageState, sheet: Sheet) -> Points:
    growth, gift, worths = sheet.growth, gift_of(sheet.edges), list(map(hindrances.worth, sheet.edges))
    attribute = ATTRIBUTE_POINTS - sum(_spent(sheet, trait) for trait in ATTRIBUTES)
    skill = MORE_SKILL_POINTS if state.plays_by(SettingRule.MORE_SKILLS) else SKILL_POINTS
    skill -= sum(_spent(sheet, trait) for trait in sheet.traits if trait not in ATTRIBUTES)
    edges = FREE_EDGES - worths.count(0) - growth.more_points - growth.new_powers
    powers = (gift.powers if gift else 0) + POWERS_GAINED * growth.new_powers - len(sheet.powers)
    bought = DEAR * (min(attribute, 0) + min(edges, 0)) + min(skill, 0) - growth.riches
    hindrance = min(sum(worths), MOST_HINDRANCE_POINTS) + bought
    return Points(max(attribute, 0), max(skill, 0), max(edges, 0), powers, hindrance, sum(worths))


def is_unfinished(state: SavageState, sheet: Sheet) -> bool:
    """It has points left, and has not been equipped or played since."""
    left = points(state, sheet)
    return left.hindrance >= 0 and not (left.all_spent or sheet.weapons or sheet.advances)


@contextmanager
def _within_the_points(state: SavageState, sheet: Sheet) -> Iterator[None]:
    """A sheet that was over them already, having been typed, may be changed for the better."""
    if sheet.advances:
        raise RuleError(HeroReason.HAS_ADVANCED, name=sheet.name)
    before, bennies = points(state, sheet), sheet.starting_bennies
    yield
    after = points(state, sheet)
    if after.taken > max(before.taken, MOST_HINDRANCE_POINTS):
        raise RuleError(HeroReason.TOO_MANY_HINDRANCES, limit=MOST_HINDRANCE_POINTS)
    if after.hindrance < min(before.hindrance, 0):
        raise RuleError(HeroReason.OVER_THE_POINTS)
    if after.powers < min(before.powers, 0):
        raise RuleError(HeroReason.POWERS_FIRST)
    sheet.bennies = sheet.starting_bennies if sheet.bennies == bennies else sheet.bennies


def step(state: SavageState, sheet: Sheet, trait: str, *, up: bool) -> None:
    """Raise or lower a trait by one die type."""
    with _within_the_points(state, sheet):
        if up:
            gains.raise_trait(sheet, trait)
        elif (rated := level(sheet, trait)) == free_level(trait):
            raise RuleError(HeroReason.AT_ITS_END)
        else:
            sheet.learn(trait, sheet.rating(trait, -1) if rated > 1 else None)


def rate(state: SavageState, sheet: Sheet, trait: str, sides: int) -> None:
    """Step a trait up or down to that die."""
    if sides not in TRAIT_SIDES:
        raise RuleError(HeroReason.AT_ITS_END)
    steps = TRAIT_SIDES.index(sides) + 1 - level(sheet, trait)
    for _ in range(abs(steps)):
        step(state, sheet, trait, up=steps > 0)


def take_edge(state: SavageState, sheet: Sheet, edge: str) -> None:
    """An Arcane Background's skill is bought with it, if a skill point is left for that."""
    with _within_the_points(state, sheet):
        gains.gain_edge(state, sheet, edge)
        if edge in GIFTS and not level(sheet, GIFTS[edge].skill) and points(state, sheet).skill:
            gains.raise_trait(sheet, GIFTS[edge].skill)


def take_hindrance(state: SavageState, sheet: Sheet, name: str) -> None:
    """In place of its other weight."""
    id = LEXICON.edge(name)
    if not hindrances.worth(id):
        raise RuleError(HeroReason.IS_NO_HINDRANCE)
    with _within_the_points(state, sheet):
        if other := hindrances.MAJOR.get(id) or hindrances.MINOR.get(id):
            revise(state, sheet, Revision(edges={other: False}))
        gains.put_on(state, sheet, name)


def give_back(state: SavageState, sheet: Sheet, name: str) -> None:
    """An Edge or a Hindrance. With an Arcane Background goes all that came of it."""
    with _within_the_points(state, sheet):
        if name in list(Again):
            gains.repeat(sheet, Again(name), -1)
        elif not gains.has(sheet, name):
            raise RuleError(HeroReason.HAS_NOT)
        elif gift_of([name]):
            sheet.powers, sheet.power_points = [], None
            sheet.growth = replace(sheet.growth, more_points=0, new_powers=0)
        revise(state, sheet, Revision(edges={name: False}))


def pick_power(state: SavageState, sheet: Sheet, power: str, *, on: bool) -> None:
    with _within_the_points(state, sheet):
        if on:
            gains.learn_power(state, sheet, power, left=points(state, sheet).powers)
        elif LEXICON.power(power) in sheet.known_powers:
            revise(state, sheet, Revision(powers={power: False}))
        else:
            raise RuleError(HeroReason.HAS_NOT)


def enrich(state: SavageState, sheet: Sheet, *, up: bool) -> None:
    """Turn a Hindrance point into money, or back."""
    by = 1 if up else -1
    with _within_the_points(state, sheet):
        if sheet.growth.riches + by < 0:
            raise RuleError(HeroReason.HAS_NOT)
        money.add(sheet, by * MONEY_A_POINT)
        sheet.growth = replace(sheet.growth, riches=sheet.growth.riches + by)
