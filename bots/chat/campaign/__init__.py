"""The commands for the campaign between fights, the same in every game."""

from typing import Any

from bots.chat.campaign import recap
from bots.chat.toolkit.command import Command

COMMANDS: tuple[Command[Any], ...] = (recap.RECAP_COMMAND,)
