"""Cuts a message into what could be commands and the story around them, with no table at hand."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from itertools import islice

from bots.chat.dispatch.hearing.talk import PERCENTILE_CHECK, is_talk, verb_at
from bots.chat.dispatch.registry import Registry
from bots.chat.dispatch.resolving.saved_rolls import shortcut_at
from bots.chat.model.incoming import Incoming
from bots.chat.parse.rolls.reader import is_bare_roll, opens_with_a_plain_die, opens_with_spoken_dice, split_label
from bots.chat.text.folding import fold
from bots.chat.text.prefixes import first_word, has_prefix, unprefixed, unstopped
from bots.chat.text.words import key_of, nearest
from bots.chat.toolkit.vocabulary import FIX, SCREEN

MAX_COMMANDS = 50
MAX_MESSAGE = 10_000
SHORTEST_CORRECTED = 4

_FOR_ANOTHER_BOT = re.compile(r"[^\s@#]+@[a-z]\w*(?!\S)")
_BRACKETS = re.compile(r"\[\[((?:[^\[\]\n]|\[[^\[\]\n]*\])+)\]\]")


class Manner(Enum):
    """How a message is taken."""

    COMMAND = auto()
    TENTATIVE = auto()
    """A command if it reads as one at this table, and talk if it does not."""
    HINT = auto()
    """Talk, but to the bot."""


class Mark(Enum):
    """What sets a command apart from the text around it."""

    SLASH = auto()
    BANG = auto()
    BRACKETS = auto()
    ADDRESS = auto()
    """It opens a private message, or one that mentions the bot."""
    NOTHING = auto()
    """It opens a message to the group with a roll or a roll verb."""


@dataclass(slots=True)
class Written:
    """What may be one command."""

    line: str
    """With no prefix or final full stop."""
    mark: Mark
    sure: bool
    """It is a command at any table."""
    after_story: bool = False
    more: list[str] = field(default_factory=list)
    """The lines under it, each either more of it or story."""


def manner_of(incoming: Incoming, registry: Registry, shortcuts: Mapping[str, str], *, bare: bool) -> Manner | None:
    """How to take a message whose text is clean; None for silence."""
    found = [] if incoming.foreign else written_in(incoming, registry, bare=bare)
    if any(each.sure or (each.mark is not Mark.NOTHING and shortcut_at(each.line, shortcuts)) for each in found):
        return Manner.COMMAND
    if found:
        return Manner.TENTATIVE
    for_another = incoming.foreign or _FOR_ANOTHER_BOT.match(fold(incoming.text))
    return Manner.HINT if incoming.private or (incoming.addressed and not for_another) else None


@lru_cache(maxsize=1)
def written_in(incoming: Incoming, registry: Registry, *, bare: bool) -> Sequence[Written]:
    """All that could be a command, in order. It stops one past the most that a message may hold.

    It is asked first whether to answer a message and then what to play, so the last answer is kept.
    """
    found: list[Written] = []
    above: Written | None = None
    told = in_a_block = False
    lines = [line.strip() for line in incoming.text[:MAX_MESSAGE].split("\n")]
    for index, line in enumerate(lines):
        if len(found) > MAX_COMMANDS:
            break
        if _starts_a_command(line, registry, first=not index, in_a_block=in_a_block):
            above = _prefixed(line, incoming, registry, first=not index)
        elif index or (above := _opening(lines, incoming, registry, bare=bare)) is None:
            if above and line and (in_a_block or "[[" not in line):
                above.more.append(line)
            elif line:
                told = True
                found += islice(_in_brackets(line), MAX_COMMANDS + 1)
            continue
        in_a_block = above is not None and _takes_block(above.line, registry)
        if above:
            above.after_story = told
            found.append(above)
    return found


def _starts_a_command(line: str, registry: Registry, *, first: bool, in_a_block: bool) -> bool:
    """Further down, `/ P.E. 15` and `!!!` are text."""
    if not has_prefix(line) or not (rest := unprefixed(line)):
        return False
    if first or (line[1] != " " and fold(line[0]) == "/"):
        return True
    return line[1] not in " !！" and not (in_a_block and registry.find(rest) is None)


def _takes_block(line: str, registry: Registry) -> bool:
    request = registry.by_word(line)
    if request and request.words is SCREEN:
        request = registry.by_word(unprefixed(request.rest))
    return request is not None and registry.takes_block(request.words)


def _prefixed(text: str, incoming: Incoming, registry: Registry, *, first: bool) -> Written | None:
    line, mark = unstopped(unprefixed(text)), Mark.SLASH if fold(text[0]) == "/" else Mark.BANG
    if not line or _FOR_ANOTHER_BOT.match(fold(line)):
        return None
    direct = first and (incoming.private or incoming.addressed)
    if direct or registry.find(line):
        return Written(line, mark, sure=True)
    return Written(line, mark, sure=False) if line[0].isalnum() else None


def _opening(lines: list[str], incoming: Incoming, registry: Registry, *, bare: bool) -> Written | None:
    """With no prefix, a group's message needs a bare roll, or a roll verb and then a plain statement."""
    line = unstopped(lines[0])
    if not line or "[[" in line:
        return None
    if incoming.private or incoming.addressed:
        line = line[verb[0] :] if (verb := verb_at(line)) else line
        request = registry.find(line)
        if request and request.words is FIX and not request.start:
            return None
        may_be_story = any(has_prefix(each) or "[[" in each for each in lines[1:])
        return Written(line, Mark.ADDRESS, sure=bool(request and request.start != 1 and not may_be_story))
    if not bare:
        return None
    if (verb := verb_at(line)) is None:
        own = [line, *lines[1:]]
        whole = " ".join(own[: next((index for index, each in enumerate(own) if has_prefix(each)), None)])
        is_a_roll = is_bare_roll(unstopped(whole)) or PERCENTILE_CHECK.fullmatch(fold(split_label(whole)[0]))
        return Written(line, Mark.NOTHING, sure=True) if is_a_roll else None
    said = line[verb[1] :]
    if not said or is_talk(said):
        return None
    dice = opens_with_a_plain_die(fold(said)) or opens_with_spoken_dice(fold(said))
    return Written(line[verb[0] :], Mark.NOTHING, sure=dice)


def _in_brackets(line: str) -> Iterator[Written]:
    for found in () if line.startswith(">") else _BRACKETS.finditer(line):
        if inside := unstopped(unprefixed(found[1].strip())):
            yield Written(inside, Mark.BRACKETS, sure=False, after_story=True)


def one_slip_away(line: str, words: Iterable[str]) -> bool:
    long_words = (word for word in words if len(key_of(word)) >= SHORTEST_CORRECTED)
    return bool((word := first_word(line)) and nearest(word, long_words, typos=1))
