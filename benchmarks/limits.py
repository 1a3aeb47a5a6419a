"""The worst input that each limit allows and one just past it, on a real worker under a 512 MB cap.

Each goes to a chat of its own on Telegram, and while it is being dealt with another chat rolls. Linux only.
"""

import base64
import json
import tempfile
import time
import zlib
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import pairwise

from benchmarks.figure import Figure, duration
from engine.formats import FORMAT
from tests.fakes.line import FakeLine
from tests.fakes.telegram import FakeTelegram
from tests.support.database import query
from tests.support.process import COMMAND, UNLIMITED, ServerProcess

CAP_KILOBYTES = 512 * 1024
CAPPED = ("sh", "-c", f'ulimit -v {CAP_KILOBYTES} && exec env MALLOC_ARENA_MAX=1 "$@"', "sh", *COMMAND, "serve")
"""The cap is on address space, which is stricter than one on resident memory.

Left to itself, glibc reserves 64 MB of that for each thread's arena, which it never uses.
"""
TARGET_SECONDS = 2.0
MESSAGE_LENGTH = 4096
MAX_NEIGHBOUR_ROLLS = 1000


@dataclass(frozen=True, slots=True)
class Limit:
    name: str
    worst: str | None
    """The heaviest input that must be carried out."""
    past: str | None
    """One that must be refused."""
    setup: Sequence[str] = ()


def _lines(line: str, numbers: range) -> str:
    return "\n".join(line.format(number) for number in numbers)


def _sum_of(term: str, length: int) -> str:
    """Notation of exactly that length, with as many terms as fit."""
    terms = f"{term}+" * ((length - 1) // (len(term) + 1))
    return terms + "1" * (length - len(terms))


def _resume(game: object) -> str:
    """The last line of an export that no table wrote."""
    text = json.dumps({"version": FORMAT, "last_number": 1, "savage": game}, separators=(",", ":"))
    return "/resume 1/1 " + base64.b32encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def _filled(start: str, piece: str) -> str:
    """A whole message: as many numbered pieces as fit after its start."""
    text = start + "".join(piece.format(number) for number in range(MESSAGE_LENGTH // len(piece)))
    return text[: text.rindex(piece[0], 0, MESSAGE_LENGTH)]


_SAVED = [_lines("/save trick{} " + _sum_of("d6", 60), range(start, start + 50)) for start in (0, 50)]
_SAVAGE_CROWD = ("/npc Orc x199 fighting d6", "/char Bram toughness 99")
_DEAD_REIGN_CROWD = (
    "/game deadreign",
    "/npc Orc x199 hp 20 sdc 20 attacks 20",
    "/char Bram hp 9999 sdc 9999 hth attacks 20 defends parry",
    "/init",
)
_OLD_ROLL = (*_SAVAGE_CROWD, "/check d8 as Bram", *["/attack vs Bram as Orc"] * 19)
_OLD_STRIKE = (*_DEAD_REIGN_CROWD, "/strike vs Orc1 as Bram", *["/strike vs Bram as Orc"] * 10)
_HIDDEN_CROWD = (
    "/gm",
    "/npc Orc x200 fighting d6",
    _resume({"characters": [{"name": f"Orc{number}", "veil": "hidden"} for number in range(1, 201)]}),
    "/npc Elf x200 fighting d6",
)
_ROWS = "\n" + _lines("{} d6 cans of food", range(2, 201))
_NESTED_TABLES = (
    "/table loop\n1 [[loop]]\n2 [[loop]]",
    *(
        f"/table {name}" + f"\n[[{inner}]] [[{inner}]]" * 2
        for name, inner in pairwise(("deep", "aa", "bb", "cc", "dd"))
    ),
    "/table dd: 1-2 d6 cans, 3 rope",
)
_HUNGRY_CROWD = (*(_lines("/char Kin{} unclaimed", range(n, n + 50)) for n in range(1, 201, 50)), "/supply food 1")
_BURDENED = {"characters": [{"name": "Bram", "effects": [{"id": "prone"}] * 40_000}]}

LIMITS = (
    Limit("1,000 dice", "/r 1000d1000000kh999", "/r 1001d6"),
    Limit("10,000 throws", "/r 1000d8rr<8", "/r 1000d13rr<13"),
    Limit("a roll that can't end", None, "/r d1!"),
    Limit("1,000,000 sides", "/r 1000d1000000!", "/r d1000001"),
    Limit("100 repeats", "/r 100x10d1000000kh9", "/r 101xd6"),
    Limit("20 levels", "/r " + "(d6+" * 20 + "1" + ")" * 20, "/r " + "(" * 21 + "d6" + ")" * 21),
    Limit("15 digits", "/r d1*" + "9" * 15, "/r d1+" + "9" * 15),
    Limit("500 characters", "/r " + _sum_of("d6", 500), "/r " + _sum_of("d6", 501)),
    Limit("a run of signs", None, "/r d6" + "*-" * 2000 + "1"),
    Limit("50 commands", _lines("/r 20d1000000 #{}", range(50)), _lines("/r d6 #{}", range(51))),
    Limit("a whole message of label", "/r d6 #".ljust(MESSAGE_LENGTH, "<"), None),
    Limit("a whole message of one word", None, "/help ".ljust(MESSAGE_LENGTH, "x")),
    Limit("100 saved rolls", "/saved", "/save more d6", _SAVED),
    Limit("names of 40", f"/char {'n' * 40}", f"/char {'n' * 41}"),
    Limit("200 characters", "/export", "/npc Elf", _SAVAGE_CROWD),
    Limit("a whole message of one name", None, "/sheet a".ljust(MESSAGE_LENGTH - 1, "1") + "b", _SAVAGE_CROWD),
    Limit("400 options", "/remove" + " o" * 400, "/remove" + " o" * 401, _SAVAGE_CROWD),
    Limit("blows on 199 Extras", *(_lines("/damage 3 vs Orc", range(count)) for count in (5, 6)), _SAVAGE_CROWD),
    Limit("199 Extras attack", "/attack vs Bram as Orc", _lines("/attack vs Bram as Orc", range(50)), _SAVAGE_CROWD),
    Limit("50 lists of a fight of 200", _lines("/init", range(50)), "/npc Elf hp 1", _DEAD_REIGN_CROWD),
    Limit("50 holds in a fight of 200", _lines("/hold Orc", range(50)), None, _DEAD_REIGN_CROWD),
    Limit("398 strikes", _lines("/strike vs Bram as Orc", range(2)), None, _DEAD_REIGN_CROWD),
    Limit("50 rounds of a fight of 200", _lines("/round", range(50)), None, _DEAD_REIGN_CROWD),
    Limit("50 rolls in a story", "So [[2d6+3]] and " * 50, "So [[2d6+3]] and " * 51),
    Limit("50 attacks in a story", "So [[attack as Orc7 vs Bram]], " * 50, None, _SAVAGE_CROWD),
    Limit("a pasted sheet of a whole message", None, _filled("/char Ann\nAgility d8", "\nSkill{} d6, and so on")),
    Limit("a pasted Dead Reign sheet", _filled("/char Ann\nH.P. 20", "\nLore{} 45%"), None, ["/game deadreign"]),
    Limit("a whole message of gear", None, _filled("/gear rope", ", thing{}"), ["/char Ann"]),
    Limit("a fix after 2 attacks of 199", "/fix Bram +1", None, _OLD_ROLL[:5]),
    Limit("a fix after 19 attacks of 20", "/fix Bram +1", None, ("/npc Orc x20 fighting d6", *_OLD_ROLL[1:])),
    Limit("a fix after 10 strikes of 199", "/fix Bram +1", None, _OLD_STRIKE),
    Limit("fixes offered for 199 attacks", "/fix", None, _OLD_ROLL[:4]),
    Limit("an undo after 3 checks of 199", "/undo", None, (*_SAVAGE_CROWD, *["/check notice as Orc"] * 3)),
    Limit("an export that unpacks to too much", None, _resume({"characters": [], "stock": {"x" * 2_000_000: 1}})),
    Limit("an export with 40,000 effects", None, _resume(_BURDENED), ["/char Bram"]),
    Limit("an export of one sheet 50,000 times", None, _resume({"characters": [{"name": "A"}] * 50_000}), ["/char A"]),
    Limit("50 commands with 200 hidden", _lines("/check d6 as Elf1", range(50)), "/reveal Orc", _HIDDEN_CROWD),
    Limit("a table of 200 rows", f"/table loot\n1 d6{_ROWS}", f"/table more\n1 d6{_ROWS}\n201 x"),
    Limit("tables within tables", "/table deep", "/table loop", _NESTED_TABLES),
    Limit("a year of supplies for 200", "/time 365 days", "/time 366 days", _HUNGRY_CROWD),
    Limit("standing orders of 199", "/strike vs Bram as Orc all round", None, _DEAD_REIGN_CROWD),
    Limit("a miss of a whole message among 200", None, _filled("/бью", " орка{} мечом"), _SAVAGE_CROWD),
    Limit("1,000 rolls in the log", "/stats", None, [_lines("/r 20d{}", range(2, 52))] * 21),
    Limit("odds that are plainly too hard", None, "/odds 1000d1000000!kh500"),
    Limit("odds that run out of time", None, "/odds 100d100kh50"),
)
TIMED_LIMITS = (Limit("odds of 100d100", "/odds 100d100", None),)
"""On a busy machine these are refused for want of time, so the tests leave them to the benchmark."""


@dataclass(frozen=True, slots=True)
class Trial:
    limit: str
    past: bool
    refused: bool
    seconds: float
    neighbour_seconds: float


def trials(url: str, limits: Sequence[Limit]) -> Iterator[Trial]:
    with ExitStack() as stack:
        telegram, line = stack.enter_context(FakeTelegram()), stack.enter_context(FakeLine(strict=False))
        variables = {"PUBLIC_URL": "https://taokost.invalid", "TELEGRAM_LANGUAGE": "en", **UNLIMITED}
        server = stack.enter_context(ServerProcess(url, telegram, line, command=CAPPED, **variables))
        threads = stack.enter_context(ThreadPoolExecutor(1))
        user, neighbour = telegram.user(), telegram.group()

        def ask(chat, text):
            """Whether it was refused, and the seconds until the answer was in the chat."""
            update, before, started = telegram.message(chat, user, text), len(chat.messages), time.monotonic()
            assert len(text) <= MESSAGE_LENGTH
            assert telegram.deliver(update, url=f"{server.url}/telegram") == 200, server.output
            telegram.wait_for_messages(chat, before + 1)
            seconds = time.monotonic() - started
            # The bot notes each message that was an error, since editing one may roll.
            key = f"error:{chat.id}:{update['message']['message_id']}"
            return bool(query(url, f"SELECT 1 FROM notes WHERE key = '{key}'")), seconds

        ask(neighbour, "/odds d6")
        for limit in limits:
            chat = telegram.group()
            for text in limit.setup:
                assert not ask(chat, text)[0], f"{limit.name}: {chat.messages[-1].text}"
            for past, text in ((False, limit.worst), (True, limit.past)):
                if text:
                    heavy = threads.submit(ask, chat, text)
                    waits = []
                    while not (waits and heavy.done()) and len(waits) < MAX_NEIGHBOUR_ROLLS:
                        refused, seconds = ask(neighbour, "/r d20")
                        assert not refused
                        waits.append(seconds)
                    yield Trial(limit.name, past, *heavy.result(), max(waits))
        errors = [entry for entry in server.records() if entry["level"] == "error"]
        assert (errors, server.terminate()) == ([], 0), server.output


def measure(scale: float) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory(prefix="taokost-benchmark-") as folder:
        made = list(trials(f"sqlite:///{folder}/taokost.db", LIMITS + TIMED_LIMITS))
    if wrong := [trial for trial in made if trial.refused != trial.past]:
        raise RuntimeError(f"answered past a limit, or refused within one: {wrong}")
    slowest = max(made, key=lambda trial: trial.seconds)
    for what, seconds in (
        (f"Slowest of {len(made)} inputs at or just past a limit, under 512 MB ({slowest.limit})", slowest.seconds),
        ("Slowest roll in another chat meanwhile", max(trial.neighbour_seconds for trial in made)),
    ):
        yield Figure(what, duration(seconds), "", "", f"< {TARGET_SECONDS:g} s", seconds < TARGET_SECONDS)
