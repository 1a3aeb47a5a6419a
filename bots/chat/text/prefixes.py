"""The marks around a command: its `/` or `!`, and a final full stop."""

import re

from bots.chat.text.folding import LETTER, THAI, fold

_PREFIX = re.compile(r"[/／] ?|[!！]")
_WORD = re.compile(rf"[{LETTER}{THAI}]+")


def unprefixed(line: str) -> str:
    found = _PREFIX.match(line)
    return line[found.end() :] if found else line


def has_prefix(text: str) -> bool:
    return _PREFIX.match(text) is not None


def unstopped(line: str) -> str:
    return line if line.endswith("..") else line.removesuffix(".").rstrip()


def first_word(line: str) -> str:
    found = _WORD.match(fold(line))
    return line[: found.end()] if found else ""
