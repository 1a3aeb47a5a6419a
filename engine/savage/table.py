"""As much of a table as the rules of Savage Worlds need."""

from pydantic import Field

from engine.campaign.table import CampaignTable
from engine.savage.state import SavageState


class SavageTable(CampaignTable):
    savage: SavageState = Field(default_factory=SavageState)
