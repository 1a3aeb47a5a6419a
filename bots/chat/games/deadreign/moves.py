"""Moved."""

from bots.chat.games.deadreign.buttons import *  # noqa: F403
