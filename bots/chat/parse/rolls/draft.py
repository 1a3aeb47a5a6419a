"""A roll's text part of the way through being read. Each step gives a new draft, so rival readings can all be tried."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property

from bots.chat.text.alphabet import DIE, in_latin, latin
from bots.chat.text.folding import LETTER, THAI, fold
from bots.chat.text.numbers import all_in_figures
from bots.chat.text.politeness import without_tail
from bots.chat.text.words import Words
from engine.dice import Pool, Roll, parse_expression
from engine.dice.limits import MAX_NOTATION, DiceReason, whole_number
from engine.dice.notation import read_rolls
from engine.dice.tree import Number, parts, with_pools
from engine.errors import LimitError, NotationError

WINDOW = MAX_NOTATION + 20
"""No step looks further ahead than this, so that reading takes time in proportion to the text."""
PUNCTUATION = " ,:;-"
COUNT_APART = re.compile(r"(?<=[0-9]) +(?=[dk] *(?:[0-9%]|f\b))")
"""After a first die, `5 d8` may be one thing or two."""

TIMES = Words("word of a roll", "times")
_THRICE = Words("word of a roll", "thrice")
_TWICE = Words("word of a roll", "twice")
SPACED_DIE = re.compile(rf"(?:(?<![{LETTER}])|(?<=[0-9) ]x))[dk] *(?:[0-9%]|f(?![{LETTER}]))")
_WORD_NEXT = re.compile(rf"[- :]*[{LETTER}{THAI}]{{2}}")
_ANY_DIE = re.compile(r"[dk] *[0-9%f]")
_AFTER_A_REPEAT = re.compile(r"(?<=[0-9])x|(?<=[0-9] )x")
_NEXT_ROLL = re.compile(r";|(?:, ?|(?<=[0-9!]) )(?=(?:[0-9]+ ?[x#] ?)?[0-9]*(?:[dkse]|sw)[0-9%])")

PoolEdit = Callable[[Roll], Roll]


@cache
def repeats() -> re.Pattern[str]:
    """`8 times` or `twice`."""
    return re.compile(
        rf"(?:(?<![{LETTER}])x *)?(?<![0-9.])(?P<count>[0-9]+) *{in_latin(TIMES)}"
        rf"|(?<![{LETTER}])(?:{in_latin(_TWICE)}|(?P<thrice>{in_latin(_THRICE)}))"
    )


def how_often(found: re.Match[str]) -> int:
    """The count of a match of `repeats`."""
    return whole_number(found["count"] or ("3" if found["thrice"] else "2"))


class RollText:
    """`typed`, `folded` and `latin` are one text, position for position. The last has numbers and signs in figures."""

    def __init__(self, typed: str, short_form: re.Pattern[str] | None) -> None:
        self.typed, self.folded = typed, fold(typed)
        self.latin = latin(all_in_figures(self.folded))
        self._short_form = short_form

    @cached_property
    def _unrepeated(self) -> str:
        return _AFTER_A_REPEAT.sub(" ", self.latin)

    @cached_property
    def last_die(self) -> int:
        """Where the last unspaced die or short form starts; -1 when there is none."""
        patterns = filter(None, (DIE, self._short_form))
        return max((found.start() for each in patterns for found in each.finditer(self._unrepeated)), default=-1)

    def word_start(self, position: int) -> int:
        """Figures stand at the end of the word that they were put for. This is where that word begins."""
        start = position
        while start and self.latin[start - 1] == " ":
            start -= 1
        return position - len(self.typed[start:position].lstrip(" "))

    def short_form(self, start: int) -> re.Match[str] | None:
        """The first from here on, unless a plain die or a semicolon comes before it."""
        found = self._short_form and self._short_form.search(self._unrepeated, start, start + WINDOW)
        if not found or SPACED_DIE.search(self.latin, start, found.end()) or ";" in self.latin[start : found.start()]:
            return None
        return found

    def check_end(self, start: int) -> int:
        """Where the options of a short form end: at the next roll, unless that follows a word, as in `wild d10`."""
        return found.start() if (found := _NEXT_ROLL.search(self.latin, start)) else len(self.latin)


@dataclass(frozen=True, slots=True)
class Check:
    """A game's short form and the words around it, as typed. Its command reads them."""

    typed: str
    form: str


@dataclass(frozen=True, slots=True)
class Draft:
    text: RollText
    phrases: re.Pattern[str]
    """Finds all that could change the number."""
    position: int = 0
    rolls: tuple[Roll | Check, ...] = ()
    notes: tuple[str, ...] = ()
    waiting: tuple[PoolEdit, ...] = ()
    """What was said of a roll that is yet to come."""
    separated: bool = True
    """A die here starts a roll: there is none yet, or a comma has ended the last."""
    adjacent: bool = True
    """No note stands between the cursor and the last roll, or the start."""
    length: int = 0
    """How much of the text was read as notation."""

    @property
    def last(self) -> Roll | None:
        """The roll that is still being read."""
        return self.rolls[-1] if not self.separated and isinstance(self.rolls[-1], Roll) else None

    @property
    def ends_in(self) -> Number | Pool | str | None:
        """What the text at the cursor would be joined to."""
        roll = self.last if self.adjacent else None
        return list(parts(roll.target or roll.expression))[-1] if roll else None

    def words_follow(self, end: int) -> bool:
        """Words of a note do, as opposed to a particle or another phrase."""
        text = self.text
        if not _WORD_NEXT.match(text.latin, end) or not without_tail(text.typed[end : end + WINDOW]).strip():
            return False
        found = self.phrases.search(text.latin, end, end + WINDOW)
        return found is None or bool(text.latin[end : found.start()].strip())

    def noted(self, end: int) -> "Draft":
        """With the text up to `end` as a note."""
        start = self.text.word_start(self.position)
        note = self.text.typed[start : self.text.word_start(end)]
        if end == len(self.text.typed):
            note = without_tail(note)
        folded = self.text.folded[start : start + len(note)]
        if not (note := note[len(folded) - len(folded.lstrip(PUNCTUATION)) : len(folded.rstrip(PUNCTUATION))]):
            return replace(self, position=end)
        return replace(self, position=end, notes=(*self.notes, note), adjacent=False)

    def passed(self, end: int) -> "Draft":
        """With the text up to `end` counted as notation."""
        length = self.length + len(self.text.latin[self.position : end].strip())
        if length > MAX_NOTATION:
            raise LimitError(DiceReason.TOO_LONG, limit=MAX_NOTATION)
        return replace(self, position=end, length=length)

    def changed(self, change: PoolEdit, end: int) -> "Draft":
        """With a change to the roll that is being read, or else to the next."""
        if self.last is None:
            return replace(self.passed(end), waiting=(*self.waiting, change))
        return replace(self.passed(end), rolls=(*self.rolls[:-1], change(self.last)), adjacent=True)

    def begun(self, roll: Roll | Check, end: int) -> "Draft":
        for change in self.waiting if isinstance(roll, Roll) else ():
            assert isinstance(roll, Roll)
            roll = change(roll)
        separated = isinstance(roll, Check)
        return replace(self.passed(end), rolls=(*self.rolls, roll), waiting=(), separated=separated, adjacent=True)

    def closed(self, end: int) -> "Draft":
        """After a comma, or at the end. What still waits was said of the roll before."""
        draft = self
        for change in self.waiting if self.rolls else ():
            if not isinstance(roll := draft.rolls[-1], Roll):
                raise NotationError(DiceReason.UNREADABLE, text=self.text.typed)
            draft = replace(draft, rolls=(*draft.rolls[:-1], change(roll)), waiting=())
        return replace(draft, position=end, separated=True, adjacent=True)

    def stretch(self, start: int, head: str = "") -> tuple[Roll, int] | None:
        """The longest roll that is `head` and then the text from `start`, and where it ends in the text."""
        text = head + self.text.latin[start : start + WINDOW].partition(";")[0]
        if (die := _ANY_DIE.search(text)) and (apart := COUNT_APART.search(text, die.end())):
            text = text[: apart.start()]
        if " x" in text and (again := repeats().search(text, text.rindex(" x"))):
            text = text[: again.start()]
        rolls, end = read_rolls(text, 0)
        return (rolls[0], start + end - len(head)) if rolls and end >= len(head) else None

    def joined(self, piece: str, end: int) -> "Draft":
        """With `piece`, which ends at `end`, and all the notation after it written on to the last roll."""
        if (found := self.stretch(end, f"{self.last}{piece}".lower())) is None:
            raise NotationError(DiceReason.UNREADABLE, text=self.text.typed[self.position :])
        roll, stop = found
        return self.changed(lambda _: roll, stop)

    def check(self, form: re.Match[str]) -> "Draft":
        end = self.text.check_end(form.start() + 1)
        draft = replace(self, position=form.start()).begun(
            Check(self.text.typed[self.position : end], form[0]), form.end()
        )
        return replace(draft, position=min(end + 1, len(self.text.typed)))


Readings = Draft | list[Draft] | int | None


def valid(*attempts: Callable[[], Draft | None]) -> list[Draft]:
    """The readings that make a roll."""
    found = []
    for attempt in attempts:
        with suppress(NotationError):
            found.append(attempt())
    return list(filter(None, found))


def on_a_pool(index: int, change: Callable[[Pool], Pool]) -> PoolEdit:
    """A change to one of a roll's pools, counted from the left."""

    def changed(roll: Roll) -> Roll:
        places = iter(range(MAX_NOTATION))
        return replace(
            roll, expression=with_pools(roll.expression, lambda it: change(it) if next(places) == index else it)
        )

    return changed


def suffixed(suffix: str) -> Callable[[Pool], Pool]:
    def change(pool: Pool) -> Pool:
        changed = parse_expression(f"{pool}{suffix}")
        assert isinstance(changed, Pool)
        return changed

    return change
