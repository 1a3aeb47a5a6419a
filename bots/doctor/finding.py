"""One thing that the doctor saw."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Level(StrEnum):
    OK = auto()
    NOTE = auto()
    """Worth knowing, or beyond what the platform's API lets anyone check."""
    WARNING = auto()
    """The bot works, but worse than it could."""
    PROBLEM = auto()


@dataclass(frozen=True, slots=True)
class Finding:
    """Neither text ever holds a credential."""

    level: Level
    text: str
    advice: str = ""


def ok(text: str) -> Finding:
    return Finding(Level.OK, text)


def note(text: str, advice: str = "") -> Finding:
    return Finding(Level.NOTE, text, advice)


def warning(text: str, advice: str) -> Finding:
    return Finding(Level.WARNING, text, advice)


def problem(text: str, advice: str = "") -> Finding:
    return Finding(Level.PROBLEM, text, advice)
