"""Watches the dice of a command that is played again."""

from collections import defaultdict
from contextlib import contextmanager
from unittest.mock import patch

from bots.chat.dispatch.recording import Recording
from engine.dice import Dice, ScriptedSource


@contextmanager
def watching(ticket):
    """Gives a function for a source with the faces that the fix of that number played on, in the order it used them."""
    faces, watched, throw, play = defaultdict(list), [], Dice.throw, Recording.play

    def spied_throw(dice, sides):
        outermost, watched[:] = bool(watched), []
        face = throw(dice, sides)
        if outermost:
            faces[sides].append(face)
            watched.append(True)
        return face

    def spied_play(recording, ctx, *rest):
        watched[:] = [True] * (ctx.number == ticket)
        try:
            return play(recording, ctx, *rest)
        finally:
            watched.clear()

    with patch.object(Dice, "throw", spied_throw), patch.object(Recording, "play", spied_play):
        yield lambda: ScriptedSource(faces)


def unnumbered(data):
    """Less the rolls' numbers, which only buttons carry. A fix or a plain roll in between shifts them."""
    if isinstance(data, dict):
        return {key: unnumbered(value) for key, value in data.items() if key not in ("number", "ticket", "origin")}
    return [unnumbered(each) for each in data] if isinstance(data, list | tuple) else data
