"""As much of a table as the rules of Savage Worlds need."""

from pydantic import Field

from engine.savage.state import SavageState
from engine.seats import Seats


class SavageTable(Seats):
    savage: SavageState = Field(default_factory=SavageState)
