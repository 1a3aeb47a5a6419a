"""A command whose word does not open the line, or stands on both sides of its options."""

from dataclasses import replace
from itertools import islice

from bots.chat.dispatch.registry import Registry, Request
from bots.chat.dispatch.resolving.traits import in_this_game, named_check
from bots.chat.parse.likeness import matching
from bots.chat.parse.names import everyone, quoted
from bots.chat.parse.small_words import small_word_end
from bots.chat.text.folding import fold
from bots.chat.text.translator import translator
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.vocabulary import AS, ROLL

_MOST_VERBS = 4


def rejoined(line: str, registry: Registry, scene: Scene) -> Request | None:
    """`give Vera two bennies`: a command's two words may stand around its options."""
    first, _, rest = line.partition(" ")
    between, _, last = rest.rpartition(" ")
    request = registry.by_word(f"{first} {last} {between}") if between else None
    whole = request is not None and request.start == len(f"{first} {last}")
    return request if request and whole and registry.reads(request, scene) else None


def reordered(line: str, registry: Registry, scene: Scene) -> Request | None:
    """`Thug shoots Mali` or `with the axe hit Zed`: what stands before the verb goes after it."""
    verbs = [(line[:start].strip(" ,:"), verb) for start, verb in islice(registry.verbs_in(line), _MOST_VERBS)]
    for name in everyone(scene):
        if fold(line).startswith(fold(name)) and (
            named := named_check(line[len(name) :].lstrip(" ,:"), registry, scene)
        ):
            verbs.append((name, named.request))
    for before, verb in verbs:
        found = _after_a_roll_verb(verb, registry, scene) if verb.words is ROLL else in_this_game(verb, registry, scene)
        if found is None or found.words is ROLL:
            continue
        command, game = registry.pick(found.words, registry.games[scene.playing])
        whole = [name for name in everyone(replace(scene, game_id=game.id)) if fold(name) == fold(before)]
        who = whole or matching(before, everyone(replace(scene, game_id=game.id))) if len(before) > 2 or whole else []
        if command.destructive or command.takes_block or not (who or small_word_end(fold(before), 0)):
            continue
        acts = who and any(each.words is AS for each in command.options)
        t = translator(found.language or scene.t.language)
        moved = f"{t.word(AS) if acts else ''} {quoted(who[0]) if len(who) == 1 else before}".strip()
        request = replace(found, line=f"{found.line[: found.start]} {moved} {found.rest}".strip())
        if whole or registry.reads(request, scene):
            return request
    return None


def _after_a_roll_verb(verb: Request, registry: Registry, scene: Scene) -> Request | None:
    """`Anna rolls notice`, or `Anna rolls check d8`."""
    found = registry.find(verb.line)
    if found and found.words is not ROLL:
        return in_this_game(found, registry, scene)
    named = named_check(verb.rest.lstrip(" :"), registry, scene)
    return named and named.request
