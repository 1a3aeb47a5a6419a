"""Where chance comes from, and the budget that one message may spend on it."""

import random
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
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


class Dice:
    """One message's dice: a source, held to the limits, with a record of what it gave."""

    def __init__(self, source: Source = SYSTEM_SOURCE) -> None:
        self._source = source
        self._asked = self._repeats = self._notation = 0
        self.thrown: list[tuple[int, int]] = []
        """The sides and face of every throw so far."""

    def throw(self, sides: int) -> int:
        if len(self.thrown) >= MAX_DICE_THROWN:
            raise LimitError(DiceReason.TOO_MANY_THROWN, limit=MAX_DICE_THROWN)
        face = self._source.face(sides)
        self.thrown.append((sides, face))
        return face

    def explode(self, sides: int, first: int | None = None) -> tuple[int, ...]:
        """The faces of a die that is thrown again for as long as it shows its top one."""
        faces = [self.throw(sides) if first is None else first]
        while faces[-1] == sides:
            faces.append(self.throw(sides))
        return tuple(faces)

    def draw(self, deck: Sequence[str]) -> str:
        return self._source.card(deck)

    def aside(self) -> "Dice":
        """Dice from the same source whose throws stay off this record."""
        return Dice(self._source)

    def ask(self, dice: int = 0, *, repeats: int = 0, notation: int = 0) -> None:
        """Book dice, repeats and characters of notation against the message's limits, before throwing."""
        self._asked += dice
        self._repeats += repeats
        self._notation += notation
        if self._repeats > MAX_REPEATS:
            raise LimitError(DiceReason.TOO_MANY_REPEATS, limit=MAX_REPEATS)
        if self._asked > MAX_DICE_ASKED:
            raise LimitError(DiceReason.TOO_MANY_ASKED, limit=MAX_DICE_ASKED)
        if self._notation > MAX_NOTATION:
            raise LimitError(DiceReason.TOO_LONG, limit=MAX_NOTATION)
