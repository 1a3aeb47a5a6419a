"""An error that the chat layer finds by itself, as opposed to a `Refusal` from the engine."""

from collections.abc import Sequence

from bots.chat.model.reply import Button
from engine.errors import Kind


class Complaint(Exception):
    """`message` is a catalog text with named fields. Its first line is the cause; further lines say what to do."""

    def __init__(self, kind: Kind, message: str, /, *, buttons: Sequence[Button] = (), **facts: object) -> None:
        super().__init__(message)
        self.kind = kind
        self.message = message
        self.buttons = buttons
        self.facts = facts


class MisreadError(Complaint):
    """A word was not understood. Its buttons are guesses, which the look-up tries out and adds to."""


class SlipError(MisreadError):
    """It is nearly a word or a name that is known, and the first button says which."""


class UnknownCommandError(MisreadError):
    """The line has no command of the chat's game."""
