"""Buttons that send the same command with one of its options put otherwise."""

from typing import Any

from bots.chat.model.reply import Button
from bots.chat.parse.options import Args, Given, Option


def given_for(args: Args, option: Option[Any]) -> Given | None:
    return next((each for each in args.given if each.option is option), None)


def instead(args: Args, given: Given, text: str, label: str | None = None) -> Button:
    """With no `label` it shows the new text, or says that the old is left out."""
    scanner = args.scanner
    label = label or text or scanner.scene.t.say("Without “{text}”", text=scanner.typed[given.opening : given.end])
    return Button(label, scanner.retyped(given.opening, given.end, text))
