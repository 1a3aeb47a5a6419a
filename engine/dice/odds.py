"""The odds of a plain roll. Endless explosions are followed until what is left cannot show in any printed digit."""

import math
import operator
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from engine.dice.limits import MAX_DICE_ASKED, DiceReason
from engine.dice.rolling import FATE_OFFSET
from engine.dice.tree import COMPARISONS, Best, Expression, Negated, Number, Operation, Pool, Roll, calculate
from engine.errors import LimitError

Distribution = dict[int, float]

MAX_STEPS = 12_000_000
"""A sum that plainly needs more steps than this is refused at once."""
MAX_BANDS = 20
_BANDS_WHEN_GROUPED = 12
_TAIL = 0.001
_EXPLOSION_DIGITS = 15
_NOTHING = 1e-20


@dataclass(frozen=True, slots=True)
class Band:
    """The chance of a total from `low` to `high`. A `high` of None has no end."""

    low: int
    high: int | None
    chance: float


@dataclass(frozen=True, slots=True)
class Odds:
    """`chance` exists only for a roll with a comparison."""

    mean: float
    bands: tuple[Band, ...]
    chance: float | None


def odds_of_all(rolls: Sequence[Roll]) -> list[Odds]:
    return [odds(roll) for roll in rolls]


def odds(roll: Roll) -> Odds:
    """The odds of one repeat."""
    if sum(pool.count for pool in roll.pools()) > MAX_DICE_ASKED:
        raise LimitError(DiceReason.TOO_MANY_ASKED, limit=MAX_DICE_ASKED)
    totals, chance = distribution(roll.expression), None
    if roll.comparison is not None and roll.target is not None:
        margins, holds = _combine("-", totals, distribution(roll.target)), COMPARISONS[roll.comparison]
        chance = min(1.0, math.fsum(share for margin, share in margins.items() if holds(margin, 0)))
    mean = math.fsum(total * share for total, share in totals.items())
    return Odds(
        mean, _bands(totals, endless=any(pool.explodes and not pool.successes for pool in roll.pools())), chance
    )


def distribution(node: Expression) -> Distribution:
    """The chance of each total."""
    if isinstance(node, Number):
        return {node.value: 1.0}
    if isinstance(node, Pool):
        return _pool(node)
    if isinstance(node, Operation):
        return _combine(node.sign, distribution(node.left), distribution(node.right))
    if isinstance(node, Best):
        return _best(node)
    inner = distribution(node.inner)
    return {-total: share for total, share in inner.items()} if isinstance(node, Negated) else inner


def _afford(steps: int) -> None:
    if steps > MAX_STEPS:
        raise LimitError(DiceReason.TOO_HARD)


def _combine(sign: str, left: Distribution, right: Distribution) -> Distribution:
    _afford(4 * len(left) * len(right))
    totals: Distribution = defaultdict(float)
    for first, first_share in left.items():
        for second, second_share in right.items():
            totals[calculate(sign, first, second)] += first_share * second_share
    return totals


def _best(node: Best) -> Distribution:
    """Choice by choice, the chance of each set of values that would be kept so far."""
    hands: dict[tuple[int, ...], float] = {(): 1.0}
    for choice in map(distribution, node.choices):
        _afford(20 * len(hands) * len(choice))
        before, hands = hands, defaultdict(float)
        for hand, share in before.items():
            for value, chance in choice.items():
                hands[tuple(sorted((*hand, value), reverse=node.keep.highest)[: node.keep.count])] += share * chance
    totals: Distribution = defaultdict(float)
    for hand, share in hands.items():
        totals[sum(hand)] += share
    return totals


def _pool(pool: Pool) -> Distribution:
    if not pool.suffixes:
        return _plain_sum(pool)
    weights = _die(pool)
    if pool.keep is None or pool.keep.count == pool.count:
        return _repeated_sum(_shares(weights), pool.count)
    import icepool  # Slow to import, and needed only where odds are worked out.

    dice = icepool.Die(weights).pool(pool.count)
    kept = dice.highest(pool.keep.count) if pool.keep.highest else dice.lowest(pool.keep.count)
    return _shares(dict(kept.sum().items()))


def _shares(weights: dict[int, int]) -> Distribution:
    whole = sum(weights.values())
    return {total: weight / whole for total, weight in weights.items() if weight}


def _plain_sum(pool: Pool) -> Distribution:
    """Each further die is a sliding window over the running sums, so `100d100` takes no time."""
    _afford(pool.count**2 * pool.sides // 2)
    ways, padding = [1], [0] * pool.sides
    for _ in range(pool.count):
        running = list(accumulate(ways + padding[1:]))
        ways = list(map(operator.sub, running, padding + running))
    return _shares(dict(enumerate(ways, pool.count * (1 - FATE_OFFSET * pool.fate))))


def _die(pool: Pool) -> dict[int, int]:
    """The weight of each thing that one die can add. Scores never fall as faces rise, so keeping works on them too."""
    sides, reroll = pool.sides, pool.reroll
    depth = math.ceil(_EXPLOSION_DIGITS / math.log10(sides)) if pool.explodes else 0
    _afford(10 * sides * (depth + 1))
    weights = dict.fromkeys(range(1, sides + 1), 1)
    if reroll:
        again = sum(map(reroll.matches, weights)) if reroll.once else 0
        weights = {face: again + (0 if reroll.matches(face) else sides) for face in weights}
    if depth:
        top = weights.pop(sides)
        weights = {face: weight * sides**depth for face, weight in weights.items()}
        for level in range(1, depth + 1):
            faces = range(1, sides + (level == depth))
            weights |= {level * sides + face: top * sides ** (depth - level) for face in faces}
    scores: Counter[int] = Counter()
    for face, weight in weights.items():
        value = face - FATE_OFFSET * pool.fate
        scores[pool.successes.score(value) if pool.successes else value] += weight
    return dict(+scores)


def _repeated_sum(die: Distribution, count: int) -> Distribution:
    if count == 1:
        return die
    half = _repeated_sum(die, count // 2)
    totals = _combine("+", half, half)
    if count % 2:
        totals = _combine("+", totals, die)
    return {total: share for total, share in totals.items() if share > _NOTHING}


def _bands(totals: Distribution, *, endless: bool) -> tuple[Band, ...]:
    """A band for each total when there are few; else equal ranges, with the far tails in the outer two."""
    values = sorted(totals)
    if len(values) <= MAX_BANDS and not endless:
        return tuple(Band(value, value, totals[value]) for value in values)
    running = list(accumulate(totals[value] for value in values))
    low = next(value for value, share in zip(values, running, strict=True) if share > _TAIL)
    high = next(value for value, share in zip(values, running, strict=True) if share >= 1 - _TAIL)
    width = -((low - high - 1) // _BANDS_WHEN_GROUPED)
    groups: dict[int, list[int]] = defaultdict(list)
    for value in values:
        groups[(min(max(value, low), high) - low) // width].append(value)
    far = values[-1] if endless and totals[values[-1]] < 10**-_BANDS_WHEN_GROUPED else None
    return tuple(
        Band(group[0], None if group[-1] == far else group[-1], math.fsum(totals[value] for value in group))
        for group in groups.values()
    )
