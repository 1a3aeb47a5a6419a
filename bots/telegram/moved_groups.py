"""Finds the groups that became supergroups while the bot was off.

Telegram keeps the notice of a move for a day, and the new chat never names the old. Only the old id knows the new.
"""

import asyncio
import logging
from functools import partial

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bots.service.arrival import address_of
from bots.service.sender import backoff
from bots.service.service import Service
from bots.store import moving
from bots.store.database import UnavailableError
from bots.telegram import PLATFORM
from bots.telegram.api import seconds_asked

log = logging.getLogger(__name__)

FIRST_SUPERGROUP = -1_000_000_000_000
"""Plain groups, which alone can move, have the negative ids above it."""
PAUSE_SECONDS = 0.1


async def follow(bot: Bot, service: Service, language: str) -> None:
    """Ask after each plain group that has a table, the last played first. An outage on either side is waited out."""
    groups: list[int] | None = None
    failures = 0
    while groups is None or groups:
        try:
            if groups is None:
                groups = await _plain_groups(service)
                continue
            if new_id := await _new_id(bot, groups[-1]):
                await service.move(address_of(PLATFORM, groups[-1]), address_of(PLATFORM, new_id), language)
                log.info("A group became a supergroup while the bot was off; its table has followed")
            groups.pop()
            failures, wait = 0, PAUSE_SECONDS
        except RetryAfter as error:
            wait = seconds_asked(error)
        except (TelegramError, UnavailableError):
            failures, wait = failures + 1, backoff(failures)
        await asyncio.sleep(wait)


async def _plain_groups(service: Service) -> list[int]:
    """The last played last."""
    addresses = await service.db.read(partial(moving.played_addresses, prefix=address_of(PLATFORM, "-")))
    ids = (int(address.partition(":")[2]) for address in reversed(addresses))
    return [each for each in ids if each > FIRST_SUPERGROUP]


async def _new_id(bot: Bot, group: int) -> int | None:
    try:
        await bot.get_chat_member_count(group)
    except ChatMigrated as migrated:
        return migrated.new_chat_id
    except (BadRequest, Forbidden):
        pass  # The group is gone, or the bot is no longer in it.
    return None
