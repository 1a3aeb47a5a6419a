"""What each hero uses up in a day. Going without harms nobody."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

from engine import belongings
from engine.bounds import MAX_NAME
from engine.campaign.heroes import living
from engine.campaign.reasons import CampaignReason
from engine.campaign.state import MAX_RATION, MAX_SUPPLIES, Campaign
from engine.campaign.table import CampaignTable
from engine.errors import LimitError
from engine.roster import Character, GameState, RosterReason


def set_ration(campaign: Campaign, thing: str, count: int) -> None:
    """Nought stops it."""
    if len(thing) > MAX_NAME:
        raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
    if not 0 <= count <= MAX_RATION:
        raise LimitError(CampaignReason.TOO_LARGE_A_RATION, limit=MAX_RATION)
    if not count:
        campaign.supplies.pop(thing, None)
    elif thing in campaign.supplies or len(campaign.supplies) < MAX_SUPPLIES:
        campaign.supplies[thing] = count
    else:
        raise LimitError(CampaignReason.TOO_MANY_SUPPLIES, limit=MAX_SUPPLIES)


def held(gear: dict[str, int], thing: str) -> int:
    return gear.get(_spelling(gear, thing), 0)


def days_left(state: GameState[Any], thing: str, ration: int) -> int | None:
    """For how many days nobody goes without; None with nobody to feed."""
    own, shared = [held(each.gear, thing) for each in living(state)], held(state.stock, thing)
    return _days_fed(own, shared, ration, (sum(own) + shared) // ration) if own else None


def eat(table: CampaignTable, state: GameState[Any], days: int) -> None:
    """Day by day each hero uses their own, and then the party's for as long as that lasts."""
    if not (days and table.campaign.supplies):
        return
    passed = table.passing()
    heroes: list[Character] = living(state)
    for thing, ration in table.campaign.supplies.items():
        own = [held(each.gear, thing) for each in heroes]
        fed = _days_fed(own, held(state.stock, thing), ration, days)
        eaten = _use(state.stock, thing, sum(max(fed * ration - each, 0) for each in own))
        for hero, had in zip(heroes, own, strict=True):
            drawn, short = max(fed * ration - had, 0), max(days * ration - had, 0)
            last_day = max(min(fed + 1, days) * ration - had, 0) - drawn
            scraps = _use(state.stock, thing, last_day)
            eaten += _use(hero.gear, thing, days * ration) + scraps
            if drawn + scraps < short and hero.name not in passed.hungry.setdefault(thing, []):
                passed.hungry[thing].append(hero.name)
        if eaten:
            passed.eaten[thing] = passed.eaten.get(thing, 0) + eaten


def _days_fed(own: Sequence[int], shared: int, ration: int, days: int) -> int:
    """How many of these days the party's stock makes up for all that the heroes lack."""
    return bisect_right(range(1, days + 1), shared, key=lambda day: sum(max(day * ration - each, 0) for each in own))


def _spelling(gear: dict[str, int], thing: str) -> str:
    return next((each for each in gear if each.casefold() == thing.casefold()), thing)


def _use(gear: dict[str, int], thing: str, most: int) -> int:
    count = min(held(gear, thing), most)
    belongings.add(gear, _spelling(gear, thing), -count)
    return count
