"""What a grapple and a push add to an opposed roll (S36): their traits, and what becomes of one who loses."""

from dataclasses import replace

from engine.dice import Dice
from engine.effects import Held, net
from engine.savage.ask import Ask
from engine.savage.breaking_free import Struggled, conclude_struggle, plan_struggle
from engine.savage.checks import make, plan
from engine.savage.modifiers import Cause
from engine.savage.recent_rolls import NOBODY, Memo, Struggle
from engine.savage.rulebook import Status
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState
from engine.savage.table import SavageTable
from engine.savage.traces import redoing
from engine.savage.traits import Trait

GRAPPLE, PUSH = Status.ENTANGLED, Status.PRONE
"""Each goes by what it is to leave its target."""
TRAITS = {GRAPPLE: (Trait.ATHLETICS,), PUSH: (Trait.STRENGTH, Trait.ATHLETICS)}
_FOOTING = Struggle(Status.PRONE)


def with_trait(state: SavageState, sheet: Sheet | None, ask: Ask, move: Status) -> Ask:
    """Unless a trait is named, each side rolls its better: by the die, and then by what is added to it."""

    def worth(trait: Trait) -> tuple[int, int]:
        check = plan(state, sheet, Ask(trait=trait))
        return check.sides, net(check.modifiers)

    return ask if ask.trait else replace(ask, trait=max(TRAITS[move], key=worth) if sheet else TRAITS[move][0])


def grip(target: Sheet | None, raises: int) -> Status:
    held = target is not None and (target.has(Status.ENTANGLED) or target.has(Status.BOUND))
    return Status.BOUND if raises or held else Status.ENTANGLED


def footing(table: SavageTable, defence: Memo, raises: int | None, dice: Dice) -> Struggled | None:
    """The Athletics roll of one who lost a push by so many raises; None for one who held.

    After a Benny on the defence it keeps its dice, or is taken back.
    """
    state, sheet = table.savage, table.savage.get(defence.actor or "")
    memo = next((each for each in state.memos if each.batch == defence.batch and each.sequel == _FOOTING), None)
    if memo is not None:
        with redoing(state, memo):
            state.memos = [each for each in state.memos if each is not memo]
    if raises is None or sheet.has(Status.PRONE):
        return None
    check = plan_struggle(state, sheet, Status.PRONE, Ask(declared=(Held(Cause.PUSHED_HARD),) if raises else ()))
    if memo is None or memo.roll is None:
        memo = make(table, NOBODY, sheet, check, _FOOTING, dice, batch=defence.batch)
    else:
        memo.roll = replace(memo.roll, check=check)
        state.remember(memo)
    return conclude_struggle(state, memo, _FOOTING)
