"""Money, in hundredths. It is made only by `put` and `add`; every other change moves it."""

from typing import Any, Protocol

from engine.bounds import MAX_MONEY
from engine.campaign.heroes import somebody
from engine.campaign.reasons import CampaignReason
from engine.errors import LimitError, RuleError
from engine.roster import GameState

CENTS = 100


class Purse(Protocol):
    """A character, or a game's state for the party."""

    money: int


def put(purse: Purse, hundredths: int) -> None:
    if hundredths > MAX_MONEY:
        raise LimitError(CampaignReason.TOO_MUCH_MONEY, limit=MAX_MONEY // CENTS)
    if hundredths < 0:
        raise RuleError(CampaignReason.TOO_LITTLE_MONEY)
    purse.money = hundredths


def add(purse: Purse, hundredths: int) -> None:
    put(purse, purse.money + hundredths)


def transfer(giver: Purse, taker: Purse, hundredths: int) -> None:
    add(giver, -hundredths)
    add(taker, hundredths)


def split(state: GameState[Any], hundredths: int | None = None) -> int:
    """The party's money, or so much of it, evenly among the heroes. Gives each one's share; the rest stays.

    A whole sum is shared in whole units, if there are enough to go round.
    """
    heroes, total = somebody(state), state.money if hundredths is None else hundredths
    share = total // len(heroes)
    share -= share % CENTS if share > CENTS and not total % CENTS else 0
    for each in heroes:
        transfer(state, each, share)
    return share
