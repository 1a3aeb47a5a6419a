"""Groups that become supergroups, and so get a new id.

The notice of a move can come after the new chat's first events, and Telegram keeps it only for a day. Without it the
new chat never names the old: only the old id knows the new.
"""

import asyncio
import logging
from collections import OrderedDict
from contextlib import suppress
from functools import partial

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bots.service.arrival import address_of
from bots.service.sender import backoff
from bots.service.service import Service
from bots.store import chats, moving
from bots.store.chats import Note
from bots.store.database import UnavailableError
from bots.store.events import DAY
from bots.telegram import PLATFORM
from bots.telegram.api import seconds_asked
from bots.telegram.members import LOOKUP_SECONDS
from bots.telegram.updates import Chat

log = logging.getLogger(__name__)

FIRST_SUPERGROUP = -1_000_000_000_000
"""Plain groups, which alone can move, have the negative ids above it."""
PAUSE_SECONDS = 0.1
MOVED = "moved"
"""The note of a group that has moved lately."""
MAX_TITLES = 10_000
LIKELY_GROUPS = 3


class Moves:
    def __init__(self, bot: Bot, service: Service, language: str) -> None:
        self._bot, self._service, self._language = bot, service, language
        self._titles: OrderedDict[int, str] = OrderedDict()

    def heard_from(self, chat: Chat) -> None:
        """A supergroup keeps the title of the group that it was, which is the best hint of where it came from."""
        if chat.type == "group":
            self._titles[chat.id] = chat.title
            self._titles.move_to_end(chat.id)
            if len(self._titles) > MAX_TITLES:
                self._titles.popitem(last=False)

    async def move(self, old_id: int, new_id: int) -> None:
        address = address_of(PLATFORM, new_id)
        moved = Note(MOVED, "", DAY)
        await self._service.db.write(lambda transaction: chats.lock(transaction, address).keep_note(moved))
        await self._service.move(address_of(PLATFORM, old_id), address, self._language)
        self._titles.pop(old_id, None)

    async def trace(self, joined: Chat) -> None:
        """If a supergroup that the bot seems to have joined is one of its groups, make the move ahead of its notice."""
        namesakes = [group for group, title in self._titles.items() if title == joined.title]
        likely = list({*namesakes[-LIKELY_GROUPS:], *(await self._plain_groups())[-LIKELY_GROUPS:]})

        async def has_become_it(group: int) -> bool:
            with suppress(TelegramError):
                return await self._new_id(group) == joined.id
            return False

        for group, found in zip(likely, await asyncio.gather(*map(has_become_it, likely)), strict=True):
            if found:
                await self.move(group, joined.id)

    async def catch_up(self) -> None:
        """Ask after each plain group that has a table, the last played first. Any outage is waited out."""
        groups: list[int] | None = None
        failures = 0
        while groups is None or groups:
            try:
                if groups is None:
                    groups = await self._plain_groups()
                    continue
                if new_id := await self._new_id(groups[-1]):
                    await self.move(groups[-1], new_id)
                    log.info("A group became a supergroup while the bot was off; its table has followed")
                groups.pop()
                failures, wait = 0, PAUSE_SECONDS
            except RetryAfter as error:
                wait = seconds_asked(error)
            except (TelegramError, UnavailableError):
                failures, wait = failures + 1, backoff(failures)
            await asyncio.sleep(wait)

    async def _plain_groups(self) -> list[int]:
        """The last played last."""
        addresses = await self._service.db.read(partial(moving.played_addresses, prefix=address_of(PLATFORM, "-")))
        ids = (int(address.partition(":")[2]) for address in reversed(addresses))
        return [each for each in ids if each > FIRST_SUPERGROUP]

    async def _new_id(self, group: int) -> int | None:
        try:
            await self._bot.get_chat_member_count(group, read_timeout=LOOKUP_SECONDS)
        except ChatMigrated as migrated:
            return migrated.new_chat_id
        except (BadRequest, Forbidden):
            pass  # The group is gone, or the bot is no longer in it.
        return None
