"""Table: the fight as it stands, everyone's state and the latest rolls."""

from dataclasses import replace
from typing import Any

from bots.chat.days import calls
from bots.chat.text.layout import dotted
from bots.chat.toolkit import sums
from bots.chat.toolkit.sheets.showing import things
from bots.web.asked import Asked
from bots.web.viewer import Page, Viewer
from engine.roster import Veil

LATEST_ROLLS = 15


def _values(viewer: Viewer) -> dict[str, Any]:
    scene, game, t = viewer.scene, viewer.game, viewer.t
    state, campaign = scene.state, scene.table.campaign
    fighting = set(state.fighters())
    foes = [
        each for each in state.cast() if each.veil is not Veil.HIDDEN and fighting.isdisjoint((each.name, each.group))
    ]
    own = {each.name for each in state.played_by(scene.player)}
    awaited = calls.by_name(game.awaited(scene))
    return {
        "stamp": repr(viewer.guest.stamp),
        "when": dotted(t.say("Session {number}", number=campaign.session), t.say("Day {number}", number=campaign.day)),
        "fight": game.tracker(scene),
        "awaited": {name: what for name, what in awaited.items() if name in own},
        "heroes": [
            (each, game.kit.states(scene, [each]), "" if each.free else scene.table.name_of(each.owner))
            for each in sorted(state.heroes(), key=lambda each: each.name not in own)
        ],
        "foes": game.kit.states(scene, foes) if foes else (),
        "party": dotted(f"{sums.ICON} {sums.text(scene, state.money)}" if state.money else "", things(state.stock)),
        "rolls": viewer.guest.memory.entries(LATEST_ROLLS),
    }


def show(viewer: Viewer, asked: Asked) -> Page:
    return Page("table.html", _values(viewer))


def live(viewer: Viewer, asked: Asked) -> Page:
    """Only what the script puts in place."""
    return replace(show(viewer, asked), template="live.html")
