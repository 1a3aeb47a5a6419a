"""Moved."""

from bots.chat.games.deadreign.options import *  # noqa: F403
