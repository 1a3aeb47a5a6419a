"""The campaign's journal, and behind the screen the GM's own. It lies in pages, and only those needed are read.

>>> from engine.campaign.state import Campaign
>>> journal = Journal(Campaign())
>>> [each.number for each in journal.write("The mine is flooded")]
[1]
"""

import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count

from engine.campaign.reasons import CampaignReason
from engine.campaign.state import LONGEST_ENTRY, MAX_BYTES, MAX_ENTRIES, PAGE_SIZE, Campaign, Entry, Event, Leaf
from engine.errors import LimitError, NotFoundError

_ENTRY_BYTES = 100
"""What an entry takes beside its words."""


def _size(entry: Entry) -> int:
    return _ENTRY_BYTES + len(f"{entry.who}{entry.text}{entry.by}".encode())


def _short(text: str) -> str:
    return text if len(text) <= LONGEST_ENTRY else text[: LONGEST_ENTRY - 1] + "…"


class Journal:
    def __init__(self, campaign: Campaign, *, secret: bool = False) -> None:
        self._campaign = campaign
        self._contents = campaign.gm_contents if secret else campaign.contents
        self._pages = campaign.gm_pages if secret else campaign.pages
        self._words = campaign.gm_words if secret else campaign.words

    def __len__(self) -> int:
        return sum(each.notes + each.automatic for each in self._contents.leaves)

    def latest(self, session: int | None = None) -> Iterator[Entry]:
        """The newest first; all of them, or one session's."""
        for leaf in reversed(self._contents.leaves):
            if session is None:
                yield from reversed(self._pages[leaf.key])
            elif leaf.sessions[0] <= session <= leaf.sessions[1]:
                yield from (each for each in reversed(self._pages[leaf.key]) if each.session == session)

    def search(self, fits: Callable[[str], bool]) -> Iterator[Entry]:
        """The newest first. `fits` is asked of a page's words, in any order, before it is of each entry's."""
        for leaf in reversed(self._contents.leaves):
            if fits(self._words[leaf.key]):
                yield from (each for each in reversed(self._pages[leaf.key]) if fits(f"{each.who} {each.text}"))

    def write(self, text: str, *, by: str = "", who: str = "") -> list[Entry]:
        """A note, or several if it is very long. Notes are never dropped, so one that does not fit is refused."""
        parts = [text] if len(text) <= LONGEST_ENTRY else textwrap.wrap(text, LONGEST_ENTRY, break_on_hyphens=False)
        notes = [
            self._dated(Entry(number=number, who=who, text=part, by=by))
            for number, part in enumerate(parts, self._contents.last_number + 1)
        ]
        self.extend(notes)
        return notes

    def record(self, event: Event, who: Iterable[str] = (), text: str = "", *, price: int = 0) -> None:
        """An automatic entry, which never refuses."""
        self.extend([self._dated(Entry(event=event, who=_short(", ".join(who)), text=_short(text), price=price))])

    def extend(self, entries: Sequence[Entry]) -> None:
        """Add entries as they are. Automatic ones give way, oldest first."""
        contents, notes = self._contents, [each for each in entries if each.event is Event.NOTE]
        if sum(each.notes for each in contents.leaves) + len(notes) > MAX_ENTRIES:
            raise LimitError(CampaignReason.TOO_MANY_NOTES, limit=MAX_ENTRIES)
        contents.last_number = max([contents.last_number, *(each.number for each in notes)])
        left = list(entries)
        while left:
            last = contents.leaves[-1] if contents.leaves else None
            if last is None or last.notes + last.automatic >= PAGE_SIZE:
                contents.leaves.append(last := Leaf(key=next(str(n) for n in count(1) if str(n) not in self._pages)))
            page = self._pages.get(last.key, ())
            self._store(last, (*page, *left[: PAGE_SIZE - len(page)]))
            del left[: PAGE_SIZE - len(page)]
        self._give_way(lambda: len(self) - MAX_ENTRIES, lambda entry: 1)
        make_room(self._campaign, needed=bool(notes))

    def note(self, number: int) -> Entry:
        leaf = next((each for each in self._contents.leaves if each.last_number >= number > 0), None)
        found = next((each for each in self._pages[leaf.key] if each.number == number), None) if leaf else None
        if found is None:
            raise NotFoundError(CampaignReason.NO_SUCH_ENTRY, number=number)
        return found

    def strike(self, number: int) -> Entry:
        """Take off that note. Its number is not given again."""
        note = self.note(number)
        leaf = next(each for each in self._contents.leaves if each.last_number >= number)
        self._store(leaf, tuple(each for each in self._pages[leaf.key] if each is not note))
        return note

    def retract(self, event: Event, who: str) -> None:
        """Take back the latest such automatic entry of this session, since it has turned out not to have happened."""
        session = self._campaign.session
        for leaf in (each for each in reversed(self._contents.leaves) if each.sessions[1] == session):
            page = self._pages[leaf.key]
            places = (
                at for at, each in enumerate(page) if (each.event, each.who, each.session) == (event, who, session)
            )
            if (place := max(places, default=None)) is not None:
                self._store(leaf, (*page[:place], *page[place + 1 :]))
                return

    def _dated(self, entry: Entry) -> Entry:
        return replace(entry, session=self._campaign.session, day=self._campaign.day)

    def _give_way(self, excess: Callable[[], int], worth: Callable[[Entry], int]) -> None:
        """Drop the oldest automatic entries, until they are worth the excess or there are no more."""
        while (over := excess()) > 0 and (
            leaf := next((each for each in self._contents.leaves if each.automatic), None)
        ):
            kept = []
            for each in self._pages[leaf.key]:
                if over > 0 and each.event is not Event.NOTE:
                    over -= worth(each)
                else:
                    kept.append(each)
            self._store(leaf, tuple(kept))

    def _store(self, leaf: Leaf, page: tuple[Entry, ...]) -> None:
        """A page that has shrunk joins the one before it if they fit, so that there are never many."""
        leaves = self._contents.leaves
        place = next(at for at, each in enumerate(leaves) if each is leaf)
        before = leaves[place - 1] if place else None
        if not page or (before and before.notes + before.automatic + len(page) <= PAGE_SIZE):
            del leaves[place]
            self._pages.pop(leaf.key, None)
            self._words.pop(leaf.key, None)
            if page and before:
                self._store(before, (*self._pages[before.key], *page))
            return
        self._pages[leaf.key] = page
        self._words[leaf.key] = " ".join(dict.fromkeys(" ".join([f"{each.who} {each.text}" for each in page]).split()))
        leaf.notes = sum(each.event is Event.NOTE for each in page)
        leaf.automatic, leaf.size = len(page) - leaf.notes, sum(map(_size, page))
        leaf.last_number = max(each.number for each in page)
        leaf.sessions = min(each.session for each in page), max(each.session for each in page)


def make_room(campaign: Campaign, *, needed: bool = True) -> None:
    """Bring the campaign within its bytes at the cost of automatic entries. What was `needed` may be refused."""
    for secret in (False, True):
        Journal(campaign, secret=secret)._give_way(lambda: campaign.size - MAX_BYTES, _size)
    if needed and campaign.size > MAX_BYTES:
        raise LimitError(CampaignReason.CAMPAIGN_IS_FULL, limit=MAX_BYTES // 1_000_000)
