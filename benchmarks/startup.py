"""How long a chat waits for a process that is starting, with both platforms on."""

import statistics
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.cpu import ROLLS
from benchmarks.figure import Figure, compared
from benchmarks.rig import ECHO, PLATFORMS, TAOKOST, Rig
from tests.fakes.line import FakeLine
from tests.fakes.telegram import FakeTelegram

STARTS = 9
TARGET = 1.5


def measure(scale: float) -> Iterator[Figure]:
    """The starts alternate. The first of each kind warms the disk's cache, and makes the database."""
    with (
        FakeTelegram(strict=False) as telegram,
        FakeLine(strict=False) as line,
        tempfile.TemporaryDirectory() as folder,
    ):
        bot = Rig(telegram, line, Path(folder))
        rounds = [[_start(bot, each) for each in (TAOKOST, ECHO)] for _ in range(1 + max(1, round(STARTS * scale)))]
    for index, what in enumerate(("Time", "The server's own CPU")):
        ours, echo = (statistics.median(start[index] for start in starts) for starts in zip(*rounds[1:], strict=True))
        name = f"{what} from the start to an answered roll on each platform, against the SDKs' echo"
        yield compared(name, ours, echo, TARGET)


def _start(bot: Rig, program: Sequence[str]) -> tuple[float, float]:
    """Seconds on the clock, and of CPU. The helper for odds loads beside it, and no roll waits for that."""
    seats = [seat for platform in PLATFORMS for seat in bot.seats(platform, 1)]
    began = time.monotonic()
    with bot.running(program):
        for seat in seats:
            bot.ask(seat, ROLLS[seat.platform][0])
        return time.monotonic() - began, time.clock_gettime(~bot.pid << 3 | 2)
