"""The Messaging API through line-bot-sdk, with short timeouts and one kind of error."""

from collections.abc import Awaitable, Sequence
from http import HTTPStatus
from typing import TypeVar

from aiohttp import ClientError
from linebot.v3.messaging import ApiException, AsyncApiClient, AsyncMessagingApi, AsyncMessagingApiBlob, Configuration

from bots.line.flex import Json
from bots.outbound import open_session

T = TypeVar("T")

ORIGIN = "https://api.line.me"
CALL_SECONDS = 10.0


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


class Api:
    """Make it inside the running loop. `origin` replaces both of LINE's hosts, the one for pictures too."""

    def __init__(self, access_token: str, origin: str | None) -> None:
        self._origin = origin or ORIGIN
        self._client = AsyncApiClient(Configuration(host=origin, access_token=access_token))
        transport = self._client.rest_client
        self._unused_session, transport.pool_manager = transport.pool_manager, open_session(self._origin)
        self.messaging = AsyncMessagingApi(self._client)
        self.blobs = AsyncMessagingApiBlob(self._client)

    async def reply(self, token: str, messages: Sequence[Json]) -> None:
        """`reply_message` without its models, which would only be built to be turned back into these values."""
        url, body = f"{self._origin}/v2/bot/message/reply", {"replyToken": token, "messages": messages}
        headers = dict(self._client.default_headers)
        await attempt(self._client.request("POST", url, headers=headers, body=body, _request_timeout=CALL_SECONDS))

    async def close(self) -> None:
        await self._unused_session.close()
        await self._client.close()
