"""Rounds and turns by action cards (S20 to S22). The order is shown, never enforced."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from engine.dice import Dice
from engine.effects import Held
from engine.errors import LimitError, NotFoundError, RuleError
from engine.savage import bennies
from engine.savage.cards import JOKER_CARD, Deck, Draw, worth
from engine.savage.edges import Edge, with_edges
from engine.savage.harm import Injury
from engine.savage.reasons import MAX_COMBATANTS, SavageReason
from engine.savage.state import Combatant, Fight, SavageState
from engine.savage.table import SavageTable


@dataclass(frozen=True, slots=True)
class Entrant:
    """A character, a group or a bare name, with any edges that it has for this fight only."""

    name: str
    edges: tuple[Edge, ...] = ()


@dataclass(slots=True)
class Dealt:
    draws: dict[str, Draw] = field(default_factory=dict)
    rewarded: dict[str, list[str]] = field(default_factory=dict)
    """For each holder of a Joker: who got a Benny."""
    shuffled: bool = False
    """The whole deck was shuffled first, because of a Joker in the last round."""


def current(state: SavageState) -> Fight:
    if state.fight is None:
        raise RuleError(SavageReason.NO_FIGHT)
    return state.fight


def acting_order(state: SavageState) -> list[str]:
    """The order less those who are out."""
    return [name for name in state.fight.order if state.takes_turns(name)] if state.fight else []


def _card_holders(state: SavageState, name: str) -> list[str]:
    """S20: a group's Extras share a card, and each of its Wild Cards has its own."""
    sheets = [] if state.find(name) else state.called(name)
    return list(dict.fromkeys(each.name if each.wild_card else name for each in sheets)) or [name]


def everyone(state: SavageState, but: Collection[str] = ()) -> list[Entrant]:
    """All who can take a turn, in the order they were made."""
    sheets = [each for each in state.characters if each.takes_turns and each.name not in but and each.group not in but]
    names = (each.name if each.wild_card else each.group or each.name for each in sheets)
    return [Entrant(name) for name in dict.fromkeys(names)]


def begin(table: SavageTable, entrants: Sequence[Entrant], dice: Dice) -> Dealt:
    """Start a fight with a fresh deck, and deal its first round."""
    state = table.savage
    end(table)
    state.fight = Fight()
    _admit(state, entrants)
    return _deal_round(table, dice)


def join(table: SavageTable, entrants: Sequence[Entrant], dice: Dice) -> Dealt:
    """Deal latecomers into this round. The turn stays where it is."""
    state, dealt = table.savage, Dealt()
    fight = current(state)
    for combatant in _admit(state, entrants):
        if state.takes_turns(combatant.name):
            _deal(state, combatant, dealt, dice)
            _slot_in(fight, combatant.name)
    if fight.turn is None and dealt.draws:
        _pass_turn(table, min(dealt.draws, key=fight.order.index))
    return dealt


def _slot_in(fight: Fight, name: str) -> None:
    """Place a latecomer after the last of those whose card is as high."""
    fight.order.remove(name)
    higher = [index for index, other in enumerate(fight.order) if _rank(fight, other) >= _rank(fight, name)]
    fight.order.insert(max(higher, default=-1) + 1, name)


def _admit(state: SavageState, entrants: Iterable[Entrant]) -> list[Combatant]:
    """Add those who are not in the fight yet. One who is in it with no card, having been down, is dealt in again."""
    fight, admitted = current(state), list[Combatant]()
    wanted = [(name, entrant.edges) for entrant in entrants for name in _card_holders(state, entrant.name)]
    for name, edges in wanted:
        combatant = fight.find(name)
        if combatant is None:
            fight.combatants.append(combatant := Combatant(name=name))
            fight.order.append(name)
        if not (combatant.card or combatant.holding or combatant in admitted):
            combatant.edges = with_edges(combatant.edges, edges)
            admitted.append(combatant)
    if len(fight.combatants) > MAX_COMBATANTS:
        raise LimitError(SavageReason.TOO_MANY_COMBATANTS, limit=MAX_COMBATANTS)
    if wanted and not admitted:
        raise RuleError(SavageReason.ALREADY_FIGHTING, name=wanted[0][0])
    if not any(state.takes_turns(each.name) for each in admitted):
        raise NotFoundError(SavageReason.NOBODY_TO_DEAL)
    return admitted


def _rank(fight: Fight, name: str) -> int:
    combatant = fight.find(name)
    return worth(combatant.card) if combatant and combatant.card else -1


def _deal(state: SavageState, combatant: Combatant, dealt: Dealt, dice: Dice) -> None:
    fight = current(state)
    sheets = [each for each in state.members(combatant.name) if each.takes_turns]
    edges = with_edges(sheets[0].edges if sheets else (), combatant.edges)
    draw = fight.deck.deal([Held(edge) for edge in edges], [each.card for each in fight.combatants if each.card], dice)
    combatant.card, dealt.draws[combatant.name] = draw.kept, draw
    if draw.kept == JOKER_CARD:
        dealt.rewarded[combatant.name] = bennies.reward_joker(state, sheets[0]) if sheets else []


def _deal_round(table: SavageTable, dice: Dice) -> Dealt:
    """S21: a Joker brings a shuffle. S22: one who holds gets no card."""
    state = table.savage
    fight = current(state)
    dealt = Dealt(shuffled=fight.deck.joker_drawn)
    if dealt.shuffled:
        fight.deck = Deck()
    for combatant in fight.combatants:
        combatant.card = None
        combatant.holding &= state.takes_turns(combatant.name)
    for combatant in fight.combatants:
        if not combatant.holding and state.takes_turns(combatant.name):
            _deal(state, combatant, dealt, dice)
    fight.order = sorted((each.name for each in fight.combatants), key=lambda name: -_rank(fight, name))
    _pass_turn(table, state.after(None))
    return dealt


def _pass_turn(table: SavageTable, name: str | None) -> None:
    current(table.savage).turn = name
    table.savage.turn_number = table.take_number()


def next_round(table: SavageTable, dice: Dice) -> Dealt:
    """Close this round's blows and deal again."""
    state = table.savage
    fight = current(state)
    if not acting_order(state):
        raise NotFoundError(SavageReason.NOBODY_TO_DEAL)
    fight.round += 1
    state.settle_all()
    return _deal_round(table, dice)


def next_turn(table: SavageTable, dice: Dice) -> Dealt | None:
    """End the turn. After the last one the next round is dealt, and given."""
    turn = current(table.savage).turn
    if turn is None or (following := table.savage.after(turn)) is None:
        return next_round(table, dice)
    _pass_turn(table, following)
    return None


def combatant_of(state: SavageState, name: str) -> Combatant:
    """The place in the fight that a name has, or shares with its group."""
    fight, sheet = current(state), state.find(name)
    if (found := fight.place_of(sheet) if sheet else fight.find(name)) is None:
        raise NotFoundError(SavageReason.NOT_FIGHTING, name=name)
    return found


def hold(table: SavageTable, name: str, dice: Dice) -> Dealt | None:
    """Wait to act later. If it was this combatant's turn, the turn passes as with `next_turn`."""
    state = table.savage
    combatant = combatant_of(state, name)
    if combatant.holding:
        raise RuleError(SavageReason.ALREADY_HOLDING, name=combatant.name)
    if (sheets := state.members(combatant.name)) and not any(each.standing for each in sheets):
        raise RuleError(SavageReason.IS_OUT, name=combatant.name)
    combatant.holding = True
    return next_turn(table, dice) if current(state).turn == combatant.name else None


def release(table: SavageTable, name: str) -> None:
    """Stop holding and act now."""
    combatant = combatant_of(table.savage, name)
    if not combatant.holding:
        raise RuleError(SavageReason.NOT_HOLDING, name=combatant.name)
    take_turn(table, combatant.name)


def take_turn(table: SavageTable, name: str) -> None:
    """Move the marker to whoever acts.

    One who held, or who has no card, cuts in, so that the turn then goes back to the one who was interrupted.
    """
    fight, sheet = table.savage.fight, table.savage.find(name)
    if fight is None:
        return
    combatant = fight.place_of(sheet) if sheet else fight.find(name)
    if combatant is None or combatant.name == fight.turn:
        return
    if combatant.holding or combatant.card is None:
        combatant.holding = False
        fight.order.remove(combatant.name)
        fight.order.insert(fight.order.index(fight.turn) if fight.turn else len(fight.order), combatant.name)
    _pass_turn(table, combatant.name)


def drop(table: SavageTable, name: str) -> None:
    """Take a combatant, or a whole group, out of the fight. The sheets stay."""
    state = table.savage
    fight = current(state)
    turn, names = fight.turn, {name, *(each.name for each in state.called(name))}
    leaving = [each for each in fight.order if each in names]
    if not leaving:
        raise NotFoundError(SavageReason.NOT_FIGHTING, name=name)
    for each in leaving:
        state.leave_fight(each)
    if fight.turn != turn:
        _pass_turn(table, fight.turn)


def end(table: SavageTable) -> None:
    state = table.savage
    state.fight, state.targets, state.turn_number = None, {}, table.take_number()
    state.settle_all()


def new_session(table: SavageTable) -> list[str]:
    """A new evening: the fight is over, Bennies are back and the fallen of the cast are gone. Gives their names."""
    state = table.savage
    end(table)
    fallen = [each.name for each in state.cast() if not each.standing]
    state.remove(fallen)
    state.memos = []
    bennies.reset(state)
    for sheet in state.characters:
        injury = None if sheet.condition.injury is Injury.FOR_A_DAY else sheet.condition.injury
        sheet.condition, sheet.support = replace(sheet.condition, shaken=False, injury=injury), 0
    return fallen
