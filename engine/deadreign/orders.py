"""Standing orders (D38): an attack that is made again on each of its fighters' turns, with nobody asked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import takewhile

from engine.deadreign import rounds
from engine.deadreign.attacks import MOST_ON_ONE, Attacked, make_attacks
from engine.deadreign.dealing import Changed
from engine.deadreign.fight import Cost, Order
from engine.deadreign.reasons import MAX_WAITING_HITS, Why
from engine.deadreign.sheet import UNNAMED, Sheet
from engine.deadreign.state import DeadReignState
from engine.deadreign.strike import Attack, plan_attack
from engine.deadreign.table import DeadReignTable
from engine.deadreign.weapons import Recovered
from engine.dice import Dice, parse_expression
from engine.dice.tree import pools
from engine.errors import NotFoundError, Refusal, RuleError
from engine.roster import RosterReason

MAX_MOVES = 40
"""Past this many in a message, whose every die has to fit in one reply, no further turn is begun."""
Move = Attacked | Recovered


class Halt(Enum):
    """Why play stopped though an order was due."""

    HURT = auto()
    """A hero lost H.P."""
    BUDGET = auto()


@dataclass(frozen=True, slots=True)
class Played:
    moves: Sequence[Move] = ()
    halt: Halt | None = None


@dataclass(frozen=True, slots=True)
class Turn:
    """What an order does now: that of one fighter, or of the members of a group who come one after another."""

    attackers: Sequence[Sheet]
    pulling: Sequence[tuple[Sheet, str]]
    """Those who spend it on freeing a blade."""
    targets: Sequence[Sheet]
    attack: Attack
    dice: int
    """The most that it can ask for."""


def give_order(
    table: DeadReignTable, fighters: Sequence[Sheet], targets: Sequence[Sheet], attack: Attack, dice: Dice
) -> list[Attacked]:
    """Make the attack, and keep it as their order. On a group's turn, members who come later wait for their own."""
    state = table.deadreign
    fight = state.the_fight()
    if not fighters[0].name:
        raise NotFoundError(RosterReason.NO_CHARACTER)
    if not targets:
        raise NotFoundError(Why.ORDER_NEEDS_TARGET)
    sent = {each.name: each for each in fighters if each.standing and all(each is not other for other in targets)}
    first = [sent[name] for name in _in_a_row(state, sent)] or fighters
    made = make_attacks(table, first, targets, attack, dice)
    weapons = {each.plan.harm.weapon for each in made}
    kept = replace(
        attack, sneak=False, weapon=attack.weapon if len(weapons) > 1 or attack.weapon == "" else weapons.pop()
    )
    fight.countermand(sent)
    fighting = [name for name in state.fighters() if name in sent]
    fight.orders.append(Order(fighters=fighting, targets=[each.name for each in targets], attack=kept))
    return made


def attack_instead(
    table: DeadReignTable,
    fighters: Sequence[Sheet],
    targets: Sequence[Sheet],
    attack: Attack,
    dice: Dice,
    by: str | None,
) -> list[Attacked]:
    """An attack that is made once. It takes the place of any order that its makers had."""
    made = make_attacks(table, fighters, targets, attack, dice, by=by)
    if fight := table.deadreign.fight:
        fight.countermand([each.attacker.name for each in made])
    return made


def cancel_orders(state: DeadReignState, names: Sequence[str]) -> list[str]:
    """Gives those who had one."""
    fight = state.the_fight()
    if not (ordered := [name for name in names if fight.order_of(name)]):
        raise RuleError(Why.NO_ORDER)
    fight.countermand(ordered)
    return ordered


def _in_a_row(state: DeadReignState, names: Iterable[str]) -> list[str]:
    """From the one whose turn it is, those of these who come before anyone else does."""
    if (turn := state.on_turn()) is None:
        return []
    order, fallen = state.the_fight().order(), state.fallen()
    able = [each.name for each in order if each.left and each.name not in fallen]
    return [*takewhile(set(names).__contains__, able[able.index(turn.name) :])]


def _successor(state: DeadReignState, target: Sheet, order: Order) -> Sheet | None:
    """The target itself or, if it has fallen, the next of its group who stands."""
    if not target.fallen:
        return target
    members, fighting = state.called(target.group or ""), set(state.fighters())
    place = next((place for place, each in enumerate(members) if each is target), 0)
    others = (each for each in members[place:] + members[:place] if each.name not in order.fighters)
    return next(
        (each for each in others if not each.fallen and (each.name in fighting) == (target.name in fighting)), None
    )


def targets_of(state: DeadReignState, order: Order) -> list[Sheet]:
    found = (_successor(state, state.get(name), order) for name in order.targets)
    return list({each.name: each for each in found if each and each.has_points}.values())


def _stuck_blade(fighter: Sheet, attack: Attack) -> str | None:
    blade = attack.weapon or (UNNAMED if attack.blade else None)
    return blade if blade in fighter.stuck and not attack.thrown else None


def _dice_for(fighter: Sheet, target: Sheet, attack: Attack) -> int | None:
    """None when the attack would be refused, as with an empty gun."""
    try:
        harm = plan_attack(fighter, target, attack).harm
    except Refusal:
        return None
    return 1 + sum(each.count for each in pools(parse_expression(harm.dice))) if harm.dice else None


def due(state: DeadReignState) -> Turn | None:
    """None when somebody must choose, or nobody can act."""
    if not (state.fight and state.fight.orders) or state.waiting or (turn := state.on_turn()) is None:
        return None
    if (order := state.fight.order_of(turn.name)) is None or not (targets := targets_of(state, order)):
        return None
    shift = order.fighters.index(turn.name) % len(targets)
    targets, attackers, pulling, most = targets[shift:] + targets[:shift], list[Sheet](), [], 0
    reach = MOST_ON_ONE * len(targets) if turn.name in state.hordes() else len(order.fighters)
    for fighter in map(state.sheet_or_blank, _in_a_row(state, order.fighters)):
        if blade := _stuck_blade(fighter, order.attack):
            pulling.append((fighter, blade))
        elif len(attackers) >= reach:
            attackers.append(fighter)
        elif count := _dice_for(fighter, targets[0], order.attack):
            attackers.append(fighter)
            most += count
        else:
            break
    if not (attackers or pulling) or min(len(attackers), reach) > MAX_WAITING_HITS:
        return None
    return Turn(attackers, pulling, targets, order.attack, most)


def _play(table: DeadReignTable, turn: Turn, dice: Dice) -> list[Move]:
    moves = list[Move]()
    for fighter, blade in turn.pulling:
        fighter.recover(blade)
        moves.append(Recovered(fighter, blade, True, table.deadreign.charge(fighter.name, Cost(now=1))))
    if turn.attackers:
        moves += make_attacks(table, turn.attackers, turn.targets, turn.attack, dice)
    if turn.pulling:
        rounds.acted(table, [each.sheet.name if isinstance(each, Recovered) else each.attacker.name for each in moves])
    return moves


def changes_in(moves: Iterable[Move]) -> list[Changed]:
    return [each.dealt.changed for each in moves if isinstance(each, Attacked) and each.dealt and each.dealt.changed]


def _hurts_a_hero(changes: Iterable[Changed]) -> bool:
    return any(
        each.sheet.owner is not None and not each.sheet.ally and each.after.hp < each.before.hp for each in changes
    )


def play_on(table: DeadReignTable, dice: Dice, *, after: Iterable[Changed] = (), made: int = 0) -> Played:
    """Play every turn that has an order, until somebody must choose.

    `after` is what the action before has just done to bodies, and `made` how many attacks it was.
    """
    moves, hurt = list[Move](), _hurts_a_hero(after)
    while turn := due(table.deadreign):
        if hurt or turn.dice > dice.room or made + len(moves) >= MAX_MOVES:
            return Played(moves, Halt.HURT if hurt else Halt.BUDGET)
        played = _play(table, turn, dice)
        moves, hurt = moves + played, _hurts_a_hero(changes_in(played))
    return Played(moves)
