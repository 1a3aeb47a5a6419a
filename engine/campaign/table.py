"""The part of a table that every game's rules may reach the campaign through."""

from dataclasses import dataclass, field

from pydantic import Field

from engine.campaign.state import Campaign
from engine.effects import Held
from engine.seats import Seats


@dataclass(slots=True)
class Passed:
    """What time has done, for the reply to tell."""

    seconds: int = 0
    days: int = 0
    """The new days that began."""
    ended: list[tuple[str, Held]] = field(default_factory=list)
    """The effects that ran out, and whose they were."""
    eaten: dict[str, int] = field(default_factory=dict)
    hungry: dict[str, list[str]] = field(default_factory=dict)
    """For each supply that ran short, who went without."""


class CampaignTable(Seats):
    campaign: Campaign = Field(default_factory=Campaign)
    passed: Passed | None = Field(default=None, exclude=True)
    """Since the command began."""

    def passing(self) -> Passed:
        self.passed = self.passed or Passed()
        return self.passed
