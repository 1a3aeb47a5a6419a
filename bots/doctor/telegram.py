"""The Telegram bot's health."""

import time
from collections.abc import AsyncIterator, Iterator

from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bots.doctor.finding import Finding, note, ok, problem, warning
from bots.settings import Settings
from bots.telegram.api import connect
from bots.telegram.registration import ALLOWED_UPDATES

RECENT_SECONDS = 600
MANY_PENDING = 20


async def examine(settings: Settings, *, delete_webhook: bool) -> AsyncIterator[Finding]:
    """python-telegram-bot's errors can quote the token, so only their kind is shown."""
    try:
        async with connect(settings) as bot:
            for finding in _abilities(bot.bot):
                yield finding
            if delete_webhook:
                await bot.delete_webhook()
                yield ok("The webhook is deleted. Updates that were waiting are kept.")
            for finding in _delivery(await bot.get_webhook_info(), settings.public_url):
                yield finding
    except InvalidToken:
        yield problem("Telegram rejects TELEGRAM_BOT_TOKEN.", "Send /mybots to @BotFather, and copy API Token again.")
    except TelegramError as error:
        advice = "Check this machine's network, and TELEGRAM_API_URL if it is set."
        yield problem(f"Telegram did not answer ({type(error).__name__}).", advice)


def _abilities(me: User) -> Iterator[Finding]:
    yield ok(f"The token belongs to @{me.username}.")
    if not me.can_join_groups:
        yield problem("The bot cannot be added to groups.", "Send /setjoingroups to @BotFather, and choose Enable.")
    if me.can_read_all_group_messages:
        yield ok("Privacy mode is off.")
    else:
        yield warning(
            "Privacy mode is on, so in groups the bot misses bare rolls and may miss commands in Russian or Thai.",
            "Send /setprivacy to @BotFather and choose Disable; then remove the bot from each group and add it again.",
        )
    if me.supports_inline_queries:
        yield ok("Inline mode is on.")
    else:
        advice = "Send /setinline to @BotFather, then /setinlinefeedback and choose Enabled."
        yield note(f"Inline mode is off, so @{me.username} 2d6 does nothing in other chats.", advice)


def _delivery(webhook: WebhookInfo, public_url: str | None) -> Iterator[Finding]:
    wanted = f"{public_url}/telegram" if public_url else ""
    if (webhook.url or "") == wanted:
        yield ok(f"The webhook is {wanted}." if wanted else "No webhook is set, so long polling works.")
    elif not wanted:
        yield problem(
            "PUBLIC_URL is not set, so this copy would poll, but a webhook takes the bot's updates.",
            "If no other server runs this bot, run taokost doctor --delete-webhook. Otherwise use another token here.",
        )
    else:
        state = "leads somewhere else" if webhook.url else "is not set yet"
        yield warning(f"The webhook {state}.", f"taokost serve sets it to {wanted} when it starts.")
    if wanted and not wanted.startswith("https://") and webhook.url != wanted:
        yield problem(
            "Telegram calls only HTTPS addresses.", "Make PUBLIC_URL start with https://, or unset it to poll."
        )
    if webhook.url == wanted != "":
        yield from _webhook_health(webhook)
    if webhook.pending_update_count >= MANY_PENDING:
        text = f"Updates waiting at Telegram: {webhook.pending_update_count}."
        yield warning(text, "Check that taokost serve is running, and read its log.")


def _webhook_health(webhook: WebhookInfo) -> Iterator[Finding]:
    if webhook.allowed_updates and (missing := set(ALLOWED_UPDATES) - set(webhook.allowed_updates)):
        yield warning(f"The webhook does not ask for {', '.join(sorted(missing))}.", "Restart taokost serve.")
    if webhook.last_error_date and time.time() - webhook.last_error_date.timestamp() < RECENT_SECONDS:
        found = problem if webhook.pending_update_count else warning
        advice = "Check that PUBLIC_URL reaches taokost serve over HTTPS, on port 443, 80, 88 or 8443."
        yield found(f"A recent call to the webhook failed: {webhook.last_error_message}.", advice)
