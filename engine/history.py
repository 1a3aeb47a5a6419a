"""The last messages that rolled or changed anything, kept so that they can be taken back and played again."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Annotated, Protocol

from pydantic import Field

from engine.bounds import MAX_SERIAL, Amount, Few, PlayerId, Serial, Word
from engine.dice.limits import MAX_DICE_THROWN
from engine.dice.source import Throws
from engine.filing import Folder
from engine.shelf import Shelf

MAX_ENTRIES = 20
SHORT = 200
"""In characters typed and dice thrown."""
LONGEST_LINE = 20_000

Line = Annotated[str, Field(max_length=LONGEST_LINE)]
WayBack = Annotated[str, Field(max_length=10_000_000)]


@dataclass(slots=True, kw_only=True)
class Move:
    """One command, with all that it takes to play it the same way."""

    command: Word
    line: Line
    start: Amount
    game: Word
    number: Serial
    """What it is logged as."""
    ticket: Serial
    """What its `±` button carries. It changes with each fix, so that no button works twice."""
    versions: Few[Serial] = field(default_factory=list)
    """What its fixes are logged as."""
    numbers: Annotated[list[Serial], Field(max_length=MAX_DICE_THROWN)] = field(default_factory=list)
    """Those that it took."""
    throws: Throws = field(default_factory=Throws)
    """Those that a fix no longer needs included."""
    digest: Amount = 0
    """Of its result, to tell whether it comes out the same again."""
    actors: Annotated[list[Word], Field(max_length=MAX_DICE_THROWN)] = field(default_factory=list)
    title: Word = ""


@dataclass(slots=True, kw_only=True)
class Entry:
    """One message. With no `moves`, unless they are `filed`, it cannot be played again: it was secret, or unsent."""

    sender: PlayerId | None
    name: Word
    title: Word
    at: Annotated[float, Field(ge=-MAX_SERIAL, le=MAX_SERIAL)] = 0.0
    moves: Few[Move] = field(default_factory=list)
    before: WayBack = ""
    """The way back, if it changed the games' recent rolls and nothing else."""
    filed: Word = ""
    """Its key in `Records`, where the whole of it is. Only a short plain roll is whole in the table's head."""
    message_ids: Few[Word] = field(default_factory=list)
    """Its own, then those of its fixes."""
    actors: Annotated[list[Word], Field(max_length=MAX_DICE_THROWN)] = field(default_factory=list)
    taps: Few[Amount] = field(default_factory=list)
    """The `digest` of each button's command that changed the table."""
    private: bool = False
    screened: bool = False
    rolled: bool = False
    attempted: bool = False
    """It was an attack or the like, and not a plain roll or check."""
    lasting: bool = False
    """It changed what `/undo` does not take back: a setting or, as a fix, an earlier move."""
    stepped: bool = False
    """It changed a sheet or a fight, so an undo step has the way back."""
    remembered: bool = False
    """Otherwise it changed the games' recent rolls, and has the way back itself."""

    @property
    def inert(self) -> bool:
        """Nothing at the table depends on it."""
        return not (self.stepped or self.remembered or self.attempted)


class Records(Folder):
    entries: Shelf[Entry] = Field(default_factory=dict, max_length=2 * MAX_ENTRIES)


class Kept(Protocol):
    """As much of a table as its history needs."""

    history: list[Entry]
    records: Records


def digest(text: str) -> int:
    return zlib.crc32(text.encode(errors="surrogatepass"))


def whole(table: Kept, entries: Iterable[Entry]) -> list[Entry]:
    return [table.records.entries[each.filed] if each.filed else each for each in entries]


def keep(table: Kept, entries: Iterable[Entry]) -> None:
    """Make these the table's history."""
    before = {each.filed for each in table.history if each.filed}
    table.history = [_filed(table, each) for each in entries]
    for key in before.difference(each.filed for each in table.history):
        del table.records.entries[key]


def _filed(table: Kept, entry: Entry) -> Entry:
    size = sum(len(move.line) + 10 * len(move.throws.faces) + move.throws.count for move in entry.moves)
    if not (entry.moves or entry.before) or (entry.inert and size <= SHORT):
        return entry
    key = str(entry.moves[0].number if entry.moves else f"-{digest(entry.before)}")
    table.records.entries[key] = entry
    return replace(entry, moves=[], before="", filed=key)


def append(table: Kept, entry: Entry) -> None:
    """A roll that its maker has followed with another goes, unless the way to an earlier entry leads through it."""
    rollers, kept, needed = set[object](), list[Entry](), 0
    for each in reversed([*table.history, entry]):
        its_rollers = {(each.sender, each.screened, actor) for actor in ("", *each.actors)}
        wanted = each.stepped or each.attempted or each.lasting or not its_rollers <= rollers
        rollers |= its_rollers if each.rolled else set()
        if wanted or each.remembered:
            kept.append(each)
            needed = len(kept) if wanted else needed
    keep(table, kept[: min(needed, MAX_ENTRIES)][::-1])


def redact(table: Kept, message_id: str) -> None:
    """Drop the text of a message that was unsent. A fix's text has become part of the roll that it changed."""

    def redacted(entry: Entry) -> Entry:
        return replace(
            whole(table, [entry])[0], moves=[], title=entry.title if entry.stepped or entry.attempted else ""
        )

    keep(table, [redacted(each) if message_id in each.message_ids else each for each in table.history])
