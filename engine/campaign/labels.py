"""A table's own effects: a label on a sheet, with modifiers or without, for rounds, for game time or for good."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from engine.bounds import MAX_NAME
from engine.campaign.journal import Journal
from engine.campaign.reasons import CampaignReason
from engine.campaign.state import MAX_SECRET_LABELS, MINUTE, Campaign, Event, SecretLabel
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


def _made(label: str, rows: Sequence[Effect], rounds: int | None, seconds: int | None) -> Held:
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
    return Held(OWN, until=until, count=count, label=label, rows=tuple(rows))


def put(
    sheet: Character, label: str, rows: Sequence[Effect] = (), *, rounds: int | None = None, seconds: int | None = None
) -> Held:
    """In place of any of that label. `rounds` counts the present one."""
    sheet.effects = gain(sheet.effects, held := _made(label, rows, rounds, seconds))
    return held


def take_off(sheet: Character, name: str) -> Held:
    """What has that label or else that id: an effect of the table's, or one of the game's."""
    found = [each for each in sheet.effects if name and each.label.casefold() == name.casefold()]
    found = found or [each for each in sheet.effects if each.id == name and not each.label]
    if not found:
        raise NotFoundError(CampaignReason.NO_SUCH_LABEL, name=sheet.name)
    sheet.effects = tuple(each for each in sheet.effects if each not in found)
    return found[0]


def put_secretly(campaign: Campaign, name: str, label: str, seconds: int | None) -> Held:
    """A label that only the GM knows of lies apart from its sheet. It changes no roll."""
    held = _made(label, (), None, seconds)
    take_secret(campaign, name, label)
    if len(campaign.gm_labels) >= MAX_SECRET_LABELS:
        raise LimitError(CampaignReason.TOO_MANY_SECRET_LABELS, limit=MAX_SECRET_LABELS)
    campaign.gm_labels = [*campaign.gm_labels, SecretLabel(name, label, held.count)]
    return held


def take_secret(campaign: Campaign, name: str, label: str) -> Held | None:
    found = [each for each in campaign.gm_labels if (each.name, each.label.casefold()) == (name, label.casefold())]
    if found:
        campaign.gm_labels = [each for each in campaign.gm_labels if each not in found]
    return _held(found[0]) if found else None


def secrets_of(campaign: Campaign, name: str) -> list[Held]:
    return [_held(each) for each in campaign.gm_labels if each.name == name]


def _held(secret: SecretLabel) -> Held:
    return _made(secret.label, (), None, secret.seconds or None)


def rename(campaign: Campaign, renamed: Mapping[str, str | None]) -> None:
    """Secret labels follow their characters' new names. None is for one who is gone."""
    names = ((each, renamed.get(each.name, each.name)) for each in campaign.gm_labels)
    campaign.gm_labels = [each._replace(name=name) for each, name in names if name]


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
    _age_secrets(table, state, seconds)


def _age_secrets(table: CampaignTable, state: GameState[Any], seconds: int) -> None:
    """The group is not told when one runs out, so the GM's journal has it."""
    campaign = table.campaign
    over = [each for each in campaign.gm_labels if 0 < each.seconds <= seconds]
    left = (each for each in campaign.gm_labels if each not in over)
    campaign.gm_labels = [each._replace(seconds=max(each.seconds - seconds, 0)) for each in left]
    for each in over:
        Journal(campaign, secret=True).record(Event.LAPSED, [each.name], each.label)
        table.passing().ended += [(each.name, _held(each))] if state.screened else []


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
