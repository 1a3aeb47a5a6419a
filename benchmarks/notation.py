"""Parse, roll and render to text, against the `d20` package."""

import json
import os
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count, cycle, islice
from pathlib import Path

from benchmarks.figure import Figure, compared
from benchmarks.rig import ROOT, in_turns

D20 = "d20==1.1.2"
D20_HOME = ROOT / ".venv" / "d20"
"""An environment of its own, because d20 installs an old Lark over ours."""
EXPRESSIONS_A_ROUND = 1000
REPEATED = ("1d20+5", "2d6+3", "4d6kh3", "1d100", "8d6", "2d20kl1+7", "(1d8+4)*2", "2d6ro1+1d4+3")
SHAPES = ("1d20+{n}", "{c}d{s}+{n}", "4d{s}kh3+{n}", "{c}d{s}-{n}", "(1d{s}+{n})*2", "{c}d{s}ro1+1d4+{n}")


def measure(scale: float) -> Iterator[Figure]:
    size = max(1, round(EXPRESSIONS_A_ROUND * scale))
    with _roller(Path(sys.executable), "taokost") as ours, _roller(_d20_python(), "d20") as theirs:
        for kind, expressions in (("first-seen", _first_seen), ("repeated", lambda: cycle(REPEATED))):
            times = in_turns(_trial(ours, expressions(), size), _trial(theirs, expressions(), size))
            yield compared(f"Parse, roll and render a {kind} expression, against `d20`", times[0], times[1], 1)


def _first_seen() -> Iterator[str]:
    chance = random.Random(0)
    for number, shape in zip(count(1), cycle(SHAPES)):
        yield shape.format(n=number, c=chance.randint(1, 8), s=chance.choice((4, 6, 8, 10, 12, 20, 100)))


def _trial(time: Callable[[list[str]], float], expressions: Iterator[str], size: int) -> Callable[[], float]:
    return lambda: time(list(islice(expressions, size)))


def _d20_python() -> Path:
    python = D20_HOME / "bin" / "python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", D20_HOME], check=True)
    subprocess.run([python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", D20], check=True)
    return python


@contextmanager
def _roller(python: Path, library: str) -> Iterator[Callable[[list[str]], float]]:
    command, environment = [str(python), "-m", "benchmarks.roller", library], {"PATH": os.defpath}
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=ROOT, env=environment) as process:

        def time(expressions: list[str]) -> float:
            assert process.stdin and process.stdout
            print(json.dumps(expressions), file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield time
