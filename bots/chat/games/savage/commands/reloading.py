"""`/reload`."""

from dataclasses import replace
from typing import NamedTuple

from bots.chat.games.savage import (
    actors,
    targets,
)
from bots.chat.games.savage.render import turns
from bots.chat.model.reply import Reply, Tone
from bots.chat.parse.options import Args
from bots.chat.text.layout import dotted
from bots.chat.text.translator import N_
from bots.chat.text.words import Words
from bots.chat.toolkit import actors as cast
from bots.chat.toolkit import vocabulary
from bots.chat.toolkit.action import Action, View
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.context import Context
from bots.chat.toolkit.scene import Scene
from engine import savage
from engine.projection import theirs
from engine.savage import Sheet, Weapon


class Loading(NamedTuple):
    sheet: Sheet
    weapon: str | None


def _read_reload(scene: Scene, args: Args) -> Loading:
    return Loading(actors.sheet_of(scene, args), args.get(targets.WEAPON))


class Loaded(NamedTuple):
    sheet: Sheet
    weapon: Weapon | None


theirs(Loaded, "sheet", "weapon")


def _reload(ctx: Context, intent: Loading) -> Loaded:
    return Loaded(intent.sheet, savage.reload(ctx.table.savage, *intent))


def _show_reload(view: View, done: Loaded) -> Reply:
    t = view.t
    reply = Reply(headline=f"🔄 {done.sheet.name}: {t.say('reloaded')}", tone=Tone.GOOD)
    if (weapon := done.weapon) and (ammo := weapon.ammo):
        spare = "" if ammo.spare is None else t.say("spare: {count}", count=ammo.spare)
        caption = dotted(weapon.name, t.say("Shots left: {count}", count=ammo.left), spare)
        reply = replace(reply, caption=caption, result={"ammo": ammo.left, "spare": ammo.spare})
    return turns.carried_on(view, reply)


RELOAD = Command(
    words=vocabulary.RELOAD,
    keywords=Words("keywords", "ammo, magazine, bullets, out of ammo, load"),
    run=Action(_read_reload, _reload, _show_reload),
    summary=N_("Load a weapon whose shots are counted"),
    examples=(N_("/reload"), N_("/reload rifle as Anna")),
    options=(targets.WEAPON, cast.ACTOR),
)
