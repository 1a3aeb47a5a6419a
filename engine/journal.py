"""The last messages that rolled or changed anything, kept so that they can be taken back and played again."""

from dataclasses import dataclass, field, replace

from engine.dice.source import Throws

MAX_ENTRIES = 20


@dataclass(slots=True, kw_only=True)
class Move:
    """One command, with all that it takes to play it the same way."""

    command: str
    line: str
    start: int
    game: str
    number: int
    """What it is logged as."""
    ticket: int
    """What its `±` button carries. It changes with each fix, so that no button works twice."""
    versions: list[int] = field(default_factory=list)
    """What its fixes are logged as."""
    numbers: list[int] = field(default_factory=list)
    """Those that it took."""
    throws: Throws = field(default_factory=Throws)
    """Those that a fix no longer needs included."""
    digest: int = 0
    """Of its result, to tell whether it comes out the same again."""
    actors: list[str] = field(default_factory=list)
    title: str = ""


@dataclass(slots=True, kw_only=True)
class Entry:
    """One message. With no `moves` it cannot be played again: it was secret, or too large to keep."""

    sender: str | None
    name: str
    title: str
    moves: list[Move] = field(default_factory=list)
    message_ids: list[str] = field(default_factory=list)
    """Its own, then those of its fixes."""
    private: bool = False
    screened: bool = False
    rolled: bool = False
    attempted: bool = False
    """It was an attack or the like, and not a plain roll or check."""
    lasting: bool = False
    """It changed what `/undo` does not take back: a setting or, as a fix, an earlier move."""
    stepped: bool = False
    """It changed a sheet or a fight, so an undo step has the table as it was before."""
    delta: str = ""
    """Otherwise: the way back from the games' recent rolls after it to those before it."""

    @property
    def inert(self) -> bool:
        """Nothing at the table depends on it."""
        return not (self.stepped or self.delta or self.attempted)


def appended(journal: list[Entry], entry: Entry) -> list[Entry]:
    """A roll that its maker has followed with another goes, unless the way to an earlier entry leads through it."""
    rollers, kept, needed = set[object](), list[Entry](), 0
    for each in reversed([*journal, entry]):
        its_rollers = {(each.sender, each.screened, actor) for move in each.moves for actor in move.actors}
        its_rollers.add((each.sender, each.screened, ""))
        wanted = each.stepped or each.attempted or each.lasting or not its_rollers <= rollers
        rollers |= its_rollers if each.rolled else set()
        if wanted or each.delta:
            kept.append(each)
            needed = len(kept) if wanted else needed
    return kept[: min(needed, MAX_ENTRIES)][::-1]


def redacted(journal: list[Entry], message_id: str) -> list[Entry]:
    """Without the text of a message that was unsent. A fix's text has become part of the roll that it changed."""
    return [
        replace(entry, moves=[], title=entry.title if entry.stepped or entry.attempted else "")
        if message_id in entry.message_ids
        else entry
        for entry in journal
    ]
