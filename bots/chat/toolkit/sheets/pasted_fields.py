"""Finds the fields of a sheet in a pasted block."""

import re
from typing import Any

from bots.chat.parse.block import MOST_WORDS_IN_A_NAME, Block
from bots.chat.parse.options import Given
from bots.chat.parse.scanner import Scanner
from bots.chat.toolkit.sheets.fields import Changes
from bots.chat.toolkit.sheets.kit import SheetKit
from engine.bounds import MAX_NAME

SECOND_FIGURE = re.compile(r"(?: ?/ ?[0-9]+ ?%)+")
"""The `/40%` of `50%/40%`."""
_DIGIT = re.compile("[0-9]")
_WORD = re.compile("(?<= )[^ ]")
_NEAR_A_NUMBER = re.compile(r"(?<![^ (\[])(?=(?:[^ 0-9]{1,25} ){0,3}[^ 0-9]{0,25}[0-9])[^ 0-9]")
"""A word's start with a digit among the next four words. It only saves the time of reading the others."""


class FieldFinder:
    """Each position of the block is read at most once."""

    def __init__(self, scanner: Scanner, block: Block, kit: SheetKit[Any]) -> None:
        self.scanner, self.block, self._kit, self._fields = scanner, block, kit, kit.pasted_fields
        self._readings: dict[int, Given | None] = {}

    def opening(self, start: int) -> tuple[object, int] | None:
        """The first heading or field on the line that starts here."""
        block = self.block
        if block.lines[start : start + 1] in "\n":
            return None
        start = block.next_entry(start)
        at = start if start in block.headings else self.next_field(start, block.line_end(start))
        if at in block.headings:
            return block.headings[at][0], at
        return (next(iter(self.changes(at)), None), at) if self.opens(at) else None

    def reading(self, position: int) -> Given | None:
        """A signed number is a bonus that the printed totals already hold, so it is never read as a change."""
        if position not in self._readings:
            self.scanner.position = position
            likely = self._kit.field_start.match(self.scanner.folded, position)
            given = self._fields.read(self.scanner) if likely else None
            usable = given and given.end <= self.block.wall(position)
            shifts = given and any(path.startswith("shifts.") for path in self._fields.changes_of(given))
            self._readings[position] = given if usable and not shifts else None
        return self._readings[position]

    def changes(self, position: int) -> Changes:
        given = self.reading(position)
        return self._fields.changes_of(given) if given else Changes()

    def opens(self, position: int) -> bool:
        """A field and its number stand here."""
        given = self.reading(position)
        return given is not None and _DIGIT.search(self.scanner.folded, position, given.end) is not None

    def is_any_word(self, given: Given) -> bool:
        """A skill that the game does not know, which any word before a percentage could be: `About 50% of them`."""
        return self.block.flat[given.end - 1] == "%" and not self._kit.is_labelled(self.scanner.folded, given.opening)

    def next_field(self, start: int, end: int, *, after_a_name: bool = False) -> int:
        """Where the first field with a number starts: here, or as `later_field` has it."""
        return start if self.opens(start) else self.later_field(start, end, after_a_name=after_a_name)

    def later_field(self, start: int, end: int, *, after_a_name: bool = False) -> int:
        """The same at a later word. In prose it must end its entry, and an unknown skill must follow a comma."""
        for found in _NEAR_A_NUMBER.finditer(
            self.scanner.folded, start + 1, min(end + MAX_NAME, len(self.block.lines))
        ):
            if (at := found.start()) >= end:
                break
            if self.opens(at) and (given := self.reading(at)):
                apart = not self.is_any_word(given) or self.block.before(at) in ",;/"
                if after_a_name or (apart and self.run(at)[1]):
                    return at
        return end

    def next_label(self, start: int, end: int) -> int:
        """Where the first field with a colon starts, which needs no number: `O.C.C.: Scrounger`."""
        places = (found.start() for found in _WORD.finditer(self.scanner.folded, start, min(end, start + 2 * MAX_NAME)))
        return next(
            (
                at
                for at in places
                if (given := self.reading(at))
                and ":" in self.block.flat[at : given.end]
                and not self.block.flat.startswith("%", given.end - 1)
            ),
            end,
        )

    def run(self, start: int) -> tuple[list[Given], bool]:
        """The fields that follow each other from here, and whether the entry ends with them.

        A word with no number, such as an Edge, counts only where the entry does: `Quick to anger` is no Edge.
        """
        run: list[Given] = []
        while given := self.reading(start):
            run.append(given)
            if self.block.at_an_end(given.end) or SECOND_FIGURE.match(self.scanner.folded, given.end):
                return run, True
            if len(run) > MOST_WORDS_IN_A_NAME and self.opens(start):  # So a long line is not read again from each.
                return run, True
            start = given.end + self.block.flat.startswith(" ", given.end)
        while run and (self.is_any_word(run[-1]) or not self.opens(run[-1].opening)):
            run.pop()
        return run, False
