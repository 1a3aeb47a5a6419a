"""The names in a pasted text: what stands on a block's first line, and where one block gives way to the next."""

import re
from collections.abc import Callable

from bots.chat.parse import values
from bots.chat.parse.block import MOST_WORDS_IN_A_NAME, TIMES, Block
from bots.chat.parse.block_text import BULLET
from bots.chat.parse.likeness import singular
from bots.chat.parse.scanner import QUOTES, Scanner
from bots.chat.text.folding import THAI
from bots.chat.toolkit.sheets import groups, statblock
from bots.chat.toolkit.sheets.drafts import Draft
from bots.chat.toolkit.sheets.pasted_things import as_name
from engine.bounds import MAX_NAME

WORD_START = re.compile(rf"(?<![^ (\[])[^ ]|(?<=[{THAI}])[a-z]")
_EMPTY_BRACKETS = re.compile(r"[(\[][ ,;]*[)\]]")
_HEAD_COUNT = re.compile(r"([0-9]{1,3}) (?=\S+$)")
_NO_TITLE = re.compile(rf"[:;%{BULLET}]|,(?! [^\W\d]+(?: \(|$))|[.!?…]$|(?<![{TIMES}*])(?<![{TIMES}*][0-9])[0-9]")


def title(scanner: Scanner, block: statblock.StatBlock, draft: Draft) -> str:
    """The name in the scanner's text. The count and the marks beside it go into the draft."""
    name, kept_from = "", 0
    for found in WORD_START.finditer(scanner.folded):
        if (start := found.start()) < kept_from:
            continue
        scanner.position = start
        if (size := groups.size(scanner)) and (start or not size.adds):
            draft.count, draft.adds = size
        else:
            scanner.position = start
            if (mark := values.one_of(block.marks)(scanner)) is None:
                continue
            draft.changes |= mark
        name, kept_from = name + scanner.typed[kept_from:start], scanner.position
    name = _EMPTY_BRACKETS.sub("", name + scanner.typed[kept_from:]).strip(" ,;:.-–—")
    if draft.count is None and (heads := _HEAD_COUNT.match(name)):
        draft.count, name = int(heads[1]), singular(name[heads.end() :])
    return as_name(name[1:-1] if name[1:] and name[0] in QUOTES and name[-1] in QUOTES else name)


def is_title(line: str) -> bool:
    """Short, and neither a sentence, a list nor a figure. `Snake, Venomous` is one."""
    words = len(line.partition("(")[0].split())
    return 0 < words <= MOST_WORDS_IN_A_NAME and len(line) <= 2 * MAX_NAME and not _NO_TITLE.search(line)


def cuts(block: Block, opening: Callable[[int], tuple[object, int] | None]) -> list[int]:
    """Where each further block starts. `opening` gives the first heading or field on a line, and its position.

    A block starts again where the first block's opening does: at that line if it is `Name:` or has a name on it, and
    otherwise at the nearest title above it.
    """
    starts = [0, *(at + 1 for at in block.breaks(-1, len(block.lines)))]
    openings = [opening(start) for start in starts]
    first = next((place for place, each in enumerate(openings) if each), None)
    if first is None:
        return []
    anchor, found = (openings[first] or (None, 0))[0], []
    for place in range(first + 1, len(starts)):
        if (each := openings[place]) is None or each[0] != anchor:
            continue
        before = block.lines[starts[place] : each[1]].strip(f" :-–—{BULLET}")
        if anchor is statblock.NAME or (is_title(before) and not before[0].islower()):
            found.append(starts[place])
            continue
        for above in range(place - 1, first, -1) if not before else ():
            line = block.lines[starts[above] : starts[above + 1] - 1]
            if openings[above] or line.startswith(BULLET):
                break
            if is_title(line) and not line[0].islower() and block.before(starts[above]) not in ",:":
                found.append(starts[above])
                break
    return found
