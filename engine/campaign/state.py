"""What a table remembers of its campaign."""

from pydantic import BaseModel


class Campaign(BaseModel):
    """It is taken back by `/undo` together with the sheets and the fights."""
