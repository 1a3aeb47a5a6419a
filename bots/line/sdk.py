"""The channel's upkeep through line-bot-sdk: its menu, its webhook and its checks."""

from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager
from typing import TypeVar

import certifi
from aiohttp import ClientError
from linebot.v3.messaging import (
    ApiException,
    AsyncApiClient,
    AsyncMessagingApi,
    AsyncMessagingApiBlob,
    Configuration,
    SetWebhookEndpointRequest,
    TestWebhookEndpointRequest,
    TestWebhookEndpointResponse,
)

from bots.config.settings import Settings, reveal
from bots.line.api import CALL_SECONDS, LineError

T = TypeVar("T")


async def attempt(call: Awaitable[T]) -> T:
    """The result of one of the SDK's calls, or `LineError`."""
    try:
        return await call
    except ApiException as error:
        raise LineError(error.status) from None
    except (ClientError, OSError, ValueError):
        raise LineError(None) from None


class Channel:
    def __init__(self, client: AsyncApiClient) -> None:
        self.messaging = AsyncMessagingApi(client)
        self.blobs = AsyncMessagingApiBlob(client)

    async def set_webhook(self, url: str) -> None:
        """It takes effect within a minute, and leaves the "Use webhook" switch as it is."""
        request = SetWebhookEndpointRequest(endpoint=url)
        await attempt(self.messaging.set_webhook_endpoint(request, _request_timeout=CALL_SECONDS))

    async def test_webhook(self, url: str | None = None) -> TestWebhookEndpointResponse:
        """Have LINE call `url`, or else the webhook. A host name that does not resolve is a `LineError` of 400."""
        request = TestWebhookEndpointRequest(endpoint=url)
        return await attempt(self.messaging.test_webhook_endpoint(request, _request_timeout=CALL_SECONDS))


@asynccontextmanager
async def connected(settings: Settings) -> AsyncIterator[Channel]:
    """`LINE_API_URL` replaces both of LINE's hosts, the one for pictures too."""
    token = reveal(settings.line_channel_access_token)
    configuration = Configuration(host=settings.line_api_url, access_token=token, ssl_ca_cert=certifi.where())
    async with AsyncApiClient(configuration) as client:
        yield Channel(client)
