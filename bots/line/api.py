"""The few calls of the Messaging API that a chat waits for, with short timeouts and one kind of error.

They do without line-bot-sdk, which makes the others (`sdk.py`). To import it would add half to the wait for a starting
worker's first answer, and its models cost more CPU than a roll.
"""

import json
from collections.abc import Sequence
from http import HTTPStatus
from urllib.parse import quote

from aiohttp import ClientError, ClientTimeout

from bots.line.flex import Json, encoded
from bots.service.outgoing import open_session

CALL_SECONDS = 10.0
ORIGIN = "https://api.line.me"


class LineError(Exception):
    """A call failed. The libraries' own errors quote what was sent, so they never travel further than the call."""

    def __init__(self, status: int | None, answer: object = "") -> None:
        super().__init__(f"LINE answered {status}" if status else "LINE did not answer")
        self.status = status
        self.token_spent = "invalid reply token" in str(answer).lower()
        """The reply token is too old, or used."""
        self.token_rejected = status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN)
        """The channel's access token is wrong, or revoked."""


class Api:
    """Make it inside the running loop."""

    def __init__(self, access_token: str, origin: str | None) -> None:
        self._session, self._origin = open_session(), origin or ORIGIN
        self._headers = {"Authorization": f"Bearer {access_token}", "Content-Type": "application/json"}
        self._basic_id = ""

    async def basic_id(self, seconds: float = CALL_SECONDS) -> str:
        """The id that links name the bot by. LINE is asked until it has answered once."""
        if not self._basic_id:
            self._basic_id = (await self._get(seconds, "info")).get("basicId", "")
        return self._basic_id

    async def reply(self, token: str, messages: Sequence[Json]) -> None:
        await self._call("POST", "message/reply", CALL_SECONDS, encoded({"replyToken": token, "messages": messages}))

    async def profile(self, user_id: str) -> tuple[str, str | None]:
        """The name and language of one who writes in private."""
        found = await self._get(CALL_SECONDS, "profile", user_id)
        return found.get("displayName", ""), found.get("language")

    async def member_name(self, chat: str, user_id: str, *, room: bool, seconds: float = CALL_SECONDS) -> str:
        """One who has left is a `LineError` of 404."""
        return (await self._get(seconds, "room" if room else "group", chat, "member", user_id)).get("displayName", "")

    async def group_name(self, chat: str, seconds: float) -> str:
        return (await self._get(seconds, "group", chat, "summary")).get("groupName", "")

    async def close(self) -> None:
        await self._session.close()

    async def _get(self, seconds: float, *path: str) -> dict[str, str]:
        answer = await self._call("GET", "/".join(quote(part, "") for part in path), seconds)
        try:
            return {key: value for key, value in json.loads(answer).items() if isinstance(value, str)}
        except (ValueError, AttributeError):
            raise LineError(None) from None

    async def _call(self, method: str, path: str, seconds: float, body: bytes | None = None) -> bytes:
        url, timeout = f"{self._origin}/v2/bot/{path}", ClientTimeout(seconds)
        try:
            async with self._session.request(
                method, url, headers=self._headers, data=body, timeout=timeout
            ) as response:
                answer = await response.read()
        except (ClientError, OSError, ValueError):
            raise LineError(None) from None
        if response.status != HTTPStatus.OK:
            raise LineError(response.status, answer)
        return answer
