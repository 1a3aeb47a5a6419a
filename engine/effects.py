"""What changes a figure, for either game: an effect is a row, a sheet holds it by id, and rules ask one query.

>>> book = Rulebook([Effect("alertness", "trait", +2, traits=("notice",))])
>>> book.modifiers("trait", [Held("alertness")], trait="notice")
(Modifier(cause='alertness', value=2, label=''),)
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field

from engine.bounds import Figure, Several, Word
from engine.errors import LimitError, Reason

OWN = "own"
"""The id of an effect that a table made up. Its label tells it from the others."""
MAX_EFFECTS = 30
MAX_ROWS = 8
MAX_COUNT = 10**9
MAX_VALUE = 10**6

Value = Annotated[int, Field(ge=-MAX_VALUE, le=MAX_VALUE)]


class EffectReason(Reason):
    TOO_MANY_EFFECTS = auto()


@dataclass(frozen=True, slots=True)
class Modifier:
    """A number with the id of what gave it and, for a table's own effect, the table's word for it."""

    cause: Word
    value: Figure
    label: Word = ""


def net(modifiers: Iterable[Modifier]) -> int:
    return sum([each.value for each in modifiers])


@dataclass(frozen=True, slots=True)
class Effect:
    """One row: whoever holds `id` has `value` added to `stat`. An id may have several rows."""

    id: Word
    stat: Word
    value: Value = 1
    _: KW_ONLY
    traits: Several[Word] = ()
    """It counts only for one of these traits."""
    when: Several[Word] = ()
    """It counts only if one of these is a tag of the roll, or is held by the roller."""
    unless: Several[Word] = ()
    against: bool = False
    """It changes the rolls that are made at its holder, and not the holder's own."""
    rival: Word = ""
    """It is not added to that id, nor to others with the same rival: only the strongest counts."""
    cancels: Several[Word] = ()
    """It only takes back what these ids gave, up to its value."""
    least: Value = 0
    """What one that cancels is worth when there is less than this to take back."""


class Until(StrEnum):
    """What ends an effect, with the meaning of `Held.count` for each."""

    REMOVED = auto()
    FIGHT_ENDS = auto()
    TURN_BEGINS = auto()
    TURN_ENDS = auto()
    """After `count` more of the holder's turns have begun: 0 for the present turn, 1 for the next."""
    ROUND_ENDS = auto()
    """`count` rounds, the present one counted."""
    SOURCES_TURN = auto()
    """As `ROUND_ENDS`, but in the last round it is over when its source's turn is."""
    TIME = auto()
    """`count` seconds of game time, whatever the fight does."""


@dataclass(frozen=True, slots=True)
class Held:
    """An effect as a sheet stores it. `level` multiplies the values of its rows."""

    id: Word
    level: Value = 1
    _: KW_ONLY
    until: Until = Until.REMOVED
    count: Annotated[int, Field(ge=0, le=MAX_COUNT)] = 0
    source: Word | None = None
    """The character who keeps it up."""
    label: Word = ""
    subject: Word = ""
    """What it was put on, where one id can be held for several things at once."""
    rows: Annotated[tuple[Effect, ...], Field(max_length=MAX_ROWS)] = ()
    """Rows that no rulebook has, because they were settled when the effect was made."""

    @property
    def key(self) -> tuple[str, str, str]:
        """Effects with the same key do not stack."""
        return self.id, self.label.casefold(), self.subject


class Rulebook:
    """A game's rows. `implies` names what else is held for as long as an id is."""

    def __init__(self, rows: Iterable[Effect], implies: Mapping[str, Sequence[str]] | None = None) -> None:
        self.rows = tuple(rows)
        self._implies = implies or {}
        self._by_stat: dict[str, dict[str, list[Effect]]] = defaultdict(dict)
        for row in self.rows:
            self._by_stat[row.stat].setdefault(row.id, []).append(row)

    def with_implied(self, held: Iterable[Held]) -> list[Held]:
        found = list(held)
        for each in found:
            for other in self._implies.get(each.id, ()):
                if all(known.id != other for known in found):
                    found.append(Held(other))
        return found

    def modifiers(
        self,
        stat: str,
        held: Iterable[Held],
        *,
        trait: str | None = None,
        tags: Collection[str] = (),
        facing: Iterable[Held] = (),
        given: Iterable[Modifier] = (),
    ) -> tuple[Modifier, ...]:
        """All that is added to `stat`, by name, for one who has `held` and rolls at one who has `facing`.

        `given` are numbers that no row gives. They come first, and rows may rival or cancel them.
        """
        own, rows = self.with_implied(held), self._by_stat[stat]
        fitting = [
            (row, each)
            for against, side in ((False, own), (True, self.with_implied(facing)))
            for each in side
            if each.id in rows or each.rows
            for row in (*rows.get(each.id, ()), *each.rows)
            if row.stat == stat and row.against == against
        ]
        if not fitting:
            return tuple([each for each in given if each.value])
        facts = {*tags, *(each.id for each in own)}
        found = [(Effect(each.cause, stat), each) for each in given if each.value]
        found += (
            (row, Modifier(each.id, row.value * each.level, each.label))
            for row, each in fitting
            if _counts(row, trait, facts)
        )
        return _netted(_strongest(found))


def _counts(row: Effect, trait: str | None, facts: set[str]) -> bool:
    wanted = not row.when or not facts.isdisjoint(row.when)
    return wanted and (not row.traits or trait in row.traits) and facts.isdisjoint(row.unless)


def _strongest(found: list[tuple[Effect, Modifier]]) -> list[tuple[Effect, Modifier]]:
    for rival in {row.rival for row, _ in found if row.rival}:
        rivals = [each for each in found if rival in (each[0].rival, each[0].id)]
        best = max(rivals, key=lambda each: (abs(each[1].value), bool(each[0].rival)))
        found = [each for each in found if each is best or each not in rivals]
    return found


def _netted(found: list[tuple[Effect, Modifier]]) -> tuple[Modifier, ...]:
    """Each row that cancels takes what those before it have left."""
    modifiers = [modifier for row, modifier in found if not row.cancels]
    left: dict[str, int] = defaultdict(int)
    for each in modifiers:
        left[each.cause] += each.value
    for row, modifier in found:
        if row.cancels:
            sign, taken = 1 if modifier.value > 0 else -1, 0
            for cause in row.cancels:
                part = min(abs(modifier.value) - taken, max(-sign * left[cause], 0))
                left[cause] += sign * part
                taken += part
            modifiers.append(replace(modifier, value=sign * max(taken, row.least)))
    return tuple(each for each in modifiers if each.value)


def gain(held: Sequence[Held], new: Held) -> tuple[Held, ...]:
    """With `new` in place of any that has its key."""
    others = tuple(each for each in held if each.key != new.key)
    if len(others) >= MAX_EFFECTS:
        raise LimitError(EffectReason.TOO_MANY_EFFECTS, limit=MAX_EFFECTS)
    return (*others, new)


def lose(held: Iterable[Held], id: str, label: str = "") -> tuple[Held, ...]:
    """Without that effect, whatever it was put on."""
    return tuple(each for each in held if each.key[:2] != (id, label.casefold()))


class Moment(StrEnum):
    TURN_BEGINS = auto()
    TURN_ENDS = auto()
    ROUND_ENDS = auto()
    FIGHT_ENDS = auto()


def elapse(held: Iterable[Held], holder: str, moment: Moment, whose: Collection[str] = ()) -> tuple[Held, ...]:
    """What is left of one sheet's effects after a moment of a fight.

    `whose` are the characters whose turn begins or ends.
    """
    left = (_after(each, moment, holder in whose, each.source in whose) for each in held)
    return tuple(each for each in left if each is not None)


def aged(held: Iterable[Held], seconds: int) -> tuple[Held, ...]:
    """What is left of one sheet's effects after that much game time."""
    left = (each for each in held if each.until is not Until.TIME or each.count > seconds)
    return tuple(replace(each, count=each.count - seconds) if each.until is Until.TIME else each for each in left)


def _after(held: Held, moment: Moment, holders_turn: bool, sources_turn: bool) -> Held | None:
    match held.until, moment:
        case Until.REMOVED | Until.TIME, _:
            return held
        case _, Moment.FIGHT_ENDS:
            return None
        case Until.TURN_BEGINS, Moment.TURN_BEGINS if holders_turn:
            return None
        case Until.TURN_ENDS, Moment.TURN_BEGINS if holders_turn:
            return replace(held, count=max(held.count - 1, 0))
        case Until.TURN_ENDS, Moment.TURN_ENDS if holders_turn and not held.count:
            return None
        case Until.SOURCES_TURN, Moment.TURN_ENDS if sources_turn and held.count <= 1:
            return None
        case Until.ROUND_ENDS | Until.SOURCES_TURN, Moment.ROUND_ENDS:
            return replace(held, count=held.count - 1) if held.count > 1 else None
    return held
