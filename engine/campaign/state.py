"""What a table remembers of its campaign. Whatever starts with `gm_` is the GM's alone."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, NamedTuple

from pydantic import BaseModel, Field

from engine.bounds import Money, Name, PlayerId, Serial
from engine.effects import MAX_COUNT
from engine.filing import Folder
from engine.projection import shown
from engine.shelf import APART

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

MAX_BYTES = 4_000_000
"""Of the journal and the library together."""
MAX_ENTRIES = 5000
"""On each side of the screen."""
LONGEST_ENTRY = 1000
PAGE_SIZE = 200
MAX_IN_LIBRARY = 5000
MAX_SUPPLIES = 20
MAX_RATION = 1000
MAX_TAKEN = 30
MAX_SECRET_LABELS = 100

Count = Annotated[int, Field(ge=0, le=MAX_ENTRIES)]
Key = Annotated[str, Field(max_length=100)]
Ration = Annotated[int, Field(ge=1, le=MAX_RATION)]
Stored = Annotated[str, Field(max_length=MAX_BYTES)]


class Event(StrEnum):
    """What an entry tells of, with the meaning of its `text` for each. All but a note are automatic."""

    NOTE = auto()
    SESSION = auto()
    """Its date, as ISO writes it, if that is known."""
    FIGHT = auto()
    """It ended. Who fell."""
    LEFT = auto()
    """Foes were taken out of a fight that went on."""
    DEATH = auto()
    AWARD = auto()
    """How much experience; nothing for an Advance."""
    FOUND = auto()
    GIVEN = auto()
    """By the GM."""
    BOUGHT = auto()
    SOLD = auto()
    LAPSED = auto()
    """A secret label that ran out."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    event: Event = Event.NOTE
    number: Serial = 0
    """A note's own. Automatic entries have none."""
    session: Serial = 1
    day: Serial = 1
    who: Annotated[str, Field(max_length=LONGEST_ENTRY)] = ""
    """The characters that it is about."""
    text: Annotated[str, Field(max_length=LONGEST_ENTRY)] = ""
    price: Money = 0
    by: PlayerId = ""
    """A note's author."""


class Leaf(BaseModel):
    """What is known of one page of the journal without reading it."""

    key: Key
    notes: Count = 0
    automatic: Count = 0
    last_number: Serial = 0
    """Of the last note that it has."""
    sessions: tuple[Serial, Serial] = (0, 0)
    size: Annotated[int, Field(ge=0, le=2 * MAX_BYTES)] = 0
    """In bytes."""


class Contents(BaseModel):
    """Of the journal on one side of the screen."""

    leaves: list[Leaf] = Field(default_factory=list, max_length=MAX_ENTRIES)
    last_number: Serial = 0


class SecretLabel(NamedTuple):
    name: Name
    label: Name
    seconds: Annotated[int, Field(ge=0, le=MAX_COUNT)] = 0
    """That it has left; with none it lasts until it is taken off."""


SecretLabels = Annotated[list[SecretLabel], Field(max_length=MAX_SECRET_LABELS)]
Page = Annotated[tuple[Entry, ...], Field(max_length=PAGE_SIZE)]
Pages = Annotated[dict[Key, Page], APART, Field(max_length=MAX_ENTRIES)]
Wordings = Annotated[dict[Key, Stored], APART, Field(max_length=MAX_ENTRIES)]
Entries = Annotated[dict[Key, Stored], APART, Field(max_length=MAX_IN_LIBRARY)]


class Campaign(Folder):
    """It is taken back by `/undo` together with the sheets and the fights."""

    clock: Serial = 0
    """Seconds of game time since the start of day 1."""
    session: Annotated[Serial, Field(ge=1)] = 1
    currency: Name = ""
    """A known one's sign or id, or else the table's own word. Empty until money is first named."""
    supplies: dict[Name, Ration] = Field(default_factory=dict, max_length=MAX_SUPPLIES)
    """How much of each thing a hero uses in a day."""
    taken: list[Serial] = Field(default_factory=list, max_length=MAX_TAKEN)
    """The latest rolls on dice tables whose finds somebody has taken."""
    contents: Contents = Field(default_factory=Contents)
    pages: Pages = Field(default_factory=dict)
    words: Wordings = Field(default_factory=dict)
    """Each page's words, once each, so that a search reads only the pages that have them."""
    library: Entries = Field(default_factory=dict)
    """Each entry's JSON, under `KIND:NAME`."""
    library_size: Serial = 0
    gm_contents: Contents = Field(default_factory=Contents)
    gm_pages: Pages = Field(default_factory=dict)
    gm_words: Wordings = Field(default_factory=dict)
    gm_library: Entries = Field(default_factory=dict)
    gm_library_size: Serial = 0
    gm_labels: SecretLabels = Field(default_factory=list)

    @property
    def day(self) -> int:
        return self.clock // DAY + 1

    @property
    def size(self) -> int:
        """What counts against `MAX_BYTES`."""
        leaves = (*self.contents.leaves, *self.gm_contents.leaves)
        return self.library_size + self.gm_library_size + sum(each.size for each in leaves)


def _blank(name: str) -> Callable[[Campaign, object], object]:
    return lambda campaign, sight: Campaign.model_fields[name].get_default(call_default_factory=True)


shown(Campaign, **{name: _blank(name) for name in Campaign.model_fields if name.startswith("gm_")})
