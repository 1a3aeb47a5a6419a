"""The order in which a line's first words are tried."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache

from bots.chat.dispatch.registry import Registry, Request
from bots.chat.dispatch.resolving.saved_rolls import shortcut_at, with_additions
from bots.chat.dispatch.resolving.traits import in_this_game, named_check
from bots.chat.dispatch.resolving.word_order import rejoined, reordered
from bots.chat.parse import values
from bots.chat.parse.likeness import base_forms, matching
from bots.chat.parse.names import everyone
from bots.chat.parse.rolls.reader import split_label
from bots.chat.parse.small_words import MEANS
from bots.chat.text.alphabet import DIE, latin
from bots.chat.text.folding import fold
from bots.chat.text.words import Words
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.vocabulary import INIT, ROLL, THROW

_LEAD_IN = Words("word before a command's word, which means nothing", "I, let me, let")
_SHORTEST_START = 4


@cache
def _lead_in() -> re.Pattern[str]:
    return re.compile(rf"(?:(?:{_LEAD_IN.pattern.pattern}),? ?)+")


def resolve(line: str, registry: Registry, shortcuts: Mapping[str, str], scene: Scene) -> Request | None:
    """What a line asks for.

    That is the sender's saved roll; a command or a roll; a check on their sheet; the party's saved roll; a dice table;
    any other trait; or a command whose word is further in. A longer name beats a command's word.
    """
    return _Resolver(registry, scene, shortcuts).request(line)


@dataclass(frozen=True, slots=True)
class _Resolver:
    registry: Registry
    scene: Scene
    shortcuts: Mapping[str, str]
    shares: bool = True
    """The party's saved rolls count. Inside one of them they do not, or it could call itself."""

    def request(self, line: str) -> Request | None:
        registry, scene = self.registry, self.scene
        request = registry.find(line)
        if saved := self._saved(line, request.start if request else 0):
            return saved
        if request is None:
            found = self._by_name(line) or rejoined(line, registry, scene) or reordered(line, registry, scene)
            lead = None if found else _lead_in().match(fold(line))
            return self.request(line[lead.end() :]) if lead else found
        request = in_this_game(request, registry, scene)
        if named := self._in_its_place(line, request):
            return named
        if not request.start or not request.rest[:1].isalpha() or DIE.match(latin(fold(request.rest))):
            return request
        if request.words is ROLL:
            return self._after_roll(request)
        return rejoined(line, registry, scene) or self._longer_than_its_word(line, request) or request

    def _saved(self, line: str, shortest: int) -> Request | None:
        name = shortcut_at(line, self.shortcuts)
        if name is None or len(name) < shortest:
            return None
        body = self.shortcuts[name]
        return with_additions(
            replace(self, shortcuts={}).request(body) or Request(ROLL, body, 0), name, line, self.registry
        )

    def _kept(self, line: str, shortest: int) -> Request | None:
        """The party's saved roll, or else a dice table."""
        shared = self.registry.shared_rolls(self.scene) if self.shares else {}
        if request := replace(self, shortcuts=shared, shares=False)._saved(line, shortest):
            return replace(request, kept=shortcut_at(line, shared) or "")
        commands = self.registry.own_names(self.scene)
        if (name := shortcut_at(line, commands)) is None or len(name) < shortest:
            return None
        word = self.scene.t.word(commands[name])
        return Request(commands[name], f"{word} {line}", len(word), kept=name)

    def _by_name(self, line: str) -> Request | None:
        named = named_check(line, self.registry, self.scene)
        if named is None:
            return self._kept(line, 0)
        return (None if named.on_sheet else self._kept(line, named.end)) or named.request

    def _in_its_place(self, line: str, request: Request) -> Request | None:
        """`/search`, from one who has a skill of that name; or a table that is named with another game's word."""
        registry, scene = self.registry, self.scene
        if registry.is_foreign(request.words, scene.playing):
            return self._kept(line, request.start)
        named = named_check(line, registry, scene) if registry.command_for(request, scene).gives_way else None
        return named.request if named and named.on_sheet and named.end >= request.start else None

    def _after_roll(self, roll: Request) -> Request:
        """`/roll notice` or `/roll sword`. Beside dice or a short form, such a word is only a label."""
        rest = roll.rest.lstrip(" :")
        if DIE.search(latin(fold(split_label(rest)[0]))):
            return roll
        found = self._saved(rest, 0) or (None if self.registry.short_form_in(rest) else self._by_name(rest))
        found = found or self._declined(rest) or self._rolled_for(rest) or self._thrown(rest)
        found = found or self._begun(rest) or roll
        return replace(found, language=found.language or roll.language)

    def _begun(self, rest: str) -> Request | None:
        """A dice table by the start of its name."""
        commands, word = self.registry.own_names(self.scene), rest.partition(" ")[0]
        found = matching(word, commands) if word[_SHORTEST_START - 1 :] else []
        request = self._kept(found[0] + rest[len(word) :], 0) if len(found) == 1 else None
        return request if request and self.registry.reads(request, self.scene) else None

    def _declined(self, rest: str) -> Request | None:
        """A roll's verb puts the trait in another grammatical case."""
        word, space, more = rest.partition(" ")
        found = (named_check(base + space + more, self.registry, self.scene) for base in base_forms(word))
        return next((each.request for each in found if each), None)

    def _rolled_for(self, rest: str) -> Request | None:
        """`/roll initiative`."""
        found = self.registry.by_word(rest)
        return found if found and found.words is INIT and self.registry.reads(found, self.scene) else None

    def _thrown(self, rest: str) -> Request | None:
        """A roll's verb is often also the one for throwing. With a weapon and a target, it is that."""
        registry, scene, word = self.registry, self.scene, self.scene.t.word(THROW)
        request = Request(THROW, f"{word} {rest}", len(word))
        if not registry.reads(request, scene):
            return None
        named = {each.value for each in registry.args_of(request, scene).given if isinstance(each.value, str)}
        return request if set() < named.intersection(everyone(scene)) < named else None

    def _longer_than_its_word(self, line: str, request: Request) -> Request | None:
        """A trait's, a table's or a character's name may begin with a command's word, and so may `with the axe`."""
        registry, scene, folded = self.registry, self.scene, fold(line)
        named = named_check(line, registry, scene)
        if named and named.end > request.start:
            return named.request
        command = registry.command_for(request, scene)
        takes_any_text = not command.rolls or any(each.read is values.rest for each in command.options)
        if takes_any_text and (kept := self._kept(line, request.start + 1)):
            return kept
        if _LEAD_IN.end(folded) == request.start and (meant := self._after_a_lead_in(request)):
            return meant
        names = (name for name in everyone(scene) if len(name) > request.start and folded.startswith(fold(name)))
        return reordered(line, registry, scene) if any(names) or MEANS.end(folded) == request.start else None

    def _after_a_lead_in(self, request: Request) -> Request | None:
        """`let` is a command's word too, but `let Anna roll notice` is her check."""
        registry, scene = self.registry, self.scene
        done = reordered(request.rest, registry, scene)
        return done if done and registry.is_check(done.words) and registry.reads(done, scene) else None
