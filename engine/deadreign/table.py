"""As much of a table as the rules of Dead Reign need."""

from pydantic import Field

from engine.deadreign.state import DeadReignState
from engine.seats import Seats


class DeadReignTable(Seats):
    deadreign: DeadReignState = Field(default_factory=DeadReignState)
