"""Rolling damage (D16 to D19, D25)."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from pydantic import BaseModel

from engine.bounds import Figure, Name, Several, Word
from engine.deadreign.body import HALF, Finisher, share
from engine.deadreign.checks import PERCENTILE
from engine.deadreign.d20 import Check, Modifier, roll_d20
from engine.deadreign.reasons import MAX_NUMBER, MAX_WEAPON_DICE, MAX_WEAPON_NOTATION, Why, within
from engine.dice import Dice, Expression, Pool, Rolled, parse_expression, roll
from engine.dice.explore import outcomes
from engine.dice.odds import distribution
from engine.dice.tree import Best, Number, Operation, pools
from engine.errors import LimitError, RuleError

BARE_HANDS = "1d4"
UNARMED_PERCENT = 20
"""Of the damage after any doubling, which makes a critical's 40%."""
PULL_TARGET = 11
STICKS_UP_TO = 60
_KINDS = ("weapon", "zombie", "unarmed", "blade", "gun", "lowcal", "finisher")


class Harm(BaseModel):
    """Everything that decides the damage of a hit."""

    dice: Word | None = None
    """None while they are not known."""
    bonuses: Several[Modifier] = ()
    weapon: Name | None = None
    critical: bool = False
    zombie: bool = False
    unarmed: bool = False
    blade: bool = False
    gun: bool = False
    lowcal: bool = False
    pull: Figure | None = None
    finisher: Finisher | None = None

    @property
    def blunt(self) -> bool:
        return not (self.gun or self.blade)

    def over(self, hit: "Harm") -> "Harm":
        """What was declared at the damage step, with the rest as the hit before it had it."""
        kinds = {name: getattr(self, name) or getattr(hit, name) for name in _KINDS}
        dice = {} if self.dice else {"dice": hit.dice, "bonuses": (*hit.bonuses, *self.bonuses)}
        return self.model_copy(update=kinds | dice | {"pull": hit.pull if self.pull is None else self.pull})

    def check(self) -> None:
        """Refuse what cannot be one blow."""
        if self.gun and (self.pull is not None or self.finisher or self.unarmed):
            raise RuleError(Why.MELEE_ONLY)
        if self.blade and (self.gun or self.unarmed):
            raise RuleError(Why.ONE_KIND_OF_WEAPON)
        if self.finisher and self.blade:
            raise RuleError(Why.BLUNT_ONLY)
        if self.finisher and self.pull is not None:
            raise RuleError(Why.ONE_KIND_OF_BLOW)
        if self.pull is not None:
            within(self.pull, 1)


class Factor(Enum):
    CRITICAL = auto()
    UNARMED = auto()
    UNARMED_CRITICAL = auto()
    LOW_CALIBRE = auto()


class Scaled(NamedTuple):
    factor: Factor
    result: int


@dataclass(frozen=True, slots=True)
class Damage:
    rolled: Rolled
    bonuses: tuple[Modifier, ...]
    base: int
    scaled: tuple[Scaled, ...]
    pull: Check | None
    total: int
    stick_roll: int | None

    @property
    def stuck(self) -> bool:
        return self.stick_roll is not None and self.stick_roll <= STICKS_UP_TO


def _scaled(harm: Harm, thrown: int) -> tuple[int, tuple[Scaled, ...]]:
    """The dice with their bonuses, and what each factor then makes of that."""
    base = total = max(0, thrown + sum(each.value for each in harm.bonuses))
    scaled: list[Scaled] = []
    if harm.zombie and harm.unarmed:
        total = share(total * (2 if harm.critical else 1), UNARMED_PERCENT)
        scaled.append(Scaled(Factor.UNARMED_CRITICAL if harm.critical else Factor.UNARMED, total))
    elif harm.critical:
        total *= 2
        scaled.append(Scaled(Factor.CRITICAL, total))
    if harm.zombie and harm.lowcal:
        total = share(total, HALF)
        scaled.append(Scaled(Factor.LOW_CALIBRE, total))
    return base, tuple(scaled)


def _pull(dice: Dice) -> Check:
    return Check(roll_d20((), dice.of("pull")), PULL_TARGET)


def _held_back(harm: Harm, total: int, pull: Check | None) -> int:
    return min(total, harm.pull) if harm.pull and pull and pull.success else total


def roll_damage(harm: Harm, dice: Dice, *, on_flesh: bool = True) -> Damage:
    """The dice and bonuses, what multiplies them, then the pulled punch's D20 and the blade's D100."""
    rolled = roll(parse_expression(harm.dice or BARE_HANDS), dice)
    base, scaled = _scaled(harm, rolled.total)
    pull = None if harm.pull is None else _pull(dice)
    total = _held_back(harm, scaled[-1].result if scaled else base, pull)
    can_stick = harm.blade and harm.zombie and on_flesh and total > 0
    return Damage(
        rolled, harm.bonuses, base, scaled, pull, total, dice.of("blade").throw(PERCENTILE) if can_stick else None
    )


def shared_damage(damage: Damage, harm: Harm) -> Damage:
    """The same dice, as they fall on one more target. A blade sticks in the first alone."""
    base, scaled = _scaled(harm, damage.rolled.total)
    total = _held_back(harm, scaled[-1].result if scaled else base, damage.pull)
    return Damage(damage.rolled, harm.bonuses, base, scaled, damage.pull, total, None)


def damage_odds(harm: Harm) -> dict[int, float]:
    """The chance of each total that `roll_damage` can give, lowest first."""
    odds: dict[int, float] = defaultdict(float)
    pulled = outcomes(_pull)
    for thrown, chance in distribution(parse_expression(harm.dice or BARE_HANDS)).items():
        base, scaled = _scaled(harm, thrown)
        for pull, share_of_pulls in pulled.items():
            odds[_held_back(harm, scaled[-1].result if scaled else base, pull)] += chance * share_of_pulls
    return dict(sorted(odds.items()))


def damage_notation(expression: Expression) -> str:
    """The notation of damage that can always be rolled."""
    if _reach(expression) > MAX_NUMBER:
        raise LimitError(Why.DAMAGE_TOO_LARGE, dice=MAX_WEAPON_DICE, limit=MAX_NUMBER)
    return str(expression)


def weapon_notation(expression: Expression) -> str:
    """As `damage_notation`, and small enough to keep."""
    notation = damage_notation(expression)
    if len(notation) > MAX_WEAPON_NOTATION or sum(pool.count for pool in pools(expression)) > MAX_WEAPON_DICE:
        raise LimitError(Why.DAMAGE_TOO_LARGE, dice=MAX_WEAPON_DICE, limit=MAX_NUMBER)
    return notation


def _reach(node: Expression) -> int:
    """No roll of it is farther from nought than this."""
    if isinstance(node, Number):
        return abs(node.value)
    if isinstance(node, Pool):
        if node.explodes or node.reroll:
            raise RuleError(Why.ODD_DAMAGE)
        return node.count * node.sides
    if isinstance(node, Best):
        return sum(map(_reach, node.choices))
    if not isinstance(node, Operation):
        return _reach(node.inner)
    left, right = _reach(node.left), _reach(node.right)
    if node.sign != "/":
        return max(left, 1) * max(right, 1) if node.sign == "*" else left + right
    if not isinstance(node.right, Number) or not right:
        raise RuleError(Why.ODD_DAMAGE)
    return left
