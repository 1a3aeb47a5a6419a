"""Exact odds, from the very functions that judge a roll."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import cache
from itertools import combinations_with_replacement, product
from math import factorial, prod

from engine.dice import Pool
from engine.dice.explore import outcomes
from engine.dice.odds import distribution
from engine.dice.tree import Expression, Number, Operation
from engine.effects import Modifier, net
from engine.savage.attacks import damages_after, targets_of
from engine.savage.damage import Damage, Toughness
from engine.savage.modifiers import Cause
from engine.savage.opposed import Victory, decide
from engine.savage.recent_rolls import Strike
from engine.savage.rolls import CONFIRMING_SIDES, RAISE_STEP, USUAL_TARGET, Check, Faces, Result, TraitRoll, judge

MOST_RAISES = 2
MOST_WOUNDS = 4


class Grade(IntEnum):
    """How one die came out."""

    CRITICAL_FAILURE = -1
    FAILURE = 0
    SUCCESS = 1
    RAISE = 2
    MORE_RAISES = 3

    @property
    def result(self) -> Result:
        """The lowest result of this grade, for asking a rule what comes of it."""
        return judge(RAISE_STEP * self, RAISE_STEP, critical_failure=self is Grade.CRITICAL_FAILURE)


def grade(result: Result) -> Grade:
    return Grade.CRITICAL_FAILURE if result.critical_failure else Grade(min(result.degree, 1 + MOST_RAISES))


@cache
def _exploding(sides: int) -> dict[Faces, float]:
    return outcomes(lambda dice: dice.explode(sides))


def _bonus_odds(check: Check) -> dict[int, float]:
    """The chance of each sum of the bonus dice."""
    dice: Expression = Number(0)
    for die in check.bonus:
        dice = Operation("+", dice, replace(Pool(1, die.sides), explodes=True))
    return distribution(dice)


def _kinds(sides: int, tell: Callable[[int], Hashable]) -> dict[Faces, float]:
    """An exploding die: one way to fall for each kind that the rules can tell apart, with that kind's chance."""
    examples: dict[Hashable, Faces] = {}
    chances: dict[Faces, float] = defaultdict(float)
    for faces, chance in _exploding(sides).items():
        chances[examples.setdefault((faces[0] == 1, tell(sum(faces))), faces)] += chance
    return chances


def _rolls(check: Check, tell: Callable[[int], Hashable]) -> Iterator[tuple[TraitRoll, float]]:
    """Every roll that `tell`, given one die's sum, can distinguish, with its chance."""
    kinds = _kinds(check.sides, tell)
    wilds = {} if check.wild is None else _kinds(check.wild, tell)
    for dice in combinations_with_replacement(kinds, check.count):
        chance = factorial(check.count) * prod(kinds[faces] ** n / factorial(n) for faces, n in Counter(dice).items())
        for wild, share in wilds.items():
            yield TraitRoll(check, dice, wild), chance * share
        for face in () if wilds else range(1, CONFIRMING_SIDES + 1):
            yield TraitRoll(check, dice, confirming=face), chance / CONFIRMING_SIDES


def check_odds(check: Check, targets: Sequence[int] = ()) -> dict[tuple[Grade, ...], float]:
    """The chance of each way that a check's dice can be graded, best die first."""
    enough = max(targets or [check.target]) + MOST_RAISES * RAISE_STEP - net(check.modifiers)
    bonuses: dict[int, float] = defaultdict(float)
    for bonus, share in _bonus_odds(check).items():
        bonuses[min(bonus, max(enough, 0))] += share
    chances: dict[tuple[Grade, ...], float] = defaultdict(float)
    for bonus, share in bonuses.items():
        fixed = replace(check, bonus=(), modifiers=(*check.modifiers, Modifier(Cause.GIVEN, bonus)))
        for grades, chance in _graded(fixed, targets).items():
            chances[grades] += chance * share
    return dict(chances)


def _graded(check: Check, targets: Sequence[int]) -> dict[tuple[Grade, ...], float]:
    modifier, distinct = net(check.modifiers), sorted(set(targets or [check.target]))
    chances: dict[tuple[Grade, ...], float] = defaultdict(float)
    for roll, chance in _rolls(check, lambda total: tuple(grade(judge(total + modifier, each)) for each in distinct)):
        chances[tuple(map(grade, roll.results(targets)))] += chance
    return dict(chances)


def result_odds(check: Check) -> dict[Result, float]:
    """The chance of each final value of a roll with one trait die."""
    plain: dict[Result, float] = defaultdict(float)
    for roll, chance in _rolls(check, lambda total: total):
        plain[roll.best] += chance
    chances: dict[Result, float] = defaultdict(float)
    for (best, chance), (bonus, share) in product(plain.items(), _bonus_odds(check).items()):
        chances[judge(best.total + bonus, check.target, critical_failure=best.critical_failure)] += chance * share
    return dict(chances)


def opposed_odds(attack: Check | int, defence: Check) -> dict[Victory, float]:
    """The chance of each verdict, against an attacker who has yet to roll or whose total is known."""
    chances: dict[Victory, float] = defaultdict(float)
    attacks = {judge(attack, USUAL_TARGET): 1.0} if isinstance(attack, int) else result_odds(attack)
    for (rolled, chance), (answer, share) in product(attacks.items(), result_odds(defence).items()):
        verdict = decide(rolled, answer)
        assert verdict is not None  # Both have rolled.
        chances[verdict] += chance * share
    return dict(chances)


def damage_odds(damage: Damage, toughness: Toughness, *, shaken: bool) -> dict[int | None, float]:
    """The chance of each number of wounds, up to `MOST_WOUNDS` or more. None is no effect, and 0 is Shaken."""
    chances: dict[int | None, float] = defaultdict(float)
    for total, chance in distribution(damage.expression).items():
        done = damage.impact(damage.total(total), toughness, shaken=shaken)
        chances[min(done.wounds, MOST_WOUNDS) if done.landed else None] += chance
    return dict(chances)


def attack_odds(
    check: Check, strike: Strike, *, shaken: bool
) -> tuple[dict[tuple[Grade, ...], float], dict[int | None, float]]:
    """`check_odds` of an attack and, for one blow on a known Toughness, its `damage_odds` with misses counted in."""
    grades = check_odds(check, targets_of(strike))
    harm: dict[int | None, float] = defaultdict(float)
    if check.count == 1 and strike.damage and (toughness := strike.marks[0].toughness):
        for (rolled, *_), chance in grades.items():
            (damage,) = damages_after(strike, [rolled.result])
            damage = damage and damage.adding(strike.marks[0].damage_modifiers)
            for wounds, share in damage_odds(damage, toughness, shaken=shaken).items() if damage else [(None, 1.0)]:
                harm[wounds] += chance * share
    return grades, dict(harm)
