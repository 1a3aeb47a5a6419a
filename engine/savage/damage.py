"""The damage roll (S13), which needs no table."""

from dataclasses import dataclass, replace
from functools import lru_cache

from engine.bounds import Amount, Figure, Several, Word
from engine.dice import Dice, Expression, Pool, Rolled, parse_expression, roll
from engine.dice.limits import MAX_DICE_ASKED, DiceReason
from engine.dice.tree import Operation, pools, with_pools
from engine.effects import Modifier, net
from engine.errors import LimitError
from engine.savage.harm import Impact, impact
from engine.savage.reasons import Modest
from engine.savage.rolls import BonusDie, Result

RAISE_DIE = Pool(1, 6, purpose="raise")
WOUND_CAP = 4


@dataclass(frozen=True, slots=True)
class Toughness:
    """`armor` is the part of `total` that is armour. `hardy`: being Shaken twice is no wound."""

    total: Figure
    armor: Figure = 0
    hardy: bool = False
    heavy: bool = False
    """S35: it is Heavy Armor."""

    def against(self, ap: int) -> int:
        """S13: AP cancels armour, never more than there is."""
        return self.total - min(ap, self.armor, self.total)


def _exploding(dice: Expression) -> Expression:
    """S3: every damage die explodes."""
    if any(pool.sides == 1 for pool in pools(dice)):
        raise LimitError(DiceReason.ENDLESS)
    if sum(pool.count for pool in pools(dice)) > MAX_DICE_ASKED:
        raise LimitError(DiceReason.TOO_MANY_ASKED, limit=MAX_DICE_ASKED)
    return with_pools(dice, lambda pool: replace(pool, explodes=not pool.fate))


@lru_cache(maxsize=512)
def damage_expression(notation: str, raised: bool = False, bonus: tuple[int, ...] = ()) -> Expression:
    """S13: a raise adds one d6, however many raises. S25: bonus dice come last."""
    dice = parse_expression(notation)
    for pool in (*[RAISE_DIE] * raised, *(Pool(1, sides, purpose=f"bonus {sides}") for sides in bonus)):
        dice = Operation("+", dice, pool)
    return _exploding(dice)


@lru_cache(maxsize=512)
def has_dice(notation: str) -> bool:
    return bool(pools(damage_expression(notation)))


@dataclass(frozen=True, slots=True)
class Damage:
    """A damage roll with everything about it settled. `dice` is notation or a plain number."""

    dice: Word
    modifiers: Several[Modifier] = ()
    ap: Modest = 0
    raised: bool = False
    bonus: Several[BonusDie] = ()
    doubled: Word | None = None
    """The Edge that doubles the total."""
    heavy: bool = False
    wound_cap: bool = False
    """S42: it does at most `WOUND_CAP` wounds."""
    nonlethal: bool = False
    disarms: bool = False
    outweighed: Amount | None = None
    """S35: the sides of the weapon's own die, where its wielder is too weak to add it."""

    @property
    def expression(self) -> Expression:
        """What is thrown. The modifiers are not in it."""
        return damage_expression(self.dice, self.raised, tuple(each.sides for each in self.bonus))

    @property
    def is_rolled(self) -> bool:
        return self.raised or bool(self.bonus) or has_dice(self.dice)

    def total(self, dice_total: int) -> int:
        return max(dice_total + net(self.modifiers), 0) * (2 if self.doubled else 1)

    def bounces_off(self, toughness: Toughness) -> bool:
        return toughness.heavy and not self.heavy

    def impact(self, total: int, toughness: Toughness, *, shaken: bool) -> Impact:
        """What that total of it does."""
        if self.bounces_off(toughness):
            return Impact(False, 0, shaken)
        done = impact(total, toughness.against(self.ap), shaken=shaken, hardy=toughness.hardy)
        return replace(done, wounds=WOUND_CAP) if self.wound_cap and done.wounds > WOUND_CAP else done

    def adding(self, modifiers: tuple[Modifier, ...]) -> "Damage":
        return replace(self, modifiers=(*self.modifiers, *modifiers)) if modifiers else self

    def after(self, result: Result) -> "Damage | None":
        """S13: a hit rolls it, with the extra die if it has a raise."""
        if not result.success:
            return None
        return self if self.raised == bool(result.raises) else replace(self, raised=not self.raised)


@dataclass(frozen=True, slots=True)
class DamageRoll:
    damage: Damage
    rolled: Rolled

    @property
    def total(self) -> int:
        return self.damage.total(self.rolled.total)


def roll_damage(damage: Damage, dice: Dice) -> DamageRoll:
    return DamageRoll(damage, roll(damage.expression, dice))
