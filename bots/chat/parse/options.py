"""The one option reader. Options come in any order; at each place the longest reading wins."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar, overload

from bots.chat.model.complaint import Complaint
from bots.chat.parse import values
from bots.chat.parse.names import ambiguous
from bots.chat.parse.scanner import Reader, Scanner
from bots.chat.text.politeness import filler_end, without_tail
from bots.chat.text.translator import Term
from bots.chat.text.words import Words, nearest, usual_typos
from engine.errors import Kind, LimitError, Refusal

T = TypeVar("T")
MAX_OPTIONS = 400

_GAP = re.compile(r"[ ,;]*")
BEFORE_VALUE = re.compile(r" ?[=:]? ?")
_REFERENCE = re.compile(r"\^([0-9]{1,15})")


@dataclass(frozen=True, eq=False)
class Option(Generic[T]):
    """A word, a value, or a word and then its value."""

    words: Words | None
    read: Reader[T]
    sample: str | Term = ""
    """The value as help shows it, such as `6`. Dice in it are shown in the chat's language."""
    repeats: bool = field(default=False, kw_only=True)
    divides: bool = field(default=False, kw_only=True)
    """It starts a new part of the command, in which every option may be given again; see `Args.parts`."""
    first: bool = field(default=False, kw_only=True)
    """Read only at the very start, where it beats all but a word with a value."""
    fallback: bool = field(default=False, kw_only=True)
    """Read only where nothing else can be."""


def _present(scanner: Scanner) -> bool:
    return True


def flag(words: Words, *, divides: bool = False) -> Option[bool]:
    """An option that is a word alone."""
    return Option(words, _present, divides=divides)


@dataclass(frozen=True, slots=True)
class Given:
    """An option as it was given. `start` and `end` bound its value."""

    option: Option[Any]
    value: Any
    start: int
    end: int
    guessed: bool


@dataclass(frozen=True, slots=True)
class Args:
    """What a command was given, in the order typed."""

    words: Words
    """The command word that was used."""
    scanner: Scanner
    given: tuple[Given, ...] = ()
    label: str = ""
    reference: int | None = None
    """The `^12` of a button that continues roll 12."""

    def __contains__(self, option: Option[Any]) -> bool:
        return any(each.option is option for each in self.given)

    def all(self, option: Option[T]) -> list[T]:
        return [each.value for each in self.given if each.option is option]

    @overload
    def get(self, option: Option[T]) -> T | None: ...
    @overload
    def get(self, option: Option[T], default: T) -> T: ...
    def get(self, option: Option[T], default: T | None = None) -> T | None:
        return next(iter(self.all(option)), default)

    def parts(self) -> list["Args"]:
        """What came before the first dividing option, then each dividing option with what follows it."""
        parts: list[list[Given]] = [[]]
        for each in self.given:
            if each.option.divides:
                parts.append([])
            parts[-1].append(each)
        return [replace(self, given=tuple(part)) for part in parts]

    def which(self, option: Option[str], names: Sequence[str]) -> Complaint:
        """An error to raise when the option's name could be any of `names`, with a button for each."""
        given = next(each for each in self.given if each.option is option)
        return ambiguous(self.scanner, given.start, given.end, names)

    def expect(self, number: int | None) -> None:
        """Refuse a button that was made for another roll than the one it would now continue."""
        if self.reference is not None and self.reference != number:
            raise Complaint(Kind.RULE, "That button has had its turn: the game has moved on.")


def read_options(scanner: Scanner, words: Words, options: Sequence[Option[Any]]) -> Args:
    """Read to the end of the text, or raise an error that says what could not be read."""
    given: list[Given] = []
    used: set[Option[Any]] = set()
    label, reference, steps = "", None, 0
    takes_all = any(option.read is values.rest and not option.fallback for option in options)
    scanner.match(BEFORE_VALUE)
    while scanner.match(_GAP) and (start := scanner.position) < len(scanner.typed):
        if scanner.folded[start] == "#" and not takes_all:
            label = without_tail(scanner.typed[start + 1 :].strip())
            break
        if found := scanner.match(_REFERENCE):
            reference = int(found[1])
            continue
        open_options = [
            option for option in options if (option.repeats or option not in used) and not (option.first and given)
        ]
        if (best := _next_option(scanner, open_options, used)) is not None:
            given.append(best)
            used = {best.option} if best.option.divides else used | {best.option}
        if (steps := steps + 1) > MAX_OPTIONS:
            raise Complaint(Kind.LIMIT, "One command takes up to {limit} options.", limit=MAX_OPTIONS)
    return Args(words, scanner, tuple(given), label, reference)


def _next_option(scanner: Scanner, options: Sequence[Option[Any]], used: set[Option[Any]]) -> Given | None:
    """The option at the cursor, or None for a particle or a laugh. The cursor moves past either."""
    start = scanner.position
    errors: list[tuple[Option[Any], Exception]] = []
    best = _best(_readings(scanner, start, [option for option in options if not option.fallback], errors))
    filler = filler_end(scanner.folded, start)
    if filler and (best is None or best.guessed):
        scanner.position = filler
        return None
    if best is None and not any(option.words or isinstance(error, LimitError) for option, error in errors):
        best = _best(_readings(scanner, start, [option for option in options if option.fallback], errors))
    if best is None:
        raise _unreadable(scanner, start, options, used, errors)
    scanner.position = best.end
    return best


def _best(readings: Iterable[Given]) -> Given | None:
    """The longest. Between equals a whole name beats a word, and a word beats the mere start of a name."""
    found = list(readings)
    first = next((each for each in found if each.option.first), None)
    valued = (each for each in found if each.option.words and each.option.read is not _present)
    if first and not any(each.end > first.end for each in valued):
        return first
    return max(found, key=lambda each: (each.end, not each.guessed, each.option.words is None), default=None)


def _readings(
    scanner: Scanner, start: int, options: Sequence[Option[Any]], errors: list[tuple[Option[Any], Exception]]
) -> Iterator[Given]:
    for option in options:
        scanner.position, scanner.guessed = start, False
        if option.words is not None:
            if not scanner.word(option.words):
                continue
            if option.read is not _present:
                scanner.match(BEFORE_VALUE)
        value_start = scanner.position
        try:
            value = option.read(scanner)
        except (Complaint, Refusal) as error:
            errors.append((option, error))
            continue
        if value is not None and scanner.position > start:
            yield Given(option, value, value_start, scanner.position, scanner.guessed)


def _unreadable(
    scanner: Scanner,
    start: int,
    options: Sequence[Option[Any]],
    used: set[Option[Any]],
    errors: list[tuple[Option[Any], Exception]],
) -> Exception:
    """The most helpful thing to say about the text at `start`."""
    for option, error in errors:
        if option.words or isinstance(error, LimitError) or getattr(error, "buttons", None):
            return error
    repeated = next(_readings(scanner, start, [option for option in used if not option.first], []), None)
    if repeated and not repeated.option.fallback:
        return Complaint(
            Kind.SYNTAX, "“{text}” is one too many: that is already given.", text=scanner.typed[start : repeated.end]
        )
    for option in options:
        if option.words and (end := option.words.end(scanner.folded, start)):
            example = scanner.scene.t.option(option.words, option.sample)
            word = scanner.typed[start:end]
            return Complaint(Kind.SYNTAX, "“{text}” needs a value.\nLike this: `{example}`", text=word, example=example)
    scanner.position = start
    word = scanner.run() or scanner.typed[start:]
    spellings = (spelling for option in options if option.words for spelling in option.words.printable)
    if len(word) > 2 and (near := nearest(word, spellings, typos=usual_typos(word))):
        return Complaint(Kind.SYNTAX, "I don't know “{text}”. Did you mean “{word}”?", text=word, word=near)
    return errors[0][1] if errors else Complaint(Kind.SYNTAX, "I can't read “{text}” here.", text=word)
