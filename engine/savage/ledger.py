"""What has happened to each body this round, or since a blow that a hero has yet to Soak.

A Soak or a Benny can change a blow after others have landed. So a sheet's condition is never edited: it is worked out
again from how the round found it and everything since, in order.
"""

from bisect import insort
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Literal, Self, TypeVar

from pydantic import BaseModel, Field

from engine.bounds import Amount, ByName, Figure, Name, PlayerId, Serial, Several
from engine.dice.limits import MAX_DICE_ASKED
from engine.effects import Modifier
from engine.savage import harm
from engine.savage.damage import Damage, Toughness
from engine.savage.harm import Body, Condition, Impact, Life
from engine.savage.modifiers import Cause
from engine.savage.reasons import Count
from engine.savage.rolls import Check, Result, TraitRoll
from engine.savage.rulebook import RULES
from engine.savage.sheet import Sheet
from engine.savage.stats import Stat

MAX_ENTRIES = 60


@dataclass(frozen=True, slots=True)
class Mark:
    """What an attack or a blow is aimed at. Unless it is `on_sheet`, the numbers are all there is of it.

    Where one roll has several targets, `modifiers` and `damage_modifiers` are those that do not count for all.
    """

    name: Name | None = None
    on_sheet: bool = False
    to_hit: Figure | None = None
    by_parry: bool = False
    toughness: Toughness | None = None
    shaken: bool = False
    modifiers: Several[Modifier] = ()
    damage_modifiers: Several[Modifier] = ()


class Blow(BaseModel):
    kind: Literal["blow"] = "blow"
    origin: Serial
    """The number of the roll that dealt it, which fixes its place in time."""
    shot: Count = 0
    number: Serial
    """What a Soak button carries."""
    ticket: Serial
    """What a Benny button carries. It changes with each reroll."""
    player: PlayerId
    attacker: Name | None
    mark: Mark
    damage: Damage
    total: Amount
    soak: TraitRoll | None = None
    screened: bool = False
    """It was rolled behind the screen, and can be rerolled only there."""
    passed: bool = False
    """Its target has acted since, and so let the Soak go."""

    @property
    def target(self) -> str | None:
        return self.mark.name if self.mark.on_sheet else None

    def impact(self, *, shaken: bool) -> Impact | None:
        """None when the Toughness is not known."""
        toughness = self.mark.toughness
        return self.damage.impact(self.total, toughness, shaken=shaken) if toughness else None

    def carried_over(self) -> Self:
        """As it outlives its round: what it does stays, but not who rolled it or with what, so no Benny redoes it."""
        met = self.mark.toughness
        met = met and replace(met, total=met.against(self.damage.ap), heavy=self.damage.bounces_off(met))
        mark = Mark(self.mark.name, self.mark.on_sheet, toughness=met)
        damage = Damage("0", wound_cap=self.damage.wound_cap, nonlethal=self.damage.nonlethal)
        return self.model_copy(update={"ticket": 0, "player": "", "attacker": None, "mark": mark, "damage": damage})


class Care(StrEnum):
    WOUND = auto()
    HEAL = auto()
    SHAKE = auto()
    UNSHAKE = auto()
    SURVIVE = auto()


class ConditionChange(BaseModel):
    """Anything but a blow. `result` is that of the Vigor roll to survive."""

    kind: Literal["change"] = "change"
    origin: Serial
    target: Name
    care: Care
    wounds: Count = 0
    result: Result | None = None


Entry = Blow | ConditionChange
E = TypeVar("E", Blow, ConditionChange)


@dataclass(frozen=True, slots=True)
class Step:
    """An entry in its place. `soak` is the Soak roll under the wounds that came before its blow."""

    entry: Entry
    before: Condition
    after: Condition
    impact: Impact | None = None
    soak: TraitRoll | None = None

    @property
    def cancelled(self) -> int:
        """S16: the success and each raise of a Soak cancel one wound."""
        return min(self.soak.best.degree, self.impact.wounds) if self.soak and self.impact else 0

    @property
    def maims(self) -> bool:
        """S42: it is a blow that has left a wound, and not by Shaking twice."""
        alone = self.entry.impact(shaken=False) if isinstance(self.entry, Blow) else None
        return alone is not None and alone.wounds > self.cancelled


_OF_WOUNDS = frozenset({Cause.WOUNDS, *(row.id for row in RULES.rows if Cause.WOUNDS in row.cancels)})


def under_wounds(check: Check, sheet: Sheet, wounds: int) -> Check:
    """A Soak roll with the penalty of that many wounds, and what ignores it, in place of its own."""
    fresh = (
        each for each in RULES.modifiers(Stat.TRAIT, [*sheet.burdens(wounds), *sheet.held]) if each.cause in _OF_WOUNDS
    )
    return replace(check, modifiers=(*(each for each in check.modifiers if each.cause not in _OF_WOUNDS), *fresh))


def step(entry: Entry, before: Condition, sheet: Sheet) -> Step:
    if isinstance(entry, ConditionChange):
        return Step(entry, before, _changed(entry, before, sheet.body))
    impact, soak = entry.impact(shaken=before.shaken), entry.soak
    if impact is None:
        return Step(entry, before, before)
    if soak is not None:
        soak = replace(soak, check=under_wounds(soak.check, sheet, before.wounds))
    after = harm.struck(
        before, impact, soaked=soak.best.degree if soak else 0, body=sheet.body, nonlethal=entry.damage.nonlethal
    )
    return Step(entry, before, after, impact, soak)


def _changed(change: ConditionChange, before: Condition, body: Body) -> Condition:
    if change.care is Care.WOUND:
        return harm.wounded(before, change.wounds, body)
    if change.care is Care.HEAL:
        return harm.healed(before, change.wounds)
    if change.result:
        return harm.survived(before, change.result, body)
    return replace(before, shaken=change.care is Care.SHAKE)


class Ledger(BaseModel):
    opening: ByName[Condition] = Field(default_factory=dict)
    """Each sheet's condition before its first entry."""
    entries: list[Entry] = Field(default_factory=list, max_length=MAX_ENTRIES + 2 * MAX_DICE_ASKED)
    """What is past `MAX_ENTRIES` came of the last move, and is settled before the next."""

    def blows(self) -> list[Blow]:
        return [each for each in self.entries if isinstance(each, Blow)]

    def steps(self, sheet: Sheet) -> Iterator[Step]:
        condition = self.opening.get(sheet.name, sheet.condition)
        for entry in self.entries:
            if entry.target == sheet.name:
                yield (done := step(entry, condition, sheet))
                condition = done.after

    def let_go(self, sheet: Sheet) -> None:
        """The character makes no Soak for the blows so far."""
        for blow in self.blows():
            blow.passed |= blow.target == sheet.name

    def open_blows(self, sheet: Sheet) -> list[Step]:
        """The blows that the character can still Soak, the oldest first. Wounds that are healed need no Soak."""
        found: list[Step] = []
        for each in self.steps(sheet):
            if (
                isinstance(each.entry, Blow)
                and each.impact
                and each.impact.wounds
                and not (each.soak or each.entry.passed)
            ):
                found.append(each)
            if not each.after.wounds or each.after.life is Life.DEAD:
                found.clear()
        return found

    def add(self, entry: Entry, sheet: Sheet | None) -> Step | None:
        """Put an entry in its place in time, which for a rerolled attack is not the end. Gives what it does there."""
        insort(self.entries, entry, key=lambda each: each.origin)
        if sheet is None:
            return None
        self.opening.setdefault(sheet.name, sheet.condition)
        if self.entries[-1] is not entry:
            self.replay(sheet)
            return self.step_of(entry, sheet)
        done = step(entry, sheet.condition, sheet)
        sheet.condition = done.after
        return done

    def step_of(self, entry: Entry, sheet: Sheet) -> Step:
        return next(each for each in self.steps(sheet) if each.entry is entry)

    def replay(self, sheet: Sheet) -> None:
        """Bring the sheet up to date after a change to its entries."""
        conditions = [self.opening.get(sheet.name, sheet.condition), *(each.after for each in self.steps(sheet))]
        sheet.condition = conditions[-1]

    def withdraw(self, origin: int, kind: type[E]) -> list[E]:
        """Take out the blows, or the other changes, of one roll. The sheets that it touched must be replayed."""
        gone = [each for each in self.entries if each.origin == origin and isinstance(each, kind)]
        self.entries = [each for each in self.entries if not (each.origin == origin and isinstance(each, kind))]
        return gone

    def fold(self, entry: Entry, sheet: Sheet | None) -> None:
        """Make an entry, which is the oldest on this sheet, a part of how it was found."""
        if sheet is not None:
            self.opening[sheet.name] = next(self.steps(sheet)).after
        self.entries = [each for each in self.entries if each is not entry]

    def carried_over(self, names: Collection[str]) -> "Ledger":
        """What has happened to these characters alone, for a later round."""
        entries = (each for each in self.entries if each.target in names)
        return Ledger(
            opening={name: found for name, found in self.opening.items() if name in names},
            entries=[each.carried_over() if isinstance(each, Blow) else each for each in entries],
        )

    def close(self, name: str) -> None:
        self.entries = [each for each in self.entries if each.target != name]
        self.opening.pop(name, None)
