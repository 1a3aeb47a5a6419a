"""What a game tells the look-up, besides its commands' keywords."""

from dataclasses import dataclass

from bots.chat.text.words import Words


@dataclass(frozen=True, slots=True)
class Hint:
    """Keywords that lead to a command with a certain option, as `sneak` does to `/check stealth`."""

    command: Words
    option: Words
    """Its own spellings are keywords too."""
    keywords: Words | None = None


@dataclass(frozen=True, slots=True)
class Lack:
    """Something that the game has and the bot does not."""

    keywords: Words
    """The first is its name."""
    nearest: tuple[Words, ...]
    """The commands that come closest to it."""
