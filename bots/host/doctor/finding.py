"""One thing that the doctor saw."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum
from urllib.parse import urlsplit

from rich.cells import cell_len

from bots.chat.text.translator import Term, translator
from bots.config.language import say, system_language
from bots.service.logs import HIDDEN, SHORTEST_SECRET


class Level(Enum):
    OK = Term("finding", "ok")
    NOTE = Term("finding", "note")
    """Worth knowing, or beyond what the platform's API lets anyone check."""
    WARNING = Term("finding", "warning")
    """The bot works, but worse than it could."""
    PROBLEM = Term("finding", "problem")


@dataclass(frozen=True, slots=True)
class Finding:
    level: Level
    text: str
    advice: str = ""


def ok(text: str) -> Finding:
    return Finding(Level.OK, text)


def note(text: str, advice: str = "") -> Finding:
    return Finding(Level.NOTE, text, advice)


def warning(text: str, advice: str) -> Finding:
    return Finding(Level.WARNING, text, advice)


def problem(text: str, advice: str = "") -> Finding:
    return Finding(Level.PROBLEM, text, advice)


def unresolved(platform: str, url: str) -> Finding:
    return problem(
        say(
            "{platform} cannot find the webhook's host, {host}: the name no longer resolves, or does not yet.",
            platform=platform,
            host=urlsplit(url).hostname,
        ),
        say("Check the name's spelling and its DNS record, or set the webhook to where the bot is now."),
    )


def show(findings: Iterable[Finding], secrets: Sequence[str]) -> None:
    """A platform can hand a credential back, as in a webhook that has the token in its path, so each is blanked."""
    labels = {level: translator(system_language()).say(level.value) for level in Level}
    width = max(map(cell_len, labels.values())) + 2
    for finding in findings:
        for label, text in ((labels[finding.level], finding.text), ("", finding.advice)):
            for secret in secrets:
                text = text.replace(secret, HIDDEN) if len(secret) >= SHORTEST_SECRET else text
            if text:
                print(f"  {label}{' ' * (width - cell_len(label))}{text}", flush=True)
