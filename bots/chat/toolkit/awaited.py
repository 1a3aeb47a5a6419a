"""What a game is waiting for, from which the calls and `/remind` are made."""

from dataclasses import dataclass

from bots.chat.model.reply import Button


@dataclass(frozen=True, slots=True, kw_only=True)
class Awaited:
    """One thing that play waits for from one character, such as their turn, a defence or a Soak."""

    name: str
    """The character, the group, or the bare name in a fight."""
    what: str
    """A word or two in the chat's language, with no figures, to stand after the name: "turn", "Soak"."""
    key: str
    """The same in every language for as long as this one thing is awaited, and different for the next of its kind."""
    button: Button
    """Does it in their stead, whoever taps it."""
