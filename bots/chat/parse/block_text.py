"""Takes the markup out of a pasted block: Markdown, BBCode, tables, bullets and a PDF's hyphens."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise

from bots.chat.text.folding import fold
from bots.chat.text.words import Words, key_of

BULLET = "•"

_TOTAL = Words("head of a table's column", "total")
_NAME = Words("head of a table's column", "name")
_NAMED = re.compile(r"[^-+0-9]{1,60} ")
_ASIDE = Words("head of a table's column", "weight, wt, cost, price")
_BULLET = re.compile(r"^(?:[•●○◦▪■□◆◇►▶▸‣⁃·∙➤→✓✔☐\ue000-\uf8ff] ?|[-–—*+] (?![0-9]+ (?:to|on)\b)|[0-9]{1,2}[.)] )")
_DASH_FOR_A_BULLET = re.compile(r"^[-–—](?=[^\W\d_])")
_LINE_MARK = re.compile(r"^(?:[#>]+ ?)+")
_EMPHASIS = re.compile(r"[`\\]|~~|__+|(?<![0-9)])\*|\*(?! ?[0-9(])|(?<!\w)_|_(?!\w)")
_BBCODE = re.compile(
    r"\[/?(?:[bius]|center|left|right|size|color|font|quote|code|spoiler|list|indent)(?:=[^\]\n]{0,40})?\]",
    re.IGNORECASE,
)
_LEADERS = re.compile(r"(?<![.…_])[.…_]{3,}+(?= ?[-+]?[^\W\d_]?[0-9])")
_THOUSANDS = re.compile(r"(?<![0-9/.,a-zA-Z\u0400-\u04ff+-])([0-9]{1,3}),([0-9]{3})(?![0-9]|,[0-9])")
_PICTURES = re.compile(r"^[\u2600-\u27bf\ufe0f\u200d\U0001f000-\U0001faff]+ ?")
_RULE = re.compile(r"[-=_*─━—–|:+~ ]*")
_BROKEN_WORD = re.compile(r"(?<=[^\W\d_]{2})[-‐]\n(?=[^\W\d_]{2})")
_VALUE = re.compile(r"[-+]?[^\W\d_]?[0-9]")
_FIGURES_ALONE = re.compile(r"(?:[-+]?[^\W\d_]?[0-9][-+0-9%()]*+(?: \([-+0-9/]++\))?(?: |$)){2,}")
_CELL = re.compile(r"\S+(?: \([^()]*\))?")
_WORDS_ALONE = re.compile(r"[^\d,;:]+")


def tidied(text: str, is_label: Callable[[str], bool]) -> str:
    """The text as plain lines, with `BULLET` for every kind of bullet. Its first line stays first, even when empty.

    `is_label` tells whether a table's column is headed by the word for a field.
    """
    text = _THOUSANDS.sub(r"\1\2", _LEADERS.sub(" ", _BBCODE.sub("", text).replace("[*]", BULLET)))
    first, *rest = _BROKEN_WORD.sub(_mended, text).split("\n")
    lines = [_plain(first)]
    for in_table, run in groupby(filter(None, map(str.strip, rest)), lambda line: line.startswith("|")):
        part = list(run)
        lines += filter(None, _table(part, is_label) if in_table else _columns([*map(_plain, part)]))
    return "\n".join(lines)


def _columns(lines: list[str]) -> list[str]:
    """A line of words over a line of as many figures, as cells come from a spreadsheet, is paired with it.

    The first may be the name.
    """
    for place, (above, below) in enumerate(pairwise(lines)):
        named = _NAMED.match(below) if key_of(above.partition(" ")[0]) in _NAME.keys else None
        figures = below[named.end() :] if named else below
        if _FIGURES_ALONE.fullmatch(fold(figures)) and _WORDS_ALONE.fullmatch(above):
            heads, cells = above.split()[bool(named) :], _CELL.findall(figures)
            if len(heads) == len(cells):
                title = f"{above.partition(' ')[0]}: {named[0].strip()}" if named else ""
                lines[place : place + 2] = title, ", ".join(map(" ".join, zip(heads, cells, strict=True)))
    return lines


def _mended(found: re.Match[str]) -> str:
    """`Intimi-dation` is one word, and `Jury-Rig` keeps its hyphen."""
    return "" if found.string[found.end()].islower() else "-"


def _plain(line: str) -> str:
    if _RULE.fullmatch(line):
        return ""
    line = _LINE_MARK.sub("", line.strip())
    mark = _BULLET.match(line) or _DASH_FOR_A_BULLET.match(line)
    words = " ".join(_PICTURES.sub("", _EMPHASIS.sub("", line[mark.end() if mark else 0 :]).strip()).split())
    return f"{BULLET} {words}" if mark else words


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
        elif any(map(is_label, heads[1:])):
            cells = (f"{head} {cell}" if is_label(head) or cell.isdigit() else cell for head, cell in pairs[1:] if cell)
            yield f"{BULLET} {row[0]} ({', '.join(cells)})"
        elif heads[:2] != heads[2:4]:
            yield f"{BULLET} {row[0]} {_figure(pairs[1:])}".rstrip()
        elif any(_VALUE.match(fold(cell)) for cell in row[::2]):
            yield f"{BULLET} {row[0]} ({', '.join(filter(None, row[1:]))})"
        else:
            yield f"{BULLET} {' '.join(filter(None, row))}"


def _figure(cells: list[tuple[str, str]]) -> str:
    """A row's total, or else its first cell that is no weight or price. The rest go in brackets, under their heads."""
    cells = sorted((each for each in cells if each[1]), key=lambda each: key_of(each[0]) not in _TOTAL.keys)
    main = next((each for each in cells if key_of(each[0]) not in _ASIDE.keys), ("", ""))
    remark = ", ".join(" ".join(each).strip() for each in cells if each is not main)
    return f"{main[1]} ({remark})".strip() if remark else main[1]
