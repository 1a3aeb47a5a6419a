"""Types that state a stored value's bound, so that whatever way it comes in by, it meets that."""

from typing import Annotated

from pydantic import Field

MAX_NAME = 40
MAX_MONEY = 10**14
"""In hundredths."""
MAX_SERIAL = 10**13

Name = Annotated[str, Field(max_length=MAX_NAME)]
PlayerId = Annotated[str, Field(max_length=200)]
Money = Annotated[int, Field(ge=0, le=MAX_MONEY)]
Serial = Annotated[int, Field(ge=0, le=MAX_SERIAL)]
"""A number that `Seats.take_number` gave."""
