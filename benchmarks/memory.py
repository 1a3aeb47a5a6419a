"""Resident memory of the server and its helper for odds, with both platforms on and the page in use."""

import random
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import product

from benchmarks import page, tables
from benchmarks.cpu import ROLLS, TALK
from benchmarks.figure import Figure
from benchmarks.rig import ECHO, PLATFORMS, Rig, Seat, rig

EVENTS = 50_000
ECHO_EVENTS = 1_000
CHATS, PLAYERS, SENDERS = 500, 4, 4
TALK_SHARE, OTHER_SHARE = 0.5, 0.1
OTHERS = ("/pad", "/log", "/help", "/again", "/save axe d8+{}", "/r 3d6+{0} #number {0}", "/sheet", "/r d6+")
ODDS_EVERY = 500
BROWSING_SECONDS = 1
TARGET_MB = 200
LEVEL = 1.05


def measure(scale: float) -> Iterator[Figure]:
    events = round(EVENTS * scale)
    with rig() as bot:
        half, full = _megabytes(bot, [events // 2] * 2, _browsing(bot))
    with rig(ECHO) as echo:
        [fixed] = _megabytes(echo, [round(ECHO_EVENTS * scale)], None)
    name = f"Memory with both platforms and the page after {events:,} events, against the SDKs' echo"
    yield Figure(name, f"{full:.0f} MB", f"{fixed:.0f} MB", "", f"< {TARGET_MB} MB", full < TARGET_MB)
    name = f"The same, against what it was after {events // 2:,}"
    yield Figure(name, f"{full:.0f} MB", f"{half:.0f} MB", f"{full / half:.2f}×", f"≤ {LEVEL}×", full / half <= LEVEL)


def _browsing(bot: Rig) -> Callable[[], None]:
    """Opens every screen of a played table of each game, as its GM."""
    gms = [page.visitor(bot, tables.play(bot, game, page.SHEETS).gm) for game in tables.GAMES]

    def browse() -> None:
        for gm, screen in product(gms, page.SCREENS.values()):
            gm.get(gm.home + screen).raise_for_status()

    return browse


def _megabytes(bot: Rig, stretches: Sequence[int], browse: Callable[[], None] | None) -> list[float]:
    """The memory after each stretch of events. The echo has no page, and answers talk."""
    share = CHATS // SENDERS // len(PLATFORMS)
    seats = [[seat for platform in PLATFORMS for seat in bot.seats(platform, share, PLAYERS)] for _ in range(SENDERS)]
    readings = []
    with ThreadPoolExecutor(SENDERS) as senders:
        for stretch, events in enumerate(stretches):
            plays = [
                senders.submit(_play, bot, own, events // SENDERS, stretch * SENDERS + index, not browse)
                for index, own in enumerate(seats)
            ]
            while browse and wait(plays, BROWSING_SECONDS).not_done:
                browse()
            for play in plays:
                play.result()
            readings.append(bot.memory() / 1e6)
    return readings


def _play(bot: Rig, seats: Sequence[Seat], events: int, seed: int, talk_is_answered: bool) -> None:
    chance = random.Random(seed)
    for number in range(events):
        seat, kind = chance.choice(seats), chance.random()
        if number % ODDS_EVERY == 0:
            bot.ask(seat, f"/odds 4d6kh3+{number}")
        elif kind < TALK_SHARE:
            (bot.ask if talk_is_answered else bot.post)(seat, f"{chance.choice(TALK[seat.platform])} {number}")
        elif kind < TALK_SHARE + OTHER_SHARE:
            bot.ask(seat, chance.choice(OTHERS).format(number))
        else:
            bot.ask(seat, chance.choice(ROLLS[seat.platform]))
