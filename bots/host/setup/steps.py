"""What both platforms' set-ups do alike."""

import getpass
import sys
from collections.abc import Iterator, Mapping, Sequence

from bots.config.language import say
from bots.config.settings import CREDENTIALS, StartupError, load_settings, unwrapped
from bots.host import env_file
from bots.host.doctor import environment
from bots.host.doctor.finding import Finding, show

NO_CREDENTIALS = dict.fromkeys(map(str.lower, CREDENTIALS))
"""Overrides for the settings, so that bad credentials never stand in the way of replacing them."""


def begin(title: str) -> None:
    """Whatever would stop the saving shows before anyone is sent to fetch a token."""
    load_settings(**NO_CREDENTIALS)
    env_file.check_writable()
    print(title, end="\n\n")


def tell(steps: Sequence[str], first: int = 1) -> None:
    for number, step in enumerate(steps, first):
        print(f"{number}. {step}")
    print(flush=True)


def answers(prompt: str) -> Iterator[str]:
    """What was pasted, never echoed: one line from a keyboard, or the lines of a pipe that are not blank."""
    try:
        lines = [getpass.getpass(f"{prompt} ")] if sys.stdin.isatty() else sys.stdin
    except (EOFError, UnicodeError):
        lines = []
    return filter(None, map(unwrapped, lines))


def refusal(*sentences: str) -> StartupError:
    return StartupError(" ".join([*sentences, say("Nothing was saved.")]))


def save(values: Mapping[str, str], findings: Sequence[Finding]) -> None:
    path = env_file.save(values)
    overridden = (finding for pair in values.items() for finding in environment.overridden(*pair))
    show([*findings, *overridden], list(values.values()))
    print(f"\n{say('Saved in {path}, which only you can read.', path=path)}\n")
