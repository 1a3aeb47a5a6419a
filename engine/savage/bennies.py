"""Counting Bennies (S11, S21)."""

from engine.errors import LimitError, RuleError
from engine.roster import MAX_CHARACTERS
from engine.savage.harm import Life
from engine.savage.reasons import MAX_BENNIES, SavageReason
from engine.savage.sheet import Sheet
from engine.savage.state import SavageState

Holder = Sheet | str | None
"""A character, a name that has no sheet, or None for the GM."""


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


def bare_counts(state: SavageState) -> dict[str, int]:
    """The Bennies of names with no sheet. A sheet made under such a name takes over, with its own count."""
    sheets = {name.casefold() for each in state.characters for name in (each.name, each.group or "")}
    return {name: count for name, count in state.bare_bennies.items() if name.casefold() not in sheets}


def held(state: SavageState, holder: Holder) -> int:
    if isinstance(holder, str):
        return state.bare_bennies.get(holder, 0)
    return holder.bennies if holder else state.gm_bennies


def give(state: SavageState, holder: Holder, count: int) -> None:
    """Add to a holder's Bennies. A count below zero takes them away."""
    total = held(state, holder) + count
    if total > MAX_BENNIES:
        raise LimitError(SavageReason.TOO_MANY_BENNIES, limit=MAX_BENNIES)
    if total < 0:
        if holder is None:
            raise RuleError(SavageReason.NO_GM_BENNIES)
        raise RuleError(SavageReason.NO_BENNIES, name=holder if isinstance(holder, str) else holder.name)
    if holder is None:
        state.gm_bennies_gained = total - state.players
    elif isinstance(holder, Sheet):
        holder.bennies = total
    elif holder in state.bare_bennies or len(state.bare_bennies) < MAX_CHARACTERS:
        state.bare_bennies[holder] = total
    else:
        raise LimitError(SavageReason.TOO_MANY_NAMES, limit=MAX_CHARACTERS)


def reset(state: SavageState) -> None:
    state.gm_bennies_gained, state.bare_bennies = 0, {}
    for sheet in state.sheets:
        sheet.bennies = sheet.starting_bennies


def reward_joker(state: SavageState, holder: Sheet) -> list[str]:
    """S21: a Benny for every Wild Card on the holder's side and, for a foe's, one for the GM. Gives their names."""
    if holder.owner is None and state.gm_bennies < MAX_BENNIES:
        give(state, None, 1)
    side = state.cast() if holder.owner is None else [each for each in state.heroes() if not each.away]
    lucky = [each for each in side if each.wild_card and each.condition.life is not Life.DEAD]
    for each in lucky:
        each.bennies = min(each.bennies + 1, MAX_BENNIES)
    return [each.name for each in lucky]
