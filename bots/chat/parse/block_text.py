"""Takes the markup out of a pasted block: Markdown, tables, bullets and a PDF's hyphens."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

from bots.chat.text.folding import fold

BULLET = "•"

_BULLET = re.compile(r"^(?:[•●○◦▪■□◆◇►▶▸‣⁃·∙➤→✓✔☐\ue000-\uf8ff] ?|[-–—*+] (?![0-9]+ (?:to|on)\b)|[0-9]{1,2}[.)] )")
_DASH_FOR_A_BULLET = re.compile(r"^[-–—](?=[^\W\d_])")
_LINE_MARK = re.compile(r"^(?:[#>]+ ?)+")
_EMPHASIS = re.compile(r"[`\\]|~~|\*\*+|__+|(?<![0-9)])\*|\*(?! ?[0-9(])|(?<!\w)_|_(?!\w)")
_PICTURES = re.compile(r"^[\u2600-\u27bf\ufe0f\u200d\U0001f000-\U0001faff]+ ?")
_RULE = re.compile(r"[-=_*─━—–|:+~ ]*")
_BROKEN_WORD = re.compile(r"(?<=[^\W\d_]{2})[-‐]\n(?=[^\W\d_]{2})")
_VALUE = re.compile(r"[-+]?[^\W\d_]?[0-9]")


def tidied(text: str, is_label: Callable[[str], bool]) -> str:
    """The text as plain lines, with `BULLET` for every kind of bullet. Its first line stays first, even when empty.

    `is_label` tells whether a table's column is headed by the word for a field.
    """
    first, *rest = _BROKEN_WORD.sub(_mended, text).split("\n")
    lines = [_plain(first)]
    for in_table, run in groupby(filter(None, map(str.strip, rest)), lambda line: line.startswith("|")):
        part = list(run)
        lines += filter(None, _table(part, is_label) if in_table else map(_plain, part))
    return "\n".join(lines)


def _mended(found: re.Match[str]) -> str:
    """`Intimi-dation` is one word, and `Jury-Rig` keeps its hyphen."""
    return "" if found.string[found.end()].islower() else "-"


def _plain(line: str) -> str:
    if _RULE.fullmatch(line):
        return ""
    line = _LINE_MARK.sub("", line.strip())
    mark = _BULLET.match(line) or _DASH_FOR_A_BULLET.match(line)
    words = " ".join(_PICTURES.sub("", _EMPHASIS.sub("", line[mark.end() if mark else 0 :]).strip()).split())
    return f"{BULLET} {words}" if mark and words else words


def _table(lines: list[str], is_label: Callable[[str], bool]) -> Iterator[str]:
    """Labels over a row of values are paired with them. Any other row is one entry, which its first cell names."""
    ruled = [bool(_RULE.fullmatch(line)) for line in lines] + [False]
    heads: list[str] = []
    rows = [[_plain(cell) for cell in line.strip("|").split("|")] for line in lines] + [[""]]
    for place, row in enumerate(rows[:-1]):
        if ruled[place]:
            continue
        below = rows[place + 1 + ruled[place + 1]]
        if not any(_VALUE.match(fold(cell)) for cell in row) and (ruled[place + 1] or _VALUE.match(fold(below[0]))):
            heads = row
            yield row[0] if len(row) == 1 else ""
            continue
        pairs = list(zip([*heads, *[""] * len(row)], row, strict=False))
        if heads and _VALUE.match(fold(row[0])):
            yield from (f"{BULLET} {head} {cell}" for head, cell in pairs if cell)
        elif sum(bool(_VALUE.match(fold(cell))) for cell in row[::2]) == 0 and not any(map(is_label, heads[1:])):
            yield f"{BULLET} {' '.join(filter(None, row))}"
        else:
            cells = (f"{head} {cell}" if is_label(head) else cell for head, cell in pairs[1:] if cell)
            yield f"{BULLET} {row[0]} ({', '.join(cells)})" if row[2:] else f"{BULLET} {row[0]} {', '.join(cells)}"
