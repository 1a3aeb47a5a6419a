"""The Bot API client: python-telegram-bot's `Bot`, on aiohttp, which takes a fraction of httpx's CPU for a call."""

import os
import warnings
from datetime import timedelta
from typing import Any

import aiohttp
from telegram import Bot
from telegram.error import NetworkError, RetryAfter, TelegramError, TimedOut
from telegram.request import BaseRequest, RequestData

from bots.config.settings import Settings, reveal
from bots.service.outgoing import open_session

CALL_SECONDS = 10.0

os.environ.setdefault("PTB_TIMEDELTA", "1")  # Without it the SDK warns of a deprecation at every 429.


class Transport(BaseRequest):
    """Its errors never quote the URL, which holds the token. It sends JSON, and so no files."""

    def __init__(self) -> None:
        self._session: aiohttp.ClientSession | None = None

    @property
    def read_timeout(self) -> float:
        return CALL_SECONDS

    async def initialize(self) -> None:
        """The session opens with the first call."""

    async def shutdown(self) -> None:
        if self._session:
            await self._session.close()
            self._session = None

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        session = self._session = self._session or open_session()
        timeout = aiohttp.ClientTimeout(read_timeout if isinstance(read_timeout, int | float) else CALL_SECONDS)
        body = request_data.parameters if request_data else {}
        try:
            async with session.request(method, url, json=body, timeout=timeout, allow_redirects=False) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except aiohttp.ClientError as error:
            raise NetworkError(type(error).__name__) from None


def connect(settings: Settings) -> Bot:
    """A client that has not called Telegram yet. Use it in `async with`, or close its `request` afterwards."""
    warnings.filterwarnings("ignore", r"Please use 'Bot\.\w+' instead")  # Of `call`.
    transport = Transport()
    token, base_url = reveal(settings.telegram_bot_token), f"{settings.telegram_api_url}/bot"
    return Bot(token, base_url=base_url, request=transport, get_updates_request=transport)


async def call(bot: Bot, method: str, params: dict[str, Any], seconds: float | None = None) -> Any:
    """A method's result as plain JSON, for the calls that every roll makes.

    The SDK's object for a sent message costs a tenth of a roll's CPU, and its objects for a batch of updates fail
    whole, again and again, on one that cannot be read.
    """
    return await bot.do_api_request(method, params, read_timeout=seconds)


def seconds_asked(error: RetryAfter) -> float:
    """How long a 429 says to wait."""
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else float(wait)


def says(error: TelegramError, *phrases: str) -> bool:
    """Whether its description has any of these, which is all that tells one 400 from another."""
    return any(phrase in error.message.lower() for phrase in phrases)
