"""The Telegram bot's health. python-telegram-bot's errors can quote the token, so only their kind is shown."""

import time
from collections.abc import AsyncIterator, Iterator
from urllib.parse import urlsplit

from telegram import User, WebhookInfo
from telegram.error import InvalidToken, TelegramError

from bots.config.language import say
from bots.config.settings import Settings
from bots.host.doctor.finding import Finding, note, ok, problem, unresolved, warning
from bots.telegram.api import connect
from bots.telegram.registration import ALLOWED_UPDATES

RECENT_SECONDS = 600
MANY_PENDING = 20
WEBHOOK_PORTS = (443, 80, 88, 8443)


async def examine(settings: Settings, *, delete_webhook: bool) -> AsyncIterator[Finding]:
    try:
        async with connect(settings) as bot:
            for finding in abilities(bot.bot):
                yield finding
            if delete_webhook:
                await bot.delete_webhook()
                yield ok(say("The webhook is deleted. Updates that were waiting are kept."))
            for finding in delivery(await bot.get_webhook_info(), settings.public_url):
                yield finding
    except TelegramError as error:
        yield failure(error)


def failure(error: TelegramError) -> Finding:
    if isinstance(error, InvalidToken):
        advice = say("Send /mybots to @BotFather, choose the bot, and copy API Token again.")
        return problem(say("Telegram rejects TELEGRAM_BOT_TOKEN."), advice)
    advice = say("Check this machine's network, and {name} if it is set.", name="TELEGRAM_API_URL")
    return problem(say("{platform} did not answer ({cause}).", platform="Telegram", cause=type(error).__name__), advice)


def abilities(me: User) -> Iterator[Finding]:
    yield ok(say("The token belongs to {bot}.", bot=f"@{me.username}"))
    if not me.can_join_groups:
        advice = say("Send /setjoingroups to @BotFather, and choose Enable.")
        yield problem(say("The bot cannot be added to groups."), advice)
    if me.can_read_all_group_messages:
        yield ok(say("Privacy mode is off."))
    else:
        yield warning(
            say("Privacy mode is on, so in groups the bot misses bare rolls and may miss commands in Russian or Thai."),
            say(
                "Send /setprivacy to @BotFather and choose Disable. If the bot is in a group, remove and add it again."
            ),
        )
    if me.supports_inline_queries:
        yield ok(say("Inline mode is on."))
    else:
        yield note(
            say("Inline mode is off, so {bot} 2d6 does nothing in other chats.", bot=f"@{me.username}"),
            say("If you want that, send /setinline to @BotFather, then /setinlinefeedback and choose Enabled."),
        )


def delivery(webhook: WebhookInfo, public_url: str | None) -> Iterator[Finding]:
    """Of another program's webhook only the host is shown, since its path is often its secret."""
    wanted, host = f"{public_url}/telegram" if public_url else "", urlsplit(webhook.url).hostname
    if refusal := _refusal(wanted, accepted=webhook.url == wanted):
        yield refusal
    elif not wanted and not webhook.url:
        yield ok(say("No webhook is set, so the bot asks Telegram for messages itself. That works from any computer."))
    elif webhook.url == wanted:
        yield ok(say("The webhook is {url}.", url=wanted))
        if webhook.allowed_updates and (missing := sorted(set(ALLOWED_UPDATES) - set(webhook.allowed_updates))):
            text = say("The webhook does not ask for {kinds}.", kinds=", ".join(missing))
            yield warning(text, say("Restart {taokost} serve."))
    elif not wanted:
        yield problem(
            say("A webhook sends the bot's messages to {host}, so this copy would hear nothing.", host=host),
            say(
                "If no server runs this bot there, run {taokost} doctor --delete-webhook. Otherwise make a second bot."
            ),
        )
    else:
        elsewhere = say("The webhook leads elsewhere on {host}, not to PUBLIC_URL.", host=host)
        advice = say("{taokost} serve sets it to {url} when it starts.", url=wanted)
        yield warning(elsewhere if host else say("The webhook is not set yet."), advice)
    if webhook.url:
        yield from _last_error(webhook)
    if webhook.pending_update_count >= MANY_PENDING:
        text = say("Updates waiting at Telegram: {count}.", count=webhook.pending_update_count)
        yield warning(text, say("Check that {taokost} serve is running, and read its log."))


def _refusal(url: str, *, accepted: bool) -> Finding | None:
    """Why Telegram will not take this webhook. A Bot API server of one's own takes plain HTTP, on any port."""
    parts = urlsplit(url)
    if parts.scheme == "http" and not accepted:
        advice = say("Make PUBLIC_URL start with https://, or remove it: Telegram works without one.")
        return problem(say("Telegram calls only HTTPS addresses."), advice)
    if parts.scheme == "https" and parts.port not in (None, *WEBHOOK_PORTS):
        text = say("PUBLIC_URL is on port {port}, and Telegram calls only 443, 80, 88 and 8443.", port=parts.port)
        return problem(text, say("Move it to one of those, or remove it: Telegram works without one."))
    return None


def _last_error(webhook: WebhookInfo) -> Iterator[Finding]:
    if not webhook.last_error_date:
        return
    recent = time.time() - webhook.last_error_date.timestamp() < RECENT_SECONDS
    if not (recent or webhook.pending_update_count):
        return
    if "resolve" in (webhook.last_error_message or "").lower():
        yield unresolved("Telegram", webhook.url)
    else:
        found = problem if webhook.pending_update_count else warning
        text = say("Telegram's call to the webhook failed: {reason}.", reason=webhook.last_error_message)
        yield found(text, say("Start {taokost} serve, and check that this address reaches it over HTTPS."))
