"""Telegram, through python-telegram-bot's `Bot`. `adapter.TelegramAdapter` is the way in."""

PLATFORM = "telegram"
