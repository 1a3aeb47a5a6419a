"""Does each chat's chores when it has no result to send and can spare the allowance. Nothing waits for one."""

import asyncio
import logging
import time
from collections.abc import Sequence
from functools import partial

from bots.service.db_executor import DbExecutor
from bots.service.platform import GoneError, Keeper, RefusedError, TryLaterError
from bots.service.sender import SEND_SECONDS, backoff
from bots.service.tasks import Tasks
from bots.store import chats, outbox, upkeep
from bots.store.chats import Note
from bots.store.database import UnavailableError
from bots.store.sql import Transaction
from bots.store.upkeep import Chore, Due

log = logging.getLogger(__name__)


class Upkeep:
    """A platform that has chores puts its keeper in `keepers`."""

    def __init__(self, db: DbExecutor) -> None:
        self.keepers: dict[str, Keeper] = {}
        self._db = db
        self._tasks = Tasks()
        self._busy: set[int] = set()
        self._stopping = False

    @property
    def idle(self) -> bool:
        return not self._tasks

    async def sweep(self) -> None:
        """Take up the chats whose chores are due. Call it about once a second."""
        for platform, keeper in self.keepers.items():
            for chat_id in await self._db.read(partial(upkeep.due_chats, platform=platform, now=time.time())):
                if chat_id not in self._busy and not self._stopping:
                    self._busy.add(chat_id)
                    self._tasks.spawn(self._tend(keeper, chat_id))

    async def drain(self, seconds: float) -> None:
        """Finish the calls that are under way. The other chores are left to the next worker."""
        self._stopping = True
        await self._tasks.finish(seconds)

    async def _tend(self, keeper: Keeper, chat_id: int) -> None:
        try:
            while not self._stopping and (claimed := await self._db.write(partial(_claim, keeper, chat_id))):
                chat, due = claimed
                outcome = await _attempt(keeper, chat, due, chat_id)
                await self._db.write(partial(_settle, keeper, chat_id, due, outcome))
        finally:
            self._busy.discard(chat_id)


def _claim(keeper: Keeper, chat_id: int, transaction: Transaction) -> tuple[str, Due] | None:
    """The platform's id of the chat, and the chore that may be done now. Its message is paid for at once."""
    chat, now = chats.lock_id(transaction, chat_id), time.time()
    if chat is None or (due := upkeep.next_due(chat, now)) is None or outbox.has_ready(chat):
        return None
    name = chat.address.partition(":")[2]
    pace = keeper.pace(name)
    if (until := pace.spare_at(chat.not_before, chat.rested_at, due.chore.rank)) > now:
        upkeep.put_off(chat, due.chore.rank, now, until)
        return None
    upkeep.lease(chat, due, now)
    _, chat.rested_at = pace.after_sending(chat.rested_at, now)
    chat.touch()
    return name, due


async def _attempt(keeper: Keeper, chat: str, due: Due, chat_id: int) -> Sequence[Note | Chore] | float:
    """What the chore leaves behind, or the seconds until it is tried again."""
    try:
        async with asyncio.timeout(SEND_SECONDS):
            return await keeper.do(chat, due.chore)
    except TryLaterError as error:
        return backoff(due.attempts) if error.seconds is None else error.seconds
    except (TimeoutError, UnavailableError):
        return backoff(due.attempts)
    except (RefusedError, GoneError):
        pass
    except Exception:
        log.exception("A chore ran into a bug", extra={"chat": chat_id})
    log.info("A chore was given up", extra={"chat": chat_id, "chore": due.chore.key.partition(":")[0]})
    return ()


def _settle(
    keeper: Keeper, chat_id: int, due: Due, outcome: Sequence[Note | Chore] | float, transaction: Transaction
) -> None:
    chat, now = chats.lock_id(transaction, chat_id), time.time()
    if chat is None:
        return
    if isinstance(outcome, int | float):
        upkeep.retry(chat, due, now + outcome)
    else:
        upkeep.finish(chat, due, now)
        outbox.keep(chat, outcome, now)
    upkeep.put_off(chat, 0, now, now + 2 * keeper.pace(chat.address.partition(":")[2]).gap)
