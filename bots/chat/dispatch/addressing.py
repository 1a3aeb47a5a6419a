"""Decides whether a message is meant for the bot, and cuts it into commands."""

import re
from collections.abc import Mapping
from enum import Enum, auto

from bots.chat.dispatch.registry import Registry
from bots.chat.dispatch.shortcuts import shortcut_at
from bots.chat.model.complaint import Complaint
from bots.chat.model.incoming import Incoming
from bots.chat.parse.rolls import is_bare_roll, opens_with_a_plain_die
from bots.chat.text.folding import LETTER, THAI, fold
from bots.chat.text.words import Words, key_of, nearest
from bots.chat.toolkit.vocabulary import ROLL_VERBS
from engine.errors import Kind

MAX_COMMANDS = 50
MAX_MESSAGE = 10_000
SHORTEST_CORRECTED = 4

_PREFIX = re.compile(r"[/／] ?|[!！]")
_FOR_ANOTHER_BOT = re.compile(r"[^\s@#]+@[a-z]\w*(?!\S)")
_WORD = re.compile(rf"[{LETTER}{THAI}]+")
URGING = Words("word that urges another to roll", "go ahead, too")


class Manner(Enum):
    """How a message is taken."""

    COMMAND = auto()
    TENTATIVE = auto()
    """A command if it reads as one, and talk if it does not."""
    HINT = auto()
    """Talk, but to the bot."""


def unprefixed(line: str) -> str:
    found = _PREFIX.match(line)
    return line[found.end() :] if found else line


def has_prefix(text: str) -> bool:
    return _PREFIX.match(text) is not None


def command_lines(text: str) -> list[str]:
    """Each command with no prefix or final full stop. A line with no prefix continues the one above it."""
    if len(text) > MAX_MESSAGE:
        raise Complaint(Kind.LIMIT, "A message can be up to {limit} characters long.", limit=MAX_MESSAGE)
    lines = _joined_lines(text)
    if len(lines) > MAX_COMMANDS:
        raise Complaint(Kind.LIMIT, "One message can hold up to {limit} commands.", limit=MAX_COMMANDS)
    return lines


def _joined_lines(text: str) -> list[str]:
    commands: list[list[str]] = []
    for line in filter(None, map(str.strip, text.split("\n"))):
        if has_prefix(line) or not commands:
            commands.append([])
        commands[-1].append(unprefixed(line))
    lines = (" ".join(parts) for parts in commands)
    return [line if line.endswith("..") else line.removesuffix(".").rstrip() for line in lines]


def manner_of(incoming: Incoming, registry: Registry, shortcuts: Mapping[str, str], *, bare: bool) -> Manner | None:
    """How to take a message whose text is clean; None for silence."""
    direct = incoming.private or incoming.addressed
    line = next(iter(_joined_lines(incoming.text[:MAX_MESSAGE])), "")
    prefixed = has_prefix(incoming.text)
    if incoming.foreign or not line or (prefixed and _FOR_ANOTHER_BOT.match(fold(line))):
        return Manner.HINT if incoming.private or (direct and not line) else None
    if not (prefixed or direct):
        return _casual(line, registry) if bare else None
    request = registry.find(line)
    if shortcut_at(line, shortcuts) or (prefixed and (request or direct or _one_slip_away(line, registry))):
        return Manner.COMMAND
    if request is None:
        return (_casual(line, registry) or Manner.HINT) if direct else None
    return Manner.TENTATIVE if request.start == 1 else Manner.COMMAND


def _casual(line: str, registry: Registry) -> Manner | None:
    """With no prefix, only a bare roll or a roll verb with a die or a check after it."""
    end = ROLL_VERBS.end(fold(line))
    if end is None:
        return Manner.COMMAND if is_bare_roll(line) else None
    rest = line[end:].lstrip(" :")
    if opens_with_a_plain_die(fold(rest)):
        return Manner.COMMAND
    check = None if URGING.pattern.search(fold(rest)) else registry.by_word(rest)
    return Manner.TENTATIVE if check and check.start > 1 and registry.is_check(check.words) else None


def first_word(line: str) -> str:
    found = _WORD.match(fold(line))
    return line[: found.end()] if found else ""


def _one_slip_away(line: str, registry: Registry) -> bool:
    long_words = (word for word in registry.spellings if len(key_of(word)) >= SHORTEST_CORRECTED)
    return bool((word := first_word(line)) and nearest(word, long_words, typos=1))
