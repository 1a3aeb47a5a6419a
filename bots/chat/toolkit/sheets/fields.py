"""A field of a sheet or a weapon is a row, which gives its option, its export, its template and its "old → new"."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, replace
from functools import cached_property
from types import EllipsisType
from typing import Any, NamedTuple

from bots.chat.model.complaint import Complaint
from bots.chat.parse import values
from bots.chat.parse.options import BEFORE_VALUE, Given, Option, flag
from bots.chat.parse.scanner import QUOTES, Reader, Scanner
from bots.chat.text.folding import fold
from bots.chat.text.layout import DOT
from bots.chat.text.translator import Term, Translator
from bots.chat.text.words import Words
from engine.bounds import MAX_NAME
from engine.dice import Expression
from engine.errors import Kind, Refusal

OFF = Words("sheet option", "off, remove")
ADD = Words("word before what is added to a sheet", "add")
_SPACED_SUM = re.compile(" [+x] [0-9]")
_SLASH = re.compile(r" ?/ ?(?=[0-9])")
Label = Words | str


class Changes(dict[str, Any]):
    """Values by their paths. A reader that gives these, and not one value, says for itself where they go."""

    def spelt_as(self, others: "Changes") -> "Changes":
        """With each path as the others have it, since names that differ only in case are one."""
        known = {fold(path): path for path in others}
        return Changes({known.get(fold(path), path): value for path, value in self.items()})

    def nested(self) -> dict[str, Any]:
        """As the keywords of the game's edit: `pools.hp` is `pools={"hp": …}`."""
        keywords: dict[str, Any] = {}
        for path, value in self.items():
            outer, dot, inner = path.partition(".")
            (keywords.setdefault(outer, {}) if dot else keywords)[inner if dot else outer] = value
        return keywords


class Shift(NamedTuple):
    """A signed number, which changes a running value."""

    by: int


class ToRoll(NamedTuple):
    """Dice in place of a value."""

    dice: Expression
    out_of: bool


@dataclass(frozen=True, slots=True)
class Form:
    """How one kind of value is typed, and written back."""

    read: Reader[Any]
    sample: str | Term = ""
    write: Callable[[Translator, Any], str] = lambda t, value: str(value)


def running(number: Reader[int], sample: str, *, out_of: bool = False) -> Form:
    """`3`, or `+1` for a change. With `out_of` it is what is left and the full figure: `12/20`, or `20` and None."""

    def read(scanner: Scanner) -> object:
        start = scanner.position
        signed, scanner.position = values.signed(scanner) is not None, start
        if (left := number(scanner)) is None:
            return None
        if out_of and scanner.match(_SLASH):
            return None if (full := values.number(scanner)) is None else (left, full)
        return Shift(left) if signed else (left, None) if out_of else left

    def write(t: Translator, value: Any) -> str:
        return str(value) if not out_of else str(value[0]) if value[0] == value[1] else f"{value[0]}/{value[1]}"

    return Form(read, sample, write)


def listed_off(scanner: Scanner, had: Callable[[], Iterable[str]]) -> str | None:
    """One of these names, perhaps in quotes, and `off`. With None the cursor stays where it is."""
    start = scanner.position
    if (found := OFF.pattern.search(scanner.folded, start + 1, start + 2 * MAX_NAME)) is None:
        return None
    typed = scanner.folded[start : found.start()].strip(QUOTES + " ")
    name = next((each for each in had() if fold(each) == typed), None)
    scanner.position = found.end() if name else start
    return name


def rollable(form: Form, *, out_of: bool = False) -> Form:
    """The same form, which also takes dice."""

    def read(scanner: Scanner) -> object:
        start = scanner.position
        if (value := form.read(scanner)) is not None:
            return value
        scanner.position = start
        dice = values.unspaced_dice(scanner) if scanner.latin[start : start + 1] not in "+-" else None
        if dice is not None and _SPACED_SUM.match(scanner.folded, scanner.position):
            scanner.position = start
            dice = values.amount(scanner)
        return None if dice is None else ToRoll(dice, out_of)

    return Form(read, form.sample, form.write)


@dataclass(frozen=True, eq=False)
class SheetField:
    path: str
    """Where its value goes in the game's edit. The last part is the model's attribute, unless there is a `get`.

    A row that holds a list ends in a dot, and its reader adds each entry's name.
    """
    words: Words | None
    form: Form | None = None
    """With None it is a switch: a word alone."""
    _: KW_ONLY
    on: object = True
    """What a switch sets."""
    off: object | EllipsisType = None
    """What `off` sets. With `...` there is no such thing."""
    get: Callable[[Any], object] | None = None
    """Its value on a sheet. A row that holds a list, such as the skills, gives a value for each label."""
    stated: Callable[[Any], object] | None = None
    """Whether an export states it, where that is not simply when it differs from a blank sheet's."""
    template: object = None
    """Its value in the template of a new character."""
    loose: Reader[Any] | None = None
    """Reads what is left when no option can, such as a skill that the game does not know."""
    bare: Reader[Any] | None = None
    """Reads a value that says what it is, such as an Edge that the game knows, with the row's word left out."""
    played: bool = False
    """It is the state of play, which pasting a sheet again leaves alone."""
    asks: bool = False
    """Where the sheet has a figure already, `+2` could be in its place or on top of it, and is asked about."""
    rivals: bool = False
    """It contradicts another row that gives its path another value. Otherwise the later row wins."""
    label: Term | None = None
    """Its name on the page's form, where its word would say too little."""
    inner: bool = False
    """It is there for an export to state, and no form shows it."""

    def options(self) -> Iterator[Option[Any]]:
        if self.form:
            listed = self.path.endswith(".")
            yield Option(self.words, self._read, self.form.sample, repeats=listed)
            yield from [Option(None, self.bare, repeats=listed)] if self.bare else ()
        elif self.words:
            yield flag(self.words)
            yield from [Option(self.words, self._read)] if self.off is not ... else ()
        if self.loose:
            yield Option(None, self.loose, repeats=True, fallback=True)

    def _read(self, scanner: Scanner) -> object:
        if self.words and self.off is not ... and scanner.word(OFF):
            return self.changes(self.off)
        return self.form.read(scanner) if self.form else None

    def changes(self, value: object) -> Changes:
        if isinstance(value, Shift):
            return Changes({f"shifts.{self._attribute}": value.by})
        return value if isinstance(value, Changes) else Changes({self.path: value})

    def value_on(self, sheet: object) -> object:
        return self.get(sheet) if self.get else getattr(sheet, self._attribute, None)

    @cached_property
    def _attribute(self) -> str:
        return self.path.rpartition(".")[2]

    def entries(self, t: Translator, value: object) -> dict[Label, str]:
        """A value as it is typed, under its label."""
        if self.form is None:
            return {self.words: ""} if self.words and value == self.on else {}
        labelled = value if isinstance(value, dict) else {} if value is None else {self.words or "": value}
        return {label: self.form.write(t, each) for label, each in labelled.items()}

    def typed(self, t: Translator, entries: dict[Label, str]) -> Iterator[str]:
        for label, text in entries.items():
            enough = label is self.words or (self.bare and isinstance(label, Words))
            word = t.word(self.words) if self.words and not enough else ""
            name = t.word(label) if isinstance(label, Words) else label and f'"{label}"'
            yield " ".join(filter(None, (word, name, text)))


def played(*rows: SheetField) -> Iterator[SheetField]:
    return (replace(row, played=True) for row in rows)


class Fields:
    """The rows of a sheet or of a weapon, in the order in which they are written."""

    def __init__(self, *rows: SheetField) -> None:
        self.rows = rows
        self.row_of = {option: row for row in rows for option in row.options()}
        self.options = tuple(self.row_of)
        self.words = tuple(dict.fromkeys(row.words for row in rows if row.words))

    def with_readers(self, readers: Iterable[Reader[Changes]]) -> "Fields":
        return Fields(*self.rows, *(SheetField("", None, Form(each)) for each in readers))

    @cached_property
    def _by_letter(self) -> dict[str, list[Option[Any]]]:
        """The options that are worth trying at each first letter."""
        strict = [each for each in self.options if not each.fallback]
        letters = {each: {key[0] for key in each.words.keys} if each.words else None for each in strict}
        used = {"", *(letter for each in letters.values() for letter in each or ())}
        return {letter: [each for each in strict if letter in (letters[each] or {letter})] for letter in used}

    def read(self, scanner: Scanner) -> Given | None:
        """The longest reading at the cursor, loose ones aside. The cursor stays where it is."""
        letter = scanner.folded[scanner.position : scanner.position + 1]
        return self._longest(scanner, self._by_letter.get(letter, self._by_letter[""]))

    def read_loosely(self, scanner: Scanner) -> Given | None:
        """The same of the loose readings alone."""
        return self._longest(scanner, [each for each in self.options if each.fallback])

    @staticmethod
    def _longest(scanner: Scanner, options: Sequence[Option[Any]]) -> Given | None:
        start, best = scanner.position, None
        if start >= len(scanner.typed):
            return None
        for option in options:
            if option.words is None or scanner.word(option.words):
                if option.words and not option.is_flag:
                    scanner.match(BEFORE_VALUE)
                value_start = scanner.position
                with suppress(Complaint, Refusal):
                    if (value := option.read(scanner)) is not None and scanner.position > (best.end if best else start):
                        best = Given(option, value, value_start, scanner.position, False, start)
            scanner.position = start
        return best

    def changes_of(self, given: Given) -> Changes:
        row = self.row_of[given.option]
        return row.changes(row.on if given.option.is_flag else given.value)

    def changes(self, given: Sequence[Given]) -> Changes:
        """What these options set."""
        changes, own = Changes(), [each for each in given if each.option in self.row_of]
        for each in sorted(own, key=lambda each: self.rows.index(self.row_of[each.option])):
            more = self.changes_of(each).spelt_as(changes)
            if self.row_of[each.option].rivals and any(changes.get(path, new) != new for path, new in more.items()):
                raise Complaint(Kind.SYNTAX, "These options contradict each other.")
            changes |= more
        return changes

    def values_on(self, sheet: object) -> dict[SheetField, object]:
        return {row: row.value_on(sheet) for row in self.rows}

    def written(self, t: Translator, sheet: object, blank: object) -> list[str]:
        """The options that make this of a blank one."""
        return self.written_over(t, sheet, self.values_on(blank))

    def written_over(self, t: Translator, sheet: object, blank: Mapping[SheetField, object]) -> list[str]:
        """The same, for many sheets, with the blank one's `values_on` worked out once."""
        parts: list[str] = []
        for row in self.rows:
            if (value := row.value_on(sheet)) is None:
                continue
            if row.stated(sheet) if row.stated else value != blank[row]:
                parts += row.typed(t, row.entries(t, value))
        return parts

    def template(self, t: Translator) -> list[str]:
        return [part for row in self.rows for part in row.typed(t, row.entries(t, row.template))]

    def differences(self, t: Translator, before: object, after: object) -> str:
        """`Vigor d8 → d10 · + Brawny`."""
        parts = []
        for row in self.rows:
            old, new = (row.entries(t, row.value_on(each)) for each in (before, after))
            for label in (label for label in old | new if old.get(label) != new.get(label)):
                name = t.word(label) if isinstance(label, Words) else label
                name = t.say(row.label) if row.label and label is row.words else name
                valued = f"{name} {old.get(label, '—')} → {new.get(label, '—')}".strip()
                parts.append(valued if old.get(label) or new.get(label) else f"{'+' if label in new else '−'} {name}")
        return DOT.join(parts)
