"""One pasted block as it is being read: its text, and the draft that its entries are gathered into."""

import re
from typing import Any

from bots.chat.parse.block import Block
from bots.chat.parse.scanner import Scanner, Surroundings
from bots.chat.text.folding import fold
from bots.chat.text.words import key_of
from bots.chat.toolkit.sheets.drafts import Draft
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.pasted_fields import FieldFinder
from bots.chat.toolkit.sheets.statblock import NOTED

LONGEST_ENTRY = 300
"""No more of an entry is searched for a weapon or a skill."""
DIGIT = re.compile("[0-9]")
_DASH_FOR_A_COLON = re.compile(r"(?<=[^0-9 ] )[-–—](?= [-+−–]?[^\W\d_]?\d)")
"""`Size — 2` is no minus, and `2D4 - 1` is one."""


class Paste:
    """Whatever takes a stretch of the text gives the position after it."""

    def __init__(self, scene: Surroundings, kit: SheetKit[Any], lines: str) -> None:
        self.scene, self.kit, self.block = scene, kit, Block(lines, kit.headings)
        self.scanner = Scanner(scene, _DASH_FOR_A_COLON.sub(":", lines))
        self.finder = FieldFinder(self.scanner, self.block, kit)
        self.draft = Draft(pasted=True, restated=True)

    def entry(self, start: int, end: int) -> Scanner:
        return Scanner(self.scene, self.block.flat[start : min(end, start + LONGEST_ENTRY)].rstrip())

    def set(self, changes: Changes, start: int, end: int) -> None:
        """A field that the block has already given another value keeps the first."""
        said, changes = self.draft.changes, changes.spelt_as(self.draft.changes)
        noted = changes.pop(NOTED, None)
        if any(said.get(path, value) != value for path, value in changes.items()):
            self.keep(self.block.flat[start:end], unapplied=True)
            return
        said |= changes
        if noted:
            self.note(start, end, applied=end if noted is True else start + noted)

    def note(self, start: int, end: int, *, applied: int | None = None) -> int:
        """All up to `applied` has become fields."""
        text = self.block.flat[start:end]
        left = self.has_a_figure(text) if applied is None else DIGIT.search(self.scanner.folded, applied, end)
        self.keep(text, unapplied=bool(left), prose=applied is None)
        return end

    def has_a_figure(self, text: str) -> bool:
        """A number, or a field's label as in `Pace: varies`."""
        return DIGIT.search(fold(text)) is not None or key_of(text.partition(":")[0]) in self.kit.label_keys

    def keep(self, text: str, *, unapplied: bool, prose: bool = False) -> None:
        if any(map(str.isalnum, text := text.strip(" ,;/|"))) and (unapplied or not text.endswith(":")):
            self.draft.notes.append(text)
            self.draft.prose += [text] if prose and not unapplied else []
            self.draft.unapplied += [text] if unapplied else []
