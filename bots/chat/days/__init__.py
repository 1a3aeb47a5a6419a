"""The commands for play over days, the same in every game."""

from typing import Any

from bots.chat.days.absence import AWAY, BACK
from bots.chat.days.assign import ASSIGN
from bots.chat.days.ping import PING
from bots.chat.toolkit.command import Command

COMMANDS: tuple[Command[Any], ...] = (PING, AWAY, BACK, ASSIGN)
