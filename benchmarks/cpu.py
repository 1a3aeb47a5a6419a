"""What one event costs the server's process.

With `BENCHMARK_AGAINST=path/to/checkout`, that checkout's bot takes its turns in the same run. It must store today's
format.
"""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from itertools import cycle, islice
from pathlib import Path

from benchmarks import tables
from benchmarks.figure import Figure, compared
from benchmarks.rig import ECHO, ROOT, Rig, Seat, in_turns, rig

EVENTS_A_ROUND = 60
CHATS, SHEETS = 20, 5
ROLLS = {
    "Telegram": ("/проверка к8+1", "2к6+3", "/бросок 4к6kh3 сила"),
    "LINE": ("ทอย 1D20+5 โจมตี", "2d6+3", "/สกิล 55"),
}
TALK = {
    "Telegram": ("Давайте завтра в 7, я возьму пиццу", "ахаха", "Кто-нибудь помнит, где мы остановились?"),
    "LINE": ("พรุ่งนี้เล่นกี่โมงดีครับ", "5555", "ใครจำได้บ้างว่าคราวก่อนเล่นถึงไหน"),
}


def measure(scale: float) -> Iterator[Figure]:
    events, chats = (max(1, round(count * scale)) for count in (EVENTS_A_ROUND, CHATS))
    with ExitStack() as stack:
        bots = [stack.enter_context(rig(checkout=path)) for path in (ROOT, *_earlier_checkout())]
        bot, echo = bots[0], stack.enter_context(rig(ECHO))
        for game in tables.GAMES:
            platform = game.platform
            seats, *others = ([tables.play(each, game, SHEETS).player for _ in range(chats)] for each in bots)
            roll, talk, fixed, *before = in_turns(
                _trial(bot, bot.ask, seats, ROLLS[platform], events),
                _trial(bot, bot.post, seats, TALK[platform], events),
                _trial(echo, echo.ask, echo.seats(platform, chats), ROLLS[platform], events),
                *(
                    _trial(each, each.ask, own, ROLLS[platform], events)
                    for each, own in zip(bots[1:], others, strict=True)
                ),
            )
            if any(seat.answers for seat in seats):
                raise RuntimeError("the bot answered ordinary talk")
            yield compared(f"CPU for an answered roll on {platform}, against the SDK's echo", roll, fixed, 1.5)
            for seconds in before:
                yield compared(
                    f"CPU for an answered roll on {platform}, against the other checkout", roll, seconds, 1.1
                )
            yield compared(f"CPU for ordinary talk on {platform}, against an answered roll", talk, roll, 0.2)


def _earlier_checkout() -> list[Path]:
    """It runs on this environment's libraries."""
    if not (name := os.environ.get("BENCHMARK_AGAINST")):
        return []
    if not Path(name, "bots", "__main__.py").is_file():
        raise SystemExit(f"BENCHMARK_AGAINST must be a checkout of Taokost, which {name} is not.")
    return [Path(name).resolve()]


def _trial(
    bot: Rig, send: Callable[[Seat, str], object], seats: Sequence[Seat], texts: Sequence[str], events: int
) -> Callable[[], float]:
    """One event at a time, so that nothing is merged or batched."""

    def trial() -> float:
        before = bot.cpu()
        for seat, text in islice(zip(cycle(seats), cycle(texts)), events):
            send(seat, text)
        return (bot.cpu() - before) / events

    return trial
