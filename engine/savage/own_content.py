"""A campaign's own powers and Edges, which lie in its library (S28, S39)."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from engine.campaign import labels
from engine.campaign.library import Kind, Library
from engine.campaign.reasons import CampaignReason
from engine.effects import MAX_COUNT, MAX_ROWS, OWN, Effect, Held, Until
from engine.errors import LimitError
from engine.savage.hindrances import MINOR
from engine.savage.lexicon import LEXICON
from engine.savage.powers import POWERS, Duration, Power
from engine.savage.reasons import MAX_DAMAGE_NOTATION, MAX_EDGES, MAX_NUMBER, MAX_POWERS, modest
from engine.savage.stats import Stat
from engine.savage.weapons import DamageDice

OWN_STATS = frozenset({Stat.TRAIT, Stat.PARRY, Stat.TOUGHNESS, Stat.ARMOR, Stat.DAMAGE})


@dataclass(frozen=True, slots=True)
class OwnPower:
    """A power that a table made, or its own figures for one of `POWERS`. It lasts for `rounds` or `seconds`, if any."""

    cost: Annotated[int, Field(ge=0, le=MAX_NUMBER)]
    damage: Annotated[str, Field(max_length=MAX_DAMAGE_NOTATION)] = ""
    rounds: Annotated[int, Field(ge=0, le=MAX_NUMBER)] = 0
    seconds: Annotated[int, Field(ge=0, le=MAX_COUNT)] = 0

    def __post_init__(self) -> None:
        modest(max(self.cost, self.rounds))
        if self.damage:
            DamageDice(self.damage).verify()

    @property
    def lasts(self) -> Duration | None:
        if self.rounds:
            return Duration(Until.SOURCES_TURN, self.rounds)
        return Duration(Until.TIME, self.seconds) if self.seconds else None


@dataclass(frozen=True, slots=True)
class OwnEdge:
    rows: Annotated[tuple[Effect, ...], Field(max_length=MAX_ROWS)]

    def __post_init__(self) -> None:
        if len(self.rows) > MAX_ROWS:
            raise LimitError(CampaignReason.TOO_MANY_MODIFIERS, limit=MAX_ROWS)
        if any(
            row.stat not in OWN_STATS or row != labels.row(row.stat, row.value, *row.traits[:1]) for row in self.rows
        ):
            raise ValueError("not a row that a table can write")


OWN_POWERS = Kind("savage.power", OwnPower, limit=MAX_POWERS)
OWN_EDGES = Kind("savage.edge", OwnEdge, limit=MAX_EDGES)


def power_called(library: Library, name: str) -> Power | None:
    """By an id or a name: the table's own, or the game's with whatever figures the table gave it."""
    own = library.named(OWN_POWERS, name)
    if own is None and name != (name := LEXICON.power(name)):
        own = library.named(OWN_POWERS, name)
    usual = POWERS.get(name)
    if own is None:
        return usual
    usual, secret = usual or Power(name, own.cost), usual is None and library.is_secret(OWN_POWERS, name)
    damage, lasts = own.damage or usual.damage, own.lasts or usual.lasts
    hostile = usual.hostile or bool(damage)
    return replace(usual, cost=own.cost, damage=damage, hostile=hostile, lasts=lasts, secret=secret)


def edges_called(library: Library, names: Iterable[str]) -> list[Held]:
    """The table's own Edges among a sheet's ids and names."""
    if not (defined := library.names(OWN_EDGES)):
        return []
    had = {_identity(name) for name in names}
    found = ((name, library.find(OWN_EDGES, name)) for name in defined if _identity(name) in had)
    return [Held(OWN, label=name, rows=edge.rows) for name, edge in found if edge]


def _identity(name: str) -> str:
    """A Hindrance that the game knows is the same in every language, and at either weight."""
    id = LEXICON.edge(name)
    return LEXICON.key(MINOR.get(id, id))
