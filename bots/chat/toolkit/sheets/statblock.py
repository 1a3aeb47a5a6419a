"""What a game's stat blocks say in ways that its options do not."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from bots.chat.parse.scanner import Reader
from bots.chat.text.words import Words
from bots.chat.toolkit.sheets.fields import Changes

NOTED = "noted"
"""The path that a reader sets when its text says more than its changes do, and so is kept as a note as well.

A number there is how much of the text was applied.
"""
ON_THE_SHEET = "sheet."
"""Before the path of what a weapon's entry says of its wielder, such as the die of its skill."""

NAME = Words("stat block heading", "name, character name")
FIGURES = Words(
    "stat block heading",
    "attributes, stats, derived, derived stats, secondary stats, bonuses, combat bonuses, "
    "saves, combat, combat training",
)
GEAR = Words("stat block heading", "gear, equipment, inventory, items, possessions, armor worn")
WEAPONS = Words("stat block heading", "weapons, weapon")
ABILITIES = Words("stat block heading", "special abilities, abilities, racial abilities, special attacks")
NOTES = Words("stat block heading", "notes, description, background, history")
SKILLS = Words("stat block heading", "skills, occ skills, related skills, secondary skills, skills of note")
SHARED_HEADINGS = (NAME, FIGURES, GEAR, WEAPONS, ABILITIES, NOTES)


@dataclass(frozen=True, kw_only=True)
class StatBlock:
    readers: tuple[Reader[Changes], ...]
    """Tried beside the rows' own options, anywhere in a block."""
    labels: tuple[Words, ...]
    """The words that those readers, and the rows with no word of their own, can start with. Nothing else is tried."""
    unlabelled: str
    """A pattern, in folded text, for what they can start with besides."""
    lists: Mapping[Words, Reader[Changes]]
    """Each reads an entry under its heading. That for `SKILLS` is also tried under no heading."""
    weapon_readers: tuple[Reader[Changes], ...] = ()
    marks: Mapping[Words, Changes] = field(default_factory=dict)
    """What may stand beside the name."""
    worn: Callable[[str], Changes]
    """What a thing among the gear does for the sheet, going by its whole text."""
    spares: bool = False
    """Ammunition among the gear becomes its gun's `spare`, since the game's reloading draws on nothing else."""
    finish: Callable[[Changes], Changes] = lambda changes: changes
    """Settles what several parts of a block say about one field."""
