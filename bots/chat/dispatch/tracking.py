"""The fight, for a platform that keeps it in one message."""

from dataclasses import replace

from bots.chat.dispatch.open_table import OpenTable
from bots.chat.dispatch.registry import Registry
from bots.chat.dispatch.scenes import scene_at
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Tracker
from bots.chat.text.layout import faint


def tracker_of(place: OpenTable, incoming: Incoming, registry: Registry) -> Tracker | None:
    """The fight as it stands, or as it stood if the message has ended it."""
    now = scene_at(place.table, incoming, registry)
    games = sorted(registry.games.values(), key=lambda game: game.id is not now.game_id)
    for game in games:
        if tracker := game.tracker(replace(now, game_id=game.id).projected()):
            return tracker
    before = replace(now, table=place.as_found())
    for game in games:
        if last := game.tracker(replace(before, game_id=game.id).projected()):
            return replace(last, headline=now.t.say("The fight is over"), body=(faint(last.headline),), over=True)
    return None
