"""Counting Bennies (S11, S21)."""

from engine.errors import LimitError, RuleError
from engine.savage.harm import Life
from engine.savage.reasons import MAX_BENNIES, SavageReason
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState


def available(state: SavageState, sheet: Sheet) -> int:
    """What a character can spend: its own and, in the cast, the GM's."""
    return sheet.bennies + (state.gm_bennies if sheet.owner is None else 0)


def spend(state: SavageState, sheet: Sheet) -> None:
    """One of the character's own, or else one of the GM's."""
    if not available(state, sheet):
        raise RuleError(SavageReason.NO_BENNIES, name=sheet.name)
    give(state, sheet if sheet.bennies else None, -1)


def refund(state: SavageState, sheet: Sheet) -> None:
    if sheet.wild_card or sheet.owner is not None:
        sheet.bennies = min(sheet.bennies + 1, MAX_BENNIES)
    elif state.gm_bennies < MAX_BENNIES:
        give(state, None, 1)


def give(state: SavageState, sheet: Sheet | None, count: int) -> None:
    """Add to a character's Bennies, or with no sheet to the GM's. A count below zero takes them away."""
    total = (sheet.bennies if sheet else state.gm_bennies) + count
    if total > MAX_BENNIES:
        raise LimitError(SavageReason.TOO_MANY_BENNIES, limit=MAX_BENNIES)
    if total < 0:
        raise RuleError(SavageReason.NO_BENNIES, name=sheet.name) if sheet else RuleError(SavageReason.NO_GM_BENNIES)
    if sheet is None:
        state.gm_bennies_gained = total - state.players
    else:
        sheet.bennies = total


def reset(state: SavageState) -> None:
    state.gm_bennies_gained = 0
    for sheet in state.characters:
        sheet.bennies = sheet.starting_bennies


def reward_joker(state: SavageState, holder: Sheet) -> list[str]:
    """S21: a Benny for every Wild Card on the holder's side. Gives their names."""
    side = state.cast() if holder.owner is None else state.heroes()
    lucky = [each for each in side if each.wild_card and each.condition.life is not Life.DEAD]
    for each in lucky:
        each.bennies = min(each.bennies + 1, MAX_BENNIES)
    return [each.name for each in lucky]
