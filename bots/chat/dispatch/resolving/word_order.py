"""A command whose word does not open the line, or stands on both sides of its options."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from string import digits

from bots.chat.dispatch.registry import Registry, Request
from bots.chat.dispatch.resolving.traits import Named, in_this_game, named_check
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import values
from bots.chat.parse.likeness import is_spelt_out, matching
from bots.chat.parse.names import combatant, everyone, quoted
from bots.chat.parse.scanner import Scanner
from bots.chat.text.folding import fold
from bots.chat.text.numbers import ORDINALS
from bots.chat.text.translator import N_, translator
from bots.chat.text.words import Words
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.scene import Scene
from bots.chat.toolkit.vocabulary import AS, ROLL
from engine.errors import Refusal
from engine.screen import names_of

_MOST_VERBS = 4
_AND = Words("word between those who act together", "and")
_COMMA = re.compile("[ ,]*")
_NUMBER = re.compile("[0-9]+")


def rejoined(line: str, registry: Registry, scene: Scene) -> Request | None:
    """`give Vera two bennies`: a command's two words may stand around its options."""
    first, _, rest = line.partition(" ")
    between, _, last = rest.rpartition(" ")
    request = registry.by_word(f"{first} {last} {between}")
    return request if request and request.start == len(f"{first} {last}") and registry.reads(request, scene) else None


def reordered(line: str, registry: Registry, scene: Scene) -> Request | None:
    """`Thug shoots Mali` or `with the axe hit Zed`: what stands before the verb goes after it."""
    verbs = [(line[:start].strip(" ,:"), verb) for start, verb in islice(registry.verbs_in(line), _MOST_VERBS)]
    rest = _who_and_how(line, scene)[1]
    if (named := named_check(rest, registry, scene)) and not _is_a_verb(named, rest, registry):
        verbs.insert(0, (line[: len(line) - len(rest)].strip(" ,:"), named.request))
    for before, verb in verbs:
        if (found := _meant_by(verb, registry, scene)) is None:
            continue
        command, game = registry.pick(found.words, registry.games[scene.playing])
        if command.destructive or command.takes_block:
            continue
        there = replace(scene, game_id=game.id)
        who, how = _who_and_how(before, there)
        acts = any(each.words is AS for each in command.options)
        t, word = translator(found.language or scene.t.language), found.line[: found.start]
        if acts and (several := _listed(before, there)):
            lines = "\n".join(f"/{word} {t.word(AS)} {quoted(name)} {found.rest}".strip() for name in several)
            raise ask(N_("Each of them in turn?"), [Button(", ".join(several), lines)])
        whose = (t.word(AS), quoted(who), how) if who and acts else (before,)
        opening = " ".join(filter(None, (word, *whose)))
        request = replace(found, line=f"{opening} {found.rest}".strip())
        if fold(before) == fold(who or "") or _says_how(
            request, len(opening) - len(how), len(opening), registry, there
        ):
            return request
    return None


def _listed(text: str, scene: Scene) -> list[str]:
    """Those of a text that is only several names: `Ann and Bob`, or `Zed 2, 3 and 5`."""
    scanner, found = Scanner(scene, text), list[str]()
    with suppress(Complaint, Refusal):
        while scanner.goes_on(_COMMA):
            number = scanner.match(_NUMBER) if found else None
            name = found[-1].rstrip(digits) + number[0] if number else combatant(scanner)
            if name is None or not scene.state.called(name):
                return []
            found.append(name)
            scanner.word(_AND)
        return found if found[1:] else []
    return []


def _is_a_verb(named: Named, text: str, registry: Registry) -> bool:
    """A command's word is as long, and the sheet has no such skill."""
    verb = registry.by_word(text)
    return verb is not None and verb.start >= named.end and not named.on_sheet


def _who_and_how(before: str, scene: Scene) -> tuple[str | None, str]:
    """A number alone, as in `second blow`, is nobody. One of the hidden cast is called as the GM has typed it."""
    scanner = Scanner(scene, before)
    with suppress(Complaint, Refusal):
        name, typed = combatant(scanner), fold(before[: scanner.position])
        if name and (typed == fold(name) or (len(typed) > 2 and not ORDINALS.pattern.fullmatch(typed))):
            return name, before[scanner.position :].lstrip(" ,:")
    hidden = matching(before, names_of(scene.state.backstage)) if scene.is_gm else []
    return (before, "") if len(hidden) == 1 and is_spelt_out(before, hidden[0]) else (None, before)


def _says_how(request: Request, start: int, end: int, registry: Registry, scene: Scene) -> bool:
    """The command reads, and what was moved is known to it, and no bare number or name, which might say who acts."""
    if not registry.reads(request, scene):
        return False
    moved = [each for each in registry.args_of(request, scene).given if start <= each.opening < end]
    counted = [each for each in moved if any(values.HEADS.within(fold(request.line[each.start : each.end])))]
    unworded = [each.value for each in moved if each.option.words is None and each not in counted]
    says_who = any(isinstance(each, int) or each in everyone(scene) for each in unworded)
    return not (says_who or any(each.option.fallback for each in moved))


def _meant_by(verb: Request, registry: Registry, scene: Scene) -> Request | None:
    """Its own command or, in `Anna rolls notice` and `Anna rolls check d8`, the check after it."""
    found = registry.find(verb.line)
    if found and found.words is not ROLL:
        return in_this_game(found, registry, scene)
    named = named_check(verb.rest.lstrip(" :"), registry, scene)
    return named and named.request
