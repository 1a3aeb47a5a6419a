"""Sending and editing messages, within Telegram's rates, and what its errors mean for the outbox."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, TypedDict

from telegram import Bot, InlineKeyboardMarkup
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, RetryAfter, TelegramError

from bots.config.settings import Settings
from bots.service.arrival import address_of
from bots.service.platform import GoneError, Pace, RefusedError, TryLaterError
from bots.service.service import Service
from bots.telegram import PLATFORM, keyboard
from bots.telegram.api import call, says, seconds_asked
from bots.telegram.moved_groups import Moves

log = logging.getLogger(__name__)

BURST_SHARE = 0.4
"""Of a group's messages for a minute, the share that may go at once. The rest are spread evenly."""

_NO_PREVIEW = {"is_disabled": True}


class Route(TypedDict, total=False):
    """Where a reply goes. It is stored with the reply."""

    chat: int
    """The id that the chat had at the time. If the group has migrated since, the message ids here mean nothing."""
    topic: int
    thread: int
    """The message that heads its thread, as a channel's post heads its comments. Only a reply lands in a thread."""
    reply_to: int
    sender: str
    tapped: int
    """The message whose button asked for it."""
    inline: str
    """The inline message that it replaces."""


@dataclass(frozen=True, slots=True)
class Content:
    text: str
    rows: keyboard.Keyboard
    html: bool = True

    def params(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "parse_mode": "HTML" if self.html else None,
            "link_preview_options": _NO_PREVIEW,
            "reply_markup": {"inline_keyboard": self.rows} if self.rows else None,
        }


class Poster:
    def __init__(self, bot: Bot, service: Service, settings: Settings, moves: Moves) -> None:
        self.bot = bot
        self._service = service
        self._moves = moves
        self._username = ""
        gap = 1 / settings.telegram_chat_per_second if settings.telegram_chat_per_second else 0.0
        self._private_pace = self._group_pace = Pace(gap)
        if per_minute := settings.telegram_group_per_minute:
            burst = max(1, int(per_minute * BURST_SHARE))
            self._group_pace = Pace(gap, 60 / max(per_minute - burst, per_minute / 2), burst)
        self._spacing = 1 / settings.telegram_total_per_second if settings.telegram_total_per_second else 0.0
        self._next_slot = 0.0

    def pace(self, chat: str) -> Pace:
        return self._group_pace if chat.startswith("-") else self._private_pace

    async def note(self, chat: int, key: str) -> str | None:
        return await self._service.note(address_of(PLATFORM, chat), key)

    async def username(self) -> str:
        self._username = self._username or (await self.bot.get_me()).username or ""
        return self._username

    @asynccontextmanager
    async def calling(self, chat: str) -> AsyncIterator[None]:
        """Turns the SDK's errors into the outbox's."""
        try:
            yield
        except ChatMigrated as migrated:
            await self._moves.move(int(chat), migrated.new_chat_id)
            raise TryLaterError(0) from None
        except RetryAfter as error:
            raise TryLaterError(seconds_asked(error)) from None
        except Forbidden:
            raise GoneError from None
        except BadRequest:
            raise RefusedError from None
        except InvalidToken:
            log.error("Telegram no longer accepts TELEGRAM_BOT_TOKEN; replies are kept until it is replaced")
            raise TryLaterError from None
        except TelegramError:
            raise TryLaterError from None

    async def post(self, chat: int, route: Route, content: Content, *, quietly: bool = False) -> int:
        """The new message's id. If its place is deleted or closed, it goes to the nearest one that is left."""
        topic, thread = route.get("topic"), route.get("thread")
        reply_to = route.get("reply_to", thread)
        may_stray = thread in (None, reply_to)
        params = content.params() | {
            "chat_id": chat,
            "message_thread_id": topic,
            "reply_parameters": reply_to and {"message_id": reply_to, "allow_sending_without_reply": may_stray},
            "disable_notification": quietly or None,
        }
        try:
            await self.take_slot()
            sent = await call(self.bot, "sendMessage", params)
        except BadRequest as error:
            if not may_stray and says(error, "to be replied"):
                return await self.post(chat, {"thread": route["thread"]}, content, quietly=quietly)
            if topic is not None and says(error, "thread", "topic"):
                return await self.post(chat, {}, content, quietly=quietly)
            raise
        return int(sent["message_id"])

    async def edit(self, content: Content, **message: Any) -> None:
        """`message` names it by `chat_id` and `message_id`, or by `inline_message_id`."""
        try:
            await self.take_slot()
            await call(self.bot, "editMessageText", message | content.params())
        except BadRequest as error:
            if not says(error, "not modified"):
                raise

    async def set_keyboard(self, chat: int, message: int, rows: keyboard.Keyboard) -> None:
        markup = InlineKeyboardMarkup.de_json({"inline_keyboard": rows}) if rows else None
        await self.take_slot()
        await self.bot.edit_message_reply_markup(chat, message, reply_markup=markup)

    @property
    def crowded(self) -> bool:
        """Messages are waiting for their turn among all chats."""
        return self._next_slot > time.monotonic() + self._spacing

    async def take_slot(self) -> None:
        if self._spacing:
            now = time.monotonic()
            slot = max(self._next_slot, now)
            self._next_slot = slot + self._spacing
            if slot > now:
                await asyncio.sleep(slot - now)
