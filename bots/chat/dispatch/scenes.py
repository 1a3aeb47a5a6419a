"""The language and the game in which a message is read."""

from dataclasses import dataclass
from typing import cast

from bots.chat.dispatch.registry import Registry
from bots.chat.model.incoming import Incoming
from bots.chat.parse.scanner import Scanner
from bots.chat.text.translator import Translator, translator
from bots.chat.toolkit.scene import Scene
from engine.table import Table
from locales import LANGUAGES, SOURCE_LANGUAGE


@dataclass(frozen=True, slots=True, kw_only=True)
class _Hearing(Scene):
    registry: Registry


def registry_of(scanner: Scanner) -> Registry:
    """For a general command's reader, whose scene is one of `scene_at` or the context that it is played in."""
    return cast("_Hearing", scanner.scene).registry


def translator_at(table: Table, incoming: Incoming) -> Translator:
    """The chat's language: fixed, or else heard, or the sender's app's if we have a catalog, or the platform's."""
    if (settled := table.language or table.heard_language) in LANGUAGES:
        return translator(settled)
    app = (incoming.app_language or "").lower().replace("_", "-").partition("-")[0]
    wanted = (table.language, table.heard_language, app != SOURCE_LANGUAGE and app, incoming.default_language)
    return translator(next((code for code in wanted if code and code in LANGUAGES), SOURCE_LANGUAGE))


def scene_at(table: Table, incoming: Incoming, registry: Registry) -> Scene:
    t = translator_at(table, incoming)
    game = registry.game_of(table, t.language).id
    return _Hearing(incoming=incoming, table=table, t=t, game_id=game, playing=game, registry=registry)
