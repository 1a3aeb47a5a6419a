"""Does a long campaign slow a roll down, and is its journal quick to read? Timed as `scale` is."""

import random
import statistics
import time
from collections.abc import Callable, Iterator

from benchmarks.figure import Figure, compared
from benchmarks.rig import Rig, Seat, in_turns, rig
from bots.chat import referee
from bots.chat.dispatch.hearing.cutting import MAX_COMMANDS
from bots.chat.model.incoming import Incoming
from bots.service.arrival import address_of
from bots.store import chats
from bots.store.database import Database
from bots.store.memory import StoredMemory

ENTRIES, TABLES, ROWS = 5000, 200, 20
SESSIONS = 50
ASKED_A_ROUND = 20
WORDS_IN_A_NOTE = 12
ROLL = "/r 2d6+3"
HEROES = "/lang ru\n/game savage\n/char Anna fighting d8\n/money 100$"
_LETTERS = [chr(code) for code in range(0x430, 0x450)]
"""Cyrillic, which takes twice the bytes of English and is slower to search."""
_WORDS = ["".join(random.Random(seed).choices(_LETTERS, k=9 - seed % 8)) for seed in range(5000)]
"""All equally common, so each is in about 12 of 5,000 notes."""


def measure(scale: float) -> Iterator[Figure]:
    asked = max(2, round(ASKED_A_ROUND * scale))
    entries, tables = (max(2, round(count * min(scale, 1))) for count in (ENTRIES, TABLES))
    with rig(prepare=lambda bot: _fill(bot, entries, tables)) as bot:
        [user] = bot.telegram.users.values()
        long, new = (Seat("Telegram", chat, user) for chat in bot.telegram.chats.values())
        size = f"{entries:,} journal entries and {tables} tables"
        times = in_turns(_trial(bot, long, ROLL, asked), _trial(bot, new, ROLL, asked))
        yield compared(f"A plain roll with {size}, against none", times[0], times[1], 1.1)
        searches = (("A search that finds nothing", "/recap sheriff"), ("One for a rare word", f"/recap {_WORDS[0]}"))
        for name, text in (("`/recap`", "/recap"), *searches):
            times = in_turns(_trial(bot, long, text, asked), _trial(bot, long, ROLL, asked))
            yield compared(f"{name} there, against a plain roll", times[0], times[1], 10)


def _campaign(entries: int, tables: int) -> Iterator[str]:
    """The messages of a long campaign."""
    chance = random.Random(0)
    between = max(entries // SESSIONS, 2)
    lines = [
        f"/note party: {' '.join(chance.choices(_WORDS, k=WORDS_IN_A_NOTE))}" if (place + 1) % between else "/session"
        for place in range(entries)
    ]
    yield from ("\n".join(lines[start : start + MAX_COMMANDS]) for start in range(0, entries, MAX_COMMANDS))
    for number in range(tables):
        yield "\n".join([f"/table table{number}", *(" ".join(chance.choices(_WORDS, k=4)) for _ in range(ROWS))])


def _fill(bot: Rig, entries: int, tables: int) -> None:
    """Two groups with the same hero, of which the first has the campaign."""
    user = bot.telegram.user()
    with Database.open(bot.database_url) as database, database.transaction() as transaction:
        for texts in ([HEROES, *_campaign(entries, tables)], [HEROES]):
            address = address_of("telegram", bot.telegram.group().id)
            for text in texts:
                incoming = Incoming(text=text, sender=address_of("telegram", user.id), name=user.name)
                reply = referee.answer(incoming, StoredMemory(chats.lock(transaction, address)))
                if reply is None or reply.failed:
                    raise RuntimeError(f"the referee refused the campaign: {reply}")


def _trial(bot: Rig, seat: Seat, text: str, times: int) -> Callable[[], float]:
    def once() -> float:
        started = time.perf_counter()
        bot.ask(seat, text)
        return time.perf_counter() - started

    return lambda: statistics.median(once() for _ in range(times))
