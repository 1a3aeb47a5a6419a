"""The trait roll (S1 to S7), which needs no table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from engine.bounds import Amount, Figure, Several, Word
from engine.dice import Dice
from engine.dice.limits import MAX_DICE_THROWN
from engine.effects import Modifier, net
from engine.savage.reasons import MAX_BONUS_SIDES, MAX_TRAIT_DICE
from engine.savage.traits import TRAIT_SIDES

USUAL_TARGET = 4
RAISE_STEP = 4
WILD_SIDES = 6
CONFIRMING_SIDES = 6

Sides = Annotated[int, Field(ge=TRAIT_SIDES[0], le=TRAIT_SIDES[-1])]
Face = Annotated[int, Field(ge=1, le=MAX_BONUS_SIDES)]
Faces = Annotated[tuple[Face, ...], Field(min_length=1, max_length=MAX_DICE_THROWN)]
"""One die: its first face, then those of its explosions."""


@dataclass(frozen=True, slots=True)
class BonusDie:
    """S25: it aces, is thrown last, and never counts for a critical failure."""

    sides: Annotated[int, Field(ge=2, le=MAX_BONUS_SIDES)]
    cause: Word


@dataclass(frozen=True, slots=True)
class Check:
    """A trait roll with everything about it settled. `wild` is the Wild Die's sides, or None for an Extra."""

    sides: Sides
    count: Annotated[int, Field(ge=1, le=MAX_TRAIT_DICE)] = 1
    wild: Sides | None = WILD_SIDES
    modifiers: Several[Modifier] = ()
    target: Figure = USUAL_TARGET
    trait: Word | None = None
    bonus: Several[BonusDie] = ()
    steps: Several[Modifier] = ()
    """What made the die another type than the sheet rates it."""
    reaction: bool = False
    """S10: it neither gets Support nor spends it."""
    perilous: bool = False
    """S29: any failure is critical."""


@dataclass(frozen=True, slots=True)
class Result:
    total: Figure
    success: bool
    raises: Amount
    critical_failure: bool

    @property
    def degree(self) -> int:
        """One for the success and one for each raise."""
        return self.success + self.raises


def judge(total: int, target: int, *, critical_failure: bool = False) -> Result:
    """S2, S5: the target passes, and each full 4 above it is a raise. S7: a critical failure fails regardless."""
    success = total >= target and not critical_failure
    return Result(total, success, (total - target) // RAISE_STEP if success else 0, critical_failure)


def mostly_ones(dice: Sequence[Faces]) -> bool:
    return 2 * sum(faces[0] == 1 for faces in dice) > len(dice)


@dataclass(frozen=True, slots=True)
class TraitRoll:
    """The dice as they fell. `confirming` is the plain d6 that an Extra throws after too many ones."""

    check: Check
    dice: Annotated[tuple[Faces, ...], Field(min_length=1, max_length=MAX_TRAIT_DICE)]
    wild: Faces | None = None
    confirming: Face | None = None
    bonus: Several[Faces] = ()

    @property
    def critical_failure(self) -> bool:
        """S7: only first faces count."""
        if self.check.perilous and self.totals[0] < self.check.target:
            return True
        if self.wild is None:
            return mostly_ones(self.dice) and self.confirming == 1
        return self.wild[0] == 1 and mostly_ones((*self.dice, self.wild))

    @property
    def replaced(self) -> int | None:
        """S1, S6: the index of the lowest trait die, if the Wild Die beats it."""
        sums = list(map(sum, self.dice))
        return sums.index(min(sums)) if self.wild is not None and sum(self.wild) > min(sums) else None

    @property
    def totals(self) -> list[int]:
        """S4: each die that counts, with the modifiers and the bonus dice added once. Best first."""
        modifier = net(self.check.modifiers) + sum(map(sum, self.bonus))
        sums = sorted(map(sum, (*self.dice, self.wild) if self.wild else self.dice), reverse=True)
        return [each + modifier for each in sums[: len(self.dice)]]

    def results(self, targets: Sequence[int] = ()) -> list[Result]:
        """S6: each die judged alone, best first, against its own target or else the check's. A lone die meets all."""
        critical, targets = self.critical_failure, targets or [self.check.target] * len(self.dice)
        pairs = zip(self.totals * (len(targets) if len(self.dice) == 1 else 1), targets, strict=True)
        return [judge(total, target, critical_failure=critical) for total, target in pairs]

    @property
    def best(self) -> Result:
        return judge(self.totals[0], self.check.target, critical_failure=self.critical_failure)


def roll_trait(check: Check, dice: Dice) -> TraitRoll:
    """S3: every die explodes. The trait dice are thrown before the Wild Die."""
    dice.ask(check.count + (check.wild is not None) + len(check.bonus))
    fallen = tuple(dice.of("trait").explode(check.sides) for _ in range(check.count))
    wild = None if check.wild is None else dice.of("wild").explode(check.wild)
    confirming = dice.of("confirming").throw(CONFIRMING_SIDES) if wild is None and mostly_ones(fallen) else None
    bonus = tuple(dice.of(each.cause, each.sides).explode(each.sides) for each in check.bonus)
    return TraitRoll(check, fallen, wild, confirming, bonus)


def supersedes(fresh: TraitRoll, old: TraitRoll, targets: Sequence[int] = ()) -> bool:
    """S11: the better roll is kept, but a critical failure on the reroll stands. S42: any roll betters one.

    Of several dice, better means more successes, then more raises, then a higher sum.
    """

    def worth(roll: TraitRoll) -> tuple[int, int, int]:
        results = roll.results(targets)
        return sum(each.success for each in results), sum(each.raises for each in results), sum(roll.totals)

    return fresh.critical_failure or old.critical_failure or worth(fresh) > worth(old)
