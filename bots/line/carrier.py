"""Replies on their way to LINE: one call for one token, with whatever missed its own token riding along."""

import asyncio
import logging
import time
from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus
from itertools import compress
from urllib.parse import quote

from bots.chat import notices
from bots.chat.model.reply import Mention, Reply, leads_to_private, plain_text, units, with_private_links
from bots.line import groups
from bots.line.api import Api, LineError
from bots.line.events import user_id_of
from bots.line.flex import Json
from bots.line.keys import quick_replies
from bots.line.messages import (
    MAX_MESSAGES,
    MAX_TEXT_UNITS,
    bare_text,
    calling,
    messages,
    text_message,
    with_quick_replies,
)
from bots.service.platform import Pace, RefusedError, SpentTokenError, TryLaterError
from bots.store import outbox
from bots.store.chats import Chat, Note
from bots.store.outbox import Claim, Parcel

log = logging.getLogger(__name__)

BETWEEN_REPLIES = "\n\n"


class LineCarrier:
    def __init__(self, api: Api) -> None:
        self._api = api

    def pace(self, chat: str) -> Pace:
        """A token is good for one reply and soon expires, so there is nothing to wait for."""
        return Pace()

    def tell(self, chat: Chat, reply: Reply) -> Claim:
        """With no token of its own, it goes with the chat's next reply."""
        return outbox.post(chat, reply, {}, None, None, time.time()) if plain_text(reply) else None

    def fit(self, parcels: Sequence[Parcel]) -> int:
        return sum(map(len, _folded(parcels)[:MAX_MESSAGES]))

    async def send(self, chat: str, parcels: Sequence[Parcel], token: str | None, *, plain: bool) -> Sequence[Note]:
        if not token:
            raise SpentTokenError
        try:
            if plain:
                await self._api.reply(token, _as_text(parcels))
            else:
                await self._send_in_full(chat, [await self._linked(parcel) for parcel in parcels], token)
        except LineError as error:
            raise _meaning(error) from None
        return ()

    async def _send_in_full(self, chat: str, parcels: Sequence[Parcel], token: str) -> None:
        """Only the newest reply notifies. So a mention that costs a token cannot cost the next one too."""
        newest = parcels[-1]
        standing = notices.shortcuts(newest.reply.language) if newest.route.get("private") else ()
        offers = quick_replies(newest.reply, standing)

        async def post(packed: list[Json]) -> None:
            await self._api.reply(token, [*packed[:-1], with_quick_replies(packed[-1], offers)])

        if called := await self._members_among(chat, newest.reply.mentions):
            rest = replace(newest.reply, mentions=tuple(each for each in newest.reply.mentions if each not in called))
            if len(packed := pack([*parcels[:-1], replace(newest, reply=rest)], MAX_MESSAGES - 1)) < MAX_MESSAGES:
                try:
                    await post([*packed, calling(called)])
                    return
                except LineError as error:
                    if error.status != HTTPStatus.BAD_REQUEST or error.token_spent:
                        raise
        await post(pack(parcels))

    async def _members_among(self, chat: str, mentions: Sequence[Mention]) -> list[Mention]:
        if not mentions:
            return []
        there = await asyncio.gather(*(groups.is_there(self._api, chat, user_id_of(each.player)) for each in mentions))
        return list(compress(mentions, there))

    async def _linked(self, parcel: Parcel) -> Parcel:
        """A link opens the private chat with the command typed, on a phone."""
        if not leads_to_private(parcel.reply):
            return parcel
        bot = quote(await self._api.basic_id())
        reply = with_private_links(parcel.reply, lambda text: f"https://line.me/R/oaMessage/{bot}/?{quote(text, '')}")
        return replace(parcel, reply=reply)


def pack(parcels: Sequence[Parcel], room: int = MAX_MESSAGES) -> list[Json]:
    """The newest replies as they are, and the older ones as text where there is no room for them all."""
    best: list[Json] = []
    whole: list[Json] = []
    for index in reversed(range(len(parcels))):
        whole = messages(parcels[index].reply, parcels[index].route.get("quote")) + whole
        if len(whole) > room:
            break
        if len(candidate := _as_text(parcels[:index]) + whole) <= room:
            best = candidate
    return best or _as_text(parcels)


def _as_text(parcels: Sequence[Parcel]) -> list[Json]:
    return [text_message(BETWEEN_REPLIES.join(texts)) for texts in _folded(parcels)]


def _folded(parcels: Sequence[Parcel]) -> list[list[str]]:
    """The replies' texts in order, a message's worth in each list."""
    batches: list[list[str]] = []
    room = 0
    for parcel in parcels:
        text = bare_text(parcel.reply)
        if not batches or units(text) > room:
            batches.append([])
            room = MAX_TEXT_UNITS
        batches[-1].append(text)
        room -= units(text) + len(BETWEEN_REPLIES)
    return batches


def _meaning(error: LineError) -> Exception:
    if error.token_spent:
        return SpentTokenError()
    if error.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE):
        return RefusedError()
    if error.token_rejected:
        log.error("LINE rejects LINE_CHANNEL_ACCESS_TOKEN; run taokost doctor", extra={"status": error.status})
    return TryLaterError()
