"""A table's own effects: a label on a sheet, with modifiers or without, for rounds, for game time or for good."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.bounds import MAX_NAME
from engine.campaign.reasons import CampaignReason
from engine.campaign.state import MINUTE
from engine.campaign.table import CampaignTable
from engine.effects import MAX_COUNT, MAX_ROWS, OWN, Effect, Held, Modifier, Moment, Until, aged, elapse, gain
from engine.errors import LimitError, NotFoundError, RuleError
from engine.roster import Character, GameState, RosterReason

MAX_MODIFIER = 999
MAX_ROUNDS = 999
EVERY_ROLL = "all"
"""The stat of a modifier that names no roll, in a game with no rulebook of its own."""


def _modest(number: int, limit: int) -> int:
    if abs(number) > limit:
        raise LimitError(CampaignReason.TOO_LARGE_A_NUMBER, limit=limit)
    return number


def row(stat: str, value: int, trait: str | None = None) -> Effect:
    return Effect(OWN, stat, _modest(value, MAX_MODIFIER), traits=(trait,) if trait else ())


def put(
    sheet: Character, label: str, rows: Sequence[Effect] = (), *, rounds: int | None = None, seconds: int | None = None
) -> Held:
    """In place of any of that label. `rounds` counts the present one."""
    if len(label) > MAX_NAME:
        raise LimitError(RosterReason.NAME_TOO_LONG, limit=MAX_NAME)
    if len(rows) > MAX_ROWS:
        raise LimitError(CampaignReason.TOO_MANY_MODIFIERS, limit=MAX_ROWS)
    until, count = Until.REMOVED, 0
    if rounds is not None:
        until, count = Until.ROUND_ENDS, _modest(rounds, MAX_ROUNDS)
    elif seconds is not None:
        until, count = Until.TIME, _modest(seconds, MAX_COUNT)
    if until is not Until.REMOVED and count < 1:
        raise RuleError(CampaignReason.LASTS_NO_TIME)
    held = Held(OWN, until=until, count=count, label=label, rows=tuple(rows))
    sheet.effects = gain(sheet.effects, held)
    return held


def take_off(sheet: Character, name: str) -> None:
    """What has that label or else that id: an effect of the table's, or one of the game's."""
    found = [each for each in sheet.effects if each.label.casefold() == name.casefold()]
    found = found or [each for each in sheet.effects if each.id == name and not each.label]
    if not found:
        raise NotFoundError(CampaignReason.NO_SUCH_LABEL, name=sheet.name)
    sheet.effects = tuple(each for each in sheet.effects if each not in found)


def of(sheet: Character) -> list[Held]:
    return [each for each in sheet.effects if each.id == OWN]


def modifiers(sheet: Character, *stats: str) -> list[Modifier]:
    """What the sheet's labels add to any of these, each by its label."""
    return [
        Modifier(OWN, each.value, held.label)
        for held in of(sheet)
        for each in held.rows
        if each.stat in stats and each.value
    ]


def lapse(table: CampaignTable, state: GameState[Any], moment: Moment) -> None:
    """A round or the fight has ended. What ran out is added to `table.passed`."""
    _sift(table, state, lambda sheet: elapse(sheet.effects, sheet.name, moment))


def age(table: CampaignTable, state: GameState[Any], seconds: int) -> None:
    """A label for some rounds that was put on outside a fight has no round to end it, so any minute does."""
    roundless = seconds >= MINUTE and state.round_number() is None

    def left(sheet: Character) -> tuple[Held, ...]:
        held = aged(sheet.effects, seconds)
        return tuple(each for each in held if not (roundless and each.id == OWN and each.until is Until.ROUND_ENDS))

    _sift(table, state, left)


def _sift(table: CampaignTable, state: GameState[Any], left: Callable[[Character], tuple[Held, ...]]) -> None:
    """Time passes for the hidden cast too, but nothing is told of them."""
    sheets: list[Character] = [*state.characters, *state.backstage]
    for sheet in sheets:
        if before := sheet.effects:
            sheet.effects = left(sheet)
            keys = {each.key for each in sheet.effects}
            if (ended := [each for each in before if each.key not in keys]) and any(
                each is sheet for each in state.characters
            ):
                table.passing().ended += [(sheet.name, each) for each in ended]
