"""Where chance comes from, and the budget that one message may spend on it."""

import random
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from engine.dice.limits import MAX_DICE_ASKED, MAX_DICE_THROWN, MAX_NOTATION, MAX_REPEATS, DiceReason
from engine.errors import LimitError


class Source(Protocol):
    def face(self, sides: int) -> int:
        """One throw, from 1 to `sides`."""

    def card(self, deck: Sequence[str]) -> str:
        """One of the cards left in `deck`. Drawing at random means that no deck's order is ever stored."""


class RandomSource:
    """The operating system's generator, unless a seeded one is given."""

    def __init__(self, generator: random.Random | None = None) -> None:
        self._generator = generator or random.SystemRandom()

    def face(self, sides: int) -> int:
        return self._generator.randrange(sides) + 1

    def card(self, deck: Sequence[str]) -> str:
        return self._generator.choice(deck)


SYSTEM_SOURCE = RandomSource()


class ScriptedSource:
    """Faces from one queue per number of sides, and cards from another. What is not scripted is random.

    A script that does not fit never stops a roll: `problem` tells of it afterwards.
    """

    def __init__(self, dice: Mapping[int, Iterable[int]] | None = None, cards: Iterable[str] | None = None) -> None:
        self._dice = None if dice is None else {sides: deque(faces) for sides, faces in dice.items()}
        self._cards = None if cards is None else deque(cards)
        self._fault: str | None = None

    def face(self, sides: int) -> int:
        if self._dice is not None:
            queue = self._dice.get(sides)
            face = queue.popleft() if queue else None
            if face is not None and 1 <= face <= sides:
                return face
            self._fault = self._fault or (f"ran out of d{sides}" if face is None else f"a d{sides} has no {face}")
        return SYSTEM_SOURCE.face(sides)

    def card(self, deck: Sequence[str]) -> str:
        if self._cards is not None:
            card = self._cards.popleft() if self._cards else None
            if card is not None and card in deck:
                return card
            self._fault = self._fault or ("ran out of cards" if card is None else f"{card} is not in the deck")
        return SYSTEM_SOURCE.card(deck)

    def problem(self) -> str | None:
        """For the script's author: what ran out, could not come up or was left over."""
        left = [f"d{sides} {list(faces)}" for sides, faces in (self._dice or {}).items() if faces]
        if self._cards:
            left.append(f"cards {list(self._cards)}")
        return self._fault or (f"not used: {', '.join(left)}" if left else None)


@dataclass(slots=True)
class _Record:
    source: Source
    thrown: list[tuple[int, int]] = field(default_factory=list)
    asked: int = 0
    repeats: int = 0
    notation: int = 0


@dataclass(slots=True)
class Throws:
    """What one command threw and drew. A die is known by who threw it, for what, and by its sides."""

    faces: dict[str, list[int]] = field(default_factory=dict)
    cards: list[str] = field(default_factory=list)

    @property
    def count(self) -> int:
        return sum(map(len, self.faces.values()))


_NO_THROWS = Throws()


@dataclass(slots=True)
class _Play:
    throws: Throws
    earlier: Throws
    purposes: dict[str, int] = field(default_factory=dict)


class Dice:
    """One message's dice: a source, held to the limits, with a record of what it gave."""

    __slots__ = ("_play", "_purpose", "_record")

    def __init__(self, source: Source = SYSTEM_SOURCE) -> None:
        self._record, self._play, self._purpose = _Record(source), _Play(Throws(), _NO_THROWS), ""

    def _with(self, play: _Play, purpose: str) -> "Dice":
        other = object.__new__(Dice)
        other._record, other._play, other._purpose = self._record, play, purpose
        return other

    def of(self, *purpose: str | int | None) -> "Dice":
        """The dice of one roller for one purpose. Each call is a roll of its own, even with the same words.

        A command that is played again gets each face back by this, so it must not hold what a fix could change.
        """
        named = f"{self._purpose}{' '.join([str(each) for each in purpose if each is not None])}"
        times = self._play.purposes[named] = self._play.purposes.get(named, 0) + 1
        return self._with(self._play, f"{named}#{times}/" if times > 1 else f"{named}/")

    def noting(self, throws: Throws, earlier: Throws | None = None) -> "Dice":
        """The dice of one command, which fill `throws`. Those that it had `earlier` fall as they did."""
        return self._with(_Play(throws, earlier or _NO_THROWS), "")

    @property
    def thrown(self) -> list[tuple[int, int]]:
        """The sides and face of every new throw of the message so far."""
        return self._record.thrown

    @property
    def room(self) -> int:
        """How many more dice the message may ask for."""
        return MAX_DICE_ASKED - self._record.asked

    def throw(self, sides: int) -> int:
        key, record = f"{self._purpose}d{sides}", self._record
        faces, earlier = self._play.throws.faces.setdefault(key, []), self._play.earlier.faces.get(key, ())
        if len(faces) < len(earlier):
            face = earlier[len(faces)]
        elif len(record.thrown) >= MAX_DICE_THROWN:
            raise LimitError(DiceReason.TOO_MANY_THROWN, limit=MAX_DICE_THROWN)
        else:
            face = record.source.face(sides)
            record.thrown.append((sides, face))
        faces.append(face)
        return face

    def explode(self, sides: int, first: int | None = None) -> tuple[int, ...]:
        """The faces of a die that is thrown again for as long as it shows its top one."""
        faces = [self.throw(sides) if first is None else first]
        while faces[-1] == sides:
            faces.append(self.throw(sides))
        return tuple(faces)

    def draw(self, deck: Sequence[str]) -> str:
        cards = self._play.throws.cards
        earlier = self._play.earlier.cards[len(cards) : len(cards) + 1]
        cards.append(earlier[0] if earlier and earlier[0] in deck else self._record.source.card(deck))
        return cards[-1]

    def aside(self) -> "Dice":
        """Dice from the same source whose throws stay off this record."""
        return Dice(self._record.source)

    def ask(self, dice: int = 0, *, repeats: int = 0, notation: int = 0) -> None:
        """Book dice, repeats and characters of notation against the message's limits, before throwing."""
        record = self._record
        record.asked += dice
        record.repeats += repeats
        record.notation += notation
        if record.repeats > MAX_REPEATS:
            raise LimitError(DiceReason.TOO_MANY_REPEATS, limit=MAX_REPEATS)
        if record.asked > MAX_DICE_ASKED:
            raise LimitError(DiceReason.TOO_MANY_ASKED, limit=MAX_DICE_ASKED)
        if record.notation > MAX_NOTATION:
            raise LimitError(DiceReason.TOO_LONG, limit=MAX_NOTATION)
