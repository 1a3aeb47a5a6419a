"""The layout of a pasted block: where its headings, entries and paragraphs are, whatever they say.

A line may have been broken anywhere between words, so a line break is only evidence that an entry ends.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property

from bots.chat.parse.block_text import BULLET
from bots.chat.parse.small_words import AND, telling_words
from bots.chat.text.folding import LETTER, THAI, fold
from bots.chat.text.words import Words, key_of, pattern_of

LONGEST_BRACKET = 400
MOST_WORDS_IN_A_NAME = 5
_WORDS_IN_A_THING = 2
TIMES = r"x×\u0445"
"""What stands beside a count, for a character class. The last is the Cyrillic letter that looks like x."""
_D = r"[dk\u043a\u0434]"

_SEPARATOR = re.compile(
    rf"(?<![0-9]),|,(?![0-9])|[;|·]|(?<= )/(?= )|(?:(?<=[{LETTER}]{{3}})|(?<=[0-9)%{THAI}]))\.(?= |$)"
)
_SHORTENED = Words("word whose full stop ends no sentence", "imp, impr, min, max")
ARTICLES = Words("word for one thing, before its name", "a, an")
_BRACKET = re.compile(r"[(\[]|[)\]]")
_GAP = re.compile(rf"(?:[ ,;|·/:{BULLET}]|\.(?![0-9])|-(?= [^0-9]))*")
_LABEL = re.compile(r"[^\W\d_][^\n:,;(0-9]{0,30}:(?= |\n|$)")
_WHOLE = re.compile(rf"(?:[)\]%]|{_D}[0-9]+(?:[-+x][0-9]+)?| [{TIMES}][0-9]+)$")
_ONLY_A_COUNT = re.compile(rf"[(0-9{TIMES})]+")
_FIGURE = re.compile(rf"[0-9]*{_D}[0-9]|[0-9]+ ?%")
_THAI = re.compile(rf"[0-9{THAI}] [{THAI}]")
_LOWER_WORD = re.compile(r"(?<!\S)[^\W\d_]{4}")


class Headings:
    """Finds headings by their words: before a colon anywhere, or alone on a line."""

    def __init__(self, words: Iterable[Words], others: Iterable[Words]) -> None:
        """`others` are labels that open no section, though they may end in a heading's word."""
        self._words, self._others = tuple(words), tuple(others)

    @cached_property
    def _by_key(self) -> dict[str, Words]:
        return {key: each for each in self._words for key in each.keys}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        any_one = pattern_of(word for each in (*self._words, *self._others) for word in each.languages).pattern
        return re.compile(rf"(?<![{LETTER}{THAI}])(?P<words>{any_one})(?P<colon> ?:)?")

    def at(self, folded: str, start: int) -> tuple[Words, int] | None:
        """The heading that a line opens with, though it has no colon, and where it ends."""
        found = self._pattern.match(folded, start)
        if found is None or folded[found.end() : found.end() + 1] not in " ":
            return None
        words = self._by_key.get(key_of(found["words"]))
        return (words, found.end()) if words else None

    def within(self, lines: str) -> Iterator[tuple[Words, re.Match[str]]]:
        for found in self._pattern.finditer(fold(lines).replace("\n", " ")):
            start, end = found.span()
            alone = lines[start - 1 : start] in "\n" and lines[end : end + 1] in "\n"
            if (found["colon"] or alone) and (words := self._by_key.get(key_of(found["words"]))):
                yield words, found


class Block:
    """Positions are those of `lines`, a tidied text. A wall is a heading or a bullet, which no entry runs past."""

    def __init__(self, lines: str, headings: Headings) -> None:
        self.lines, self.flat = lines, lines.replace("\n", " ")
        self._folded = fold(self.flat)
        bullets = [found.start() for found in re.finditer(f"(?m)^{BULLET}", lines)]
        self._closes = _brackets(self._folded, bullets)
        self._inside = bytearray(len(lines) + 1)
        for start, end in self._closes.items():
            self._inside[start + 1 : end] = b"\1" * (end - start - 1)
        self.headings = {
            found.start(): (words, found.end())
            for words, found in headings.within(lines)
            if not self._inside[found.start()]
        }
        self._sections = [*sorted(self.headings), len(lines)]
        self._walls = sorted([*self._sections, *bullets])
        shortened = {found.end() - 1 for found in _shortened().finditer(self._folded)}
        separators = (found.start() for found in _SEPARATOR.finditer(self._folded) if found.start() not in shortened)
        self._joints = {found.start(): found.end() for found in _joint().finditer(self._folded)}
        stops = (each for each in (*separators, *self._joints) if not self._inside[each])
        self._stops = sorted([*self._walls, *stops])
        self._breaks = [*(found.start() for found in re.finditer("\n", lines)), len(lines)]

    def next_entry(self, position: int) -> int:
        found = _GAP.match(self._folded, position)
        position = found.end() if found else position
        return self._joints.get(position, position)

    def before(self, position: int) -> str:
        """The last character before this one that is no space."""
        return self._folded[max(position - 2, 0) : position].strip()[-1:]

    def inside(self, position: int) -> bool:
        """It is in brackets."""
        return bool(self._inside[position])

    def starts_line(self, position: int) -> bool:
        return position == 0 or self.lines[position - 1] == "\n"

    def wall(self, position: int) -> int:
        return _after(self._walls, position)

    def stop(self, position: int) -> int:
        """The next separator outside brackets, or wall."""
        return _after(self._stops, position)

    def line_end(self, position: int) -> int:
        return min(_after(self._breaks, position), self.wall(position))

    def bracket_end(self, position: int) -> int | None:
        """Where the bracket that opens here, or after a space, closes."""
        return self._closes.get(position + self._folded.startswith(" ", position))

    def at_an_end(self, position: int) -> bool:
        """Nothing more of an entry follows here, but for a remark in brackets."""
        if self.lines[position : position + 1] in "\n.:" or self.bracket_end(position):
            return True
        position += self._folded.startswith(" ", position)
        return position == _after(self._stops, position - 1)

    def label_end(self, position: int) -> int | None:
        """Of a short `Label:` that stands here."""
        found = _LABEL.match(self.lines, position)
        return found.end() if found and not found[0][0].islower() and found[0].count(" ") < 3 else None

    def flows(self, start: int, goes_on: Callable[[int], bool]) -> bool:
        """Whether the list under the heading that ends here marks its entries, and so may break them over lines.

        `goes_on` says whether what follows a comma is more of the same entry.
        """
        text = self.lines[start : _after(self._sections, start - 1)].rstrip(" ")
        if not text.startswith("\n") or text.startswith(f"\n{BULLET}"):
            return True
        marks = (each for each in self._within(start, text) if self._folded[each] in ",;.")
        return self.before(start) == ":" and not all(goes_on(self.next_entry(each)) for each in marks)

    def lists(self, start: int) -> bool:
        """The line reads as more of a list, and as no sentence or title: `lantern`, or `Lantern, flask of oil`."""
        line = self.lines[start : self.line_end(start)]
        entries = line.split(",")
        are_short = all(len(telling_words(each)) <= _WORDS_IN_A_THING for each in entries)
        return are_short and (line[0].islower() or (len(entries) > 1 and " " not in entries[0]))

    def _within(self, start: int, text: str) -> list[int]:
        return self._stops[bisect_left(self._stops, start) : bisect_left(self._stops, start + len(text))]

    def breaks(self, start: int, end: int) -> Iterator[int]:
        """The line breaks between these, outside brackets."""
        for place in range(bisect_right(self._breaks, start), len(self._breaks)):
            if (at := self._breaks[place]) >= end:
                return
            if not self._inside[at]:
                yield at

    def entry_end(self, start: int, opens: Callable[[int], bool], *, flows: bool) -> int:
        """Where an entry of a list ends. `opens` says whether something of its own starts at a position."""
        stop = self.stop(start)
        for at in self.breaks(start, stop):
            goes_on = self.bracket_end(at) or _FIGURE.match(self._folded, at + 1)  # `rope` over `(3)`, `Lore` over `d4`
            if not goes_on and (not flows or self._parts(start, at, stop) or opens(at + 1)):
                return at
        return stop

    def _parts(self, start: int, at: int, stop: int) -> bool:
        """The entry looks whole, or the next line looks like a sentence or has a label of its own."""
        if _ONLY_A_COUNT.fullmatch(self._folded, start, at):  # `2` over `torches`
            return False
        if _WHOLE.search(self._folded[max(start, at - 12) : at]) or _THAI.match(self._folded, at - 1):
            return True
        if self.label_end(at + 1):
            return True
        following = self.flat[at + 1 : min(stop, self.line_end(at))].partition("(")[0]
        wordy = any(found[0].islower() for found in _LOWER_WORD.finditer(following))
        sentence = wordy or following.count(" ") >= MOST_WORDS_IN_A_NAME
        return following[:1].isupper() and (sentence or self.flat[start:at].lstrip("0123456789 ")[:1].islower())

    def paragraph_end(self, start: int, opens: Callable[[int], bool], *, flows: bool) -> int:
        """Where free text ends. Unless it `flows`, that is at a line which does not go on with its sentence."""
        wall = self.wall(start)
        for at in self.breaks(start, wall):
            closed = self.lines[at - 1] in ".!?…"
            goes_on = flows or (not closed and (self.lines[at + 1].islower() or self.lines[at - 1] in ",:"))
            if not goes_on or ((closed or not flows) and opens(at + 1)):
                return at
        return wall


@cache
def _shortened() -> re.Pattern[str]:
    return re.compile(rf"(?<![{LETTER}{THAI}])(?:{'|'.join(_SHORTENED.keys)})\.")


@cache
def _joint() -> re.Pattern[str]:
    """An `and` that parts two entries, as that of `flint and steel` does not."""
    word, article = (f"(?:{each.pattern.pattern}) " for each in (AND, ARTICLES))
    return re.compile(rf"(?<=[,;)%] ){word}|(?<= ){word}(?=[-+]?[0-9]|{article})")


def _after(positions: list[int], position: int) -> int:
    return positions[min(bisect_right(positions, position), len(positions) - 1)]


def _brackets(text: str, walls: list[int]) -> dict[int, int]:
    """Where each outer bracket opens, and the position after it. One that is never closed is no bracket."""
    pairs: list[tuple[int, int]] = []
    opened: list[int] = []
    for found in _BRACKET.finditer(text):
        if found[0] in "([":
            opened.append(found.start())
            continue
        start = opened.pop() if opened else -LONGEST_BRACKET
        if found.end() - start <= LONGEST_BRACKET and bisect_left(walls, start) == bisect_left(walls, found.start()):
            while pairs and pairs[-1][0] > start:
                pairs.pop()
            pairs.append((start, found.end()))
    return dict(pairs)
