"""When a turn is had and when it ends (S23), which is what conditions are timed by."""

from collections.abc import Sequence

from engine.effects import Moment
from engine.savage.ledger import Mark
from engine.savage.rounds import Fight
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState
from engine.savage.table import SavageTable


def outdate_buttons(table: SavageTable) -> None:
    """Whose turn it is, or who is next, has changed."""
    table.savage.turn_number = table.take_number()


def cut_in(state: SavageState, name: str, *, acts: bool = False) -> bool:
    """Move the marker to a character or a combatant, and say whether it moved. One who `acts` has had a turn.

    One who held, or who has no card, takes the place before the one who was interrupted.
    """
    fight, sheet = state.fight, state.find(name)
    if fight is None or (combatant := fight.place_of(sheet) if sheet else fight.find(name)) is None:
        return False
    if moves := combatant.name != fight.turn:
        if combatant.holding or combatant.card is None:
            fight.order.remove(combatant.name)
            fight.order.insert(fight.order.index(fight.turn) if fight.turn else len(fight.order), combatant.name)
        state.move_marker(combatant.name)
    combatant.holding = False
    combatant.had_turn |= acts
    return moves


def act(table: SavageTable, sheet: Sheet | None) -> None:
    """S23: an attack, a power, a Test or Defend takes the turn. It comes first, since it ends the turn before."""
    if sheet is not None and cut_in(table.savage, sheet.name, acts=True):
        outdate_buttons(table)


def supposing(state: SavageState, sheet: Sheet | None) -> SavageState:
    """The state as `act` would leave it, for odds. The given one is not changed."""
    if sheet is None or state.fight is None:
        return state
    trial = state.model_copy(deep=True)
    cut_in(trial, sheet.name, acts=True)
    return trial


def found_in(state: SavageState, targets: Sequence[Sheet | Mark]) -> list[Sheet | Mark]:
    """The same targets, with that state's own sheets."""
    return [state.get(each.name) if isinstance(each, Sheet) else each for each in targets]


def end_round(state: SavageState, fight: Fight) -> None:
    """S23: it counts as a turn for all who have had none, in the fight or out of it, except those on Hold."""
    pass_over(fight)
    state.move_marker(None)
    done = {
        each.name for place in fight.combatants if place.had_turn or place.holding for each in state.members(place.name)
    }
    rest = [each for each in state.sheets if each.name not in done]
    for moment in (Moment.TURN_BEGINS, Moment.TURN_ENDS, Moment.ROUND_ENDS):
        state.pass_time(moment, rest)
    fight.round, fight.doubled = fight.round + 1, {}
    state.settle_all()


def pass_over(fight: Fight) -> None:
    if (combatant := fight.find(fight.turn)) and not combatant.holding:
        combatant.had_turn = True
