"""How long LINE waits for its 200 under a steady load."""

import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor

from benchmarks.cpu import ROLLS
from benchmarks.figure import Figure, duration
from benchmarks.rig import ECHO, TAOKOST, Seat, rig

EVENTS_A_SECOND = 50
SECONDS = 20
CHATS, PLAYERS = 500, 4
API_SECONDS = 0.05
SENDERS = 32
TARGET_SECONDS = 0.25


def measure(scale: float) -> Iterator[Figure]:
    events = max(1, round(EVENTS_A_SECOND * SECONDS * scale))
    ours, fixed = (_p99(program, events) for program in (TAOKOST, ECHO))
    name = f"Acknowledging LINE at {EVENTS_A_SECOND} rolls a second over {CHATS} chats, p99, against the SDK's echo"
    yield Figure(name, duration(ours), duration(fixed), "", f"< {duration(TARGET_SECONDS)}", ours < TARGET_SECONDS)


def _p99(program: Sequence[str], events: int) -> float:
    """From a cold start. Each wait counts from when the event was due, so a stall cannot hide by slowing the load."""
    chance = random.Random(0)
    with rig(program) as bot, ThreadPoolExecutor(SENDERS) as senders:
        bot.line.latency = API_SECONDS
        seats = bot.seats("LINE", CHATS, PLAYERS)

        def send(seat: Seat, text: str, due: float) -> float:
            bot.post(seat, text)
            return time.monotonic() - due

        due, waits = time.monotonic(), []
        for _ in range(events):
            due += chance.expovariate(EVENTS_A_SECOND)
            time.sleep(max(0.0, due - time.monotonic()))
            waits.append(senders.submit(send, chance.choice(seats), chance.choice(ROLLS["LINE"]), due))
        ranked = sorted(wait.result() for wait in waits)
        bot.line.wait(lambda: sum(len(chat.replies) for chat in bot.line.chats.values()) == events, "every answer")
    return ranked[len(ranked) * 99 // 100]
