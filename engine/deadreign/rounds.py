"""A fight from its Initiative to its end, and the scenes and sessions around it (D6, D9, D10)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engine.campaign import labels
from engine.deadreign.care import pass_time
from engine.deadreign.dealing import Changed, Dealt, settle
from engine.deadreign.defence import open_blows
from engine.deadreign.fight import Combatant, Cost, Fight
from engine.deadreign.reasons import MAX_ATTACKS, MAX_COMBATANTS, MAX_NUMBER, Why, within
from engine.deadreign.sheet import Knack, Sheet, State
from engine.deadreign.state import DeadReignState
from engine.deadreign.table import DeadReignTable
from engine.dice import Dice
from engine.effects import Moment
from engine.errors import LimitError, NotFoundError, RuleError

ROUND_SECONDS = 15


@dataclass(frozen=True, slots=True)
class Entrant:
    """A name for the fight, which needs no sheet."""

    name: str
    bonus: int = 0
    sneak: bool = False
    sloucher: bool = False
    attacks: int | None = None


@dataclass(frozen=True, slots=True)
class Closed:
    """What the end of a round brought: the hits that nobody answered, and what its 15 seconds did."""

    settled: Sequence[Dealt] = ()
    changed: Sequence[Changed] = ()


def start_fight(table: DeadReignTable, entrants: Sequence[Entrant], dice: Dice) -> Closed:
    """Round 1. A fight that is still going ends first."""
    state = table.deadreign
    if not entrants:
        raise NotFoundError(Why.NOBODY_TO_FIGHT)
    closed = end_fight(table, dice) if state.fight else Closed()
    state.ledgers = {name: ledger for name, ledger in state.ledgers.items() if state.hits_on(name)}
    state.fight = Fight(began=table.next_number)
    join(table, entrants, dice)
    return closed


def join(table: DeadReignTable, entrants: Sequence[Entrant], dice: Dice) -> None:
    """Newcomers roll for their place in this round's order."""
    state = table.deadreign
    fight = state.the_fight()
    for entrant in entrants:
        _enter(state, fight, entrant)
    fight.roll_initiative(dice, state.fallen(), state.hordes())
    _new_turn(table, fight)


def _new_turn(table: DeadReignTable, fight: Fight) -> None:
    """The buttons of the turn before are spent."""
    turn = table.deadreign.on_turn()
    fight.number, fight.holder = table.take_number(), turn.name if turn else None


def _enter(state: DeadReignState, fight: Fight, entrant: Entrant) -> Combatant:
    if fight.find(entrant.name):
        raise RuleError(Why.ALREADY_FIGHTING, name=entrant.name)
    if len(fight.combatants) >= MAX_COMBATANTS:
        raise LimitError(Why.TOO_MANY_COMBATANTS, limit=MAX_COMBATANTS)
    if (sheet := state.sheet_or_blank(entrant.name)).is_object:
        raise RuleError(Why.AN_OBJECT, name=entrant.name)
    attacks = None if entrant.attacks is None else within(entrant.attacks, 1, MAX_ATTACKS)
    extra = within(entrant.bonus, -MAX_NUMBER)
    combatant = Combatant(name=entrant.name, extra=extra, slow=entrant.sloucher, attacks=attacks)
    _freshen(combatant, sheet)
    combatant.ambush |= entrant.sneak
    sheet.away &= sheet.owner is not None
    fight.combatants.append(combatant)
    return combatant


def _freshen(combatant: Combatant, sheet: Sheet) -> None:
    """Make ready for a round: debts are paid, and a shock or an ambush from before the fight takes effect."""
    combatant.sloucher = combatant.slow or sheet.slow
    combatant.bonus = combatant.extra + sum(
        each.value for each in (sheet.knack(Knack.INIT), *sheet.labelled(Knack.INIT))
    )
    combatant.ambush, combatant.shocked = sheet.ambush, sheet.shocked
    sheet.ambush = sheet.shocked = False
    combatant.rolls, combatant.parried = [], []
    due, combatant.owed = combatant.owed + combatant.shocked, 0
    combatant.left = combatant.attacks or sheet.attacks_a_round
    combatant.pay(Cost(now=due))


def next_round(
    table: DeadReignTable, dice: Dice, *, ambushers: Sequence[str] = (), renewed: Collection[str] = ()
) -> Closed:
    """The standing orders end with the round, but for those of the fighters who are `renewed`."""
    state = table.deadreign
    fight = state.the_fight()
    closed = _close_round(table, dice)
    fight.round, fight.marker = fight.round + 1, None
    fight.countermand(set(state.fighters()) - set(renewed))
    for each in fight.combatants:
        _freshen(each, state.sheet_or_blank(each.name))
    for name in ambushers:
        fight.get(name).ambush = True
    fight.roll_initiative(dice, state.fallen(), state.hordes())
    _new_turn(table, fight)
    return closed


def _close_round(table: DeadReignTable, dice: Dice) -> Closed:
    closed = Closed(settle(table.deadreign, dice), pass_time(table, ROUND_SECONDS))
    labels.lapse(table, table.deadreign, Moment.ROUND_ENDS)
    return closed


def end_fight(table: DeadReignTable, dice: Dice) -> Closed:
    """Weapons are recovered at leisure, and a terror that never attacked is no longer a surprise."""
    state = table.deadreign
    state.the_fight()
    closed = _close_round(table, dice)
    fighting = set(state.fighters())
    for sheet in state.characters:
        if sheet.name in fighting:
            sheet.frozen = []
            sheet.recover()
    labels.lapse(table, state, Moment.FIGHT_ENDS)
    state.fight = None
    return closed


def pay_for_attack(state: DeadReignState, attacker: Sheet, cost: int, target: str) -> Cost:
    """One who attacks from outside the fight is in it from then on, last among their kind until the next round."""
    if state.fight is None or not attacker.name:
        return Cost()
    combatant = state.fight.find(attacker.name) or _enter(state, state.fight, Entrant(attacker.name))
    combatant.target = target or combatant.target
    return combatant.pay(Cost(now=cost))


def ambushed(state: DeadReignState, attacker: Sheet) -> None:
    """A Sneak Attack that hits puts its maker first: in this round, or in the first of the fight to come."""
    if combatant := state.combatant(attacker.name):
        combatant.ambush = True
    else:
        attacker.ambush = True


def acted(table: DeadReignTable, names: Collection[str]) -> None:
    """If the turn was one of theirs it passes on. To act out of turn passes nobody."""
    state, acting = table.deadreign, set(names)
    if (fight := state.fight) is None or acting.isdisjoint(state.fighters()):
        return
    if (first := state.on_turn(acting=acting)) and first.name in acting:
        fight.marker = first.name
        fight.step_past(acting)
        fight.turns += 1
    _new_turn(table, fight)


def act(table: DeadReignTable, sheet: Sheet, cost: int = 1) -> Cost:
    """Pay for an action that is no attack, and pass the turn on."""
    paid = table.deadreign.charge(sheet.name, Cost(now=cost))
    acted(table, [sheet.name])
    return paid


def spend_turn(table: DeadReignTable, *names: str, hold: bool = False) -> None:
    """Each spends one attack on anything else. To `hold` is to let the turn pass and keep the attack, with no order."""
    state = table.deadreign
    for name in names:
        combatant = state.the_fight().get(name)
        state.sheet_or_blank(name).require_standing()
        if not combatant.left:
            raise RuleError(Why.NO_ATTACKS_LEFT, name=name)
        combatant.pay(Cost(now=0 if hold else 1))
    if hold:
        state.the_fight().countermand(names)
    acted(table, names)


def pass_turn(table: DeadReignTable, names: Sequence[str], dice: Dice, *, hold: bool = False) -> Closed | None:
    """As `spend_turn`. When nobody is named, or nothing is left to spend or answer, the next round begins."""
    spend_turn(table, *names, hold=hold)
    is_over = not names or (table.deadreign.on_turn() is None and nothing_is_open(table.deadreign))
    return next_round(table, dice) if is_over else None


def nothing_is_open(state: DeadReignState) -> bool:
    """No player would lose an answer if the round closed now."""
    blows = (blow for hero in state.heroes() for blow in open_blows(state, hero))
    return not state.waiting and all(blow.total is None for blow in blows)


def leave(table: DeadReignTable, names: Sequence[str], dice: Dice) -> Closed:
    """Take combatants out of the order. The fight ends with the last of them."""
    fight = table.deadreign.the_fight()
    leaving = {fight.get(name).name for name in names}
    table.deadreign.send_away(leaving)
    if len(leaving) == len(fight.combatants):
        return end_fight(table, dice)
    fight.remove(leaving)
    _new_turn(table, fight)
    return Closed()


def new_scene(table: DeadReignTable, dice: Dice) -> Closed:
    """Any fight ends, Horror Factor is to be faced afresh, and the unconscious who are out of danger wake."""
    state = table.deadreign
    closed = end_fight(table, dice) if state.fight else Closed(settle(state, dice))
    changed = list(closed.changed)
    for sheet in state.characters:
        sheet.braved = sheet.shocked = sheet.ambush = False
        sheet.frozen = []
        sheet.recover()
        if sheet.state is State.UNCONSCIOUS:
            before, sheet.now = sheet.now, sheet.now.model_copy(update={"unconscious": False})
            changed.append(Changed(sheet, before, sheet.now))
    return Closed(closed.settled, changed)


def new_session(table: DeadReignTable, dice: Dice) -> tuple[Closed, list[Sheet]]:
    """A new scene. Also gives the fallen of the GM's cast, who are cleared away."""
    state = table.deadreign
    closed = new_scene(table, dice)
    fallen = [each for each in state.cast() if each.fallen and not each.is_object]
    state.remove({each.name for each in fallen})
    return closed, fallen
