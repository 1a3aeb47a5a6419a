"""Long polling. The offset is Telegram's acknowledgement, so it never passes an update that is not committed."""

import asyncio
import logging
import random
from collections.abc import Callable, Coroutine
from typing import Any

from telegram import Bot
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from bots.telegram.api import CALL_SECONDS, call, says, seconds_asked
from bots.telegram.registration import ALLOWED_UPDATES

log = logging.getLogger(__name__)

POLL_SECONDS = 25
SLOW_UPDATE_SECONDS = 0.1
"""After this long the poller fetches again without acknowledging a slow update, so other chats don't wait for it."""
FIRST_RETRY_SECONDS = 0.5
LONGEST_RETRY_SECONDS = 15.0
STOP_SECONDS = 5.0


class Poller:
    """`handle` must be safe to repeat, and raise only when the update should come again."""

    def __init__(self, bot: Bot, handle: Callable[[object], Coroutine[Any, Any, None]]) -> None:
        self._bot = bot
        self._handle = handle
        self._offset: int | None = None
        self._unacknowledged: dict[int, asyncio.Task[None]] = {}

    async def run(self) -> None:
        """Until cancelled."""
        failures = 0
        while True:
            wait = min(FIRST_RETRY_SECONDS * 2 ** min(failures, 8), LONGEST_RETRY_SECONDS) * random.uniform(0.75, 1)
            try:
                if await self._round():
                    failures = 0
                    continue
            except RetryAfter as error:
                wait = seconds_asked(error)
            except TelegramError as error:
                log.warning(_advice(error), extra={"cause": type(error).__name__, "wait": round(wait, 1)})
            except Exception:
                log.exception("Polling ran into a bug")
            failures += 1
            await asyncio.sleep(wait)

    async def finish(self) -> None:
        """Once `run` is cancelled: let the updates in hand commit. The next poller will find them already done."""
        tasks = list(self._unacknowledged.values())
        if tasks:
            await asyncio.wait(tasks, timeout=STOP_SECONDS)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _round(self) -> bool:
        """Fetch, and handle what is new. False when an update has to be fetched again later."""
        params = {"offset": self._offset, "timeout": POLL_SECONDS, "allowed_updates": ALLOWED_UPDATES}
        updates = await call(self._bot, "getUpdates", params, POLL_SECONDS + CALL_SECONDS)
        if not updates:
            self._offset = None  # All is acknowledged, and after an idle week the ids may start lower.
        for update in updates:
            number = update.get("update_id") if isinstance(update, dict) else None
            if isinstance(number, int) and number not in self._unacknowledged:
                self._unacknowledged[number] = asyncio.create_task(self._handle(update))
        if not self._unacknowledged:
            return not updates
        await asyncio.wait(self._unacknowledged.values(), timeout=SLOW_UPDATE_SECONDS)
        return self._advance()

    def _advance(self) -> bool:
        tasks = self._unacknowledged
        for number in sorted(tasks):
            if not tasks[number].done() or tasks[number].exception():
                self._offset = number
                break
            del tasks[number]
            self._offset = number + 1
        failed = [number for number, task in tasks.items() if task.done() and task.exception()]
        for number in failed:
            del tasks[number]
        return not failed


def _advice(error: TelegramError) -> str:
    if isinstance(error, InvalidToken):
        return "Telegram no longer accepts TELEGRAM_BOT_TOKEN"
    if not isinstance(error, Conflict):
        return "Telegram cannot be reached"
    if says(error, "webhook"):
        return "This bot has a webhook, so it cannot be polled. Set PUBLIC_URL, or run `taokost doctor`"
    return "Another process is polling with this token. Stop it, or give the workers a PUBLIC_URL"
