"""A character sheet: what is written on it, and the state that its character is in."""

from enum import IntEnum, StrEnum, auto
from typing import Annotated, ClassVar

from pydantic import BaseModel, Field

from engine.bounds import Amount, Few, Figure, Name, Word
from engine.campaign import labels
from engine.counters import Counter
from engine.deadreign.d20 import Bonus, Mod, Modifier
from engine.deadreign.reasons import (
    MAX_NUMBER,
    MAX_SKILLS,
    MAX_WEAPON_NOTATION,
    MAX_WEAPONS,
    MAX_XP,
    Attacks,
    Metres,
    Score,
    Shift,
    Why,
)
from engine.errors import NotFoundError, RuleError
from engine.roster import Character

USUAL_PE = 10
UNTRAINED_ATTACKS = 2
TRAINED_ATTACKS = 4
EXCEPTIONAL = 16
"""An attribute above this gives a bonus."""
MAX_PP_BONUS = 8
USUAL_BURST = 3
USUAL_SKILL_STEP = 5
ATTRIBUTES = ("iq", "me", "ma", "ps", "pp", "pe", "pb", "spd")
"""Fields of `Sheet`, in the order of a paper sheet."""
LOW_HEALTH = 0.5
"""With this share left of its H.P., its head or all its points, a body is badly hurt."""
A_SCRATCH = 0.15
"""The largest share of all its points that a body loses to a scratch."""
SKILLS, OTHER_ROLLS = "skills", "other"
"""With each `Knack`, what a label can change."""
UNNAMED = "*"
"""Stands for a creature or a blade that was given no name."""


class State(StrEnum):
    OK = auto()
    UNCONSCIOUS = auto()
    COMA = auto()
    DEAD = auto()
    WRECKED = auto()
    """An object with no S.D.C. left. It can be mended."""


class Looks(IntEnum):
    """How hurt one who is still up seems to be."""

    WHOLE = auto()
    SCRATCHED = auto()
    HURT = auto()
    BADLY_HURT = auto()


class Breed(StrEnum):
    HUMAN = auto()
    ZOMBIE = auto()
    SLOUCHER = auto()
    OBJECT = auto()
    """A vehicle or a thing (D40): it has S.D.C. and no H.P., and takes no part in a fight but as a target."""


class Defence(StrEnum):
    PARRY = auto()
    DODGE = auto()
    ENTANGLE = auto()
    TAKE = auto()
    ASK = auto()
    """Only as a sheet's habit: each hit waits for an answer."""


class Knack(StrEnum):
    """A bonus as it is totalled on a paper sheet."""

    STRIKE = auto()
    PARRY = auto()
    DODGE = auto()
    ENTANGLE = auto()
    IMPACT = auto()
    DAMAGE = auto()
    INIT = auto()
    PERCEPTION = auto()
    HORROR = auto()
    INSANITY = auto()
    OCC = auto()
    POISON = auto()
    """It counts against drugs and disease too."""


class Pool(StrEnum):
    """Points that damage uses up. Each is a field of both `Sheet`, in full, and `Body`, as it is now."""

    HP = auto()
    SDC = auto()
    ARMOR = auto()
    HEAD = auto()


class Weapon(BaseModel):
    name: Name
    damage: Annotated[str, Field(max_length=MAX_WEAPON_NOTATION)]
    blade: bool = False
    gun: bool = False
    lowcal: bool = False
    heavy: bool = False
    range: Metres | None = None
    """The effective range in metres."""
    wp: Score | None = None
    strike: Shift = 0
    ammo: Counter | None = None
    """With None, its shots are not counted."""
    burst: Annotated[int, Field(ge=1, le=MAX_NUMBER)] = USUAL_BURST
    """The shots that one burst spends."""
    thrown: bool = False
    """It lies where it was thrown, until it is picked up."""

    def spends(self, *, burst: bool) -> int:
        return self.burst if burst else 1

    def can_fire(self, *, burst: bool = False) -> bool:
        return self.ammo is None or self.ammo.left >= self.spends(burst=burst)


class Body(BaseModel):
    """All that blows, care and time can change."""

    hp: Figure = 0
    sdc: Amount = 0
    armor: Amount = 0
    head: Amount = 0
    bleeding: bool = False
    unconscious: bool = False
    dead: bool = False
    bled: Amount = 0
    """Seconds of bleeding since it last cost a point."""
    coma: Amount = 0
    """Seconds spent at 0 H.P. or less."""
    retry: Amount = 0
    """Seconds until the next try to stabilise."""


class Sheet(Character):
    BRIEF: ClassVar[frozenset[str]] = Character.BRIEF | {
        "now",
        "hp",
        "sdc",
        "head",
        "breed",
        "ordinary",
        "attacks",
        "hth",
    }
    PACKED: ClassVar[frozenset[str]] = Character.PACKED | {"frozen", "thrifty"}

    hp: Annotated[int, Field(ge=1, le=MAX_NUMBER)] | None = None
    sdc: Score = 0
    armor: Score | None = None
    """With None, worn armour protects and never wears out."""
    head: Score = 0
    now: Body = Field(default_factory=Body)

    breed: Breed = Breed.HUMAN
    ordinary: bool = False
    """A zombie that comes after every human, as a Sloucher does, whatever its figures."""
    occ_name: Word = ""
    level: Score = 1
    xp: Annotated[int, Field(ge=0, le=MAX_XP)] = 0
    iq: Score = 0
    """Nought, here and in the other attributes, is one that was not given."""
    me: Score = 0
    ma: Score = 0
    ps: Score = 0
    pp: Score = 0
    pe: Score = USUAL_PE
    pb: Score = 0
    spd: Score = 0
    attacks: Attacks | None = None
    hth: bool = False
    wp: Score | None = None
    ar: Score = 0
    nar: Score = 0
    hf: Score = 0
    defends: Defence | None = None
    thrifty: bool = False
    """Its standing Parry never borrows from the next round, which against a mob would leave it no attack at all."""
    knacks: Annotated[dict[Knack, Shift], Field(max_length=len(Knack))] = Field(default_factory=dict)
    skills: Annotated[dict[Name, Score], Field(max_length=MAX_SKILLS)] = Field(default_factory=dict)
    skill_steps: Annotated[dict[Name, Score], Field(max_length=MAX_SKILLS)] = Field(default_factory=dict)
    """What a level adds to a skill, where that is not `USUAL_SKILL_STEP`."""
    weapons: Annotated[list[Weapon], Field(max_length=MAX_WEAPONS)] = Field(default_factory=list)

    braved: bool = False
    """Has passed a Save vs Horror Factor in this scene."""
    shocked: bool = False
    """Failed one outside a fight, which the next fight's first round will show."""
    ambush: bool = False
    """Landed a Sneak Attack outside a fight, and so opens the next."""
    frozen: Few[Name] = Field(default_factory=list)
    """The creatures whose first attack cannot be defended against."""
    stuck: Few[Name] = Field(default_factory=list)
    """The blades that are stuck in a zombie."""

    @property
    def zombie(self) -> bool:
        return self.breed in (Breed.ZOMBIE, Breed.SLOUCHER)

    @property
    def is_object(self) -> bool:
        return self.breed is Breed.OBJECT

    @property
    def has_points(self) -> bool:
        """Damage and care can be counted on it."""
        return self.sdc > 0 if self.is_object else self.hp is not None

    @property
    def slow(self) -> bool:
        """It comes after every human."""
        return self.breed is Breed.SLOUCHER or (self.zombie and self.ordinary)

    @property
    def state(self) -> State:
        return self.state_with(self.now)

    @property
    def standing(self) -> bool:
        return self.state is State.OK and not self.is_object

    @property
    def fallen(self) -> bool:
        """Unlike an object that is whole, which is not `standing` either."""
        return self.state is not State.OK

    @property
    def dead(self) -> bool:
        return self.state is State.DEAD

    @property
    def attacks_a_round(self) -> int:
        return self.attacks or (TRAINED_ATTACKS if self.hth else UNTRAINED_ATTACKS)

    @property
    def habit(self) -> Defence:
        """Players are asked and the GM's cast take the hit, unless the sheet says otherwise."""
        return self.defends or (Defence.TAKE if self.owner is None or self.is_object else Defence.ASK)

    @property
    def ps_bonus(self) -> int:
        return self.ps - 15 if self.ps > EXCEPTIONAL else 0

    @property
    def pp_bonus(self) -> int:
        return min((self.pp - 14) // 2, MAX_PP_BONUS) if self.pp > EXCEPTIONAL else 0

    def state_with(self, body: Body) -> State:
        if self.is_object:
            return State.WRECKED if self.sdc and not body.sdc else State.OK
        if body.dead:
            return State.DEAD
        if self.hp is not None and body.hp <= 0:
            return State.COMA
        return State.UNCONSCIOUS if body.unconscious else State.OK

    def looks(self, body: Body) -> Looks:
        def left(*pools: Pool) -> float:
            full = sum(map(self.full, pools))
            return sum(int(getattr(body, pool)) for pool in pools) / full if full else 1

        vital, whole = min(left(Pool.HP), left(Pool.HEAD)), left(Pool.HP, Pool.SDC)
        if (whole if self.is_object else vital) <= LOW_HEALTH:
            return Looks.BADLY_HURT
        if vital < 1 or whole < 1 - A_SCRATCH:
            return Looks.HURT
        return Looks.SCRATCHED if whole < 1 else Looks.WHOLE

    def knack(self, knack: Knack, kind: Mod = Mod.SHEET) -> Modifier:
        return Modifier(kind, self.knacks.get(knack, 0))

    def labelled(self, stat: str) -> tuple[Modifier, ...]:
        """What the table's own effects add to that roll. One that names none counts for every D20."""
        stats = (stat,) if stat in (Knack.DAMAGE, SKILLS) else (stat, labels.EVERY_ROLL)
        return tuple(Modifier(Mod.LABEL, each.value, each.label) for each in labels.modifiers(self, *stats))

    def adds(self, knack: Knack, bonus: Bonus) -> tuple[Modifier, ...]:
        """All the modifiers of a plain D20."""
        return (*bonus.over(self.knack(knack)), *self.labelled(knack))

    def full(self, pool: Pool) -> int:
        return getattr(self, pool) or 0

    def find_weapon(self, name: str) -> Weapon | None:
        return next((each for each in self.weapons if each.name == name), None)

    def weapon(self, name: str) -> Weapon:
        if (found := self.find_weapon(name)) is None:
            raise NotFoundError(Why.NO_SUCH_WEAPON, name=self.name, weapon=name)
        return found

    def at_hand(self) -> list[Weapon]:
        """The weapons that are neither stuck nor thrown."""
        return [each for each in self.weapons if not each.thrown and each.name not in self.stuck]

    def in_hand(self) -> Weapon | None:
        """The first that can be used now. One who has only to reload that gun holds nothing else meanwhile."""
        usable = (each for each in self.at_hand() if each.can_fire() or (each.ammo and each.ammo.refill))
        return weapon if (weapon := next(usable, None)) and weapon.can_fire() else None

    def out_of_hand(self) -> list[str]:
        """The names of those that are."""
        return list(dict.fromkeys([*self.stuck, *(each.name for each in self.weapons if each.thrown)]))

    def recover(self, name: str | None = None) -> None:
        """Take a weapon back, or all of them."""
        self.stuck = [each for each in self.stuck if name not in (None, each)]
        for each in self.weapons:
            each.thrown &= name not in (None, each.name)

    def dreads(self, attacker: "Sheet") -> list[str]:
        """The shocks that leave no defence against this attacker. An unnamed terror is any but a player's character."""
        named = [name for name in self.frozen if name in (attacker.name, attacker.group)]
        return named or [name for name in self.frozen if name == UNNAMED and attacker.owner is None]

    def meet(self, attacker: "Sheet") -> bool:
        """Whether this is a dreaded first attack. Hit or miss, it is then over."""
        met = self.dreads(attacker)
        self.frozen = [name for name in self.frozen if name not in met]
        return bool(met)

    def require_standing(self) -> None:
        if self.is_object:
            raise RuleError(Why.AN_OBJECT, name=self.name)
        if not self.standing:
            raise RuleError(Why.DEAD if self.now.dead else Why.DOWN, name=self.name)

    def require_life(self) -> None:
        """Refuse a sheet on which no damage or care could be counted."""
        if not self.has_points:
            raise NotFoundError(Why.NO_SDC if self.is_object else Why.NO_HIT_POINTS, name=self.name)
        if self.now.dead:
            raise RuleError(Why.DEAD, name=self.name)


def blank(name: str = "") -> Sheet:
    """A new sheet. One that is on no roster stands in for a roller who has none."""
    return Sheet(name=name)
