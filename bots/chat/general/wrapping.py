"""For commands that take another command, such as `/secret`: the inner one's buttons must not shed the outer."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from bots.chat.dispatch.context import ChatContext
from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.text.prefixes import unprefixed
from bots.chat.toolkit import vocabulary


def wrapped(ctx: ChatContext, outer: str, buttons: Iterable[Button]) -> list[Button]:
    """The buttons that roll, each behind `outer`. The rest could lead to an open roll, so they go."""
    requests = ((button.label, ctx.resolve(button.command), button.command) for button in buttons)
    return [
        Button(label, f"{outer} {unprefixed(command)}")
        for label, request, command in requests
        if request.words is vocabulary.ROLL or ctx.registry.is_check(request.words)
    ]


@contextmanager
def inside(ctx: ChatContext, outer: str) -> Iterator[None]:
    """An error raised here offers its choices behind `outer`."""
    try:
        yield
    except Complaint as complaint:
        complaint.buttons = wrapped(ctx, outer, complaint.buttons)
        raise
