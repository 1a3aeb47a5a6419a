"""How a command's options are declared, and what it was given."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar, overload

from bots.chat.model.complaint import Complaint
from bots.chat.parse import values
from bots.chat.parse.names import ambiguous
from bots.chat.parse.scanner import Reader, Scanner
from bots.chat.text.translator import Term
from bots.chat.text.words import Words
from engine.errors import Kind

T = TypeVar("T")
BEFORE_VALUE = re.compile(r" ?[=:]? ?")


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
    """Read only at the very start, where it beats every reading that has no word, however long."""
    fallback: bool = field(default=False, kw_only=True)
    """Read only where nothing else can be."""
    either_way: bool = field(default=False, kw_only=True)
    """Its number may also come before its word, as in `+2 to damage`."""
    slot: Hashable = field(default=None, kw_only=True)
    """Options of one slot are alternatives, such as the steps of a scale. A fix puts one in place of the others."""
    worth: Callable[[T], int] | None = field(default=None, kw_only=True)
    """What it adds to the roll. That number typed straight after it only says so again."""

    @property
    def is_flag(self) -> bool:
        return self.read is _present


def _present(scanner: Scanner) -> bool:
    return True


def flag(words: Words, *, divides: bool = False, slot: Hashable = None, worth: int | None = None) -> Option[bool]:
    """An option that is a word alone."""
    return Option(words, _present, divides=divides, slot=slot, worth=None if worth is None else lambda _: worth)


def said(*spellings: Words) -> Option[bool]:
    """Words that a sentence may have any number of times, and that help does not list."""
    return Option(None, values.one_of(dict.fromkeys(spellings, True)), repeats=True)


@dataclass(frozen=True, slots=True)
class Given:
    """An option as it was given. It runs from `opening` to `end`, and its value begins at `start`."""

    option: Option[Any]
    value: Any
    start: int
    end: int
    guessed: bool
    opening: int = 0
    coined: bool = False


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
            raise stale_tap()


def stale_tap() -> Complaint:
    return Complaint(Kind.RULE, "That button has had its turn: the game has moved on.")
