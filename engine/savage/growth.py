"""What a sheet remembers of its making and its Advances (S40, S41), beyond what they put on it."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field

from engine.bounds import Name
from engine.savage.reasons import MAX_EDGES, MAX_NUMBER

Count = Annotated[int, Field(ge=0, le=MAX_NUMBER)]


class Again(StrEnum):
    """A caster's Edges, which may be taken many times and so are counted."""

    MORE_POINTS = auto()
    NEW_POWERS = auto()


POINTS_GAINED = 5
POWERS_GAINED = 2


@dataclass(frozen=True, slots=True)
class Growth:
    due: Count = 0
    """Advances that were granted and are not yet spent."""
    attribute_at: Count = 0
    """The last Advance that raised an attribute, counted from 1."""
    lowered: Annotated[tuple[Name, ...], Field(max_length=MAX_EDGES)] = ()
    """Hindrances that have only a Major form, and now count as Minor."""
    more_points: Count = 0
    new_powers: Count = 0
    powers_due: Count = 0
    """Those that an Advance gave, and are yet to be picked."""
    riches: Count = 0
    """The Hindrance points that bought money."""

    def times(self, edge: Again) -> int:
        return self.more_points if edge is Again.MORE_POINTS else self.new_powers
