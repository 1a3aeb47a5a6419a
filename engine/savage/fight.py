"""Rounds and turns by action cards (S20 to S23, S34). The order is shown, never enforced."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

from engine.dice import Dice
from engine.effects import Held, Moment
from engine.errors import LimitError, NotFoundError, RuleError
from engine.savage import bennies
from engine.savage.cards import JOKER_CARD, Deck, Draw, worth
from engine.savage.edges import Edge, with_edges
from engine.savage.ledger import Ledger
from engine.savage.reasons import MAX_COMBATANTS, SavageReason
from engine.savage.rounds import Combatant, Fight, TaskState
from engine.savage.rulebook import Status
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState
from engine.savage.table import SavageTable
from engine.savage.turns import cut_in, end_round, outdate_buttons, pass_over


@dataclass(frozen=True, slots=True)
class Entrant:
    """A character, a group or a bare name, with any edges that it has for this fight only."""

    name: str
    edges: tuple[Edge, ...] = ()
    holding: bool = False
    """It lay in wait, and so comes in on Hold."""


@dataclass(slots=True)
class Dealt:
    draws: dict[str, Draw] = field(default_factory=dict)
    rewarded: dict[str, list[str]] = field(default_factory=dict)
    """For each holder of a Joker: who got a Benny."""
    shuffled: bool = False
    """The whole deck was shuffled first, because of a Joker in the last round."""
    gm_rewarded: int = 0
    """Bennies for the GM's pool, from the Jokers of foes."""
    task_lost: bool = False
    """The Dramatic Task ran out of rounds."""


def current(state: SavageState) -> Fight:
    if state.fight is None:
        raise RuleError(SavageReason.NO_FIGHT)
    return state.fight


def acting_order(state: SavageState) -> list[str]:
    """The order less those who are out."""
    return list(state.lineup())


def holders(state: SavageState) -> list[str]:
    """Those on Hold who can still act."""
    return [each.name for each in current(state).combatants if each.holding and state.takes_turns(each.name)]


def card_holders(state: SavageState, name: str) -> list[str]:
    """S20: a group's Extras share a card, and each of its Wild Cards has its own."""
    sheets = [] if state.find(name) else state.called(name)
    return list(dict.fromkeys(each.name if each.wild_card else name for each in sheets)) or [name]


def everyone(state: SavageState, but: Collection[str] = ()) -> list[Entrant]:
    """All who can take a turn and are not away, in the order they were made."""
    here = (each for each in state.characters if each.takes_turns and not each.away)
    sheets = [each for each in here if each.name not in but and each.group not in but]
    names = (each.name if each.wild_card else each.group or each.name for each in sheets)
    return [Entrant(name) for name in dict.fromkeys(names)]


def begin(table: SavageTable, entrants: Sequence[Entrant], dice: Dice) -> Dealt:
    """Start a fight and deal its first round. The deck goes on, and so does what was cast to be ready for it."""
    state = table.savage
    if state.fight:
        end(table)
    state.settle_all()
    state.fight, state.targets = Fight(number=table.take_number()), {}
    _admit(state, entrants)
    return _deal_round(table, dice)


def join(table: SavageTable, entrants: Sequence[Entrant], dice: Dice, *, in_time: bool = False) -> Dealt:
    """Deal latecomers into this round. The turn stays where it is, unless they are `in_time` and nobody has had one."""
    state, dealt = table.savage, Dealt()
    fight = current(state)
    for combatant in _admit(state, entrants):
        if not combatant.holding and state.takes_turns(combatant.name):
            _deal(state, combatant, dealt, dice)
            _slot_in(fight, combatant.name)
    if in_time and not any(each.had_turn for each in fight.combatants):
        state.move_marker(state.after(None))
    elif fight.turn is None and dealt.draws:
        state.move_marker(min(dealt.draws, key=fight.order.index))
    outdate_buttons(table)
    return dealt


def _slot_in(fight: Fight, name: str) -> None:
    """Place a latecomer after the last of those whose card is as high."""
    fight.order.remove(name)
    higher = [index for index, other in enumerate(fight.order) if _rank(fight, other) >= _rank(fight, name)]
    fight.order.insert(max(higher, default=-1) + 1, name)


def _admit(state: SavageState, entrants: Iterable[Entrant]) -> list[Combatant]:
    """Add those who are not in the fight yet. One who is in it with no card, having been down, is dealt in again."""
    fight, admitted = current(state), list[Combatant]()
    wanted = [(name, entrant) for entrant in entrants for name in card_holders(state, entrant.name)]
    for name, entrant in wanted:
        for foe in (each for each in state.called(name) if each.away and each.owner is None):
            foe.away = False
        combatant = fight.find(name)
        if combatant is None:
            fight.combatants.append(combatant := Combatant(name=name))
            fight.order.append(name)
        if not (combatant.card or combatant.holding or combatant in admitted):
            combatant.edges, combatant.holding = with_edges(combatant.edges, entrant.edges), entrant.holding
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
    sheets = [each for each in state.members(combatant.name) if each.takes_turns]
    edges = with_edges(sheets[0].edges if sheets else (), combatant.edges)
    passing = (each for sheet in sheets[:1] for each in sheet.effects if each.id not in edges)
    _give_card(state, combatant, state.deck.deal([*map(Held, edges), *passing], _in_hand(state), dice), dealt)


def _in_hand(state: SavageState) -> list[str]:
    return [each.card for each in state.fight.combatants if each.card] if state.fight else []


def _give_card(state: SavageState, combatant: Combatant, draw: Draw, dealt: Dealt) -> None:
    lucky = draw.kept == JOKER_CARD != combatant.card
    combatant.card, combatant.surprised, dealt.draws[combatant.name] = draw.kept, False, draw
    if lucky:
        sheets, pool = state.members(combatant.name), state.gm_bennies
        dealt.rewarded[combatant.name] = bennies.reward_joker(state, sheets[0]) if sheets else []
        dealt.gm_rewarded += state.gm_bennies - pool


def redraw(table: SavageTable, sheet: Sheet, dice: Dice) -> Dealt:
    """S34: a Benny for another card. The better is kept, and the draw shows the old one first."""
    state, dealt = table.savage, Dealt()
    fight, combatant = current(state), combatant_of(state, sheet.name)
    if (old := combatant.card) is None or old == JOKER_CARD or combatant.had_turn:
        raise RuleError(SavageReason.NO_CARD, name=sheet.name)
    bennies.spend(state, sheet)
    draw = state.deck.deal((), _in_hand(state), dice)
    _give_card(state, combatant, replace(draw, cards=(old, draw.kept), kept=max(old, draw.kept, key=worth)), dealt)
    _slot_in(fight, combatant.name)
    on_turn = fight.find(fight.turn)
    if not (on_turn and on_turn.had_turn) and combatant.name == state.after(None) != fight.turn:
        state.move_marker(combatant.name)
    outdate_buttons(table)
    return dealt


def loose_card(state: SavageState, dice: Dice) -> Draw:
    """S34: one from the same deck, for nobody's turn."""
    return state.deck.deal((), _in_hand(state), dice)


def _deal_round(table: SavageTable, dice: Dice) -> Dealt:
    """S21: a Joker brings a shuffle. S22: one who holds gets no card."""
    state = table.savage
    fight = current(state)
    dealt = Dealt(shuffled=state.deck.joker_drawn)
    if dealt.shuffled:
        state.deck = Deck()
    lineup = state.lineup()
    for combatant in fight.combatants:
        combatant.card, combatant.had_turn, combatant.surprised = None, False, False
        combatant.holding &= combatant.name in lineup
    for combatant in fight.combatants:
        if not combatant.holding and combatant.name in lineup:
            _deal(state, combatant, dealt, dice)
    fight.order = sorted((each.name for each in fight.combatants), key=lambda name: -_rank(fight, name))
    _pass_turn(table, state.after(None))
    return dealt


def _pass_turn(table: SavageTable, name: str | None) -> None:
    table.savage.move_marker(name)
    outdate_buttons(table)


def next_round(table: SavageTable, dice: Dice) -> Dealt:
    """Close this round's blows and deal again."""
    state = table.savage
    fight = current(state)
    if not acting_order(state):
        raise NotFoundError(SavageReason.NOBODY_TO_DEAL)
    end_round(state, fight)
    task = fight.task
    if lost := bool(task and task.state is TaskState.ON and fight.round > task.last_round):
        fight.task = task and task.model_copy(update={"failed": True})
    return replace(_deal_round(table, dice), task_lost=lost)


def next_turn(table: SavageTable, dice: Dice) -> Dealt | None:
    """End the turn. After the last one the next round is dealt, and given."""
    fight = current(table.savage)
    if (following := table.savage.after(fight.turn)) is None:
        return next_round(table, dice)
    pass_over(fight)
    for each in table.savage.members(fight.turn):
        table.savage.actions.pop(each.name, None)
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
    if sheets and all(each.has(Status.STUNNED) for each in sheets if each.standing):
        raise RuleError(SavageReason.IS_STUNNED, name=combatant.name)
    combatant.holding = True
    outdate_buttons(table)
    return next_turn(table, dice) if current(state).turn == combatant.name else None


def release(table: SavageTable, name: str) -> None:
    """Stop holding and act now."""
    combatant = combatant_of(table.savage, name)
    if not combatant.holding:
        raise RuleError(SavageReason.NOT_HOLDING, name=combatant.name)
    if cut_in(table.savage, combatant.name):
        outdate_buttons(table)


def drop(table: SavageTable, name: str) -> None:
    """Take a combatant, or a whole group, out of the fight. The sheets stay."""
    state = table.savage
    fight = current(state)
    names = {name, *(each.name for each in state.called(name))}
    leaving = [each for each in fight.order if each in names]
    if not leaving:
        raise NotFoundError(SavageReason.NOT_FIGHTING, name=name)
    for each in leaving:
        state.leave_fight(each)
    state.send_away(names)
    outdate_buttons(table)


def end(table: SavageTable) -> None:
    """S23: whatever counts turns or rounds ends with the fight."""
    state = table.savage
    state.fight, state.targets, state.actions, state.turn_number = None, {}, {}, table.take_number()
    state.pass_time(Moment.FIGHT_ENDS)
    state.settle_all()


def new_session(table: SavageTable) -> list[str]:
    """A new evening: no fight, a full deck, Bennies back, and the fallen of the cast gone. Gives their names."""
    state = table.savage
    end(table)
    fallen = [each.name for each in state.cast() if not each.standing]
    state.remove(fallen)
    state.memos, state.ledger, state.dread, state.deck, state.encounter = [], Ledger(), {}, Deck(), None
    bennies.reset(state)
    for sheet in state.sheets:
        sheet.condition, sheet.support = replace(sheet.condition, shaken=False), 0
        sheet.outlive_a_day()
    return fallen
