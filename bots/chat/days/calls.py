"""Turns what a game is waiting for into mentions. Only the ids that the table holds are ever mentioned."""

import zlib
from collections.abc import Callable, Iterable, Sequence

from bots.chat.model.reply import MAX_MENTIONS, Button, Mention, clip
from bots.chat.text.layout import rows
from bots.chat.toolkit.awaited import Awaited
from bots.chat.toolkit.scene import Scene
from engine.calls import Calls
from engine.roster import Veil

MAX_WHY = 80
MOST_BUTTONS = 8


def in_the_open(scene: Scene, awaited: Iterable[Awaited]) -> list[Awaited]:
    """Less what waits for the hidden cast."""

    def is_known(name: str) -> bool:
        sheets = scene.state.members(name)
        return sheets[0].veil is not Veil.HIDDEN if sheets else name in scene.state.fighters()

    return [each for each in awaited if is_known(each.name)]


def answerer(scene: Scene, name: str) -> str | None:
    """Who acts for that character: its player or, for the cast and for one who is away, the GM."""
    sheet = next(iter(scene.state.members(name)), None)
    return sheet.owner if sheet and sheet.owner and not (sheet.away or sheet.free) else scene.table.gm


def by_name(awaited: Iterable[Awaited]) -> dict[str, str]:
    """For each character, all that is awaited of it."""
    whats: dict[str, dict[str, None]] = {}
    for each in awaited:
        whats.setdefault(each.name, {})[each.what] = None
    return {name: ", ".join(each) for name, each in whats.items()}


def buttons(awaited: Iterable[Awaited]) -> tuple[tuple[Button, ...], ...]:
    """Each says for whom it acts. Of several alike, the most urgent is offered."""
    offers: dict[str, Button] = {}
    for each in awaited:
        label = each.button.label if each.name in each.button.label else f"{each.name}: {each.button.label}"
        offers.setdefault(label, Button(label, each.button.command))
    return rows(list(offers.values())[:MOST_BUTTONS])


def call(scene: Scene, awaited: Sequence[Awaited]) -> tuple[Mention, ...]:
    """Those who have been quiet, and have not been called for it yet."""
    return _mention(scene, awaited, lambda calls, things: calls.is_due(things, scene.incoming.at))


def remind(scene: Scene, awaited: Sequence[Awaited]) -> tuple[Mention, ...]:
    """Those who have not been reminded within the hour."""
    now = scene.incoming.at
    mentions = _mention(scene, awaited, lambda calls, _: calls.may_be_reminded(now))
    for each in mentions:
        scene.table.players[each.player].calls.reminded_at = int(now)
    return mentions


def _mention(
    scene: Scene, awaited: Sequence[Awaited], is_due: Callable[[Calls, list[int]], bool]
) -> tuple[Mention, ...]:
    """The sender reads this reply, and so needs no call for what it says."""
    shares: dict[str, list[Awaited]] = {}
    for each in awaited:
        if (player := answerer(scene, each.name)) and player in scene.table.players:
            shares.setdefault(player, []).append(each)
    mentions: list[Mention] = []
    for player, share in shares.items():
        seated = scene.table.players[player]
        things = [zlib.crc32(f"{scene.game_id} {each.name} {each.key}".encode()) for each in share]
        if player == scene.sender:
            seated.calls.tell(things)
        elif len(mentions) < MAX_MENTIONS and is_due(seated.calls, things):
            seated.calls.tell(things)
            called = seated.name or share[0].name
            whys = (what if name == called else f"{name}: {what}" for name, what in by_name(share).items())
            mentions.append(Mention(player, called, clip("; ".join(whys), MAX_WHY)))
    return tuple(mentions)
