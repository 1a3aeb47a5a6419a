"""What makes the player's own words, such as a new name or a reason, too doubtful to be taken as they are."""

import re
from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

from bots.chat.model.reply import Button
from bots.chat.parse.options import Args
from bots.chat.parse.scanner import Surroundings
from bots.chat.parse.small_words import QUESTIONS
from bots.chat.text.folding import LETTER, THAI, fold
from bots.chat.text.translator import N_
from bots.chat.text.words import Words, key_of
from bots.chat.toolkit import mentions, vocabulary
from bots.chat.toolkit.asking import ask
from bots.chat.toolkit.command import Command
from bots.chat.toolkit.scene import Scene

_QUANTIFIERS = Words("word that says how many are meant", "all, everyone, everybody, each, except, per, half, both")
_ABOUT_A_LIST = Words(
    "word that is said of a list, and names nothing in it",
    "show, list, clear, cancel, none, nothing, no, not, left, minus, lost, gone, empty",
)
_SECRECY = Words("word that asks for a secret", "secret, secretly, hidden, privately")
_WORD_START = re.compile(f"(?<![{LETTER}{THAI}])[^ ]")
_GOES_ON = re.compile(f"[{THAI}]{{2}}")
_THAI = re.compile(f"[{THAI}]")
_SURE_IN_THAI = 5
"""So long a word is hardly a mere part of another."""


class _Opening(Protocol):
    @property
    def start(self) -> int: ...


class _Commands(Protocol):
    def by_word(self, line: str, /) -> _Opening | None: ...
    @property
    def commands(self) -> Sequence[Command[Any]]: ...


@runtime_checkable
class _Dispatched(Protocol):
    """The dispatcher's context, which a command is read in."""

    @property
    def registry(self) -> _Commands: ...


def runs_on(text: str, position: int) -> bool:
    """Thai letters stand on both sides of this place."""
    return position > 0 and _GOES_ON.match(text, position - 1) is not None


def holds(text: str, words: Words, *, sure: int = _SURE_IN_THAI) -> bool:
    """One of these stands in it as a word."""
    folded = fold(text)
    ends = (words.end(folded, each.start()) for each in _WORD_START.finditer(folded))
    inner = (each[0] for each in words.pattern.finditer(folded) if _THAI.match(each[0]))
    whole = any(end and not runs_on(folded, end) for end in ends)
    return whole or any(len(each) >= sure for each in inner)


def _quantifies(text: str) -> bool:
    return holds(text, _QUANTIFIERS, sure=1)


def counts_or_asks(text: str) -> bool:
    return _quantifies(text) or holds(text, QUESTIONS)


def names_nothing(text: str) -> bool:
    return counts_or_asks(text) or holds(text, _ABOUT_A_LIST)


def require_no_secret(scene: Scene, args: Args) -> None:
    """A word for secrecy after the command hides nothing, and is no part of a name or a note. One in capitals is."""
    scanner = args.scanner
    start = scanner.start + scanner.folded.startswith(" ", scanner.start)
    end = _SECRECY.end(scanner.folded, start)
    if end is None or scanner.typed[start].isupper() or scanner.folded[end : end + 1] not in (" ", ":"):
        return
    t, rest = scene.t, scanner.lines[end:].lstrip(" :")
    without = Button(t.say("Leave that out"), f"/{scanner.lines[: scanner.start].strip()} {rest}")
    if scene.state.screened:
        raise ask(N_("Here it is secret already, with no word for that."), [without])
    offers = [scene.button(t.command(vocabulary.SCREEN), vocabulary.SCREEN), without]
    raise ask(N_("That word hides nothing. The GM's secrets are made in a private chat, behind `/screen`."), offers)


def after_a_command(scene: Scene, text: str) -> str | None:
    """What follows the command word that it opens with, if it does."""
    request = scene.registry.by_word(text) if isinstance(scene, _Dispatched) else None
    return text[request.start :].strip() if request and request.start > 1 else None


def is_a_keyword(scene: Scene, text: str) -> bool:
    commands = scene.registry.commands if isinstance(scene, _Dispatched) else ()
    return any(each.keywords and key_of(text) in each.keywords.keys for each in commands)


def is_only_a_remark(scene: Surroundings, text: str) -> bool:
    """It names no hero, no figure and no share, and so can change nothing about the command."""
    found = mentions.within(scene, text)
    a_hero = found is not None and scene.state.named(found.name)[0].owner is not None
    return not (a_hero or _quantifies(text) or re.search("[0-9%]", text))
