"""A cursor over one command's text, for the readers of option values."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar

from bots.chat.text.alphabet import latin
from bots.chat.text.folding import fold
from bots.chat.text.words import Words

if TYPE_CHECKING:
    from bots.chat.toolkit.context import Context

T = TypeVar("T")
DOUBLE_QUOTES = '"“”„«»'
"""No name may hold one, or it could not be written back inside a command."""
QUOTES = DOUBLE_QUOTES + "'‘’"
_QUOTED = re.compile("[\"“”„«]([^\"“”„«»]*)[\"“”»]|['‘]([^'‘’]*)['’]")
_RUN = re.compile(r"[^ ,#^]+")


class Scanner:
    """`typed`, `folded` and `latin` are one text three ways, position for position."""

    def __init__(self, ctx: "Context", typed: str, position: int = 0) -> None:
        self.ctx = ctx
        self.typed = typed
        self.folded = fold(typed)
        self.start = self.position = position
        self.guessed = False
        """Set by a reader that matched loosely, so that an option spelt exactly so wins over it."""

    @cached_property
    def latin(self) -> str:
        """With dice letters in Latin."""
        return self.folded[: self.start] + latin(self.folded[self.start :])

    def match(self, pattern: re.Pattern[str], *, dice: bool = False) -> re.Match[str] | None:
        """Step over `pattern` if it is next, in the folded text or, for `dice`, the Latin one."""
        found = pattern.match(self.latin if dice else self.folded, self.position)
        if found:
            self.position = found.end()
        return found

    def word(self, words: Words) -> bool:
        """Step over one of these words if it is next, perhaps after a space."""
        end = words.end(self.folded, self.position + self.folded.startswith(" ", self.position))
        self.position = end or self.position
        return end is not None

    def quoted(self) -> str | None:
        found = self.match(_QUOTED)
        return None if found is None else self.typed[found.start() + 1 : found.end() - 1].strip()

    def run(self) -> str:
        """Step over everything up to the next space or comma, and give it as typed."""
        found = self.match(_RUN)
        return self.typed[found.start() : found.end()] if found else ""


Reader = Callable[[Scanner], T | None]
"""Reads a value at the cursor and leaves the cursor after it. With None, the cursor may be left anywhere."""
