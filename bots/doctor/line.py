"""The LINE channel's health."""

from collections.abc import AsyncIterator
from http import HTTPStatus

from linebot.v3.messaging import TestWebhookEndpointRequest

from bots.doctor.finding import Finding, note, ok, problem, warning
from bots.line.api import CALL_SECONDS, Api, LineError, attempt
from bots.settings import Settings, reveal

TAB = "LINE Developers Console, Messaging API tab"
UNCHECKED = note(
    "LINE's API does not show these three settings.",
    f'{TAB}: turn "Webhook redelivery" and "Allow bot to join group chats" on, and "Auto-reply messages" off.',
)
STATUS_ADVICE: dict[int, str] = {
    HTTPStatus.FORBIDDEN: "The server's LINE_CHANNEL_SECRET is not this channel's. Copy it again from Basic settings.",
    HTTPStatus.NOT_FOUND: "The address must end in /line, and the server there must have LINE's credentials.",
}


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    api = Api(reveal(settings.line_channel_access_token), settings.line_api_url)
    try:
        bot = await attempt(api.messaging.get_bot_info(_request_timeout=CALL_SECONDS))
        yield ok(f"The access token belongs to {bot.display_name} ({bot.basic_id}).")
        async for finding in _webhook(api, settings.public_url):
            yield finding
        yield UNCHECKED
    except LineError as error:
        if error.token_rejected:
            yield problem("LINE rejects LINE_CHANNEL_ACCESS_TOKEN.", f"{TAB}: copy the channel access token again.")
        else:
            yield problem(f"{error}.", "Check this machine's network, and LINE_API_URL if it is set.")
    finally:
        await api.close()


async def _webhook(api: Api, public_url: str | None) -> AsyncIterator[Finding]:
    wanted = f"{public_url or 'https://YOUR-SERVER'}/line"
    try:
        webhook = await attempt(api.messaging.get_webhook_endpoint(_request_timeout=CALL_SECONDS))
    except LineError as error:
        if error.status != HTTPStatus.NOT_FOUND:
            raise
        yield problem("No webhook is set, so the bot hears nothing.", f'{TAB}: set "Webhook URL" to {wanted}.')
        return
    if public_url and webhook.endpoint != wanted:
        advice = f'If this is the bot that should answer: {TAB}, set "Webhook URL" to {wanted}.'
        yield warning(f"The webhook is {webhook.endpoint}, which is not under PUBLIC_URL.", advice)
    if not webhook.active:
        yield problem("The webhook is switched off.", f'{TAB}: turn "Use webhook" on.')
    test = await attempt(
        api.messaging.test_webhook_endpoint(TestWebhookEndpointRequest(), _request_timeout=CALL_SECONDS)
    )
    if test.success:
        yield ok(f"LINE reaches {webhook.endpoint}, and its signature is accepted there.")
    else:
        usual = "Start taokost serve, and check that this address reaches it over HTTPS with a valid certificate."
        text = f"LINE's test call to {webhook.endpoint} failed: {test.reason} ({test.detail})."
        yield problem(text, STATUS_ADVICE.get(test.status_code, usual))
