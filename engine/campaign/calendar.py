"""Game time and sessions, in every game."""

from typing import Any

from engine.campaign import labels, supplies
from engine.campaign.reasons import CampaignReason
from engine.campaign.state import DAY
from engine.campaign.table import CampaignTable
from engine.errors import LimitError
from engine.roster import GameState

MAX_DAYS = 365
"""At one go."""
LAST_DAY = 1_000_000


def require_span(seconds: int) -> None:
    if not 0 <= seconds <= MAX_DAYS * DAY:
        raise LimitError(CampaignReason.TOO_LONG_A_TIME, limit=MAX_DAYS)


def pass_time(table: CampaignTable, state: GameState[Any], seconds: int) -> None:
    """The one way to move the clock. Timed effects run out, and each new day eats its supplies.

    What came of it is added to `table.passed`.
    """
    require_span(seconds)
    campaign, passed = table.campaign, table.passing()
    before = campaign.day
    campaign.clock = min(campaign.clock + seconds, LAST_DAY * DAY)
    passed.seconds += seconds
    passed.days += campaign.day - before
    labels.age(table, state, seconds)
    supplies.eat(table, state, campaign.day - before)
