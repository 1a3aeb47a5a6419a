"""Asking first. A question is a `syntax` error with a button for each reading: it changes nothing, and is not kept."""

from collections.abc import Iterable

from bots.chat.model.complaint import Complaint
from bots.chat.model.reply import Button
from bots.chat.parse import values
from bots.chat.parse.options import Args, Given, flag
from bots.chat.parse.questions import MOST_READINGS
from bots.chat.text.translator import Term
from bots.chat.toolkit import vocabulary
from engine.errors import Kind

YES = flag(vocabulary.YES)
"""Among the options of each command that calls `confirm`."""


def ask(message: str, readings: Iterable[Button | None], /, **facts: object) -> Complaint:
    """The error to raise when a message could mean several things. `message` is marked with `N_`."""
    buttons = list(dict.fromkeys(filter(None, readings)))
    return Complaint(Kind.SYNTAX, message, buttons=buttons[:MOST_READINGS], **facts)


def instead(args: Args, given: Given, label: str, text: str) -> Button:
    """The command with this in place of one of its options."""
    return Button(label, args.scanner.retyped(given.opening, given.end, text))


def confirm(args: Args, message: str, /, *others: Button | None, **facts: object) -> None:
    """Ask, unless the command says `yes`. The first button is the same command with it, and `others` follow."""
    if YES not in args:
        raise ask(message, [confirmed(args, args.scanner.scene.t.say(Term("button", "Yes, do it"))), *others], **facts)


def confirmed(args: Args, label: str) -> Button:
    """The command as typed, with `yes` after its options: before its note, its block and text that runs to the end."""
    scanner = args.scanner
    first_line = len(scanner.lines.partition("\n")[0])
    ends = (each.end for each in args.given if each.end <= first_line and each.option.read is not values.rest)
    end = max(ends, default=scanner.start)
    before, after = scanner.lines[:end].strip() or scanner.scene.t.word(args.words), scanner.lines[end:]
    gap = "" if after[:1] in ("", " ", "\n") else " "
    return Button(label, f"/{before} {scanner.scene.t.word(vocabulary.YES)}{gap}{after}")
