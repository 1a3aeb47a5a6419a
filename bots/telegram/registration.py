"""What the bot tells Telegram about itself: its webhook, its command menu and its descriptions."""

import logging

from telegram.error import BadRequest, TelegramError

import locales
from bots.chat import notices
from bots.settings import Settings, StartupError
from bots.telegram import PLATFORM
from bots.telegram.api import Api
from bots.telegram.updates import Update

log = logging.getLogger(__name__)

ALLOWED_UPDATES = [kind for kind in Update.model_fields if kind != "update_id"]


def webhook_url(settings: Settings) -> str | None:
    return f"{settings.public_url}/{PLATFORM}" if settings.public_url else None


async def set_webhook(api: Api, url: str, secret: str) -> None:
    try:
        await api.set_webhook(url, secret_token=secret, allowed_updates=ALLOWED_UPDATES)
    except BadRequest as error:
        raise StartupError(f"Telegram refused the webhook at PUBLIC_URL: {error.message}.") from None


async def set_menus(api: Api, default_language: str) -> None:
    """One for each language, and one for every other app language. The bot works without them, so failing is fine."""
    try:
        for code, language in [(None, default_language), *((code, code) for code in locales.LANGUAGES)]:
            short, long = notices.about(language)
            await api.set_my_commands(notices.menu(language), language_code=code)
            await api.set_my_short_description(short, language_code=code)
            await api.set_my_description(long, language_code=code)
    except TelegramError as error:
        log.warning(
            "The command menu could not be set; the next start tries again", extra={"cause": type(error).__name__}
        )
