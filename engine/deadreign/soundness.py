"""What must hold between the fields of a Dead Reign game that comes from outside."""

from engine.deadreign.body import Blow
from engine.deadreign.damage import weapon_notation
from engine.deadreign.state import DeadReignState
from engine.dice import parse_expression
from engine.roster import GameState
from engine.soundness import distinct, require, verify


@verify.register
def _verify(state: DeadReignState) -> None:
    verify.dispatch(GameState)(state)
    sheets = {each.name: each for each in (*state.backstage, *state.characters)}
    if fight := state.fight:
        require(fight.round > 0, {fight.marker, fight.holder} <= {None, *state.fighters()})
        ordered = [name for order in fight.orders for name in order.fighters]
        require(distinct(ordered), set(ordered) <= set(state.fighters()))
        for order in fight.orders:
            require(order.fighters, order.targets, all(map(state.find, order.targets)))
            weapon_notation(parse_expression(order.attack.damage or "0"))
    require(distinct([each.number for each in state.waiting]), all(each.target in sheets for each in state.waiting))
    for name, ledger in state.ledgers.items():
        require(name in sheets, distinct([each.number for each in ledger.entries if isinstance(each, Blow)]))
    for hit in state.waiting:
        require(hit.harm.dice is not None or hit.harm.finisher)
        parse_expression(hit.harm.dice or "0")
    for weapon in (each for sheet in sheets.values() for each in sheet.weapons):
        weapon_notation(parse_expression(weapon.damage))
