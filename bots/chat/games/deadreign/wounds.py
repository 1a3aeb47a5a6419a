"""Moved."""

from bots.chat.games.deadreign.render import *  # noqa: F403
