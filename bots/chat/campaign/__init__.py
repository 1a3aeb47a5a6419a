"""The commands for the campaign between fights, the same in every game."""

from typing import Any

from bots.chat.campaign import purses, recap, supplies, tables
from bots.chat.toolkit.command import Command

COMMANDS: tuple[Command[Any], ...] = (
    recap.RECAP_COMMAND,
    *(purses.MONEY_COMMAND, purses.PAY, purses.SPLIT),
    supplies.SUPPLY,
    tables.TABLE_COMMAND,
)
