"""The LINE channel's health."""

from collections.abc import AsyncIterator
from http import HTTPStatus
from urllib.parse import urlsplit

import certifi
from aiohttp import ClientError
from linebot.v3 import oauth
from linebot.v3.messaging import GetWebhookEndpointResponse, TestWebhookEndpointResponse

from bots.config.language import say
from bots.config.settings import Settings, reveal
from bots.host.cloudflared import is_out_of_reach, is_tunnel
from bots.host.doctor.finding import Finding, note, ok, problem, unresolved, warning
from bots.line.api import CALL_SECONDS, LineError
from bots.line.sdk import Channel, attempt, connected


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    try:
        async with connected(settings) as channel:
            bot = await attempt(channel.messaging.get_bot_info(_request_timeout=CALL_SECONDS))
            yield ok(say("The token belongs to {bot}.", bot=f"{bot.display_name} ({bot.basic_id})"))
            yield await secret(settings)
            async for finding in _webhook(channel, settings.public_url):
                yield finding
        yield note(
            say("LINE's API does not show three settings, so check them by eye."),
            say(
                'LINE Developers Console, Messaging API tab: "Webhook redelivery" and "Allow bot to join group chats" '
                'on, "Auto-reply messages" off.'
            ),
        )
    except LineError as error:
        yield failure(error)


def failure(error: LineError) -> Finding:
    if error.token_rejected:
        advice = say('Copy "Channel access token" again, from the bottom of the channel\'s Messaging API tab.')
        return problem(say("LINE rejects LINE_CHANNEL_ACCESS_TOKEN."), advice)
    text = say("{platform} did not answer ({cause}).", platform="LINE", cause=error.status or "NetworkError")
    return problem(text, say("Check this machine's network, and {name} if it is set.", name="LINE_API_URL"))


async def secret(settings: Settings) -> Finding:
    """The token tells its channel's id, and LINE lends a 15-minute token only for that id with the right secret.

    Such a token is not counted or stored, and leaves the channel's own as it is.
    """
    channel = None
    try:
        async with oauth.AsyncApiClient(oauth.Configuration(ssl_ca_cert=certifi.where())) as client:
            tokens = oauth.AsyncChannelAccessToken(client)
            tokens.line_base_path = settings.line_api_url or tokens.line_base_path
            token, claimed = reveal(settings.line_channel_access_token), reveal(settings.line_channel_secret)
            channel = (await tokens.verify_channel_token(token, _request_timeout=CALL_SECONDS)).client_id
            await tokens.issue_stateless_channel_token_by_client_secret(channel, claimed, _request_timeout=CALL_SECONDS)
    except (oauth.ApiException, ClientError, OSError, ValueError) as error:
        if channel and getattr(error, "status", None) in (HTTPStatus.BAD_REQUEST, HTTPStatus.UNAUTHORIZED):
            return _wrong_secret()
        return note(say("LINE would not check the channel secret just now. A test of the webhook proves it too."))
    return ok(say("The channel secret belongs to the same channel."))


async def webhook_of(channel: Channel) -> GetWebhookEndpointResponse | None:
    try:
        return await attempt(channel.messaging.get_webhook_endpoint(_request_timeout=CALL_SECONDS))
    except LineError as error:
        if error.status != HTTPStatus.NOT_FOUND:
            raise
        return None


def switched_off() -> Finding:
    return problem(
        say("The webhook is switched off, so the bot hears nothing."),
        say('LINE Developers Console, Messaging API tab: turn "Use webhook" on, and then "Webhook redelivery".'),
    )


def for_a_server() -> str:
    return say(
        'LINE needs a public HTTPS address that leads to this server. Set PUBLIC_URL to it, and "Webhook URL" in the '
        "LINE Developers Console to it + /line."
    )


def verdict(url: str, test: TestWebhookEndpointResponse) -> Finding:
    if test.success:
        return ok(say("LINE reaches {url}, and its signature is accepted there.", url=url))
    text = say("LINE's test call to {url} failed: {reason}.", url=url, reason=f"{test.reason} ({test.detail})")
    if test.status_code == HTTPStatus.FORBIDDEN:
        return problem(text, " ".join((_wrong_secret().text, _wrong_secret().advice)))
    if test.status_code == HTTPStatus.NOT_FOUND:
        return problem(text, say("The address must end in /line, and the server there must have LINE's credentials."))
    return problem(text, say("Start {taokost} serve, and check that this address reaches it over HTTPS."))


def _wrong_secret() -> Finding:
    advice = say('Copy "Channel secret" again, from the channel\'s Basic settings tab.')
    return problem(say("LINE_CHANNEL_SECRET is not this channel's."), advice)


async def _webhook(channel: Channel, public_url: str | None) -> AsyncIterator[Finding]:
    wanted = f"{public_url}/line" if public_url else None
    if wanted:
        advice = say('LINE Developers Console, Messaging API tab: set "Webhook URL" to {url}', url=wanted)
    elif is_out_of_reach():
        advice = for_a_server()
    else:
        advice = say(
            'For a trial run {taokost} serve --tunnel. For a server, set "Webhook URL" to its address + /line.'
        )
    if (webhook := await webhook_of(channel)) is None or not webhook.endpoint:
        yield problem(say("No webhook is set, so the bot hears nothing."), advice)
        return
    url, parts = webhook.endpoint, urlsplit(webhook.endpoint)
    if not webhook.active:
        yield switched_off()
    if not parts.path.endswith("/line"):  # Another program's path is often its secret.
        text = say(
            "The webhook leads to {host} and does not end in /line, so it is not this bot's.", host=parts.hostname
        )
        yield problem(text, advice)
        return
    if wanted and url != wanted:
        yield warning(say("The webhook is {url}, which is not under PUBLIC_URL.", url=url), advice)
    yield await _tested(channel, url)


async def _tested(channel: Channel, url: str) -> Finding:
    try:
        test = await channel.test_webhook()
    except LineError as error:
        if error.status == HTTPStatus.TOO_MANY_REQUESTS:
            return note(say("LINE allows 60 tests of the webhook an hour, and they are used up."))
        if error.status != HTTPStatus.BAD_REQUEST:
            raise
        test = None
    if is_tunnel(url) and not (test and (test.success or test.status_code == HTTPStatus.FORBIDDEN)):
        text = say("The webhook is {url}, the tunnel of a trial that has ended.", url=url)
        return problem(text, say("Run {taokost} serve --tunnel again: it sets a new address."))
    return verdict(url, test) if test else unresolved("LINE", url)
