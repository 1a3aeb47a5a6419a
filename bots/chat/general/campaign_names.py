"""What a chat's campaigns are called, and which one a typed name means."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from bots.chat.model.records import Memory, table_in
from bots.chat.text.folding import fold
from bots.chat.text.translator import Translator
from bots.chat.text.words import Words
from engine.errors import UnreadableTableError
from engine.table import GameId, Table

MOST_HEROES = 6
UNNAMED = (Words("campaign with no name", "main"), Words("campaign with no name", "earlier"))
"""A chat's first, and one that it was left with when it became a supergroup."""


class Listed(NamedTuple):
    memory: Memory
    table: Table
    """Blank unless it is `readable`."""
    readable: bool
    words: Words | None
    """What it goes by until it is named, with a `suffix` from the second on."""
    suffix: str = ""

    @property
    def name(self) -> str:
        return self.words.english + self.suffix if self.words else self.table.name

    def spellings(self) -> list[str]:
        return [each + self.suffix for each in self.words.languages] if self.words else [fold(self.name)]

    def heroes(self) -> list[str]:
        """The cast may be the GM's secret."""
        with suppress(UnreadableTableError):
            return [hero.name for game in GameId for hero in self.table.state(game).heroes()][:MOST_HEROES]
        return []


def listed(campaigns: Sequence[Memory]) -> list[Listed]:
    found, unnamed = list[Listed](), count(1)
    for memory in campaigns:
        try:
            table, readable = table_in(memory), True
        except UnreadableTableError:
            table, readable = Table(), False
        number = next(unnamed) if found and not table.name else 0
        words = None if table.name else UNNAMED[bool(found)]
        found.append(Listed(memory, table, readable, words, f" {number}" if number > 1 else ""))
    return found


def shown(t: Translator, campaign: Listed) -> str:
    return t.word(campaign.words) + campaign.suffix if campaign.words else campaign.name


def named(campaigns: Sequence[Listed], typed: str, *, exactly: bool = False) -> list[Listed]:
    """The one of that name or, failing that, those with a word that starts so."""
    wanted = fold(typed)
    if (found := [each for each in campaigns if wanted in each.spellings()]) or exactly:
        return found[:1]
    return [each for each in campaigns if any(f" {wanted}" in f" {name}" for name in each.spellings())]
