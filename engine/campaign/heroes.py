"""Whom the campaign means by the heroes."""

from engine.campaign.reasons import CampaignReason
from engine.errors import RuleError
from engine.roster import C, GameState


def living(state: GameState[C]) -> list[C]:
    """The players' characters that are neither away nor dead."""
    return [each for each in state.present() if each.standing or not each.dead]


def somebody(state: GameState[C]) -> list[C]:
    """As `living`, but nobody is refused."""
    if heroes := living(state):
        return heroes
    raise RuleError(CampaignReason.NOBODY_PRESENT)
