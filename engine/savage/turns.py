"""When a turn is had and when it ends (S23), which is what conditions are timed by."""

from collections.abc import Sequence

from engine.effects import Held, Moment, net
from engine.savage.ask import Ask
from engine.savage.ledger import Mark
from engine.savage.modifiers import ACTION_PENALTY, MOST_ACTIONS, Situation, declare
from engine.savage.rolls import Check
from engine.savage.rounds import Actions, Fight
from engine.savage.rulebook import RULES
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState
from engine.savage.stats import Stat
from engine.savage.table import SavageTable

SOAK_LET_GO = "soak"
"""Among what has lapsed, for the reply to tell."""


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
    combatant.holding = combatant.surprised = False
    combatant.had_turn |= acts
    return moves


def act(table: SavageTable, sheet: Sheet | None) -> None:
    """S23: an attack, a power, a Test or Defend takes the turn. It comes first, since it ends the turn before.

    S16: a hero who acts lets go of any Soak.
    """
    if sheet is None:
        return
    if sheet.friendly and sheet.bennies and table.savage.ledger.open_blows(sheet):
        table.savage.lapsed.append((sheet.name, Held(SOAK_LET_GO)))
    if sheet.friendly:
        table.savage.ledger.let_go(sheet)
    if cut_in(table.savage, sheet.name, acts=True):
        outdate_buttons(table)


def count_action(state: SavageState, sheet: Sheet, check: Check, *, plain: bool) -> None:
    """S36: note a roll among the turn's actions. A `plain` check is one only where it says so."""
    declared = 1 - net(each for each in check.modifiers if each.cause == Situation.ACTIONS) // ACTION_PENALTY
    if check.reaction or (plain and declared == 1) or not (state.fight and state.fight.place_of(sheet)):
        return
    had = state.actions.get(sheet.name, Actions())
    free = any(each.cause == Situation.OFF_HAND for each in check.modifiers) and has_second_hand(sheet, check.trait)
    free &= not had.off_hand
    state.actions[sheet.name] = Actions(
        max(had.declared, declared - free), min(had.made + (not free), MOST_ACTIONS), had.off_hand or free
    )


def as_further(state: SavageState, sheet: Sheet | None, ask: Ask) -> Ask:
    """S36: an action that was declared with an earlier one has the same penalty, without saying so again."""
    had = state.actions.get(sheet.name) if sheet else None
    if not (sheet and had and had.left and had.declared > 1) or ask.level(Situation.ACTIONS) is not None:
        return ask
    free = ask.level(Situation.OFF_HAND) is not None and has_second_hand(sheet, ask.trait) and not had.off_hand
    return ask.declaring(declare(Situation.ACTIONS, min(had.declared + free, MOST_ACTIONS)))


def has_second_hand(sheet: Sheet, trait: str | None) -> bool:
    """S36: an off-hand attack with that skill is no further action."""
    return bool(RULES.modifiers(Stat.OFF_HAND_ATTACK, sheet.held, trait=trait))


def unfinished(state: SavageState, name: str | None) -> Actions | None:
    """The actions of a place in the fight, while some that were declared are still to be made."""
    able = (each for each in state.members(name) if each.name in state.actions and each.standing)
    return next((state.actions[each.name] for each in able if state.actions[each.name].left), None)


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
        it.name for it in state.in_the_fight() if (place := fight.place_of(it)) and (place.had_turn or place.holding)
    }
    rest = [each for each in state.sheets if each.name not in done]
    for moment in (Moment.TURN_BEGINS, Moment.TURN_ENDS, Moment.ROUND_ENDS):
        state.pass_time(moment, rest)
    fight.round, fight.doubled, state.actions = fight.round + 1, {}, {}
    state.settle_all()


def pass_over(fight: Fight) -> None:
    if (combatant := fight.find(fight.turn)) and not combatant.holding:
        combatant.had_turn = True
