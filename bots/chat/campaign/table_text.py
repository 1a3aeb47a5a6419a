"""Reads a dice table as books and spreadsheets have it, and finds the dice and inner tables in a row."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from bots.chat.model.complaint import Complaint
from bots.chat.text.alphabet import latin
from bots.chat.text.folding import LETTER, fold
from bots.chat.text.words import Words
from engine.campaign.dice_tables import MAX_ROWS, DiceTable, Die, Inner, Line, Piece, build
from engine.campaign.reasons import CampaignReason
from engine.dice.limits import whole_number
from engine.dice.notation import read_expression
from engine.dice.tree import pools
from engine.errors import Kind, LimitError

MOST_HEADINGS = 2
_TO = Words("word between the ends of a table's row", "to")
_OR_MORE = Words("words after a table's last number", "or more, or higher, or above, and up, and above")
_OR_LESS = Words("words after a table's first number", "or less, or lower, or below, and below")
_RULE = re.compile(r"[-|:=_+ ]*")
_BULLET = re.compile(r"(?:[|•*·] ?|- )*")
_CELLS = re.compile(r" ?\|[ |]*")
_COMMA = re.compile(r"(?:;|,(?<![0-9],)|,(?![0-9])) ?")
_DIE = re.compile(
    rf"(?<![{LETTER}0-9])([0-9]{{0,3}})[dk]([0-9]{{1,6}}|%)(?:([-+][0-9]{{1,4}})(?![0-9]))?(?![{LETTER}0-9])"
)
_IN_A_ROW = re.compile(
    rf'"[^"]*"|«[^»]*»|“[^”]*”|\[\[(?P<inner>[^\[\]]+)\]\]'
    rf"|(?:(?<![{LETTER}0-9])|(?<=(?<![{LETTER}0-9])x))(?P<dice>[0-9]*[dk](?:[0-9]|%))"
)


@cache
def _numbered() -> re.Pattern[str]:
    number = r"[0-9]{1,7}(?![0-9]|[dk][0-9%]|[.,][0-9])"
    return re.compile(
        rf"(?P<under><= ?)?(?P<over>>= ?)?\(?(?P<low>{number})%?"
        rf"(?: ?(?:-|~|\.\.\.?|…|{_TO.pattern.pattern}) ?(?P<high>{number})%?"
        rf"|(?P<up>\+| ?(?:{_OR_MORE.pattern.pattern}))|(?P<down> ?(?:{_OR_LESS.pattern.pattern})))?"
        rf"(?![{LETTER}])(?P<mark> ?[.:)|=]+|(?: -+|-+)(?![0-9]))? ?"
    )


class _Typed(NamedTuple):
    whole: str
    line: Line
    """With neither number if it starts with none."""
    ranged: bool = False
    marked: bool = False
    """Its number is a range or has a stop after it, so it is no count of things."""

    @property
    def numbered(self) -> bool:
        return self.line.low is not None or self.line.high is not None


def _number(digits: str, *, first: bool) -> int:
    """Past the table's start, `00` is a hundred and `0` ten."""
    return whole_number(digits) or (0 if first else 10 ** len(digits))


def _tidy(text: str) -> str:
    return _CELLS.sub(" — ", text.strip(" |"))


def _typed(entry: str, *, first: bool) -> _Typed:
    bullet = _BULLET.match(fold(entry))
    entry = entry[bullet.end() if bullet else 0 :]
    folded = fold(entry)
    found = _numbered().match(folded)
    if found is None or _DIE.match(latin(folded)) or (found["high"] and _DIE.match(latin(folded), found.start("high"))):
        return _before_a_die(entry, first=first)
    low = _number(found["low"], first=first)
    high = _number(found["high"], first=False) if found["high"] else low
    up, down = bool(found["up"] or found["over"]), bool(found["down"] or found["under"])
    line = Line(_tidy(entry[found.end() :]), None if down else low, None if up and not down else high)
    ranged = bool(found["high"]) or up or down
    return _Typed(_tidy(entry), line, ranged, ranged or bool(found["mark"]))


def _before_a_die(entry: str, *, first: bool) -> _Typed:
    """In `4 - 1d6 cans` the dash starts no range."""
    if found := re.match(r"([0-9]{1,7}) ?- ?(?=[0-9])", fold(entry)):
        number = _number(found[1], first=first)
        return _Typed(_tidy(entry), Line(_tidy(entry[found.end() :]), number, number), marked=True)
    return _Typed(_tidy(entry), Line(_tidy(entry)))


class Rows:
    """Rows on lines of their own or, on one line, with commas between."""

    def __init__(self, text: str) -> None:
        lines = [each for each in map(str.strip, text.split("\n")) if not _RULE.fullmatch(fold(each))]
        self.one_line = len(lines) == 1
        entries = [each for each in _COMMA.split(lines[0]) if each.strip()] if self.one_line else lines
        if len(entries) > 3 * MAX_ROWS:
            raise LimitError(CampaignReason.TOO_MANY_ROWS, limit=MAX_ROWS)
        self._entries: list[_Typed] = []
        for entry in entries:
            self._entries.append(_typed(entry, first=not any(each.numbered for each in self._entries[:3])))

    def __len__(self) -> int:
        return len(self._entries)

    @property
    def texts(self) -> list[str]:
        return [each.whole for each in self._entries]

    @property
    def has_a_range(self) -> bool:
        return any(each.ranged and each.line.text for each in self._entries)

    @property
    def is_marked(self) -> bool:
        return any(each.marked for each in self._entries)

    @property
    def counts_up(self) -> bool:
        """Its numbers go 1, 2, 3, or as those of two or three dice do."""
        numbers = [each.line.low or 0 for each in self._entries if each.numbered]
        starts = numbers[1:] and (numbers[0] == 1 or (numbers[0], numbers[-1]) in ((2, 12), (3, 18)))
        return bool(starts) and all(after == before + 1 for before, after in pairwise(numbers))

    @property
    def numbered(self) -> bool:
        """As against a list of which some things are counted, such as `3 cans`."""
        entries = self._entries
        if all(each.numbered and not each.line.text for each in entries):
            return False
        return self.is_marked or self.counts_up or all(each.numbered for each in entries)

    def table(self, die: Die | None = None) -> DiceTable:
        """A heading may name the die."""
        entries = self._entries
        if not self.numbered:
            alone = entries and _DIE.fullmatch(latin(fold(entries[0].whole))) and not _is_a_result(entries[0].whole)
            die = die or (die_in(entries[0].whole)[0] if alone else None)
            return _checked(build([Line(each.whole) for each in entries[bool(alone) :]], die))
        first = next(place for place, each in enumerate(entries) if each.numbered)
        if first > (0 if self.one_line else MOST_HEADINGS):
            raise _no_number(entries[0].whole)
        die = die or next(filter(None, (die_in(each.whole)[0] for each in entries[:first])), None)
        return _checked(build(self._joined(entries[first:]), die))

    def _joined(self, entries: Sequence[_Typed]) -> list[Line]:
        """A line with no number is the rest of the row above it. After the last row it could as well be story."""
        lines, last = list[Line](), max(place for place, each in enumerate(entries) if each.numbered)
        for place, each in enumerate(entries):
            if each.numbered:
                lines.append(each.line)
            elif place > last and lines[-1].text and not (self.one_line or each.whole[0].islower()):
                raise _no_number(each.whole)
            else:
                between = ", " if self.one_line else " "
                lines[-1] = lines[-1]._replace(text=between.join(filter(None, (lines[-1].text, each.whole))))
        if empty := next((each for each in lines if not each.text), None):
            raise Complaint(Kind.SYNTAX, "The row for {number} is empty.", number=empty.low or empty.high)
        return lines


def _is_a_result(dice: str) -> bool:
    """`d6` above a list is its heading, and `2d6` one of its rows."""
    return dice[0].isdigit() and dice[0] != "1"


def _no_number(text: str) -> Complaint:
    return Complaint(Kind.SYNTAX, "“{text}” has no number, and the other rows have.", text=text)


def _checked(table: DiceTable) -> DiceTable:
    """Dice that cannot be thrown are refused with the table, and not when their row comes up."""
    for row in table.rows:
        list(pieces(row.text))
    return table


def die_in(heading: str) -> tuple[Die | None, str]:
    """The die that a heading names, and the rest of it."""
    if (found := _DIE.search(latin(fold(heading)))) is None:
        return None, heading
    die = Die(int(found[1] or 1), 100 if found[2] == "%" else int(found[2]), int(found[3] or 0))
    if not (die.number and die.sides):
        raise Complaint(Kind.SYNTAX, "A roll needs at least one die.")
    return die, f"{heading[: found.start()].rstrip(' ([')} {heading[found.end() :].lstrip(' )]')}".strip()


def pieces(row: str) -> Iterator[Piece]:
    """A row's text, dice and inner tables, in order. Dice inside quotes stay as they are written."""
    text, done = latin(fold(row), any_layout=False), 0
    for found in _IN_A_ROW.finditer(text):
        if found.start() < done or not (found["inner"] or found["dice"]):
            continue
        start = found.start("inner") if found["inner"] else found.start()
        expression, end = read_expression(text, start)
        rolls = expression is not None and bool(pools(expression))
        if found["inner"]:
            whole = rolls and not text[end : found.end("inner")].strip()
            piece: Piece | None = expression if whole else Inner(row[start : found.end("inner")].strip())
            end = found.end()
        else:
            piece = expression if rolls else None
        if piece is not None:
            yield from (row[done : found.start()], piece)
            done = end
    yield row[done:]
