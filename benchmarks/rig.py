"""A bot as a real process between the two fakes, with Linux's account of what it costs."""

import http.client
import json
import os
import re
import socket
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tests.fakes.line import FakeLine, signature, webhook_body
from tests.fakes.telegram import FakeTelegram

ROOT = Path(__file__).resolve().parent.parent
TAOKOST = ("-m", "bots", "serve")
ECHO = ("-m", "benchmarks.echo")
PLATFORMS = ("Telegram", "LINE")
WEBHOOK_SECRET = "benchmark"
NO_LIMITS = (
    *("FLOOD_SENDER_PER_MINUTE", "FLOOD_CHAT_PER_MINUTE"),
    *("TELEGRAM_CHAT_PER_SECOND", "TELEGRAM_GROUP_PER_MINUTE", "TELEGRAM_TOTAL_PER_SECOND"),
)
START_SECONDS = 90
IDLE_CONNECTION_SECONDS = 2
ROUNDS = 21


@dataclass(frozen=True, slots=True)
class Seat:
    """A player in a group."""

    platform: str
    chat: Any
    user: Any

    @property
    def answers(self) -> list[Any]:
        answers: list[Any] = self.chat.messages if self.platform == "Telegram" else self.chat.replies
        return answers


class Rig:
    """Call it from as many threads as you like, if each keeps to its own chats."""

    def __init__(self, telegram: FakeTelegram, line: FakeLine, folder: Path) -> None:
        self.telegram, self.line, self.folder = telegram, line, folder
        self.database_url = f"sqlite:///{folder}/taokost.db"
        self.pid = 0
        self._local = threading.local()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]

    @contextmanager
    def running(self, program: Sequence[str], checkout: Path = ROOT, *, at_once: bool = False) -> Iterator[None]:
        """It runs in an empty folder with only these variables, so no .env can lead it to a live platform.

        The block starts when it is healthy or, `at_once`, as soon as its port is open.
        """
        address = {"HOST": "127.0.0.1", "PORT": str(self.port), "PUBLIC_URL": f"http://127.0.0.1:{self.port}"}
        environment = {**self.telegram.env, **self.line.env, **address, **dict.fromkeys(NO_LIMITS, "0")}
        environment |= {"DATABASE_URL": self.database_url, "TELEGRAM_WEBHOOK_SECRET": WEBHOOK_SECRET}
        environment |= {"PYTHONPATH": str(checkout), "PATH": os.defpath}
        log = self.folder / "log"
        with log.open("wb") as output:
            command = [sys.executable, *program]
            process = subprocess.Popen(command, env=environment, cwd=self.folder, stdout=output, stderr=output)
        try:
            self.pid, deadline = process.pid, time.monotonic() + START_SECONDS
            while not (self._listening() if at_once else self._healthy()):
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"{program} did not start:\n{log.read_text()}")
                time.sleep(0.01)
            yield
        finally:
            process.terminate()
            process.wait()

    def seats(self, platform: str, chats: int, players: int = 1) -> list[Seat]:
        fake = self.telegram if platform == "Telegram" else self.line
        groups = [fake.group() for _ in range(chats)]
        return [Seat(platform, group, fake.user()) for _ in range(players) for group in groups]

    def post(self, seat: Seat, text: str) -> None:
        """Deliver a message, and return when the bot has acknowledged it."""
        if seat.platform == "Telegram":
            body = json.dumps(self.telegram.message(seat.chat, seat.user, text)).encode()
            status = self._request("POST", "/telegram", body, {"X-Telegram-Bot-Api-Secret-Token": WEBHOOK_SECRET})
        else:
            body = webhook_body(self.line.message(seat.chat, seat.user, text))
            status = self._request("POST", "/line", body, {"x-line-signature": signature(body)})
        if status != http.HTTPStatus.OK:
            raise RuntimeError(f"the webhook answered {status}")

    def ask(self, seat: Seat, text: str) -> None:
        """Deliver a message and wait for the answer, which the fake then forgets."""
        fake = self.telegram if seat.platform == "Telegram" else self.line
        self.post(seat, text)
        fake.wait(lambda: any(not getattr(each, "quiet", False) for each in seat.answers), f"an answer to {text}")
        with fake.changed:
            if seat.platform == "LINE":
                seat.answers[-1].messages.clear()
            seat.answers.clear()
            fake.calls.clear()

    def rolls_logged(self) -> int:
        with closing(sqlite3.connect(self.folder / "taokost.db")) as connection:
            return int(connection.execute("SELECT total(logged) FROM chats").fetchone()[0])

    def cpu(self) -> float:
        """Seconds of user and system time in the bot and its live descendants. The ids are `clock_getcpuclockid`'s."""
        seconds = 0.0
        for pid in _family(self.pid):
            with suppress(OSError):
                seconds += time.clock_gettime(~pid << 3 | 2)
        return seconds

    def memory(self) -> int:
        """Resident bytes of the bot and all its descendants. The libraries and pages that they share count once."""
        kilobytes = 0
        for pid in _family(self.pid):
            with suppress(FileNotFoundError, ProcessLookupError):
                field = "Rss" if pid == self.pid else "Pss_Anon"
                found = re.search(rf"^{field}: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.MULTILINE)
                kilobytes += int(found[1]) if found else 0
        return kilobytes * 1024

    def _listening(self) -> bool:
        self._local.used = 0.0
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def _healthy(self) -> bool:
        try:
            return self._request("GET", "/healthz", b"", {}) == http.HTTPStatus.OK
        except OSError:
            self._local.used = 0.0
            return False

    def _request(self, verb: str, path: str, body: bytes, headers: dict[str, str]) -> int:
        """Over a connection that stays open, as a proxy's does."""
        local = self._local
        if time.monotonic() - getattr(local, "used", 0.0) > IDLE_CONNECTION_SECONDS:
            local.connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=START_SECONDS)
        local.connection.request(verb, path, body, {"Content-Type": "application/json", **headers})
        response = local.connection.getresponse()
        response.read()
        local.used = time.monotonic()
        return int(response.status)


def _family(pid: int) -> list[int]:
    """The process, its children, theirs and so on."""
    children = defaultdict(list)
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(FileNotFoundError, ProcessLookupError):
            children[int((process / "stat").read_text().rpartition(")")[2].split()[1])].append(int(process.name))
    family = [pid]
    for member in family:
        family += children[member]
    return family


@contextmanager
def rig(
    program: Sequence[str] = TAOKOST, prepare: Callable[[Rig], object] | None = None, checkout: Path = ROOT
) -> Iterator[Rig]:
    """A running bot on a new SQLite file, which `prepare` may fill first. Its code is `checkout`'s."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="taokost-benchmark-")))
        made = Rig(stack.enter_context(FakeTelegram(strict=False)), stack.enter_context(FakeLine(strict=False)), folder)
        if prepare:
            prepare(made)
        stack.enter_context(made.running(program, checkout))
        yield made


def in_turns(*trials: Callable[[], float]) -> list[float]:
    """Each trial's median over rounds that alternate, so that a busy spell weighs on all alike. One round warms up."""
    rounds = [[trial() for trial in trials] for _ in range(1 + ROUNDS)]
    return [statistics.median(results) for results in zip(*rounds[1:], strict=True)]
