"""What handling any update needs at hand."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from telegram import Bot
from telegram.error import TelegramError

from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Reply, units
from bots.config.settings import Settings
from bots.service.service import Service
from bots.store.sql import storable
from bots.telegram import payloads, render
from bots.telegram.members import Members
from bots.telegram.moved_groups import Moves
from bots.telegram.updates import CallbackQuery, Chat, User, player

log = logging.getLogger(__name__)

Notice = Callable[[Incoming, str | None], Reply]

MAX_TOAST_UNITS = 60
"""A toast fades in a few seconds. Anything longer stays up until it is dismissed."""


@dataclass(frozen=True, slots=True)
class Context:
    bot: Bot
    service: Service
    me: User
    settings: Settings
    moves: Moves

    @property
    def members(self) -> Members:
        return Members(self.bot, self.service, self.me)

    def incoming(self, user: User | None, chat: Chat | None = None, **facts: Any) -> Incoming:
        """With no chat it is inline mode's, which is played at the user's private table."""
        return Incoming(
            private=chat is None or chat.private,
            chat_title=chat.title if chat else "",
            handle=f"@{self.me.username}" if chat and chat.group and not self.me.can_read_all_group_messages else "",
            keeps_tracker=chat is not None,
            sender=player(user.id) if user else None,
            name=user.first_name if user else "",
            app_language=user.language_code if user else None,
            default_language=self.settings.telegram_language,
            page=self.settings.page_origin if chat else None,
            **facts,
        )

    async def command_in(self, address: str, payload: str) -> str | None:
        """The command of a button of that chat, or None if the payload is forged or forgotten."""
        if not payloads.is_well_formed(payload):
            return None
        if payload.startswith(payloads.STORED):
            return await self.service.note(address, storable(payload))
        return payload

    async def refuse_tap(self, query: CallbackQuery, address: str, notice: Notice, topic: str = "") -> None:
        self.answer_tap(query, notice(self.incoming(query.user), await self.service.head(address, topic)))

    def answer_tap(self, query: CallbackQuery, reply: Reply | None) -> None:
        """Stop the button's spinner, showing the reply to the tapper alone."""
        text = render.alert(reply) if reply else None
        stays_up = (reply.whisper or units(text or "") > MAX_TOAST_UNITS) if reply else None
        self.answer_soon(self.bot.answer_callback_query(query.id, text, stays_up))

    def answer_soon(self, answer: Awaitable[object]) -> None:
        """Answer a query once, outside the outbox: Telegram takes the answer for a few seconds only."""

        async def call() -> None:
            try:
                await answer
            except TelegramError as error:
                log.info("A query could not be answered", extra={"cause": type(error).__name__})

        self.service.spawn(call())
