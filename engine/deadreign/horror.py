"""The Save vs Horror Factor, and the shock of failing it (D5)."""

from dataclasses import dataclass

from engine.deadreign.d20 import NO_BONUS, Bonus, Check, roll_d20
from engine.deadreign.fight import Cost
from engine.deadreign.reasons import Why
from engine.deadreign.sheet import UNNAMED, Knack, Sheet
from engine.deadreign.state import DeadReignState
from engine.deadreign.table import DeadReignTable
from engine.dice import Dice
from engine.errors import NotFoundError

MAX_TERRORS = 10


@dataclass(frozen=True, slots=True)
class Faced:
    sheet: Sheet
    check: Check | None
    """None for one who has already passed in this scene."""

    @property
    def success(self) -> bool:
        return self.check is None or self.check.success


def horror_factor(state: DeadReignState, creature: str) -> int:
    """That of a character, or the highest in a group."""
    if factor := max(each.hf for each in state.named(creature)):
        return factor
    raise NotFoundError(Why.NO_HORROR_FACTOR, name=creature)


def save_vs_horror(sheet: Sheet, factor: int, dice: Dice, *, bonus: Bonus = NO_BONUS) -> Faced:
    """The roll alone, which changes nothing."""
    if sheet.braved:
        return Faced(sheet, None)
    return Faced(sheet, Check(roll_d20(sheet.adds(Knack.HORROR, bonus), dice.of(sheet.name, "horror")), factor))


def face_horror(
    table: DeadReignTable, sheet: Sheet, factor: int, dice: Dice, *, creature: str = UNNAMED, bonus: Bonus = NO_BONUS
) -> Faced:
    """A pass lasts the scene. A shock falls on this round, or on the first round of the next fight."""
    state = table.deadreign
    sheet.require_standing()
    faced = save_vs_horror(sheet, factor, dice, bonus=bonus)
    if faced.success:
        sheet.braved = True
        return faced
    sheet.frozen = list(dict.fromkeys([*sheet.frozen, creature]))[-MAX_TERRORS:]
    if state.fight and (combatant := state.fight.find(sheet.name)):
        if state.fight.marker is not None:
            state.fight.step_past([sheet.name])
        combatant.shocked = True
        combatant.pay(Cost(now=1))
    else:
        sheet.shocked = True
    return faced
