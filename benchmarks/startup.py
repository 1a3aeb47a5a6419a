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
    first, both = (
        [statistics.median(start[index] for start in starts) for starts in zip(*rounds[1:], strict=True)]
        for index in range(len(PLATFORMS))
    )
    name = "From the start to the first answered roll, on Telegram, with both platforms on, against the SDKs' echo"
    yield compared(name, *first, TARGET)
    yield compared("The same, until a roll is answered on LINE too", *both, TARGET)


def _start(bot: Rig, program: Sequence[str]) -> list[float]:
    """The seconds until each platform's roll is answered. The first is sent as soon as the port is open."""
    seats, began, seconds = [seat for platform in PLATFORMS for seat in bot.seats(platform, 1)], time.monotonic(), []
    with bot.running(program, at_once=True):
        for seat in seats:
            bot.ask(seat, ROLLS[seat.platform][0])
            seconds.append(time.monotonic() - began)
    return seconds
