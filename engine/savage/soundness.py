"""What must hold between the fields of a Savage Worlds game that comes from outside."""

from collections import Counter

from engine.roster import GameState
from engine.savage.cards import FULL_DECK
from engine.savage.damage import damage_expression
from engine.savage.rounds import Fight
from engine.savage.state import SavageState
from engine.soundness import distinct, require, verify


def _verify_fight(fight: Fight) -> None:
    names = [each.name for each in fight.combatants]
    require(distinct(names), sorted(names) == sorted(fight.order), fight.turn in (None, *names), fight.round > 0)
    require(Counter(each.card for each in fight.combatants if each.card is not None) <= Counter(FULL_DECK))


@verify.register
def _verify(state: SavageState) -> None:
    verify.dispatch(GameState)(state)
    names = {each.name for each in state.sheets}
    require(Counter(state.deck.out) <= Counter(FULL_DECK))
    if state.fight:
        _verify_fight(state.fight)
    require(all(each.target is None or each.target in names for each in state.ledger.entries))
    require(distinct([each.number for each in state.ledger.blows()]))
    for blow in state.ledger.blows():
        damage_expression(blow.damage.dice)
    for weapon in (each for sheet in state.sheets for each in sheet.weapons):
        weapon.verify()
