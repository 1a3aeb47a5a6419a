"""What the bot tells Telegram about itself: its webhook, its command menu and its descriptions."""

import logging

from telegram import Bot, BotCommandScope
from telegram.error import BadRequest, TelegramError

import locales
from bots.chat import notices
from bots.config.language import say
from bots.config.settings import Settings, StartupError
from bots.telegram import PLATFORM
from bots.telegram.api import says
from bots.telegram.updates import Update

log = logging.getLogger(__name__)

ALLOWED_UPDATES = [kind for kind in Update.model_fields if kind != "update_id"]


def webhook_url(settings: Settings) -> str | None:
    return f"{settings.public_url}/{PLATFORM}" if settings.public_url else None


async def set_webhook(bot: Bot, url: str, secret: str) -> None:
    """A name that does not resolve may be merely new, so that refusal stays a `TelegramError`, to be tried again."""
    try:
        await bot.set_webhook(url, secret_token=secret, allowed_updates=ALLOWED_UPDATES)
    except BadRequest as error:
        if is_unresolved(error):
            raise
        raise StartupError(say("Telegram refused the webhook at PUBLIC_URL: {reason}.", reason=error.message)) from None


def is_unresolved(error: TelegramError) -> bool:
    return says(error, "resolve host")


async def introduce(bot: Bot, default_language: str) -> None:
    """The menu and the descriptions. The bot works without them, so failing is fine."""
    try:
        await set_commands(bot, default_language)
        for code, language in _audiences(default_language):
            short, long = notices.about(language)
            await bot.set_my_short_description(short, language_code=code)
            await bot.set_my_description(long, language_code=code)
    except TelegramError as error:
        log.warning(
            "The command menu could not be set; the next start tries again", extra={"cause": type(error).__name__}
        )


async def set_commands(bot: Bot, default_language: str, game: str = "", scope: BotCommandScope | None = None) -> None:
    """Everybody's menu, or one chat's. A chat with no game goes back to everybody's."""
    for code, language in _audiences(default_language):
        if scope and not game:
            await bot.delete_my_commands(scope, language_code=code)
        else:
            await bot.set_my_commands(notices.menu(language, game), scope, language_code=code)


def _audiences(default_language: str) -> list[tuple[str | None, str]]:
    """The app languages that we speak, and None for all the others, each with the language that it is given."""
    return [(None, default_language), *((code, code) for code in locales.LANGUAGES)]
