"""The commands for play over days, the same in every game."""

from typing import Any

from bots.chat.toolkit.command import Command

COMMANDS: tuple[Command[Any], ...] = ()
