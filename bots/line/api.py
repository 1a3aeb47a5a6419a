"""The Messaging API through line-bot-sdk, with short timeouts and one kind of error."""

from collections.abc import Awaitable, Sequence
from http import HTTPStatus
from typing import Any, TypeVar

import certifi
from aiohttp import ClientError, ClientTimeout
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
from linebot.v3.messaging.async_rest import RESTResponse

from bots.line.flex import Json, encoded
from bots.service.outgoing import MAX_CONNECTIONS, open_session

T = TypeVar("T")

CALL_SECONDS = 10.0
REPLY_PATH = "/v2/bot/message/reply"


class LineError(Exception):
    """A call failed. The SDK's own errors quote what was sent, so they never travel further than this module."""

    def __init__(self, status: int | None, *, token_spent: bool = False) -> None:
        super().__init__(f"LINE answered {status}" if status else "LINE did not answer")
        self.status = status
        self.token_spent = token_spent
        """The reply token is too old, or used."""
        self.token_rejected = status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)
        """The channel's access token is wrong, or revoked."""


async def attempt(call: Awaitable[T]) -> T:
    """The result of one of the SDK's calls, or `LineError`."""
    try:
        return await call
    except ApiException as error:
        raise LineError(error.status, token_spent="invalid reply token" in str(error.body).lower()) from None
    except (ClientError, OSError, ValueError):
        raise LineError(None) from None


class _Client(AsyncApiClient):  # type: ignore[misc]
    """The SDK's client, replying on our session. Its own looks for proxies on a thread: a fifth of a roll's CPU."""

    def __init__(self, configuration: Configuration) -> None:
        super().__init__(configuration)
        self._session = open_session()

    async def request(self, method: str, url: str, **parts: Any) -> RESTResponse:
        if not url.endswith(REPLY_PATH):
            return await super().request(method, url, **parts)
        headers, body, timeout = parts["headers"], parts["body"], ClientTimeout(CALL_SECONDS)
        async with self._session.request(method, url, headers=headers, data=body, timeout=timeout) as response:
            answer = RESTResponse(response, await response.read())
        if not response.ok:
            raise ApiException(http_resp=answer)
        return answer

    async def close(self) -> None:
        await self._session.close()
        await super().close()


class Api:
    """Make it inside the running loop. `origin` replaces both of LINE's hosts, the one for pictures too."""

    def __init__(self, access_token: str, origin: str | None) -> None:
        configuration = Configuration(host=origin, access_token=access_token, ssl_ca_cert=certifi.where())
        configuration.connection_pool_maxsize = MAX_CONNECTIONS
        self._client = _Client(configuration)
        self.messaging = AsyncMessagingApi(self._client)
        self.blobs = AsyncMessagingApiBlob(self._client)
        self._basic_id = ""

    async def basic_id(self, seconds: float = CALL_SECONDS) -> str:
        """The id that links name the bot by. LINE is asked until it has answered once."""
        if not self._basic_id:
            self._basic_id = (await attempt(self.messaging.get_bot_info(_request_timeout=seconds))).basic_id
        return self._basic_id

    async def reply(self, token: str, messages: Sequence[Json]) -> None:
        """`reply_message` without its models, which cost more CPU than the roll and would only become these values."""
        await attempt(
            self._client.call_api(
                REPLY_PATH,
                "POST",
                header_params={"Content-Type": "application/json"},
                body=encoded({"replyToken": token, "messages": messages}),
                response_types_map={},
                _return_http_data_only=True,
                _host=self.messaging.line_base_path,
            )
        )

    async def member_name(self, chat: str, user_id: str, *, room: bool, seconds: float = CALL_SECONDS) -> str:
        """One who has left is a `LineError` of 404."""
        profile = self.messaging.get_room_member_profile if room else self.messaging.get_group_member_profile
        return str((await attempt(profile(chat, user_id, _request_timeout=seconds))).display_name)

    async def set_webhook(self, url: str) -> None:
        """It takes effect within a minute, and leaves the "Use webhook" switch as it is."""
        request = SetWebhookEndpointRequest(endpoint=url)
        await attempt(self.messaging.set_webhook_endpoint(request, _request_timeout=CALL_SECONDS))

    async def test_webhook(self, url: str | None = None) -> TestWebhookEndpointResponse:
        """Have LINE call `url`, or else the webhook. A host name that does not resolve is a `LineError` of 400."""
        request = TestWebhookEndpointRequest(endpoint=url)
        return await attempt(self.messaging.test_webhook_endpoint(request, _request_timeout=CALL_SECONDS))

    async def close(self) -> None:
        await self._client.close()
