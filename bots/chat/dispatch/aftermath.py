"""What a message means for those who did not send it: the fight's tracker, and the calls to whoever is awaited."""

from dataclasses import replace

from bots.chat.days import calls
from bots.chat.dispatch.open_table import OpenTable
from bots.chat.dispatch.places import Places
from bots.chat.dispatch.registry import Registry
from bots.chat.dispatch.scenes import scene_at
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Reply, Tracker
from bots.chat.text.layout import faint
from bots.chat.toolkit.scene import Scene


def reaches_the_group(incoming: Incoming, *, screened: bool) -> bool:
    """From behind the screen that takes a platform where the bot may speak unasked, as it does to keep a tracker."""
    return incoming.keeps_tracker if screened else not incoming.private


def with_aftermath(reply: Reply, incoming: Incoming, places: Places, registry: Registry) -> Reply:
    """Call it before the tables are committed. A message that has changed nothing reads no game here."""
    home, group = places.home, places.away
    for place in filter(None, (home, group)):
        if seated := place.table.players.get(incoming.sender or ""):
            seated.calls.see(incoming.at)
    if group and reaches_the_group(incoming, screened=True):
        aside = _told(Reply(mentions=reply.mentions), replace(incoming, private=False), group, registry)
        language = scene_at(group.table, incoming, registry).t.language
        told = aside.tracker or aside.mentions
        return replace(
            reply, aside=replace(aside, language=language, campaign=group.memory.ordinal) if told else None, mentions=()
        )
    return _told(reply, incoming, home, registry)


def _told(reply: Reply, incoming: Incoming, place: OpenTable, registry: Registry) -> Reply:
    if not place.changed or "campaign" in reply.result:  # Moving a place to another campaign changes neither.
        return reply
    scene = scene_at(place.table, incoming, registry)
    if incoming.keeps_tracker:
        reply = replace(reply, tracker=_tracker(scene, place, registry, erased=reply.result.get("erased")))
    if incoming.private or reply.whisper:
        return reply
    awaited = calls.in_the_open(scene, registry.games[scene.game_id].awaited(scene.projected()))
    mentions = calls.call(scene, awaited)
    if not mentions:
        return reply
    called = {each.player for each in mentions}
    theirs = calls.buttons(each for each in awaited if calls.answerer(scene, each.name) in called)
    return replace(reply, mentions=mentions, buttons=reply.buttons or theirs, panel=False)  # An edit notifies nobody.


def _tracker(now: Scene, place: OpenTable, registry: Registry, *, erased: bool | None) -> Tracker | None:
    """The fight as it stands, or as it stood if the message has ended it."""
    if erased:
        return Tracker(fight="", headline=now.t.say("The fight is over"), over=True)
    games = sorted(registry.games.values(), key=lambda game: game.id is not now.game_id)
    for game in games:
        if tracker := game.tracker(replace(now, game_id=game.id).projected()):
            return tracker
    before = replace(now, table=place.as_found())
    for game in games:
        if last := game.tracker(replace(before, game_id=game.id).projected()):
            return replace(last, headline=now.t.say("The fight is over"), body=(faint(last.headline),), over=True)
    return None
