"""Types that state a stored value's bound, so that whatever way it comes in by, it meets that."""

from typing import Annotated, TypeVar

from pydantic import Field

T = TypeVar("T")

MAX_NAME = 40
MAX_MONEY = 10**14
"""In hundredths."""
MAX_SERIAL = 10**13
MAX_FIGURE = 10**16
"""More than any roll can come to."""
MAX_WORD = 600
MAX_ITEMS = 400
"""For a list that has no smaller limit of its own: one item for each character, shown or hidden."""

Name = Annotated[str, Field(max_length=MAX_NAME)]
PlayerId = Annotated[str, Field(max_length=200)]
Money = Annotated[int, Field(ge=0, le=MAX_MONEY)]
Serial = Annotated[int, Field(ge=0, le=MAX_SERIAL)]
"""A number that `Seats.take_number` gave."""
Figure = Annotated[int, Field(ge=-MAX_FIGURE, le=MAX_FIGURE)]
"""A total, a modifier or a score: a number that is only added and compared. One that sizes any work needs less."""
Amount = Annotated[int, Field(ge=0, le=MAX_FIGURE)]
Word = Annotated[str, Field(max_length=MAX_WORD)]
"""An id, a label, or dice as notation."""

Few = Annotated[list[T], Field(max_length=MAX_ITEMS)]
Several = Annotated[tuple[T, ...], Field(max_length=MAX_ITEMS)]
ByName = Annotated[dict[Name, T], Field(max_length=MAX_ITEMS)]
