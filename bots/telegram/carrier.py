"""Takes the outbox's replies to Telegram: merged where they pile up, and a panel in place of the last."""

import itertools
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from telegram.error import BadRequest

from bots.chat import notices
from bots.chat.model.reply import Reply, leads_to_private, with_private_links
from bots.service.platform import Pace
from bots.store import outbox
from bots.store.chats import Chat, Note
from bots.store.events import DAY
from bots.store.outbox import Claim, Parcel
from bots.store.upkeep import Chore
from bots.telegram import chores, keyboard, links, render
from bots.telegram.api import says
from bots.telegram.posting import Content, Poster, Route

PANEL_SECONDS = 30 * DAY


class TelegramCarrier:
    def __init__(self, poster: Poster) -> None:
        self._poster = poster

    def pace(self, chat: str) -> Pace:
        return self._poster.pace(chat)

    def tell(self, chat: Chat, reply: Reply) -> Claim:
        route = chores.unasked(chat, reply)
        return None if route is None else outbox.post(chat, reply, route, None, None, time.time())

    def fit(self, parcels: Sequence[Parcel]) -> int:
        """Results of one topic or thread share a message. Of taps in a row on a panel, only the last needs showing."""
        first = parcels[0]
        if "inline" in first.route:
            return 1
        run = list(itertools.takewhile(lambda parcel: _kind(parcel) == _kind(first), parcels))
        if first.reply.panel:
            return len(run) if "tapped" in first.route else 1
        return render.fit([parcel.reply for parcel in run])

    async def send(
        self, chat: str, parcels: Sequence[Parcel], token: str | None, *, plain: bool
    ) -> Sequence[Note | Chore]:
        parcels = parcels[-1:] if parcels[0].reply.panel else parcels
        replies, route = [parcel.reply for parcel in parcels], cast(Route, parcels[0].route)
        if "inline" not in route and route.get("chat") != int(chat):
            route = {"sender": route["sender"]} if "sender" in route else {}
        owner = route.get("sender") if replies[0].panel and not plain else None
        async with self._poster.calling(chat):
            if plain:
                return await self._show(int(chat), route, Content(render.bare(replies), [], html=False), None)
            rows = keyboard.of([await self._linked(reply) for reply in replies])
            content, left_over = Content(render.html(replies), rows), keyboard.Keyboard()
            notifies = any(reply.mentions for reply in replies)
            while True:
                try:
                    kept = await self._show(int(chat), route, content, owner)
                    return [*kept, chores.more_buttons(int(chat), route, left_over)] if left_over else kept
                except BadRequest as error:
                    # One part that is refused must not cost the other. Merged replies are parted by the sender.
                    if len(replies) == 1 and content.rows and says(error, "markup", "button"):
                        rows, rest = keyboard.halves(content.rows)
                        content, left_over = replace(content, rows=rows), rest + left_over
                    elif notifies:
                        content, notifies = replace(content, text=render.html(replies, notify=False)), False
                    elif len(replies) == 1 and content.html and says(error, "entit"):
                        content = replace(content, text=render.bare(replies), html=False)
                    else:
                        raise

    async def _linked(self, reply: Reply) -> Reply:
        if not leads_to_private(reply):
            return reply
        username = await self._poster.username()
        return with_private_links(reply, lambda command: links.to_private(username, notices.name_of(command)))

    async def _show(self, chat: int, route: Route, content: Content, owner: str | None) -> list[Note]:
        if "inline" in route:
            await self._poster.edit(content, inline_message_id=route["inline"])
            return []
        if owner and "tapped" in route and await self._replace_panel(chat, route["tapped"], owner, content):
            message = route["tapped"]
        else:
            message = await self._poster.post(chat, route, content)
        return [Note(chores.panel_key(chat, message), owner, PANEL_SECONDS)] if owner else []

    async def _replace_panel(self, chat: int, message: int, tapper: str, content: Content) -> bool:
        """False when that message is not the tapper's own panel, or is gone."""
        if await self._poster.note(chat, chores.panel_key(chat, message)) != tapper:
            return False
        try:
            await self._poster.edit(content, chat_id=chat, message_id=message)
        except BadRequest:
            return False
        return True


def _kind(parcel: Parcel) -> tuple[object, ...]:
    route = parcel.route
    panel = (route.get("sender"), route.get("tapped")) if parcel.reply.panel else None
    return route.get("chat"), route.get("topic"), route.get("thread"), route.get("inline"), panel
