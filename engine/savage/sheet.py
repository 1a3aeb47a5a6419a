"""A character's sheet, and the figures that come of it."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum, auto
from typing import Annotated, ClassVar

from pydantic import Field

from engine.bounds import MAX_NAME, Name
from engine.campaign.library import Library
from engine.counters import Counter
from engine.effects import Held, net
from engine.errors import LimitError, NotFoundError
from engine.projection import is_open
from engine.roster import Character, RosterReason
from engine.savage.damage import Toughness
from engine.savage.edges import ALWAYS_ON, scale
from engine.savage.growth import Growth
from engine.savage.guards import cover_of, guard_of
from engine.savage.harm import (
    COLLAPSE_FATIGUE,
    WILD_CARD_WOUNDS,
    WORST_FATIGUE_PENALTY,
    WORST_WOUND_PENALTY,
    Body,
    Condition,
    Injury,
    Life,
    Maim,
)
from engine.savage.lexicon import LEXICON, Guard
from engine.savage.modifiers import Cause
from engine.savage.own_content import edges_called
from engine.savage.reasons import (
    MAX_BENNIES,
    MAX_EDGES,
    MAX_NUMBER,
    MAX_POWERS,
    MAX_TRAITS,
    MAX_WEAPONS,
    SavageReason,
    modest,
)
from engine.savage.rolls import WILD_SIDES
from engine.savage.rulebook import RULES, Status
from engine.savage.stats import Stat
from engine.savage.traits import ARCANE_SKILLS, ATTRIBUTES, CORE_SKILLS, UNTRAINED, Number, Sides, Trait, TraitDie
from engine.savage.weapons import DamageDice, Weapon

BASE_DEFENCE = 2
HERO_BENNIES = 3
VILLAIN_BENNIES = 2
USUAL_PACE = 6
MOST_SUPPORT = 4
ADVANCES_A_RANK = 4
_STATUSES = frozenset(Status)
_MAIMS = frozenset(Maim)
_INNATE: dict[str, Held] = {edge: Held(edge) for edge in ALWAYS_ON}

Offset = Annotated[int, Field(ge=-100 * MAX_NUMBER, le=100 * MAX_NUMBER)]
"""A stated figure less a worked-out one, which many numbers add up to."""
Bennies = Annotated[int, Field(ge=0, le=MAX_BENNIES)]


class Rank(StrEnum):
    NOVICE = auto()
    SEASONED = auto()
    VETERAN = auto()
    HEROIC = auto()
    LEGENDARY = auto()


def rank_at(advances: int) -> Rank:
    return list(Rank)[max(min(advances // ADVANCES_A_RANK, len(Rank) - 1), 0)]


class Sheet(Character):
    BRIEF: ClassVar[frozenset[str]] = Character.BRIEF | {"wild_card", "condition", "fatigue", "support"}
    PACKED: ClassVar[frozenset[str]] = Character.PACKED | {"growth"}

    wild_card: bool = False
    wild_die: Sides = WILD_SIDES
    traits: dict[Name, TraitDie] = Field(default_factory=dict, max_length=MAX_TRAITS)
    """As rated. `die` gives what is rolled now."""
    armor: Number = 0
    """As stated. `armored` gives what counts, since the gear may hold better."""
    parry_offset: Offset = 0
    """What a stated Parry has beyond the worked-out one, so that it moves with the sheet. See `state_parry`."""
    toughness_offset: Offset = 0
    size: Number = 0
    """The ability Size N. Brawny, Obese and Small are added to it."""
    pace: Number = USUAL_PACE
    advances: Number = 0
    growth: Growth = Growth()
    edges: list[Name] = Field(default_factory=list, max_length=MAX_EDGES)
    """Edges, Hindrances and abilities: each an id or a name, which stands for whatever it means today."""
    powers: list[Name] = Field(default_factory=list, max_length=MAX_POWERS)
    """Each a `PowerId`, or a name."""
    power_points: Counter | None = None
    weapons: list[Weapon] = Field(default_factory=list, max_length=MAX_WEAPONS)
    bennies: Bennies = 0
    fixed_bennies: Bennies | None = None
    condition: Condition = Condition()
    fatigue: Annotated[int, Field(ge=0, le=COLLAPSE_FATIGUE)] = 0
    support: Number = 0
    """The sum of the Support that waits for the next trait roll."""

    @property
    def standing(self) -> bool:
        return self.condition.life is Life.UP and self.fatigue < COLLAPSE_FATIGUE

    @property
    def dead(self) -> bool:
        return self.condition.life is Life.DEAD

    @property
    def takes_turns(self) -> bool:
        """One who is Bleeding Out still has a turn, to roll Vigor in."""
        return self.standing or self.condition.life is Life.BLEEDING

    @property
    def can_be_attacked(self) -> bool:
        """A fallen Wild Card can, since a Soak may yet put it back on its feet."""
        return self.standing or (self.wild_card and self.condition.life is not Life.DEAD)

    @property
    def dying(self) -> bool:
        """S18: a Vigor roll is due."""
        return self.wild_card and self.condition.life in (Life.DOWN, Life.BLEEDING)

    @property
    def innate(self) -> list[Held]:
        """The Edges that apply by themselves, the table's own among them, and a shield's cover."""
        ids = dict.fromkeys(map(LEXICON.edge, self.edges))
        found = [_INNATE[id] for id in ids if id in _INNATE]
        if len(found) < len(ids) and self.table is not None:
            behind = self.owner is None and (self.table.savage.screened or not is_open(self.table, self))
            found += edges_called(Library(self.campaign, screened=behind), ids)
        return found + cover_of(self.guard) if self.gear else found

    @property
    def guard(self) -> Guard:
        return guard_of(self.gear)

    @property
    def armored(self) -> int:
        return max(self.armor, self.guard.armor)

    @property
    def known_powers(self) -> list[str]:
        """The id of each that the game knows, and the name of any other."""
        return list(dict.fromkeys(map(LEXICON.power, self.powers)))

    @property
    def held(self) -> list[Held]:
        """The Edges, and all that has befallen the character since."""
        if not self.effects:
            return self.innate
        innate = self.innate
        return [*innate, *(each for each in self.effects if _INNATE.get(each.id) not in innate)]

    def burdens(self, wounds: int | None = None) -> list[Held]:
        """S10, S15: what weighs on a trait roll, for good or ill, under the sheet's wounds or that many."""
        wounds = self.condition.wounds if wounds is None else wounds
        if not (wounds or self.fatigue or self.support):
            return []
        levels = {
            Cause.WOUNDS: min(wounds, WORST_WOUND_PENALTY),
            Cause.FATIGUE: min(self.fatigue, WORST_FATIGUE_PENALTY),
            Cause.SUPPORT: min(self.support, MOST_SUPPORT),
        }
        return [Held(cause, level) for cause, level in levels.items() if level]

    @property
    def statuses(self) -> list[Status]:
        """S24: the conditions, with those that others bring, sorted."""
        return sorted(Status(each.id) for each in RULES.with_implied(self.effects) if each.id in _STATUSES)

    def has(self, effect: str) -> bool:
        """By itself, and not as something that another brings."""
        return any(each.id == effect for each in self.effects)

    @property
    def fearless(self) -> bool:
        return bool(self.total(Stat.NO_FEAR))

    @property
    def fists(self) -> Weapon:
        """S13, S28: bare hands do the Strength die, and what Edges add."""
        steps = self.total(Stat.FISTS)
        return Weapon("", DamageDice(f"d{UNTRAINED.stepped(steps - 1).sides}" if steps else "", strength=True))

    @property
    def arcane_skill(self) -> Trait:
        """The best that the sheet has."""
        return max(ARCANE_SKILLS, key=lambda skill: (die.sides, die.bonus) if (die := self.die(skill)) else (0, 0))

    @property
    def points(self) -> int:
        return self.power_points.left if self.power_points else 0

    def regain(self, most: int) -> int:
        """Gives the Power Points that came back."""
        before = self.points
        self.power_points = self.power_points and self.power_points.refilled(most)
        return self.points - before

    def shed_injuries(self, *lasting: Injury) -> None:
        self.effects = tuple(each for each in self.effects if each.id not in _MAIMS or each.subject not in lasting)

    def outlive_a_day(self) -> None:
        self.shed_injuries(Injury.FOR_A_DAY)
        if self.condition.injury is Injury.FOR_A_DAY:
            self.condition = replace(self.condition, injury=None)

    def total(self, stat: Stat) -> int:
        return _total(stat, self.held) if self.edges or self.effects else 0

    @property
    def scale(self) -> int:
        return scale(self.size + self.total(Stat.SIZE))

    @property
    def body(self) -> Body:
        """S15, S28: each step of Scale above the usual carries one more wound."""
        own = WILD_CARD_WOUNDS + self.total(Stat.WILD_CARD_WOUNDS) if self.wild_card else self.total(Stat.EXTRA_WOUNDS)
        return Body(self.wild_card, own + max(self.scale, 0) // 2, bleeds=not self.total(Stat.NEVER_BLEEDS))

    @property
    def rank(self) -> Rank:
        return rank_at(self.advances)

    @property
    def parry(self) -> int:
        return self._parry(self.held)

    @property
    def toughness(self) -> Toughness:
        return self._toughness(self.held)

    @property
    def printed_parry(self) -> int:
        """As a stat block gives it: with Edges, but no condition, power or injury."""
        return self._parry(self.innate)

    @property
    def printed_toughness(self) -> Toughness:
        return self._toughness(self.innate)

    def state_parry(self, printed: int) -> None:
        """Make `printed_parry` that figure, as the sheet now stands. With 0 it is worked out again."""
        self.parry_offset = modest(printed) and printed - self._worked_parry(self.innate)

    def state_toughness(self, printed: int) -> None:
        """As `state_parry`. The figure includes armour."""
        self.toughness_offset = modest(printed) and printed - self._worked_toughness(self.innate)

    def _worked_parry(self, held: Sequence[Held]) -> int:
        """S12: 2 and half the Fighting die."""
        fighting = self._die(Trait.FIGHTING, held)
        return BASE_DEFENCE + (fighting.half if fighting else 0) + _total(Stat.PARRY, held) + self._warding(held)

    def _warding(self, held: Sequence[Held]) -> int:
        """S35: the Parry of a shield, and of the weapon in hand."""
        in_hand = self.weapons[0].parry_for(self.might(held)) if self.weapons and self.weapons[0].parry else 0
        return self.guard.parry + in_hand

    @property
    def equipped(self) -> bool:
        """Something that it carries counts in its Parry or Toughness."""
        return any(self.guard) or any(each.parry for each in self.weapons)

    def might(self, held: Sequence[Held] | None = None) -> TraitDie | None:
        """S35: its Strength, for a weapon's minimum. None where that does not bind: on all but a hero who has one."""
        if self.owner is None or self.ally or Trait.STRENGTH not in self.traits:
            return None
        held = self.held if held is None else held
        return (self._die(Trait.STRENGTH, held) or UNTRAINED).stepped(_total(Stat.MIN_STRENGTH, held))

    def _worked_toughness(self, held: Sequence[Held]) -> int:
        """S12, S28: 2, half the Vigor die, armour and Size."""
        added = sum(_total(stat, held) for stat in (Stat.TOUGHNESS, Stat.ARMOR, Stat.SIZE)) if held else 0
        return BASE_DEFENCE + (self._die(Trait.VIGOR, held) or UNTRAINED).half + self.armored + self.size + added

    def _parry(self, held: Sequence[Held]) -> int:
        return max(self._worked_parry(held) + self.parry_offset, 0)

    def _toughness(self, held: Sequence[Held]) -> Toughness:
        total = max(self._worked_toughness(held) + self.toughness_offset, 1)
        hardy, heavy = bool(_total(Stat.SHAKEN_NEVER_WOUNDS, held)), bool(_total(Stat.HEAVY_ARMOR, held))
        return Toughness(total, self.armored + _total(Stat.ARMOR, held), hardy, heavy)

    @property
    def starting_bennies(self) -> int:
        return self.usual_bennies if self.fixed_bennies is None else self.fixed_bennies

    @property
    def usual_bennies(self) -> int:
        """S11: three for a player's character and two for a Wild Card of the GM's, before Luck."""
        usual = VILLAIN_BENNIES if self.owner is None else HERO_BENNIES
        return usual + self.total(Stat.BENNIES) if self.wild_card else 0

    def die(self, trait: str) -> TraitDie | None:
        """What is rolled now; None when unskilled. Attributes and core skills start at d4."""
        return self._die(trait, self.held)

    def _die(self, trait: str, held: Sequence[Held]) -> TraitDie | None:
        return self.rating(trait, _total(Stat.DIE_TYPE, held, trait))

    def rating(self, trait: str, steps: int = 0) -> TraitDie | None:
        """As the sheet rates it, or so many die types from that."""
        rated = self.traits.get(trait, UNTRAINED if trait in ATTRIBUTES or trait in CORE_SKILLS else None)
        if not steps:
            return rated
        if rated is None:
            return UNTRAINED.stepped(steps - 1) if steps > 0 else None
        return rated.stepped(steps)

    def learn(self, trait: str, die: TraitDie | None) -> None:
        """Rate a trait, or with no die take it off the sheet."""
        if die is None:
            self.traits.pop(trait, None)
            return
        if len(trait) > MAX_NAME:
            raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
        if trait not in self.traits and len(self.traits) >= MAX_TRAITS:
            raise LimitError(SavageReason.TOO_MANY_TRAITS, limit=MAX_TRAITS)
        self.traits[str(trait)] = die

    def weapon(self, name: str) -> Weapon:
        for each in self.weapons:
            if each.name.casefold() == name.casefold():
                return each
        raise NotFoundError(SavageReason.NO_SUCH_WEAPON, name=self.name, weapon=name)

    def arm(self, weapon: Weapon) -> None:
        """Add a weapon, or replace the one of that name where it stands."""
        weapon.verify()
        names = [each.name.casefold() for each in self.weapons]
        if weapon.name.casefold() in names:
            self.weapons[names.index(weapon.name.casefold())] = weapon
        elif len(names) < MAX_WEAPONS:
            self.weapons.append(weapon)
        else:
            raise LimitError(SavageReason.TOO_MANY_WEAPONS, limit=MAX_WEAPONS)

    def wield(self, name: str) -> None:
        """Put a weapon first, so that attacks use it unless they name another."""
        weapon = self.weapon(name)
        self.weapons = [weapon, *(each for each in self.weapons if each is not weapon)]

    def disarm(self, name: str) -> None:
        self.weapons.remove(self.weapon(name))


def _total(stat: Stat, held: Sequence[Held], trait: str | None = None) -> int:
    return net(RULES.modifiers(stat, held, trait=trait)) if held else 0
