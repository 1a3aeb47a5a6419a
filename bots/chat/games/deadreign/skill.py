"""Moved."""

from bots.chat.games.deadreign.commands.skill import *  # noqa: F403
