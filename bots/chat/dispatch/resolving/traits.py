"""A trait or a skill in place of a command's word, and another game's word in this game's sense."""

from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from bots.chat.dispatch.registry import Registry, Request
from bots.chat.model.complaint import Complaint
from bots.chat.parse.names import everyone
from bots.chat.parse.rolls.reader import split_label
from bots.chat.parse.small_words import small_word_end
from bots.chat.text.folding import fold
from bots.chat.text.references import without_reference
from bots.chat.text.translator import translator
from bots.chat.text.words import language_of
from bots.chat.toolkit.scene import Scene
from engine.errors import Refusal


class Named(NamedTuple):
    request: Request
    on_sheet: bool
    """The sender's own."""
    end: int


def named_check(line: str, registry: Registry, scene: Scene) -> Named | None:
    """The check of the trait or skill that the line starts with."""
    small = small_word_end(fold(line), 0)
    games = sorted(registry.games.values(), key=lambda game: game.id is not scene.playing)
    games = games[:1] if scene.table.game else games
    for text in dict.fromkeys((line, line[small:].lstrip())):
        found = filter(None, (game.check_named(replace(scene, game_id=game.id), text) for game in games))
        if named := max(found, key=lambda each: each.on_sheet, default=None):
            language = language_of(text)
            word = translator(language or scene.t.language).word(named.words)
            return Named(Request(named.words, f"{word} {text}", len(word), language), named.on_sheet, named.end)
    return None


def in_this_game(request: Request, registry: Registry, scene: Scene) -> Request:
    """Another game's word may be an everyday one for this game's attack, as `shoot` is, or for one of its traits."""
    if scene.table.game is None or not registry.is_foreign(request.words, scene.playing):
        return request
    command = registry.command_for(request, scene)
    shared = (each for each in command.also if not registry.is_foreign(each, scene.playing))
    if request.words is command.words and (words := next(shared, None)):
        word = translator(request.language or scene.t.language).word(words)
        own = Request(words, f"{word} {request.rest}".strip(), len(word), request.language)
        if not is_complete(request) or _names_somebody(own, registry, scene):
            return own
    after_it = named_check(request.rest, registry, scene) if command.passive else None
    if after_it and after_it.on_sheet:  # `/skill stealth`
        return after_it.request
    named = named_check(request.line, registry, scene)
    if named and (named.on_sheet or registry.reads(named.request, scene) or not registry.reads(request, scene)):
        return named.request
    return request


def is_complete(request: Request) -> bool:
    """It brings a number of its own, as a roll with no sheet must."""
    return any(letter.isdigit() for letter in split_label(without_reference(request.rest))[0])


def _names_somebody(request: Request, registry: Registry, scene: Scene) -> bool:
    with suppress(Complaint, Refusal):
        return any(each.value in everyone(scene) for each in registry.args_of(request, scene).given)
    return False
