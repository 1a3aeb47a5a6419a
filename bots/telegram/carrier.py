"""Sends the outbox's replies to Telegram, within its rates."""

import asyncio
import itertools
import logging
import time
from collections.abc import Sequence
from typing import Any, TypedDict

from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, RetryAfter, TelegramError

from bots.service.arrival import address_of
from bots.service.platform import GoneError, Pace, RefusedError, TryLaterError
from bots.service.service import Service
from bots.settings import Settings
from bots.store.chats import Note
from bots.store.events import DAY
from bots.store.outbox import Parcel
from bots.telegram import PLATFORM, render
from bots.telegram.api import Api, seconds_asked

log = logging.getLogger(__name__)

PANEL_SECONDS = 30 * DAY
BURST_SHARE = 0.4
"""Of a group's messages for a minute, the share that may go at once. The rest are spread evenly."""

_NO_PREVIEW = '{"is_disabled":true}'


class Route(TypedDict, total=False):
    """Where a reply goes. It is stored with the reply."""

    chat: int
    """The id that the chat had at the time. If the group has migrated since, the message ids here mean nothing."""
    topic: int
    reply_to: int
    sender: str
    tapped: int
    """The message whose button asked for it."""
    inline: str
    """The inline message that it replaces."""


class TelegramCarrier:
    def __init__(self, api: Api, service: Service, settings: Settings) -> None:
        self._api = api
        self._service = service
        gap = 1 / settings.telegram_chat_per_second if settings.telegram_chat_per_second else 0.0
        self._private_pace = self._group_pace = Pace(gap)
        if per_minute := settings.telegram_group_per_minute:
            burst = max(1, int(per_minute * BURST_SHARE))
            self._group_pace = Pace(gap, 60 / max(per_minute - burst, per_minute / 2), burst)
        self._spacing = 1 / settings.telegram_total_per_second if settings.telegram_total_per_second else 0.0
        self._next_slot = 0.0

    def pace(self, chat: str) -> Pace:
        return self._group_pace if chat.startswith("-") else self._private_pace

    def fit(self, parcels: Sequence[Parcel]) -> int:
        """Results of one topic share a message. Of taps in a row on one panel, only the last needs showing."""
        first = parcels[0]
        if "inline" in first.route:
            return 1
        run = list(itertools.takewhile(lambda parcel: _kind(parcel) == _kind(first), parcels))
        if first.reply.panel:
            return len(run) if "tapped" in first.route else 1
        return render.fit([parcel.reply for parcel in run])

    async def send(self, chat: str, parcels: Sequence[Parcel], token: str | None, *, plain: bool) -> Sequence[Note]:
        try:
            return await self._send(int(chat), parcels[-1:] if parcels[0].reply.panel else parcels, plain)
        except ChatMigrated as migrated:
            await self._service.move(address_of(PLATFORM, chat), address_of(PLATFORM, migrated.new_chat_id))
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

    async def _send(self, chat: int, parcels: Sequence[Parcel], plain: bool) -> Sequence[Note]:
        replies, route = [parcel.reply for parcel in parcels], parcels[0].route
        content: dict[str, Any] = {"link_preview_options": _NO_PREVIEW}
        if plain:
            content["text"] = render.bare(replies)
        else:
            content |= {"text": render.html(replies), "parse_mode": "HTML"}
            if rows := render.keyboard(replies):
                content["reply_markup"] = {"inline_keyboard": rows}
        if "inline" in route:
            await self._edit({"inline_message_id": route["inline"], **content})
            return ()
        owner = route.get("sender") if replies[0].panel and not plain else None
        if route.get("chat") != chat:
            route = {}
        if owner and "tapped" in route and await self._replace_panel(chat, route["tapped"], owner, content):
            return [Note(_panel_key(chat, route["tapped"]), owner, PANEL_SECONDS)]
        sent = await self._post(chat, route.get("topic"), route.get("reply_to"), content)
        return [Note(_panel_key(chat, sent["message_id"]), owner, PANEL_SECONDS)] if owner else ()

    async def _replace_panel(self, chat: int, message: int, tapper: str, content: dict[str, Any]) -> bool:
        """False when that message is not the tapper's own panel, or is gone."""
        if await self._service.note(address_of(PLATFORM, chat), _panel_key(chat, message)) != tapper:
            return False
        try:
            await self._edit({"chat_id": chat, "message_id": message, **content})
        except BadRequest:
            return False
        return True

    async def _edit(self, params: dict[str, Any]) -> None:
        try:
            await self._call("editMessageText", params)
        except BadRequest as error:
            if "not modified" not in error.message.lower():
                raise

    async def _post(self, chat: int, topic: int | None, reply_to: int | None, content: dict[str, Any]) -> Any:
        quote = reply_to and f'{{"message_id":{reply_to},"allow_sending_without_reply":true}}'
        place = {"chat_id": chat, "message_thread_id": topic, "reply_parameters": quote}
        try:
            return await self._call("sendMessage", place | content)
        except BadRequest as error:
            if topic is None or not any(word in error.message.lower() for word in ("thread", "topic")):
                raise
        # The topic is deleted or closed. The result is better in the general one than nowhere.
        return await self._call("sendMessage", {"chat_id": chat} | content)

    async def _call(self, method: str, params: dict[str, Any]) -> Any:
        if self._spacing:
            now = time.monotonic()
            slot = max(self._next_slot, now)
            self._next_slot = slot + self._spacing
            if slot > now:
                await asyncio.sleep(slot - now)
        return await self._api.call(method, params)


def _panel_key(chat: int, message: int) -> str:
    return f"panel:{chat}:{message}"


def _kind(parcel: Parcel) -> tuple[object, ...]:
    route = parcel.route
    panel = (route.get("sender"), route.get("tapped")) if parcel.reply.panel else None
    return route.get("chat"), route.get("topic"), route.get("inline"), panel
