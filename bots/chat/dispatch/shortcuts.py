"""Lines that start with no command word: a saved roll with perhaps something added, a trait, or an actor's name."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import islice

from bots.chat.dispatch.registry import Registry, Request
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse.likeness import matching
from bots.chat.parse.names import everyone, quoted
from bots.chat.parse.rolls.draft import Check, RollText
from bots.chat.parse.rolls.reader import Doubt, LabelledRolls, continued, read_roll, split_label
from bots.chat.parse.small_words import MEANS, small_word_end
from bots.chat.text.alphabet import DIE, latin
from bots.chat.text.dice import notation
from bots.chat.text.folding import LETTER, THAI_TAIL, clean, fold
from bots.chat.text.translator import translator
from bots.chat.text.words import Words, language_of
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.vocabulary import AS, ROLL
from engine.errors import Refusal
from locales import SOURCE_LANGUAGE

_LEAD_IN = Words("word before a command's word, which means nothing", "I, let me, let")
_MOST_VERBS = 4
_RUNS_ON = re.compile(rf"[{LETTER}0-9]{{2}}|.[{THAI_TAIL}]")


@cache
def _lead_in() -> re.Pattern[str]:
    return re.compile(rf"(?:(?:{_LEAD_IN.pattern.pattern}) ?)+")


def shortcut_at(line: str, shortcuts: Mapping[str, str]) -> str | None:
    """The longest saved name that the line starts with."""
    folded = fold(line)
    names = (name for name in shortcuts if folded.startswith(fold(name)) and not _RUNS_ON.match(folded, len(name) - 1))
    return max(names, key=len, default=None)


def resolve(line: str, registry: Registry, shortcuts: Mapping[str, str], scene: Scene) -> Request | None:
    """What a line asks for: a saved roll, a command, a roll, a trait, or a command with its word further in.

    The longer name wins, and between equals the player's own.
    """
    request = registry.find(line)
    if saved := _saved(line, request.start if request else 0, registry, shortcuts, scene):
        return saved
    if request is None:
        named = named_check(line, registry, scene)
        found = named[0] if named else _rejoined(line, registry, scene) or _reordered(line, registry, scene)
        if found is None and (lead := _lead_in().match(fold(line))):
            return resolve(line[lead.end() :], registry, shortcuts, scene)
        return found
    request = _in_this_game(request, registry, scene)
    if not request.start or not request.rest[:1].isalpha() or DIE.match(latin(fold(request.rest))):
        return request
    if request.words is ROLL:
        rest = request.rest.lstrip(" :")
        if DIE.search(latin(fold(split_label(rest)[0]))):
            return request
        named, found = named_check(rest, registry, scene), _saved(rest, 0, registry, shortcuts, scene)
        found = found or (named[0] if named and not registry.short_form_in(rest) else request)
        return replace(found, language=found.language or request.language)
    return _rejoined(line, registry, scene) or _longer_than_its_word(line, request, registry, scene) or request


def _in_this_game(request: Request, registry: Registry, scene: Scene) -> Request:
    """The other game's word may be its word for an attack on one of this game's characters, or a trait of this one."""
    if scene.table.game is None or not registry.is_foreign(request.words, scene.playing):
        return request
    command = registry.command_for(request, scene)
    shared = (each for each in command.also if not registry.is_foreign(each, scene.playing))
    if request.words is command.words and (words := next(shared, None)):
        word = translator(request.language or scene.t.language).word(words)
        own = Request(words, f"{word} {request.rest}", len(word), request.language)
        with suppress(Complaint, Refusal):
            if any(each.value in everyone(scene) for each in registry.args_of(own, scene).given):
                return own
    named = named_check(request.line, registry, scene)
    return named[0] if named and named[2] >= request.start and _reads(named[0], registry, scene) else request


def _rejoined(line: str, registry: Registry, scene: Scene) -> Request | None:
    """`give Vera two bennies`: a command's two words may stand around its options."""
    first, _, rest = line.partition(" ")
    between, _, last = rest.rpartition(" ")
    request = registry.by_word(f"{first} {last} {between}") if between else None
    whole = request is not None and request.start == len(f"{first} {last}")
    return request if request and whole and _reads(request, registry, scene) else None


def _saved(line: str, word: int, registry: Registry, shortcuts: Mapping[str, str], scene: Scene) -> Request | None:
    name = shortcut_at(line, shortcuts) if shortcuts else None
    if name is None or word > len(name):
        return None
    saved = resolve(shortcuts[name], registry, {}, scene) or Request(ROLL, shortcuts[name], 0)
    try:
        return replace(added(saved, line[len(name) :].strip(), registry, name), language=None)
    except Doubt as doubt:
        doubt.buttons = [Button(text, f"/{text}") for text in map(_line_of, doubt.readings)]
        raise


def named_check(line: str, registry: Registry, scene: Scene) -> tuple[Request, bool, int] | None:
    """The check of the trait or skill that the line starts with, whether that is on the sender's sheet, and its end."""
    small = small_word_end(fold(line), 0)
    games = sorted(registry.games.values(), key=lambda game: game.id is not scene.playing)
    games = [game for game in games if scene.table.game in (None, game.id) or scene.table.state(game.id).characters]
    for text in (line, line[small:].lstrip()) if small else (line,):
        found = [
            each
            for game in games
            if (each := game.check_named(replace(scene, game_id=game.id), text))
            and (each.on_sheet or scene.table.game in (None, game.id))
        ]
        if named := max(found, key=lambda each: each.on_sheet, default=None):
            language = language_of(text)
            word = translator(language or scene.t.language).word(named.words)
            return Request(named.words, f"{word} {text}", len(word), language), named.on_sheet, named.end
    return None


def _longer_than_its_word(line: str, request: Request, registry: Registry, scene: Scene) -> Request | None:
    """A trait's or a character's name may begin with a command's word, and so may `with the axe`."""
    named = named_check(line, registry, scene)
    if named and named[2] > request.start and _reads(named[0], registry, scene):
        return named[0]
    folded = fold(line)
    if _LEAD_IN.end(folded) == request.start and (done := _reordered(request.rest, registry, scene)):
        return done if registry.is_check(done.words) and _reads(done, registry, scene) else None
    names = (name for name in everyone(scene) if len(name) > request.start and folded.startswith(fold(name)))
    return _reordered(line, registry, scene) if any(names) or MEANS.end(folded) == request.start else None


def _reordered(line: str, registry: Registry, scene: Scene) -> Request | None:
    """`Thug shoots Mali` or `with the axe hit Zed`: what stands before the verb goes after it."""
    verbs = [(line[:start].strip(" ,:"), verb) for start, verb in islice(registry.verbs_in(line), _MOST_VERBS)]
    for name in everyone(scene):
        if fold(line).startswith(fold(name)) and (
            named := named_check(line[len(name) :].lstrip(" ,:"), registry, scene)
        ):
            verbs.append((name, named[0]))
    for before, verb in verbs:
        found = resolve(verb.line, registry, {}, scene) if verb.words is ROLL else _in_this_game(verb, registry, scene)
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
        if whole or _reads(request, registry, scene):
            return request
    return None


def _reads(request: Request, registry: Registry, scene: Scene) -> bool:
    try:
        return not any(each.coined for each in registry.args_of(request, scene).given)
    except (Complaint, Refusal):
        return False


def added(request: Request, extra: str, registry: Registry, label: str = "") -> Request:
    """The request with more options. For a roll, `+2` or `vs 15` goes to the first total, wherever the text ends."""
    head = request.line[: request.start]
    body, own_label = split_label(request.rest)
    if request.words is ROLL and registry.short_form_in(body) is None:
        read = read_roll(request.rest, registry.short_form)
        body, labels = _line_of(continued(replace(read, label=read.label or label), extra)), ""
    else:
        extra, extra_label = split_label(extra)
        end = RollText(body, None).check_end(1) if request.words is ROLL else len(body)
        body, labels = f"{body[:end]} {extra}".strip() + body[end:], f"{own_label} {extra_label}".strip()
        labels = labels or (label if request.words is ROLL and " " not in request.rest else "")
    return replace(request, line=" ".join(filter(None, [head, body, labels and f"#{labels}"])))


def _line_of(read: LabelledRolls) -> str:
    t = translator(SOURCE_LANGUAGE)
    pieces = (each.typed.strip() if isinstance(each, Check) else clean(notation(t, each)) for each in read.pieces)
    return "; ".join(pieces) + (f" #{read.label}" if read.label else "")
