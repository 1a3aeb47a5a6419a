"""Running (S38)."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.dice import Dice
from engine.effects import Held, Until, gain
from engine.errors import RuleError
from engine.savage import turns
from engine.savage.modifiers import Situation
from engine.savage.reasons import SavageReason, modest
from engine.savage.rulebook import Status
from engine.savage.sheet import USUAL_PACE, Sheet
from engine.savage.sides import require_able
from engine.savage.table import SavageTable
from engine.savage.traits import trait_sides

RUNNING_SIDES = 6


@dataclass(frozen=True, slots=True)
class Run:
    """Who runs, a group as one, and with what. With no `pace` it is the sheet's."""

    sheets: Sequence[Sheet] = ()
    sides: int = RUNNING_SIDES
    pace: int | None = None
    bonus: int = 0

    @property
    def usual_pace(self) -> int:
        return modest(self.pace) if self.pace is not None else self.sheets[0].pace if self.sheets else USUAL_PACE

    def distance(self, face: int) -> int:
        return max(self.usual_pace + face + modest(self.bonus), 0)


@dataclass(frozen=True, slots=True)
class Ran:
    """`hindered`: the runners have a turn in a fight, whose actions take the penalty by themselves."""

    name: str | None
    """Of the runner, or of a group's first."""
    together: bool
    sides: int
    face: int
    pace: int
    bonus: int
    total: int
    hindered: bool


def run(table: SavageTable, asked: Run, dice: Dice) -> Ran:
    """The running die does not ace. Running begins the runner's turn, but does not use it up."""
    state, sheets = table.savage, asked.sheets
    fighting = [each for each in sheets if state.fight and state.fight.place_of(each)]
    if fighting and turns.cut_in(state, fighting[0].name):
        turns.outdate_buttons(table)
    for sheet in sheets:
        require_able(sheet)
        if sheet.has(Status.ENTANGLED) or sheet.has(Status.BOUND):
            raise RuleError(SavageReason.CANNOT_MOVE, name=sheet.name)
        if sheet.has(Situation.RUNNING):
            raise RuleError(SavageReason.HAS_RUN, name=sheet.name)
    for sheet in fighting:
        sheet.effects = gain(sheet.effects, Held(Situation.RUNNING, until=Until.TURN_ENDS))
    dice.ask(1)
    name = sheets[0].name if sheets else None
    face = dice.of(name, "run").throw(trait_sides(asked.sides))
    return Ran(
        name, len(sheets) > 1, asked.sides, face, asked.usual_pace, asked.bonus, asked.distance(face), bool(fighting)
    )
