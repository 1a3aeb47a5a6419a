"""Replies on their way to LINE: one call for one token, with whatever missed its own token riding along."""

import logging
from collections.abc import Sequence
from http import HTTPStatus

from bots.chat import notices
from bots.chat.model.reply import units
from bots.line.api import Api, LineError
from bots.line.flex import Json
from bots.line.keys import quick_replies
from bots.line.messages import MAX_MESSAGES, MAX_TEXT_UNITS, bare_text, messages, text_message, with_quick_replies
from bots.service.platform import Pace, RefusedError, SpentTokenError, TryLaterError
from bots.store.chats import Note
from bots.store.outbox import Parcel

log = logging.getLogger(__name__)

BETWEEN_REPLIES = "\n\n"


class LineCarrier:
    def __init__(self, api: Api) -> None:
        self._api = api

    def pace(self, chat: str) -> Pace:
        """A token is good for one reply and soon expires, so there is nothing to wait for."""
        return Pace()

    def fit(self, parcels: Sequence[Parcel]) -> int:
        return sum(map(len, _folded(parcels)[:MAX_MESSAGES]))

    async def send(self, chat: str, parcels: Sequence[Parcel], token: str | None, *, plain: bool) -> Sequence[Note]:
        if not token:
            raise SpentTokenError
        packed = _as_text(parcels) if plain else pack(parcels)
        if not plain:
            newest = parcels[-1].reply
            standing = notices.shortcuts(newest.language) if parcels[-1].route.get("private") else ()
            packed[-1] = with_quick_replies(packed[-1], quick_replies(newest, standing))
        try:
            await self._api.reply(token, packed)
        except LineError as error:
            raise _meaning(error) from None
        return ()


def pack(parcels: Sequence[Parcel]) -> list[Json]:
    """The newest replies as they are, and the older ones as text where five messages would not hold them all."""
    best: list[Json] = []
    whole: list[Json] = []
    for index in reversed(range(len(parcels))):
        whole = messages(parcels[index].reply, parcels[index].route.get("quote")) + whole
        if len(whole) > MAX_MESSAGES:
            break
        if len(candidate := _as_text(parcels[:index]) + whole) <= MAX_MESSAGES:
            best = candidate
    return best or _as_text(parcels)


def _as_text(parcels: Sequence[Parcel]) -> list[Json]:
    return [text_message(BETWEEN_REPLIES.join(texts)) for texts in _folded(parcels)]


def _folded(parcels: Sequence[Parcel]) -> list[list[str]]:
    """The replies' texts in order, a message's worth in each list."""
    groups: list[list[str]] = []
    room = 0
    for parcel in parcels:
        text = bare_text(parcel.reply)
        if not groups or units(text) > room:
            groups.append([])
            room = MAX_TEXT_UNITS
        groups[-1].append(text)
        room -= units(text) + len(BETWEEN_REPLIES)
    return groups


def _meaning(error: LineError) -> Exception:
    if error.token_spent:
        return SpentTokenError()
    if error.status in (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE):
        return RefusedError()
    if error.token_rejected:
        log.error("LINE rejects LINE_CHANNEL_ACCESS_TOKEN; run taokost doctor", extra={"status": error.status})
    return TryLaterError()
