"""Moved."""

from bots.chat.games.deadreign.buttons import skill_buttons  # noqa: F401
