"""Telegram, through python-telegram-bot's `Bot`. `adapter.TelegramAdapter` is the way in."""

import sys

PLATFORM = "telegram"

# The SDK imports httpx, which loads its own command line, 4 MB of it, unless that import fails.
sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
