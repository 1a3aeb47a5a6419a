"""The order in which a line's first words are tried."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from bots.chat.dispatch.registry import Registry, Request
from bots.chat.dispatch.resolving.saved_rolls import shortcut_at, with_additions
from bots.chat.dispatch.resolving.traits import in_this_game, named_check
from bots.chat.dispatch.resolving.word_order import rejoined, reordered
from bots.chat.parse.names import everyone
from bots.chat.parse.rolls.reader import split_label
from bots.chat.parse.small_words import MEANS
from bots.chat.text.alphabet import DIE, latin
from bots.chat.text.folding import fold
from bots.chat.text.words import Words
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.vocabulary import ROLL

_LEAD_IN = Words("word before a command's word, which means nothing", "I, let me, let")


@cache
def _lead_in() -> re.Pattern[str]:
    return re.compile(rf"(?:(?:{_LEAD_IN.pattern.pattern}) ?)+")


def resolve(line: str, registry: Registry, shortcuts: Mapping[str, str], scene: Scene) -> Request | None:
    """What a line asks for: a saved roll, a command, a roll, a trait, or a command with its word further in.

    The longer name wins, and between equals the player's own.
    """
    request = registry.find(line)
    if saved := _saved(line, request.start if request else 0, registry, shortcuts, scene):
        return saved
    if request is None:
        named = named_check(line, registry, scene)
        found = named[0] if named else rejoined(line, registry, scene) or reordered(line, registry, scene)
        if found is None and (lead := _lead_in().match(fold(line))):
            return resolve(line[lead.end() :], registry, shortcuts, scene)
        return found
    request = in_this_game(request, registry, scene)
    if not request.start or not request.rest[:1].isalpha() or DIE.match(latin(fold(request.rest))):
        return request
    if request.words is ROLL:
        rest = request.rest.lstrip(" :")
        if DIE.search(latin(fold(split_label(rest)[0]))):
            return request
        named, found = named_check(rest, registry, scene), _saved(rest, 0, registry, shortcuts, scene)
        found = found or (named[0] if named and not registry.short_form_in(rest) else request)
        return replace(found, language=found.language or request.language)
    return rejoined(line, registry, scene) or _longer_than_its_word(line, request, registry, scene) or request


def _saved(line: str, word: int, registry: Registry, shortcuts: Mapping[str, str], scene: Scene) -> Request | None:
    name = shortcut_at(line, shortcuts) if shortcuts else None
    if name is None or word > len(name):
        return None
    saved = resolve(shortcuts[name], registry, {}, scene) or Request(ROLL, shortcuts[name], 0)
    return with_additions(saved, name, line, registry)


def _longer_than_its_word(line: str, request: Request, registry: Registry, scene: Scene) -> Request | None:
    """A trait's or a character's name may begin with a command's word, and so may `with the axe`."""
    named = named_check(line, registry, scene)
    if named and named[2] > request.start and registry.reads(named[0], scene):
        return named[0]
    folded = fold(line)
    if _LEAD_IN.end(folded) == request.start and (done := reordered(request.rest, registry, scene)):
        return done if registry.is_check(done.words) and registry.reads(done, scene) else None
    names = (name for name in everyone(scene) if len(name) > request.start and folded.startswith(fold(name)))
    return reordered(line, registry, scene) if any(names) or MEANS.end(folded) == request.start else None
