"""Recent rolls and what hangs on each, kept so that a Benny can do them again."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from engine.savage.ask import Ask
from engine.savage.damage import Damage
from engine.savage.ledger import Mark
from engine.savage.rolls import Result, TraitRoll

NOBODY = "-"
"""The roller of a defence that the attacker's own command rolled. No platform has such an id."""


@dataclass(frozen=True, slots=True)
class Plain:
    kind: Literal["plain"] = "plain"


@dataclass(frozen=True, slots=True)
class Strike:
    """An attack: a mark for each die, best die first. `weapon` is empty for bare hands and None when unknown."""

    marks: tuple[Mark, ...]
    damage: Damage | None
    weapon: str | None
    ranged: bool
    kind: Literal["strike"] = "strike"


@dataclass(frozen=True, slots=True)
class Challenge:
    """The attacker's half of an opposed roll. With `defence`, the defender rolls as soon as there is need."""

    defender: str | None = None
    defence: Ask | None = None
    answered: bool = False
    kind: Literal["challenge"] = "challenge"


@dataclass(frozen=True, slots=True)
class Resistance:
    attacker: str | None
    attack: Result
    kind: Literal["resistance"] = "resistance"


@dataclass(frozen=True, slots=True)
class Help:
    """Support, and how much of it the ally has been given."""

    ally: str | None
    given: int = 0
    kind: Literal["help"] = "help"


@dataclass(frozen=True, slots=True)
class Soaking:
    """The blow that is soaked, by its roll and its shot."""

    origin: int
    shot: int
    kind: Literal["soaking"] = "soaking"


@dataclass(frozen=True, slots=True)
class Rally:
    kind: Literal["rally"] = "rally"


@dataclass(frozen=True, slots=True)
class Survival:
    bleeding: bool
    kind: Literal["survival"] = "survival"


Sequel = Annotated[
    Plain | Strike | Challenge | Resistance | Help | Soaking | Rally | Survival, Field(discriminator="kind")
]


class Memo(BaseModel):
    """Someone's last roll. For damage alone `roll` is None, and the ledger has the blows."""

    origin: int
    """The number that the roll was first given."""
    number: int
    """What its buttons carry. It changes with each reroll, so that no button works twice."""
    batch: int
    """Shared by the rolls of one command."""
    player: str
    """Who rolled; empty for a sender with no id."""
    actor: str | None
    roll: TraitRoll | None
    sequel: Sequel = Plain()
    closed: bool = False
    """What hung on it is settled, so it is too late for a Benny."""

    @property
    def awaits_defender(self) -> bool:
        """S8: an attacker who has not reached 4 has failed already."""
        waiting = isinstance(self.sequel, Challenge) and not (self.sequel.answered or self.closed)
        return waiting and self.roll is not None and self.roll.best.success

    def touches(self, name: str) -> bool:
        """Whether a reroll could change that character's condition."""
        if isinstance(self.sequel, Strike):
            return any(mark.name == name for mark in self.sequel.marks)
        return self.actor == name and isinstance(self.sequel, Soaking | Rally | Survival)
