"""Recent rolls and what hangs on each, kept so that a Benny can do them again."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from engine.bounds import Amount, Few, Figure, Name, PlayerId, Serial, Several, Word
from engine.effects import Held, Modifier
from engine.savage.ask import Ask
from engine.savage.damage import Damage
from engine.savage.ledger import Mark
from engine.savage.powers import Choice, Extra
from engine.savage.rolls import Result, TraitRoll
from engine.savage.rulebook import Status

NOBODY = "-"
"""The roller of a defence that the attacker's own command rolled. No platform has such an id."""


@dataclass(frozen=True, slots=True)
class Plain:
    kind: Literal["plain"] = "plain"


class Reach(StrEnum):
    """How one roll comes to stand for many targets (S36, S37)."""

    SWEEP = auto()
    AREA = auto()
    SUPPRESSION = auto()


@dataclass(frozen=True, slots=True)
class Deviation:
    """S37: where an area weapon that missed came down: the d6s of its distance, and the hour on a clock's face."""

    faces: Several[Amount]
    hour: Annotated[int, Field(ge=1, le=12)]


@dataclass(frozen=True, slots=True)
class Strike:
    """An attack: a mark for each die, best die first. `weapon` is empty for bare hands and None when unknown.

    `ammo` is what the weapon has left after it, and `doubles` the Edge that doubles its first hit.
    """

    marks: Several[Mark]
    damage: Damage | None
    weapon: Name | None
    ranged: bool
    ammo: Amount | None = None
    doubles: Word | None = None
    reach: Reach | None = None
    """With it there is one die, and a mark for each target."""
    most_hits: Amount | None = None
    deviation: Deviation | None = None
    kind: Literal["strike"] = "strike"


@dataclass(frozen=True, slots=True)
class Challenge:
    """The attacker's half of an opposed roll. With `defence`, the defender rolls as soon as there is need.

    `test` is what it leaves a target that loses: a Test's condition, Entangled for a grapple, or Prone for a push.
    """

    defender: Name | None = None
    defence: Ask | None = None
    answered: bool = False
    test: Status | None = None
    kind: Literal["challenge"] = "challenge"


@dataclass(frozen=True, slots=True)
class Resistance:
    attacker: Name | None
    attack: Result
    test: Status | None = None
    tester: PlayerId = ""
    """The player who made the Test, and may pick its condition."""
    kind: Literal["resistance"] = "resistance"


@dataclass(frozen=True, slots=True)
class Help:
    """Support, and how much of it the ally has been given."""

    ally: Name | None
    given: Figure = 0
    kind: Literal["help"] = "help"


@dataclass(frozen=True, slots=True)
class Soaking:
    """The blow that is soaked, by its roll and its shot."""

    origin: Serial
    shot: Amount
    kind: Literal["soaking"] = "soaking"


@dataclass(frozen=True, slots=True)
class Rally:
    kind: Literal["rally"] = "rally"


@dataclass(frozen=True, slots=True)
class Survival:
    bleeding: bool
    kind: Literal["survival"] = "survival"


@dataclass(frozen=True, slots=True)
class Struggle:
    what: Word
    kind: Literal["struggle"] = "struggle"


@dataclass(frozen=True, slots=True)
class Spell:
    """A casting. `cost` is what a success pays. Once a target has `resisted`, the caster can't reroll."""

    power: Name
    cost: Amount
    marks: Several[Mark]
    damage: Damage | None = None
    trait: Name | None = None
    choice: Choice | None = None
    resisted: bool = False
    extras: Annotated[tuple[Modifier, ...], Field(max_length=len(Extra))] = ()
    """What it pays for beyond the power, each with its cost."""
    leaves: Held | None = None
    """The effect of a lasting power, before its rows are known."""
    strained: bool = False
    """S42: it was cast with no Power Points, so a failure Shakes the caster and ends their powers."""
    kind: Literal["spell"] = "spell"


@dataclass(frozen=True, slots=True)
class Treatment:
    patient: Name
    bleeding: bool
    natural: bool = False
    kind: Literal["treatment"] = "treatment"


@dataclass(frozen=True, slots=True)
class Dread:
    nausea: bool
    kind: Literal["dread"] = "dread"


@dataclass(frozen=True, slots=True)
class TaskRoll:
    """A roll at a Dramatic Task, the tokens that it has brought, and whether it has lost the task."""

    club: bool
    gained: Figure = 0
    fatal: bool = False
    encounter: bool = False
    """S43: it is at the Quick Encounter or the Social Conflict, and not at the fight's task."""
    against: Result | None = None
    """In a Social Conflict, the Spirit roll that answered it."""
    wounds: Annotated[int, Field(ge=0, le=4)] = 0
    """What a dangerous encounter has done to its roller."""
    kind: Literal["labour"] = "labour"


@dataclass(frozen=True, slots=True)
class Alert:
    """S38: the Notice roll of one who is surprised, for the card of that place in the fight."""

    name: Name
    kind: Literal["alert"] = "alert"


_OnOneself = Soaking | Rally | Survival | Struggle | Dread
Sequel = Annotated[
    Plain | Strike | Alert | Challenge | Resistance | Help | Spell | Treatment | TaskRoll | _OnOneself,
    Field(discriminator="kind"),
]


@dataclass(frozen=True, slots=True)
class Trace:
    """What a roll did to one sheet, but for its wounds and Shaken, which are in the ledger."""

    name: Name
    gained: Several[Held] = ()
    lost: Several[Held] = ()
    fatigue: Figure = 0
    spent: Figure = 0


class Memo(BaseModel):
    """Someone's last roll. For damage alone `roll` is None, and the ledger has the blows."""

    origin: Serial
    """The number that the roll was first given."""
    number: Serial
    """What its buttons carry. It changes with each reroll, so that no button works twice."""
    batch: Serial
    """Shared by the rolls of one command."""
    player: PlayerId
    """Who rolled; empty for a sender with no id."""
    actor: Name | None
    roll: TraitRoll | None
    sequel: Sequel = Plain()
    closed: bool = False
    """What hung on it is settled, so it is too late for a Benny."""
    screened: bool = False
    traces: Few[Trace] = Field(default_factory=list)

    @property
    def harmless(self) -> bool:
        """Its outcome is on nobody's body, so it outlives the round."""
        tested = isinstance(self.sequel, Challenge | Resistance) and self.sequel.test is not None
        return self.roll is not None and isinstance(self.sequel, Plain | Help | Challenge | Resistance) and not tested

    @property
    def spent(self) -> int:
        """Power Points."""
        return sum(trace.spent for trace in self.traces)

    def brought(self, name: str, held: Held) -> bool:
        return any(trace.name == name and each.key == held.key for trace in self.traces for each in trace.gained)

    @property
    def awaits_defender(self) -> bool:
        """S8: an attacker who has not reached 4 has failed already."""
        waiting = isinstance(self.sequel, Challenge) and not (self.sequel.answered or self.closed)
        return waiting and self.roll is not None and self.roll.best.success

    def touches(self, name: str) -> bool:
        """Whether a reroll could change that character's condition."""
        if any(trace.name == name for trace in self.traces):
            return True
        match self.sequel:
            case Strike(marks=marks) | Spell(marks=marks):
                return any(mark.name == name for mark in marks)
            case Treatment(patient=patient):
                return patient == name
            case Resistance(test=test):
                return self.actor == name and test is not None
            case TaskRoll(encounter=encounter):
                return self.actor == name and encounter
        return self.actor == name and isinstance(self.sequel, _OnOneself)
