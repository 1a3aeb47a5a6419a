"""What the table's page costs the server: each screen at a played table, and viewers who only wait."""

import re
import selectors
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing

from benchmarks import tables
from benchmarks.figure import Figure, compared
from benchmarks.rig import Rig, Seat, in_turns, rig
from tests.support.page import Visitor

SHEETS = 20
SCREENS = {"Table": "", "Sheet": "sheet?name=Anna", "Sheet's form": "sheet?name=Anna&edit=1"} | {
    name: name.lower() for name in ("Paste", "Journal", "GM", "Campaign")
}
ASKED_A_ROUND = 10
MOST_ROLLS = 10
VIEWERS, VIEWERS_A_TABLE = 200, 5
WATCHED_SECONDS = 30
"""Longer than a request is held, so that each viewer asks again once."""
MOST_OF_A_CORE = 0.1


def measure(scale: float) -> Iterator[Figure]:
    asked = max(1, round(ASKED_A_ROUND * scale))
    with rig() as bot, ExitStack() as stack:
        costs = []
        for game in tables.GAMES:
            table = tables.play(bot, game, SHEETS)
            gm = stack.enter_context(closing(visitor(bot, table.gm)))
            roll, *screens = in_turns(
                _trial(bot, lambda seat=table.player: bot.ask(seat, "/r 2d6+3"), asked),
                *(_trial(bot, lambda path=gm.home + each, gm=gm: _get(gm, path), asked) for each in SCREENS.values()),
            )
            costs += [(cost / roll, cost, roll, name, game.title) for name, cost in zip(SCREENS, screens, strict=True)]
        _, cost, roll, name, title = max(costs)
        what = f"CPU for the dearest screen ({name}, {title}) at a table of {SHEETS} sheets, against a plain roll"
        yield compared(what, cost, roll, MOST_ROLLS)
        viewers = max(VIEWERS_A_TABLE, round(VIEWERS * scale))
        share = _watching(bot, viewers, WATCHED_SECONDS * min(scale, 1), stack)
        name, target = f"CPU for {viewers} viewers of Table while nothing changes", f"≤ {MOST_OF_A_CORE:.0%}"
        yield Figure(name, f"{share:.1%} of a core", "", "", target, share <= MOST_OF_A_CORE)


def visitor(bot: Rig, seat: Seat) -> Visitor:
    """That player's browser, at the page of their group."""
    fake = bot.telegram if seat.platform == "Telegram" else bot.line
    bot.ask(seat, "/page")
    private = Seat(seat.platform, fake.private(seat.user), seat.user)
    bot.post(private, "/page")
    link = fake.wait(lambda: re.search(r"http://127[\w.:]+/page/enter/[\w.-]+", repr(private.answers)), "a link")
    return Visitor().enter(link[0])


def _get(browser: Visitor, address: str) -> None:
    browser.get(address).raise_for_status()


def _trial(bot: Rig, ask: Callable[[], None], times: int) -> Callable[[], float]:
    def trial() -> float:
        before = bot.cpu()
        for _ in range(times):
            ask()
        return (bot.cpu() - before) / times

    return trial


def _request(browser: Visitor, home: str, cookie: str) -> bytes:
    """The one that the script of Table would send now."""
    path = re.findall(r'data-next="(.+?)"', browser.get(home, headers={"cookie": cookie}).text)[0]
    return f"GET {path} HTTP/1.1\r\nHost: taokost\r\nCookie: {cookie}\r\n\r\n".encode()


def _watching(bot: Rig, viewers: int, seconds: float, stack: ExitStack) -> float:
    """Each viewer does as the page's script does: it asks, waits, and asks again when it is let go."""
    requests = []
    for seat in bot.seats("Telegram", viewers // VIEWERS_A_TABLE, VIEWERS_A_TABLE):
        with closing(visitor(bot, seat)) as browser:
            requests.append((browser.home, f"visit={browser.cookies['visit']}"))
    with Visitor() as browser:
        requests = [_request(browser, *each) for each in requests]
    with selectors.DefaultSelector() as waiting:
        started, before = time.monotonic(), bot.cpu()
        for request in requests:
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", bot.port)))
            connection.sendall(request)
            waiting.register(connection, selectors.EVENT_READ, (connection, request))
        while (left := started + seconds - time.monotonic()) > 0:
            for connection, request in (key.data for key, _ in waiting.select(left)):
                if not (answer := connection.recv(4096)).startswith(b"HTTP/1.1 204"):
                    raise RuntimeError(f"a waiting viewer was answered {answer[:20]!r}")
                connection.sendall(request)
        return (bot.cpu() - before) / seconds
