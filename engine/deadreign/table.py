"""As much of a table as the rules of Dead Reign need."""

from pydantic import Field

from engine.campaign.table import CampaignTable
from engine.deadreign.state import DeadReignState


class DeadReignTable(CampaignTable):
    deadreign: DeadReignState = Field(default_factory=DeadReignState)
