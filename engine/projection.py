"""The one projection: the table, or an outcome, as a viewer may see it. What is left out of it cannot leak.

A veiled sheet becomes a mask, which has its name and just enough state to be told in words. Its figures are blanked
wherever else they are held. Hidden foes and whatever was written behind the screen are absent.

A game declares its part once, in its `unseen` module, with `theirs`, `veiled`, `shown` and `telling`. The rest follows:
lists, records and models are searched for sheets and for the declared types. Nothing is read or copied before it is
asked for, and nothing is copied at all while no sheet is veiled.
"""

from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import fields, is_dataclass, replace
from enum import auto
from functools import cache, cached_property, singledispatch
from operator import attrgetter
from typing import Any, TypeVar, cast

from pydantic import BaseModel

from engine.counters import Counter
from engine.dice import Rolled
from engine.dice.tree import Pool, with_pools
from engine.errors import Reason, Refusal
from engine.filing import Folder
from engine.roster import C, Character, GameState, Veil
from engine.seats import Seats, Setting

T = TypeVar("T")
Rule = Callable[[Any, "Sight"], object]

_RULES: dict[type, dict[str, Rule]] = defaultdict(dict)
_TELLING: set[Reason] = set()
_ON_A_MASK = ("name", "owner", "group", "free", "away", "ally")


class ProjectionReason(Reason):
    VEILED = auto()


def is_open(table: Seats, sheet: Character) -> bool:
    """Whether the group may see the figures of a sheet that is at the table."""
    return sheet.owner is not None or (sheet.veil is Veil.OPEN and not table.is_on(Setting.HIDE_CAST))


class Sight:
    """What the group may see of one game. `for_gm`: the GM sent the command, so a roller with no sheet is no player."""

    def __init__(self, table: Seats, game: str, *, for_gm: bool = False) -> None:
        self._table, self._game, self._for_gm = table, game, for_gm
        self._masks: dict[int, tuple[Character, Character]] = {}

    @cached_property
    def state(self) -> Any:
        """The whole of it, for a rule that must work something out before the figures go."""
        return getattr(self._table, self._game)

    @cached_property
    def _veiled(self) -> frozenset[str]:
        seen = {each.name for each in self.state.characters if is_open(self._table, each)}
        return frozenset(each.name for each in (*self.state.characters, *self.state.backstage)) - seen

    def hides(self, whose: Character | str | None) -> bool:
        """Whether that one's figures are the GM's. A name with no sheet has none."""
        if isinstance(whose, Character):
            return whose.owner is None and (whose.veil is not Veil.OPEN or whose.name in self._veiled)
        return whose in self._veiled

    def is_player(self, name: str | None) -> bool:
        """Whether a roll by that name is a player's own, who is told the number that it had to beat."""
        sheet = self.state.find(name or "")
        return sheet.owner is not None if sheet else not (self._for_gm or self.hides(name))

    def figure(self, whose: Character | str | None, value: T) -> T:
        """A value that belongs to that one."""
        return cast("T", veiled(value)) if self.hides(whose) else self.of(value)

    def of(self, value: T) -> T:
        """Any value. In a plain tuple that starts with a sheet, the rolls and the like are that sheet's."""
        seen: Any = value
        kind: type = type(value)
        if isinstance(value, Character):
            seen = self._mask(value) if self.hides(value) else value
        elif kind is tuple and seen and isinstance(whose := seen[0], Character):
            seen = tuple(self.figure(whose, each) if _is_figure(each) else self.of(each) for each in seen)
        elif kind in (list, tuple):
            seen = kind(map(self.of, seen))
        elif isinstance(value, dict):
            seen = {key: self.of(each) for key, each in value.items()}
        elif (plan := _plan(kind)) and (not any(plan.values()) or self._veiled):
            seen = _changed(
                value,
                {name: rule(value, self) if rule else self.of(getattr(value, name)) for name, rule in plan.items()},
            )
        return cast("T", seen)

    def _mask(self, sheet: Character) -> Character:
        """The same one each time, so that it can be told by identity."""
        if id(sheet) not in self._masks:
            self._masks[id(sheet)] = sheet, veiled(sheet)
        return self._masks[id(sheet)][1]

    def table(self, whole: T) -> T:
        """The table. It can only be read, and each part is projected when it is first asked for."""
        return cast("T", _Part(whole, self))

    def part(self, whole: BaseModel, name: str) -> object:
        """One field of the table, or of a game's state or the campaign."""
        if rule := _rules(type(whole)).get(name):
            return rule(whole, self)
        value = getattr(whole, name)
        if isinstance(value, GameState):
            return _Part(value, self if name == self._game else Sight(self._table, name, for_gm=self._for_gm))
        if isinstance(whole, GameState):
            return self.of(value) if self._veiled else value
        return _Part(value, self) if isinstance(value, BaseModel) else value

    def refusal(self, refusal: Refusal) -> Refusal:
        """One that names a veiled sheet gives no reason, if it has further facts or is `telling` by itself."""
        name = refusal.facts.get("name")
        if isinstance(name, str) and (refusal.reason in _TELLING or len(refusal.facts) > 1) and self.hides(name):
            return type(refusal)(ProjectionReason.VEILED, name=name)
        return refusal


class _Part:
    """Stands for a model, whose own methods then work on the projected fields."""

    _whole: Folder
    _sight: Sight

    def __init__(self, whole: object, sight: Sight) -> None:
        vars(self).update(_whole=whole, _sight=sight)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """So that `isinstance` and `super` take it for the model."""
        return type(self._whole)

    def __getattr__(self, name: str) -> object:
        kind = type(self._whole)
        if name in _plan(kind):
            vars(self)[name] = value = self._sight.part(self._whole, name)
            return value
        if name == "table":
            return self._sight.table(self._whole.table)
        if hasattr(Folder, name) and name != "RECENT":
            raise AttributeError(name)
        member = getattr(kind, name)
        return member.__get__(self, kind) if hasattr(member, "__get__") else member

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{name} is set in `play`: a projection can only be read")


def shown(kind: type[T], **rules: Callable[[T, Sight], object]) -> None:
    """Declare what the group sees in these fields. Each rule is given the whole value, as it is before projection.

    The rules of a game's state and of the campaign always apply; any other type's, only while some sheet is veiled.
    """
    _RULES[kind].update(rules)
    _rules.cache_clear()
    _plan.cache_clear()


def theirs(kind: type, whose: str, *names: str) -> None:
    """Declare that these fields are figures of the sheet, or of the name, that is at the attribute path `whose`."""
    owner = attrgetter(whose)

    def rule(name: str) -> Rule:
        return lambda value, sight: sight.figure(owner(value), getattr(value, name))

    shown(kind, **{name: rule(name) for name in names})


def telling(*reasons: Reason) -> None:
    """Declare refusals whose very reason tells what is on the sheet that they name."""
    _TELLING.update(reasons)


@singledispatch
def veiled(value: object) -> Any:
    """What is left of a veiled sheet's figure. That is nothing, unless `veiled.register` says what for its type."""
    return type(value)() if type(value) in (bool, int, str, tuple, list, dict) else None


@singledispatch
def withdraw(state: GameState[Any], names: Collection[str]) -> None:
    """Take the veiled out of a projected game, for it to be played without them. A game may have more to drop."""
    state.remove(names)


def _is_figure(value: object) -> bool:
    return not isinstance(value, Character) and veiled.dispatch(type(value)) is not veiled.dispatch(object)


@veiled.register(Character)
def mask(sheet: C, **state: object) -> C:
    """A blank sheet that has only who it is, and this state. So a field is secret until a game puts it here."""
    return type(sheet)(**{name: getattr(sheet, name) for name in _ON_A_MASK}, veil=Veil.VEILED, **state)


@veiled.register
def _faces_alone(rolled: Rolled) -> Rolled:
    def sizeless(pool: Pool) -> Pool:
        return replace(pool, sides=0)

    roll = replace(rolled.roll, expression=with_pools(rolled.roll.expression, sizeless))
    return replace(rolled, roll=roll, pools=tuple(replace(each, pool=sizeless(each.pool)) for each in rolled.pools))


@veiled.register
def _empty_or_not(counter: Counter) -> Counter:
    return Counter(min(counter.left, 1), 1, None if counter.refill else 0)


@cache
def _rules(kind: type) -> dict[str, Rule]:
    return {name: rule for base in reversed(kind.__mro__) for name, rule in _RULES.get(base, {}).items()}


@cache
def _plan(kind: type) -> dict[str, Rule | None]:
    """A record's fields, each with its rule if it has one. Dice hold nobody's sheet, so they are not searched."""
    names: Any = ()
    if issubclass(kind, BaseModel):
        names = kind.model_fields
    elif issubclass(kind, tuple):
        names = getattr(kind, "_fields", ())
    elif is_dataclass(kind) and not kind.__module__.startswith("engine.dice."):
        names = [each.name for each in fields(kind)]
    return {name: _rules(kind).get(name) for name in names}


def _changed(record: Any, values: dict[str, object]) -> object:
    changes = {name: value for name, value in values.items() if value is not getattr(record, name)}
    if not changes:
        return record
    if isinstance(record, BaseModel):
        return record.model_copy(update=changes)
    return record._replace(**changes) if hasattr(record, "_replace") else replace(record, **changes)


shown(GameState, backstage=lambda state, sight: [])
