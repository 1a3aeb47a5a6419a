"""How many wordings run the command that they mean, or offer it: `python -m benchmarks.phrases FILE…`.

A file is in the format of `tests/cases/phrases.toml`. Each phrase is sent alone, after its case's steps.
"""

import argparse
import tomllib
from collections.abc import Collection, Iterator
from copy import copy
from pathlib import Path
from typing import Any, NamedTuple

from bots.chat import referee
from bots.chat.model.in_memory import InMemory
from bots.chat.model.incoming import Incoming
from bots.chat.model.reply import Reply
from bots.chat.model.work import Worked, WorkNeededError
from bots.chat.parse.questions import MOST_READINGS


class Attempt(NamedTuple):
    said: str
    means: Collection[str]
    taps: int | None
    """0 when it ran, 1 when a button led there, and None for a miss."""
    reply: Reply | None


def _send(memory: InMemory, step: dict[str, Any], text: str) -> Reply | None:
    sender = step.get("from", "Player")
    incoming = Incoming(text=text, sender=sender, name=sender, private=step.get("private", False))
    try:
        return referee.answer(incoming, memory)
    except WorkNeededError as needed:
        return referee.answer(incoming, memory, worked=Worked(needed.job()))


def _reaches(reply: Reply | None, means: Collection[str]) -> bool:
    """A refusal by a rule, or for want of a right, has reached its command."""
    result = reply.result if reply else {}
    named = {result.get("command"), result.get("about")}
    return result.get("error") in (None, "rule", "forbidden") and not named.isdisjoint(means)


def attempts(case: dict[str, Any]) -> Iterator[Attempt]:
    table = InMemory()
    for step in (*({"say": f"/{key} {case[key]}"} for key in ("lang", "game") if key in case), *case["steps"]):
        _send(table, step, step["say"])
    for step in case["each"]:
        reply = _send(after := copy(table), step, step["say"])
        buttons = [button for row in reply.buttons for button in row][:MOST_READINGS] if reply else []
        tapped = (_send(copy(after), step, button.command) for button in buttons)
        taps = 0 if _reaches(reply, step["means"]) else any(_reaches(each, step["means"]) for each in tapped) or None
        yield Attempt(step["say"], step["means"], taps, reply)


def _described(attempt: Attempt) -> str:
    if (reply := attempt.reply) is None:
        return f"{attempt.said} {list(attempt.means)}: silence"
    buttons = " | ".join(button.command for row in reply.buttons[:MOST_READINGS] for button in row)
    ran = f"{reply.result.get('command', '')} {reply.result.get('error', 'ran')}".strip()
    return f"{attempt.said} {list(attempt.means)}: ({ran}) {reply.headline} → {buttons}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--all", action="store_true", help="print the answer to every phrase, and not only the misses")
    options = parser.parse_args()
    for case in (case for path in options.files for case in tomllib.loads(path.read_text("utf-8"))["case"]):
        made = list(attempts(case))
        ran, offered = (sum(each.taps == taps for each in made) for taps in (0, 1))
        print(f"{case['name']}: {(ran + offered) / len(made):.0%} of {len(made)}; {ran} ran, {offered} took a tap")
        for each in made:
            if each.taps is None or options.all:
                print("  MISS" if each.taps is None else "  ok  ", _described(each))


if __name__ == "__main__":
    main()
