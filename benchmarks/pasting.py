"""A pasted sheet, from the message to the reply, and how that time grows with its length."""

import random
import time
from collections.abc import Callable, Iterator

from benchmarks.figure import Figure, compared, duration
from bots.chat import referee
from bots.chat.model.in_memory import InMemory
from bots.chat.model.incoming import Incoming
from engine.dice import RandomSource

LENGTH = 4000
AT_MOST_SECONDS = 0.05
SHORTER_BY = 4
ROUNDS = 20

SAVAGE = (
    "/game savage\n/npc Marsh Lurker\nAttributes: Agility d8, Smarts d4 (A), Spirit d6,\nStrength d12+2, Vigor d10\n"
    "Skills: Athletics d8, Common\nKnowledge d4, Fighting d8, Notice d6\nPace: 5; Parry: 6; Toughness: 11 (2)\n"
    "Edges: Alertness, Frenzy (Imp), Swamp Born\nGear: net, harpoon (Str+d6, 3/6/12), oil x3\nSpecial Abilities:"
)
DEAD_REIGN = (
    "/game deadreign\n/char\nName: Mali\nI.Q. 11 / M.E. 12 / P.S. 14 / P.P. 18 (+2) / P.E. 15\nH.P. 21 S.D.C. 28\n"
    "+3 Strike, +4 to parry and dodge\nSkills: Pick Locks 55%, Radio: Basic 50%\nWeapons: pistol 3D6, machete 2D6"
)
KINDS: dict[str, tuple[str, Callable[[int], str]]] = {
    "a bestiary page": (
        SAVAGE,
        lambda n: f"\n• Mire {n}: Anyone within {n} yards\nmust hold their breath.",
    ),
    "a sheet and its story": (DEAD_REIGN, lambda n: f"\nOn day {n} she walked {n + 3} km, alone, and found no one."),
}


def measure(scale: float) -> Iterator[Figure]:
    rounds = max(1, round(ROUNDS * scale))
    for kind, (opening, line) in KINDS.items():
        long, short = (_seconds(_block(opening, line, length), rounds) for length in (LENGTH, LENGTH // SHORTER_BY))
        target = f"< {duration(AT_MOST_SECONDS)}"
        yield Figure(f"Paste {kind} of {LENGTH:,} characters", duration(long), "", "", target, long < AT_MOST_SECONDS)
        yield compared(f"The same, against one {SHORTER_BY} times shorter", long, short, SHORTER_BY)


def _block(text: str, line: Callable[[int], str], length: int) -> str:
    number = 0
    while len(text) < length:
        text += line(number := number + 1)
    return text[:length]


def _seconds(text: str, rounds: int) -> float:
    """The best of some rounds, after one that loads the catalogs."""
    times = []
    for _ in range(rounds + 1):
        start = time.process_time()
        reply = referee.answer(Incoming(text=text, sender="Ann"), InMemory(), RandomSource(random.Random(0)))
        times.append(time.process_time() - start)
        assert reply and not reply.failed, reply
    return min(times[1:])
