"""A cursor over one command's text, for the readers of option values."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Any, Protocol, TypeVar

from bots.chat.parse.patience import step
from bots.chat.text.alphabet import latin
from bots.chat.text.folding import fold
from bots.chat.text.numbers import in_figures
from bots.chat.text.translator import Translator
from bots.chat.text.words import Words
from engine.roster import Character, GameState
from engine.table import Table

T = TypeVar("T")
DOUBLE_QUOTES = '"“”„«»'
"""No name may hold one, or it could not be written back inside a command."""
QUOTES = DOUBLE_QUOTES + "'‘’"
_QUOTED = re.compile("[\"“”„«]([^\"“”„«»]*)[\"“”»]|['‘]([^'‘’]*)['’]")
_RUN = re.compile(r"(?:[^ ,#^?]|\?+(?=[^?]))+")


class Surroundings(Protocol):
    """All that a reader may look at. It changes none of it."""

    @property
    def t(self) -> Translator: ...
    @property
    def table(self) -> Table: ...
    @property
    def state(self) -> GameState[Any]: ...
    @property
    def sender(self) -> str | None: ...
    @property
    def is_gm(self) -> bool: ...
    @property
    def legible(self) -> list[Any]:
        """The sheets whose weapons, skills and gear the sender may name."""

    def sees(self, sheet: Character) -> bool: ...


class Scanner:
    """`typed`, `folded` and `latin` are one text three ways, position for position."""

    def __init__(self, scene: Surroundings, typed: str, position: int = 0) -> None:
        self.scene = scene
        self.lines = typed
        """With its line breaks, which only a command that takes a block has. In `typed` they are spaces."""
        self.typed = typed.replace("\n", " ")
        self.folded = fold(self.typed)
        self.start = self.position = position
        self.guessed = False
        """Set by a reader that matched loosely, so that an option spelt exactly so wins over it."""
        self.coined = False
        """Set by a reader that takes any word at all, as for a new name."""
        self.reach: Callable[[int], int] = lambda position: position
        """How far the command's other options could read from a position, which tells whose a number is."""
        self.looks_at_all = False
        """Weapons, skills and the like are sought on every sheet, and not only on the `likely` ones."""
        self.passed_over = False
        """Some sheets were not looked at."""
        self.probes = False
        """It only looks ahead for another reader, so its own readers look no further."""

    @cached_property
    def likely(self) -> set[str]:
        """The characters that the command may well be about: the sender's, those on turn, and those that it spells out.

        Of a group that is its first, since the rest are alike. No other sheet need be read.
        """
        state, sender = self.scene.state, self.scene.sender
        own = state.played_by(sender or "")
        on_turn = state.up_next() if not own or self.scene.table.gm == sender else []
        firsts = {each.group or each.name: each.name for each in reversed(state.characters)}
        named = {each.name: each.name for each in state.characters} | firsts
        spelt = (name for called, name in named.items() if called in on_turn or fold(called) in self.folded)
        return {*(each.name for each in own), *spelt}

    @cached_property
    def latin(self) -> str:
        """With dice letters in Latin, and sums in figures."""
        return self.folded[: self.start] + latin(in_figures(self.folded[self.start :]))

    def match(self, pattern: re.Pattern[str], *, dice: bool = False) -> re.Match[str] | None:
        """Step over `pattern` if it is next, in the folded text or, for `dice`, the Latin one."""
        step()
        found = pattern.match(self.latin if dice else self.folded, self.position)
        if found:
            self.position = found.end()
        return found

    def goes_on(self, gap: re.Pattern[str]) -> bool:
        """Step over a gap, and say whether anything follows it."""
        self.match(gap)
        return self.position < len(self.typed)

    def word(self, words: Words) -> bool:
        """Step over one of these words if it is next, perhaps after a space."""
        step()
        end = words.end(self.folded, self.position + self.folded.startswith(" ", self.position))
        self.position = end or self.position
        return end is not None

    def skip_space(self) -> None:
        self.position += self.folded.startswith(" ", self.position)

    def retyped(self, start: int, end: int, text: str) -> str:
        """The whole command, for a button, with `text` in place of a stretch of it."""
        return "/" + " ".join(filter(None, [self.typed[:start].strip(), text, self.typed[end:].strip()]))

    def quoted(self) -> str | None:
        found = self.match(_QUOTED)
        return None if found is None else self.typed[found.start() + 1 : found.end() - 1].strip()

    def run(self) -> str:
        """Step over everything up to the next space or comma, and give it as typed."""
        found = self.match(_RUN)
        return self.typed[found.start() : found.end()] if found else ""


Reader = Callable[[Scanner], T | None]
"""Reads a value at the cursor and leaves the cursor after it. With None, the cursor may be left anywhere."""
