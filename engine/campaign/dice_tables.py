"""Dice tables: which row a throw gives, and that row's own dice and inner tables.

>>> from engine.dice import Dice, ScriptedSource
>>> weather = build([Line("rain", 2, 7), Line("sun", 8, 12)])
>>> weather.count, weather.sides, weather.throw(Dice(ScriptedSource({6: [3, 5]}))).row.text
(2, 6, 'sun')
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Annotated, NamedTuple, Self

from pydantic import BaseModel, Field, model_validator

from engine.campaign.library import Kind
from engine.campaign.reasons import CampaignReason
from engine.campaign.state import MAX_TAKEN, Campaign
from engine.dice import Dice, Expression, Rolled, roll
from engine.errors import LimitError, NotationError, Refusal, RuleError

MAX_ROWS = 200
LONGEST_ROW = 200
MAX_DEPTH = 5
MOST_DICE = 10
MOST_SIDES = 10_000
FARTHEST = 1_000_000
_USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)

Number = Annotated[int, Field(ge=-FARTHEST, le=FARTHEST)]


class Line(NamedTuple):
    """A row as it was written. `11+` has no `high`, `2 or less` no `low`, and a plain line neither."""

    text: str
    low: int | None = None
    high: int | None = None


class Die(NamedTuple):
    number: int
    sides: int
    bonus: int = 0

    @property
    def least(self) -> int:
        return self.number + self.bonus

    @property
    def most(self) -> int:
        return self.number * self.sides + self.bonus


class Row(NamedTuple):
    low: Number
    high: Number
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_ROW)]


@dataclass(frozen=True, slots=True)
class Draw:
    faces: tuple[int, ...]
    total: int
    """With any modifier, which may take it past the table's end."""
    row: Row


class DiceTable(BaseModel):
    count: int = Field(ge=1, le=MOST_DICE)
    sides: int = Field(ge=1, le=MOST_SIDES)
    bonus: Number = 0
    rows: list[Row] = Field(min_length=2, max_length=MAX_ROWS)
    """In order, with a row for every total of the dice. Those beyond are for rolls with a modifier."""

    @model_validator(mode="after")
    def _whole(self) -> Self:
        try:
            _require_whole(self.rows, Die(self.count, self.sides, self.bonus))
        except Refusal as refusal:
            raise ValueError(refusal.reason.name) from None
        return self

    def row_at(self, total: int) -> Row:
        """A total past either end stops there."""
        return next((each for each in self.rows if total <= each.high), self.rows[-1])

    def throw(self, dice: Dice, modifier: int = 0) -> Draw:
        dice.ask(self.count)
        faces = tuple(dice.throw(self.sides) for _ in range(self.count))
        total = sum(faces) + self.bonus + modifier
        return Draw(faces, total, self.row_at(total))

    def chances(self, modifier: int = 0) -> list[float]:
        """Of each row, in order."""
        ways = [1]
        for _ in range(self.count):
            sums = [0, *accumulate(ways)]
            ways = [
                sums[min(at + 1, len(ways))] - sums[max(at + 1 - self.sides, 0)]
                for at in range(len(ways) + self.sides - 1)
            ]
        sums, least = [0, *accumulate(ways)], self.count + self.bonus + modifier
        edges = [0, *(sums[min(max(each.high - least + 1, 0), len(ways))] for each in self.rows[:-1]), sums[-1]]
        return [(high - low) / sums[-1] for low, high in pairwise(edges)]


TABLES = Kind("table", DiceTable)


def build(lines: Sequence[Line], die: Die | None = None) -> DiceTable:
    """With no die named, the rows tell it. Either every line has a number, or none has and all are equally likely."""
    if len(lines) > MAX_ROWS:
        raise LimitError(CampaignReason.TOO_MANY_ROWS, limit=MAX_ROWS)
    if len(lines) < 2:
        raise NotationError(CampaignReason.TOO_FEW_ROWS)
    if long := next((each for each in lines if len(each.text) > LONGEST_ROW), None):
        raise LimitError(CampaignReason.ROW_TOO_LONG, text=long.text, limit=LONGEST_ROW)
    numbers = [each for line in lines for each in (line.low, line.high) if each is not None]
    die = die or (_told_by(lines, min(numbers), max(numbers)) if numbers else Die(1, len(lines)))
    for number, limit in (
        (die.number, MOST_DICE),
        (die.sides, MOST_SIDES),
        *((each, FARTHEST // 2) for each in (*numbers, die.bonus)),
    ):
        if abs(number) > limit:
            raise LimitError(CampaignReason.TOO_LARGE_A_NUMBER, limit=limit)
    rows = sorted(_closed(each, die) for each in lines) if numbers else _shared_out(lines, die)
    _require_whole(rows, die)
    return DiceTable(count=die.number, sides=die.sides, bonus=die.bonus, rows=rows)


def _told_by(lines: Sequence[Line], least: int, most: int) -> Die:
    open_below, open_above = any(each.low is None for each in lines), any(each.high is None for each in lines)
    for die in (Die(2, 6), Die(3, 6)):
        if (least == die.least or (open_below and least > die.least)) and (
            most == die.most or (open_above and die.most - die.sides < most < die.most)
        ):
            return die
    if least == 0 and most + 1 in _USUAL_SIDES and not (open_below or open_above):
        return Die(1, most + 1, -1)
    return Die(1, next((each for each in _USUAL_SIDES if each >= most), most) if open_above else max(most, 1))


def _closed(line: Line, die: Die) -> Row:
    low = min(die.least, line.high or 0) if line.low is None else line.low
    return Row(low, max(die.most, low) if line.high is None else line.high, line.text)


def _shared_out(lines: Sequence[Line], die: Die) -> list[Row]:
    totals = die.most - die.least + 1
    width, over = divmod(totals, len(lines))
    if over or (width > 1 and die.number > 1):
        raise NotationError(CampaignReason.ROWS_DO_NOT_FIT, rows=len(lines), totals=totals)
    starts = range(die.least, die.most + 1, width)
    return [Row(start, start + width - 1, line.text) for start, line in zip(starts, lines, strict=True)]


def _require_whole(rows: Sequence[Row], die: Die) -> None:
    if backwards := next((each for each in rows if each.high < each.low), None):
        raise NotationError(CampaignReason.ROW_BACKWARDS, low=backwards.low, high=backwards.high)
    expected = min(rows[0].low, die.least)
    for row in rows:
        if row.low > expected:
            raise NotationError(CampaignReason.GAP, number=expected)
        if row.low < expected:
            raise NotationError(CampaignReason.OVERLAP, number=row.low)
        expected = row.high + 1
    if expected <= die.most:
        raise NotationError(CampaignReason.GAP, number=expected)


class Inner(NamedTuple):
    """Another table that a row names."""

    name: str


Piece = str | Inner | Expression


@dataclass(slots=True)
class Consulted:
    """One table's draw, and what its row came to."""

    name: str
    table: DiceTable
    draw: Draw
    parts: list["str | Rolled | Consulted"] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(
            each if isinstance(each, str) else each.text if isinstance(each, Consulted) else str(each.total)
            for each in self.parts
        )


def consult(
    name: str,
    table: DiceTable,
    dice: Dice,
    *,
    modifier: int = 0,
    pieces: Callable[[str], Iterable[Piece]],
    inner: Callable[[str], DiceTable],
) -> Consulted:
    """Roll on a table. `pieces` cuts a row's text at its dice and inner tables, and `inner` gives such a table."""

    def at(depth: int, name: str, table: DiceTable, modifier: int) -> Consulted:
        if depth > MAX_DEPTH:
            raise LimitError(CampaignReason.TABLES_TOO_DEEP, text=name, limit=MAX_DEPTH)
        done = Consulted(name, table, table.throw(dice.of("table", name), modifier))
        for piece in pieces(done.draw.row.text):
            if isinstance(piece, Inner):
                done.parts.append(at(depth + 1, piece.name, inner(piece.name), 0))
            else:
                done.parts.append(piece if isinstance(piece, str) else roll(piece, dice.of("row", name)))
        return done

    return at(1, name, table, modifier)


def claim(campaign: Campaign, roll_number: int) -> None:
    """What one roll found is taken once."""
    if roll_number in campaign.taken:
        raise RuleError(CampaignReason.TAKEN_ALREADY)
    campaign.taken = [*campaign.taken, roll_number][-MAX_TAKEN:]
