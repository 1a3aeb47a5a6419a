"""The Messaging API through line-bot-sdk, with short timeouts and one kind of error."""

from collections.abc import Awaitable, Sequence
from http import HTTPStatus
from typing import TypeVar

from aiohttp import ClientError
from linebot.v3.messaging import ApiException, AsyncApiClient, AsyncMessagingApi, AsyncMessagingApiBlob, Configuration

from bots.line.flex import Json

T = TypeVar("T")

ORIGIN = "https://api.line.me"
CALL_SECONDS = 10.0
MAX_CONNECTIONS = 100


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
        configuration = Configuration(host=origin, access_token=access_token)
        configuration.connection_pool_maxsize = MAX_CONNECTIONS
        self._client = AsyncApiClient(configuration)
        self.messaging = AsyncMessagingApi(self._client)
        self.blobs = AsyncMessagingApiBlob(self._client)

    async def reply(self, token: str, messages: Sequence[Json]) -> None:
        """`reply_message` without its models, which would only be built to be turned back into these values."""
        await attempt(
            self._client.call_api(
                "/v2/bot/message/reply",
                "POST",
                body={"replyToken": token, "messages": messages},
                response_types_map={},
                _return_http_data_only=True,
                _request_timeout=CALL_SECONDS,
                _host=ORIGIN,
            )
        )

    async def close(self) -> None:
        await self._client.close()
