"""Does a roll slow down as the database grows? Timed from the webhook to the reply's arrival."""

import random
import statistics
import time
from collections.abc import Callable, Iterator, Sequence

from benchmarks.figure import Figure, compared
from benchmarks.rig import Rig, Seat, in_turns, rig
from bots.chat import referee
from bots.chat.model.incoming import Incoming
from bots.service.arrival import address_of
from bots.store import chats, events
from bots.store.database import Database
from bots.store.memory import StoredMemory

ROLLS_A_ROUND = 40
MANY_CHATS, FEW_CHATS = 10_000, 1_000
HISTORY = "\n".join(["/char Anna fighting d8 vigor d6", *["/r 2d6+3"] * 5])


def measure(scale: float) -> Iterator[Figure]:
    rolls = max(2, round(ROLLS_A_ROUND * scale))
    many, few = (max(1, round(count * scale)) for count in (MANY_CHATS, FEW_CHATS))
    with rig(prepare=lambda bot: _fill(bot, many)) as large, rig(prepare=lambda bot: _fill(bot, few)) as small:
        times = in_turns(*(_trial(bot, _stored_seats(bot), ["/check fighting"], rolls) for bot in (large, small)))
        yield compared(f"A roll among {many:,} stored chats, against {few:,}", times[0], times[1], 1.2)


def _fill(bot: Rig, count: int) -> None:
    """Each chat gets a sheet, five logged rolls, an undo step and an event id, from the referee itself."""
    user = bot.telegram.user()
    incoming = Incoming(text=HISTORY, sender=address_of("telegram", user.id), name=user.name)
    with Database.open(bot.database_url) as database, database.transaction() as transaction:
        for _ in range(count):
            address = address_of("telegram", bot.telegram.group().id)
            reply = referee.answer(incoming, StoredMemory(chats.lock(transaction, address)))
            if reply is None or reply.failed:
                raise RuntimeError(f"the referee refused the history: {reply}")
            events.record(transaction, address, time.time(), for_good=False)


def _stored_seats(bot: Rig) -> list[Seat]:
    [user] = bot.telegram.users.values()
    return [Seat("Telegram", chat, user) for chat in bot.telegram.chats.values()]


def _trial(bot: Rig, seats: Sequence[Seat], texts: Sequence[str], rolls: int) -> Callable[[], float]:
    chance = random.Random(0)

    def once() -> float:
        seat, started = chance.choice(seats), time.perf_counter()
        bot.ask(seat, chance.choice(texts))
        return time.perf_counter() - started

    def trial() -> float:
        logged = bot.rolls_logged()
        median = statistics.median(once() for _ in range(rolls))
        if bot.rolls_logged() < logged + rolls:
            raise RuntimeError(f"{texts} did not roll")
        return median

    return trial
