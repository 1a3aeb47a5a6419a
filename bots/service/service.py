"""One event, one roll: the path that every event of every platform takes."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from bots.chat import notices, referee
from bots.chat.model.in_memory import InMemory
from bots.chat.model.incoming import Event, Incoming
from bots.chat.model.reply import Reply
from bots.chat.model.work import Worked, WorkNeededError
from bots.config.settings import Settings
from bots.service import tables
from bots.service.arrival import Arrival, Fate, Handled, Status
from bots.service.db_executor import DbExecutor
from bots.service.direct import scrub
from bots.service.flood import Admission, FloodControl
from bots.service.health import Health
from bots.service.metrics import Metrics
from bots.service.odds_pool import JobError, OddsPool
from bots.service.sender import Sender
from bots.service.tasks import Tasks, Turn, Turns
from bots.service.upkeep import Upkeep
from bots.store import campaigns, chats, events, outbox
from bots.store.chats import Chat
from bots.store.database import Database, UnavailableError
from bots.store.memory import StoredMemory
from bots.store.outbox import Claim
from bots.store.sql import Transaction
from engine.dice.source import Source

log = logging.getLogger(__name__)

SWEEP_SECONDS = 1.0
PRUNE_SECONDS = 600.0
SENDING_SECONDS = 0.05
WAITING_JOBS = 16
WORTH_STARTING = 0.25
"""A job that has waited behind its own chat's is not started with less than this share of its time left."""

Author = Callable[[Chat], Reply | None]
"""Makes the reply, inside the transaction."""


class Service:
    """`source` is for tests; dice otherwise come from the operating system."""

    def __init__(self, settings: Settings, database: Database, odds_pool: OddsPool, source: Source | None = None):
        self.metrics = Metrics()
        self.db = DbExecutor(database)
        self.sender = Sender(self.db, self.metrics)
        self.upkeep = Upkeep(self.db)
        self.health = Health(self.db)
        self.flood = FloodControl(settings.flood_sender_per_minute, settings.flood_chat_per_minute)
        self.source = source
        self._odds_pool = odds_pool
        self._job_threads = ThreadPoolExecutor(WAITING_JOBS, thread_name_prefix="job")
        self._turns, self._job_turns = Turns(), Turns()
        self._tasks, self._timers = Tasks(), Tasks()

    @property
    def idle(self) -> bool:
        """No reply is on its way, and no background task is running."""
        return self.sender.idle and not self._tasks

    def start(self) -> None:
        """Begin sending what earlier workers left, and pruning. Call it once the carriers are in place."""
        self._timers.spawn(_every(SWEEP_SECONDS, self.sender.sweep))
        self._timers.spawn(_every(SWEEP_SECONDS, self.upkeep.sweep))
        self._timers.spawn(_every(PRUNE_SECONDS, self.prune))

    async def drain(self, seconds: float) -> None:
        """Finish what is under way, as far as the time allows. Whatever is left stays in the outbox."""
        await asyncio.gather(self._tasks.finish(seconds), self.sender.drain(seconds), self.upkeep.drain(seconds))
        await self._timers.finish(0)
        self._job_threads.shutdown(wait=False, cancel_futures=True)
        self.db.close()

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Run something after the acknowledgement. Shutdown waits for it, so it must be short."""
        self._tasks.spawn(work)

    async def document(self, address: str, place: str = "") -> str | None:
        """The whole table that is played there, read without a lock."""
        return await self.db.read(lambda transaction: tables.document_of(campaigns.peek(transaction, address, place)))

    async def head(self, address: str, place: str = "") -> str | None:
        """Its players, language and settings alone."""
        chat = await self.db.read(lambda transaction: campaigns.peek(transaction, address, place))
        return chat.document if chat else None

    async def note(self, address: str, key: str) -> str | None:
        def find(transaction: Transaction) -> str | None:
            chat = chats.peek(transaction, address)
            return chat.note(key) if chat else None

        return await self.db.read(find)

    async def gm(self, address: str, place: str = "") -> str | None:
        def find(transaction: Transaction) -> str | None:
            chat = campaigns.peek(transaction, address, place)
            return StoredMemory(chat).gm() if chat else None

        return await self.db.read(find)

    async def move(self, old_address: str, new_address: str, language: str) -> None:
        """The chat has a new address. Takes its place in both chats' order of events."""
        with self._turns.take(old_address) as old, self._turns.take(new_address) as new:
            await old.wait()
            await new.wait()
            while True:
                try:
                    self.sender.follow(await self.db.write(partial(tables.move, old_address, new_address, language)))
                    return
                except tables.SendingError:
                    await asyncio.sleep(SENDING_SECONDS)

    async def prune(self) -> None:
        self.flood.forget_the_calm()
        while await self.db.write(lambda transaction: events.prune(transaction, time.time())):
            pass

    async def handle(self, arrival: Arrival) -> Handled:
        """Run the event, commit, and start sending its reply. A chat's events run in the order of the calls.

        Raises only `UnavailableError`, and then the event must not be acknowledged.
        """
        started = time.monotonic()
        try:
            try:
                handled = await self._handle(arrival)
            except UnavailableError:
                raise
            except Exception as error:
                handled = await self._apologise(arrival, error)
        except UnavailableError:
            self.metrics.events.labels(arrival.platform, "unavailable").inc()
            raise
        self.metrics.events.labels(arrival.platform, handled.status).inc()
        if handled.status is not Status.SILENT:
            seconds = time.monotonic() - started
            self.metrics.seconds.labels(arrival.platform).observe(seconds)
            log.debug("Handled", extra={"platform": arrival.platform, "outcome": handled.status, "seconds": seconds})
        return handled

    async def _handle(self, arrival: Arrival) -> Handled:
        incoming = arrival.incoming = scrub(arrival.incoming)
        asks_admin = unsure = False
        if incoming.event is Event.TEXT:
            glance = referee.glance(incoming)
            if glance.interest is referee.Interest.NONE:
                return Handled(Status.SILENT)
            asks_admin, unsure = glance.asks_admin, glance.interest is referee.Interest.MAYBE
        with self._turns.take(arrival.address) as turn:
            # What may be talk must cause no lookup and no warning. If it can't, the one transaction settles it.
            if unsure and not (arrival.is_known() and self.flood.has_room(arrival.address, incoming.sender)):
                await turn.wait()
                if not await self.db.read(partial(_concerns, arrival)):
                    return Handled(Status.SILENT)
            try:
                return await self._run_unless_flooding(arrival, turn, asks_admin=asks_admin)
            except WorkNeededError as needed:
                job = needed.job
        worked = await self._work(arrival.address, job)
        with self._turns.take(arrival.address) as turn:
            await turn.wait()
            return await self._commit(arrival, partial(self._answer, arrival.incoming, worked))

    async def _run_unless_flooding(self, arrival: Arrival, turn: Turn, *, asks_admin: bool) -> Handled:
        address, incoming = arrival.address, arrival.incoming
        counted = incoming.event is Event.TEXT
        verdict = self.flood.judge(address, incoming.sender) if counted else Admission.PASS
        if verdict is not Admission.PASS:
            await turn.wait()
            if verdict is Admission.DROP:
                return Handled(Status.FLOODED)
            return await self._commit(
                arrival, lambda chat: notices.slow_down(incoming, _head(chat, incoming)), Status.FLOODED
            )
        try:
            arrival.incoming = scrub(await arrival.complete(asks_admin=asks_admin))
            await turn.wait()
            handled = await self._commit(arrival, partial(self._answer, arrival.incoming, None))
        except UnavailableError:
            self.flood.refund(address, incoming.sender)
            raise
        if counted and handled.status in (Status.REPEATED, Status.SILENT):
            self.flood.refund(address, incoming.sender)
        return handled

    def _answer(self, incoming: Incoming, worked: Worked | None, chat: Chat) -> Reply | None:
        memory = StoredMemory(chat).at(incoming.topic)
        reply = referee.answer(incoming, memory, self.source, worked)
        if reply and reply.result.get("unreadable"):
            tables.log_unreadable(memory)
        return reply

    async def _work(self, address: str, job: Callable[[], object]) -> Worked:
        """A chat has one child process at a time, so that it cannot take them all."""
        deadline = time.monotonic() + self._odds_pool.seconds
        with self._job_turns.take(address) as turn:
            await turn.wait()
            if deadline - time.monotonic() < WORTH_STARTING * self._odds_pool.seconds:
                return Worked(finished=False)
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._job_threads, self._odds_pool.run, job, deadline)

    async def _commit(self, arrival: Arrival, author: Author, status: Status = Status.ANSWERED) -> Handled:
        def work(transaction: Transaction) -> tuple[Handled, list[Claim], float]:
            started = time.thread_time()
            return *_transact(arrival, author, status, transaction), time.thread_time() - started

        handled, claims, seconds = await self.db.write(work)
        self.flood.charge(arrival.address, arrival.incoming.sender, seconds)
        for claim in claims:
            self.sender.follow(claim)
        return handled

    async def _apologise(self, arrival: Arrival, error: Exception) -> Handled:
        facts = {"platform": arrival.platform} | ({"job": str(error)} if isinstance(error, JobError) else {})
        log.error("An event ran into a bug", exc_info=error, extra=facts)
        if arrival.incoming.event in (Event.TEXT, Event.JOINED):
            try:
                return await self._commit(arrival, partial(_apology, arrival.incoming), Status.BUG)
            except UnavailableError:
                raise
            except Exception:
                log.exception("The apology ran into a bug too")
        return Handled(Status.BUG)


def _transact(
    arrival: Arrival, author: Author, status: Status, transaction: Transaction
) -> tuple[Handled, list[Claim]]:
    """The event's id, the table, the log and the reply are committed together, or not at all."""
    chat = chats.lock(transaction, arrival.address)
    now = time.time()
    if not events.record(transaction, f"{arrival.platform}:{arrival.key}", now, for_good=arrival.for_good):
        transaction.abandon()
        return Handled(Status.REPEATED), []
    reply = author(chat) if arrival.admit(chat) else None
    if reply is None:
        if not chat.touched:
            transaction.abandon()
        return Handled(Status.SILENT), []
    fate = arrival.conclude(chat, reply)
    if fate is Fate.DISCARD:
        transaction.abandon()
        return Handled(status, reply), []
    claims = []
    if reply.aside and chat.screened and (route := arrival.conclude_aside(chat.screened, reply.aside)) is not None:
        claims.append(outbox.post(chat.screened, reply.aside, route, None, None, now))
    if fate is Fate.HAND_BACK:
        return Handled(status, reply), claims
    claims.append(outbox.post(chat, reply, arrival.route, arrival.token, arrival.incoming.message_id, now))
    return Handled(status), claims


def _concerns(arrival: Arrival, transaction: Transaction) -> bool:
    chat = campaigns.peek(transaction, arrival.address, arrival.incoming.topic)
    return referee.concerns(arrival.incoming, StoredMemory(chat) if chat else InMemory())


def _head(chat: Chat, incoming: Incoming) -> str | None:
    return campaigns.at(chat, incoming.topic).document


def _apology(incoming: Incoming, chat: Chat) -> Reply:
    try:
        return notices.apology(incoming, _head(chat, incoming))
    except Exception:  # The bug may be that the document can't be read.
        return notices.apology(incoming, None)


async def _every(seconds: float, work: Callable[[], Coroutine[Any, Any, None]]) -> None:
    while True:
        try:
            await work()
        except UnavailableError:
            pass
        except Exception:
            log.exception("A regular task failed")
        await asyncio.sleep(seconds)
