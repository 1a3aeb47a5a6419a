"""A fight that one side did not see coming (S38)."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from engine.dice import Dice
from engine.savage import fight
from engine.savage.ask import Ask
from engine.savage.checks import Attempt, attempt_of, make, plan
from engine.savage.fight import Dealt, Entrant
from engine.savage.recent_rolls import NOBODY, Alert, Memo
from engine.savage.rolls import Check
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState
from engine.savage.stats import Tag
from engine.savage.table import SavageTable
from engine.savage.traits import UNTRAINED, Trait


@dataclass(frozen=True, slots=True)
class Noticed:
    """The Notice roll for one place in the fight, and the card that it was `dealt` for a success."""

    attempt: Attempt
    name: str
    dealt: Dealt | None


@dataclass(frozen=True, slots=True)
class Ambush:
    dealt: Dealt
    noticed: tuple[Noticed, ...]


def plan_notice(state: SavageState, members: Sequence[Sheet], ask: Ask) -> tuple[Sheet | None, Check]:
    """S9: Extras who share a card roll once, with a Wild Die. One with no sheet has the d4 that everyone starts at."""
    up = [each for each in members if each.standing] or members
    sheet = up[0] if up else None
    ask = replace(ask, trait=Trait.NOTICE, die=None if sheet else UNTRAINED, wild_card=True if up[1:] else None)
    return sheet, plan(state, sheet, ask, tags=(Tag.RESIST,))


def begin(table: SavageTable, entrants: Sequence[Entrant], surprised: Collection[str], ask: Ask, dice: Dice) -> Ambush:
    """Start a fight in which the others are on Hold, and the `surprised` get a card only if they make a Notice roll."""
    state, noticed = table.savage, []
    dealt = fight.begin(table, [replace(each, holding=True) for each in entrants], dice)
    places = {place for name in surprised for place in fight.card_holders(state, name)}
    unready = [each for each in fight.current(state).combatants if each.name in places and each.holding]
    for place in unready:
        place.holding, place.surprised = False, True
    batch = table.next_number
    for place in unready:
        sheet, check = plan_notice(state, state.members(place.name), ask)
        memo = make(table, NOBODY, sheet, check, alert := Alert(place.name), dice, batch=batch)
        noticed.append(each := conclude_alert(table, memo, alert, dice))
        if each.dealt:
            dealt.draws |= each.dealt.draws
            dealt.rewarded |= each.dealt.rewarded
            dealt.gm_rewarded += each.dealt.gm_rewarded
    return Ambush(dealt, tuple(noticed))


def conclude_alert(table: SavageTable, memo: Memo, sequel: Alert, dice: Dice) -> Noticed:
    """A success brings the card, and then there is no more for a Benny to do."""
    attempt, going = attempt_of(memo), table.savage.fight
    place, memo.closed = going and going.find(sequel.name), attempt.roll.best.success
    ready = attempt.roll.best.success and place and place.surprised and table.savage.takes_turns(place.name)
    return Noticed(
        attempt, sequel.name, fight.join(table, [Entrant(sequel.name)], dice, in_time=True) if ready else None
    )
