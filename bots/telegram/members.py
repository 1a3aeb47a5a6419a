"""What only Telegram can tell about a group's people. Every lookup is quick, and none raises a Telegram error."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from telegram import Bot, ChatMember
from telegram.error import TelegramError

from bots.chat.model.incoming import Incoming
from bots.service.arrival import address_of
from bots.service.service import Service
from bots.telegram import PLATFORM, links
from bots.telegram.updates import ADMINS, User, is_present, player

T = TypeVar("T")

LOOKUP_SECONDS = 3.0
JOINED_DEAF = "deaf"
"""The note that privacy mode was on while the bot was in the group. It holds there until the bot is added again."""


@dataclass(frozen=True, slots=True)
class Standing:
    admin: bool = False
    anonymous: bool = False
    title: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Footing:
    """The bot's own standing in a group."""

    admin: bool = False
    hears: bool
    may_pin: bool = False

    @property
    def summary(self) -> str:
        return f"{self.admin:d}{self.may_pin:d}"


@dataclass(frozen=True, slots=True)
class Members:
    bot: Bot
    service: Service
    me: User

    async def standing(self, chat: int, user: int) -> Standing | None:
        """None when Telegram does not say. It promises to answer about one member only to a bot that is an admin."""
        with suppress(TelegramError):
            return _standing(await self.bot.get_chat_member(chat, user, read_timeout=LOOKUP_SECONDS))
        with suppress(TelegramError):
            admins = await self.bot.get_chat_administrators(chat, read_timeout=LOOKUP_SECONDS)
            return next((_standing(admin) for admin in admins if admin.user.id == user), Standing())
        return None

    async def absent_gm(self, chat: int, topic: str, asker: str | None) -> str | None:
        """The GM, if they left while the bot was not told."""
        gm = await self.service.gm(address_of(PLATFORM, chat), topic)
        user = (gm or "").removeprefix(f"{PLATFORM}:")
        if gm != asker and user.isdecimal():
            with suppress(TelegramError):
                member = await self.bot.get_chat_member(chat, int(user), read_timeout=LOOKUP_SECONDS)
                return None if is_present(member.status, getattr(member, "is_member", False)) else gm
        return None

    async def as_they_type(self, chat: int, user: int, tap: Incoming) -> Incoming:
        """An anonymous admin types as the group but taps as themselves, and must be the same player in both.

        Telegram is asked only where the group has played. Whoever is GM under their own name stays that.
        """
        address = address_of(PLATFORM, chat)
        if f'"{player(chat)}"' not in (await self.service.head(address, tap.topic) or ""):
            return tap
        standing = await self.standing(chat, user)
        if standing is None:
            return replace(tap, admin=None)
        if not standing.anonymous or await self.service.gm(address, tap.topic) == tap.sender:
            return tap
        return replace(tap, sender=player(chat), name=standing.title or tap.chat_title, admin=True)

    async def footing(self, chat: int, *, joining: bool = False) -> Footing:
        """What the bot hears and may do there. It is asked afresh, as the operator may have changed privacy mode."""
        me, member = await asyncio.gather(
            _or_none(self.bot.get_me(read_timeout=LOOKUP_SECONDS)),
            _or_none(self.bot.get_chat_member(chat, self.me.id, read_timeout=LOOKUP_SECONDS)),
        )
        if member and member.status in ADMINS:
            return Footing(admin=True, hears=True, may_pin=bool(getattr(member, "can_pin_messages", False)))
        joined_deaf = not joining and await self.service.note(address_of(PLATFORM, chat), JOINED_DEAF)
        return Footing(hears=bool((me or self.me).can_read_all_group_messages) and not joined_deaf)

    def with_footing(self, incoming: Incoming, footing: Footing) -> Incoming:
        link = "" if footing.may_pin else links.to_group(self.me.username, pinning=True)
        return replace(incoming, hard_of_hearing=not footing.hears, handle=f"@{self.me.username}", pin_link=link)


async def _or_none(lookup: Awaitable[T]) -> T | None:
    with suppress(TelegramError):
        return await lookup
    return None


def _standing(member: ChatMember) -> Standing:
    title = getattr(member, "custom_title", None) or ""
    return Standing(member.status in ADMINS, getattr(member, "is_anonymous", False), title)
