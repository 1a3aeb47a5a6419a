"""Empties the outbox: one task for each chat that is sending, so that a slow or throttled chat holds up no other."""

import asyncio
import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bots.service.db_executor import DbExecutor
from bots.service.metrics import Metrics
from bots.service.platform import Carrier, GoneError, RefusedError, SpentTokenError, TryLaterError
from bots.service.receipts import Receipts
from bots.service.tasks import Tasks
from bots.store import outbox
from bots.store.chats import Note
from bots.store.database import UnavailableError
from bots.store.outbox import Claim, Held, Lease, Parcel, Pause, Receipt
from bots.store.sql import Transaction
from bots.store.upkeep import Chore

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 0.5
LONGEST_RETRY_SECONDS = 30.0
ATTEMPTS_BEFORE_PLAIN = 20
"""After about seven minutes of failures, suspect the message itself."""
SEND_SECONDS = 30.0
"""A backstop behind the carriers' own timeouts."""
RENEW_AFTER_SECONDS = 1.0


@dataclass(slots=True)
class _Flight:
    lease: Lease
    renewed_at: float
    awaited: bool = False
    """A later reply of its chat is waiting for it to be settled."""


class Sender:
    def __init__(self, db: DbExecutor, metrics: Metrics) -> None:
        self.carriers: dict[str, Carrier] = {}
        self._db = db
        self._metrics = metrics
        self._tasks = Tasks()
        self._receipts = Receipts(db)
        self._flights: dict[str, _Flight] = {}
        self._paused: dict[int, float] = {}
        self._stop_at: float | None = None
        self._stopping = asyncio.Event()

    @property
    def idle(self) -> bool:
        return not self._tasks

    def follow(self, claim: Claim) -> None:
        """Act on what a transaction said about a chat's outbox."""
        if isinstance(claim, Lease):
            self._tasks.spawn(self._deliver(claim))
        elif isinstance(claim, Held):
            if flight := self._flights.get(claim.holder):
                flight.awaited = True
                self._receipts.flush()
        elif claim and claim.until < self._paused.get(claim.chat_id, float("inf")):
            self._paused[claim.chat_id] = claim.until
            self._tasks.spawn(self._resume(claim))

    async def sweep(self) -> None:
        """Renew this worker's leases, and take up the chats whose sender has died. Call it about once a second."""
        now = time.time()
        await asyncio.gather(
            *(self._renew(f) for f in self._flights.values() if now - f.renewed_at > RENEW_AFTER_SECONDS)
        )
        if self._stop_at is None:
            found = await self._db.read(self._due)
            sending = {flight.lease.chat_id for flight in self._flights.values()}
            for chat_id in found:
                if chat_id not in sending:
                    self.follow(Pause(chat_id, now))

    async def drain(self, seconds: float) -> None:
        """Send what can be sent in that time. A chat whose send fails is left to the next worker."""
        self._stop_at = time.time() + seconds
        self._stopping.set()
        await self._tasks.finish(seconds)

    async def _renew(self, flight: _Flight) -> None:
        await self._db.write(lambda transaction: outbox.renew(transaction, flight.lease, time.time()))
        flight.renewed_at = time.time()

    def _due(self, transaction: Transaction) -> list[int]:
        return [chat for platform in list(self.carriers) for chat in outbox.due(transaction, platform, time.time())]

    async def _resume(self, pause: Pause) -> None:
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(pause.until - time.time()):
                    await self._stopping.wait()
            if self._stop_at is not None and pause.until >= self._stop_at:
                return
            await asyncio.sleep(pause.until - time.time())
        finally:
            if self._paused.get(pause.chat_id) == pause.until:
                del self._paused[pause.chat_id]
        self.follow(await self._db.write(lambda transaction: outbox.claim(transaction, pause.chat_id, time.time())))

    async def _deliver(self, lease: Lease) -> None:
        flight = self._flights[lease.holder] = _Flight(lease, time.time())
        try:
            receipt = await self._attempt(lease)
            following = await self._settle(flight, receipt)
        finally:
            del self._flights[lease.holder]
        if self._stop_at is None or receipt.failed is None:
            self.follow(following)

    async def _settle(self, flight: _Flight, receipt: Receipt) -> Claim:
        """Waits out an outage, because what was sent and not recorded would be sent again."""
        urgent = flight.awaited or len(receipt.done) < len(flight.lease.parcels)
        while True:
            try:
                return await self._receipts.record(flight.lease, receipt, urgent=urgent)
            except UnavailableError:
                if self._stop_at is not None:
                    raise
                await asyncio.sleep(FIRST_RETRY_SECONDS)

    async def _attempt(self, lease: Lease) -> Receipt:
        platform, _, chat = lease.address.partition(":")
        carrier = self.carriers[platform]
        lead = next(parcel for parcel in lease.parcels if not parcel.waiting)
        parcels = _load_up(carrier, lease.parcels, lead)
        try:
            outcome, done, notes = await _send(carrier, chat, parcels, lead)
        except TryLaterError as error:
            outcome, wait = "retry", backoff(lead.attempts) if error.seconds is None else error.seconds
            receipt = Receipt(failed=lead.position, not_before=time.time() + wait)
        except SpentTokenError:
            outcome, receipt = "expired", Receipt(spent=lead.position)
        except GoneError:
            outcome, receipt = "gone", Receipt(done=_positions(parcels))
        except RefusedError:
            outcome, receipt = "refused", Receipt(done=_positions(parcels if lead.token else parcels[:1]))
        else:
            not_before, rested_at = carrier.pace(chat).after_sending(lease.rested_at, time.time())
            spent = None if lead.token is None or lead.position in done else lead.position
            receipt = Receipt(done=done, spent=spent, not_before=not_before, rested_at=rested_at, notes=notes)
        self._metrics.sends.labels(platform, outcome).inc()
        if outcome != "sent":
            facts = {"platform": platform, "chat": lease.chat_id, "outcome": outcome, "attempt": lead.attempts + 1}
            log.warning("A reply did not go out as planned", extra=facts)
        return receipt


def backoff(attempts: int) -> float:
    return float(min(FIRST_RETRY_SECONDS * 2 ** min(attempts, 16), LONGEST_RETRY_SECONDS))


def _load_up(carrier: Carrier, parcels: Sequence[Parcel], lead: Parcel) -> Sequence[Parcel]:
    """What goes in the next call. A token carries its own reply and those that wait before it, never a later one."""
    if lead.token is not None:
        parcels = [parcel for parcel in parcels if parcel.position <= lead.position]
    if len(parcels) == 1:
        return parcels
    try:
        return parcels[: max(1, carrier.fit(parcels))]
    except Exception:
        log.exception("Replies could not be packed")
        return parcels[:1]


def _positions(parcels: Sequence[Parcel]) -> list[int]:
    return [parcel.position for parcel in parcels]


async def _send(
    carrier: Carrier, chat: str, parcels: Sequence[Parcel], lead: Parcel
) -> tuple[str, list[int], Sequence[Note | Chore]]:
    """As designed or, if that is refused, once as plain text. Gives the outcome, what went, and what it leaves.

    Where no token ties them together, merged replies that are refused are first parted, so that none loses anything.
    """
    tries = [(parcels, False)] if lead.attempts < ATTEMPTS_BEFORE_PLAIN else []
    while lead.token is None and len(parcels) > 1:
        parcels = parcels[: len(parcels) // 2]
        if tries:
            tries.append((parcels, False))
    for load, plain in (*tries, (parcels, True)):
        try:
            async with asyncio.timeout(SEND_SECONDS):
                left = await carrier.send(chat, load, lead.token, plain=plain)
            return "plain" if plain else "sent", _positions(load), left
        except (TryLaterError, SpentTokenError, GoneError):
            raise
        except (TimeoutError, UnavailableError):
            raise TryLaterError from None
        except RefusedError:
            pass
        except Exception:
            log.exception("A reply could not be sent because of a bug")
    raise RefusedError
