"""The names in a pasted text: what stands on a block's first line, and where one block gives way to the next."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from bots.chat.parse import values
from bots.chat.parse.block import MOST_WORDS_IN_A_NAME, TIMES, Block
from bots.chat.parse.block_text import BULLET
from bots.chat.parse.likeness import singular
from bots.chat.parse.scanner import QUOTES, Scanner
from bots.chat.text.folding import THAI
from bots.chat.toolkit.sheets import groups, statblock
from bots.chat.toolkit.sheets.fields import Changes, Fields
from bots.chat.toolkit.sheets.groups import Size
from bots.chat.toolkit.sheets.kit import SheetKit
from bots.chat.toolkit.sheets.pasted_things import as_name
from engine.bounds import MAX_NAME

WORD_START = re.compile(rf"(?<![^ (\[])[^ ]|(?<=[{THAI}])[a-z]")
"""After a space or a bracket, or where Thai runs into Latin letters."""
_EMPTY_BRACKETS = re.compile(r"[(\[][ ,;]*[)\]]")
_HEAD_COUNT = re.compile(r"([0-9]{1,3}) (?=\S+$)")
"""`3 goblins`, but not `7 of Nine`."""
_IN_QUOTES = re.compile(f"[{QUOTES}](.*)[{QUOTES}]")
_WITH_ITS_KIND = re.compile(r"[^,]+, [^ ,]+")
_SUBTITLE = re.compile(r"(?:,| [-–—|]) (?![^(]*\))")
"""After the name in `Boyle - a soldier`, but not inside `Boyle (old, lame)`."""
_NO_TITLE = re.compile(rf"[:;%{BULLET}]|,(?! [^\W\d]+(?: \(|$))|[.!?…]$|(?<![{TIMES}*])(?<![{TIMES}*][0-9])[0-9]")
"""A label, a list, a sentence, or any number but a group's `x12`."""


class Title(NamedTuple):
    name: str
    remark: str
    """The `4th level Soldier` of `Boyle, 4th level Soldier`."""
    size: Size | None
    marks: Changes


def in_brackets(scanner: Scanner, fields: Fields) -> Changes | None:
    """The `(zombie)` after a name, if it reads as a field."""
    if not scanner.folded.startswith("(", scanner.position):
        return None
    scanner.position += 1
    given = fields.read(scanner)
    if given is None or not scanner.folded.startswith(")", given.end):
        return None
    scanner.position = given.end + 1
    return fields.changes_of(given)


def title(scanner: Scanner, kit: SheetKit[Any], *, cast: bool) -> Title:
    """What the scanner's text says. One word after a comma is part of a foe's name: `Orc, Chieftain`."""
    text, kept_from, size, marks = "", 0, None, Changes()
    for start in (found.start() for found in WORD_START.finditer(scanner.folded)):
        scanner.position = start
        if start < kept_from:
            continue
        if found := groups.size(scanner) or _mark(scanner, start, kit):
            size, marks = (found, marks) if isinstance(found, Size) else (size, Changes(marks | found))
            text, kept_from = text + scanner.typed[kept_from:start], scanner.position
    text = _EMPTY_BRACKETS.sub("", text + scanner.typed[kept_from:]).strip(" ,;:.-–—")
    if heads := _HEAD_COUNT.match(text):
        size, text = Size(int(heads[1])), singular(text[heads.end() :])
    text = as_name(quoted[1] if (quoted := _IN_QUOTES.fullmatch(text)) else text)
    name, *remark = [text] if cast and _WITH_ITS_KIND.fullmatch(text) else _SUBTITLE.split(text, maxsplit=1)
    return Title(name, "".join(remark), size, marks)


def _mark(scanner: Scanner, start: int, kit: SheetKit[Any]) -> Changes | None:
    scanner.position = start
    if found := values.one_of(kit.block.marks)(scanner):
        return found
    scanner.position = start
    return in_brackets(scanner, kit.fields)


def is_title(line: str) -> bool:
    """Short, and neither a sentence, a list nor a figure. `Snake, Venomous` is one."""
    words = len(line.partition("(")[0].split())
    return 0 < words <= MOST_WORDS_IN_A_NAME and len(line) <= 2 * MAX_NAME and not _NO_TITLE.search(line)


def cuts(block: Block, opening: Callable[[int], tuple[object, int] | None]) -> list[int]:
    """Where each further block starts. `opening` gives the first heading or field on a line, and its position.

    A block starts again where the first block's opening does: at that line if it is `Name:` or has a name on it, and
    otherwise at the nearest title above it. One sheet may list its things twice, so where no other opening comes
    again, that title must have a name's capitals.
    """
    starts = [0, *(at + 1 for at in block.breaks(-1, len(block.lines)))]
    openings = [opening(start) for start in starts]
    first = next((place for place, each in enumerate(openings) if each), None)
    if first is None:
        return []
    anchor, found = next(filter(None, openings))[0], []
    others = [each[0] for each in openings if each and each[0] != anchor]
    may_be_one = anchor in (statblock.GEAR, statblock.WEAPONS) and len(set(others)) == len(others)
    for place in range(first + 1, len(starts)):
        if (each := openings[place]) is None or each[0] != anchor:
            continue
        before = block.lines[starts[place] : each[1]].strip(f" :-–—{BULLET}")
        if anchor is statblock.NAME or (is_title(before) and not before[0].islower()):  # `Wolf Pace 8`
            found.append(starts[place])
            continue
        for above in range(place - 1, first, -1) if not before else ():
            line = block.lines[starts[above] : starts[above + 1] - 1]
            if openings[above] or line.startswith(BULLET):
                break
            ends_a_list = line[0].islower() or block.before(starts[above]) in ",:"  # `Edges: Block,` over `Quick`
            if is_title(line) and not ends_a_list and (line.istitle() or not may_be_one):
                found.append(starts[above])
                break
    return found
