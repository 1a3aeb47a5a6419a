"""`taokost setup telegram`."""

import asyncio
import re

from telegram.error import TelegramError

from bots.config.language import say
from bots.config.settings import Settings, load_settings
from bots.host.doctor import telegram as doctor
from bots.host.doctor.finding import Finding
from bots.host.setup import steps
from bots.telegram import links
from bots.telegram.api import connect

TOKEN = re.compile(r"\d{3,}:[\w-]{8,}", re.ASCII)
"""Found wherever it stands, so BotFather's whole message will do."""


def run() -> None:
    steps.begin(say("Connecting Telegram. It takes about two minutes."))
    steps.tell(
        [
            say("Open https://t.me/BotFather in Telegram and send /newbot."),
            say("Give the bot a name, and then a username that ends in bot."),
            say("Send /setprivacy, choose the bot, then Disable. The bot can then see rolls in groups."),
            say("Tap the token in BotFather's message to copy it. It looks like 123456:ABC-def."),
        ]
    )
    pasted = steps.answers(say("Paste the token and press Enter (it will not show):"))
    if (token := next((found[0] for found in map(TOKEN.search, pasted) if found), None)) is None:
        raise steps.refusal(say("That is no Telegram token: one looks like 123456:ABC-def, with the colon."))
    username, findings = asyncio.run(_check(load_settings(**steps.NO_CREDENTIALS | {"telegram_bot_token": token})))
    steps.save({"TELEGRAM_BOT_TOKEN": token}, findings)
    print(say("Start the bot in this folder, and leave it running: {taokost} serve"))
    print(say("Then add it to your group with this link:"))
    print(links.to_group(username))
    print(say("If you are an admin there, use this one instead. It also lets the bot pin the fight:"))
    print(links.to_group(username, pinning=True))


async def _check(settings: Settings) -> tuple[str, list[Finding]]:
    try:
        async with connect(settings) as bot:
            webhook = await bot.get_webhook_info()
            return bot.username, [*doctor.abilities(bot.bot), *doctor.delivery(webhook, settings.public_url)]
    except TelegramError as error:
        failure = doctor.failure(error)
        raise steps.refusal(failure.text, failure.advice) from None
