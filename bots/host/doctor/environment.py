"""Slips in `.env` and the environment. A finding names a variable or a line's number, and never quotes a value."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from dotenv.parser import Binding
from rapidfuzz import fuzz, process

from bots.config.language import say
from bots.config.settings import BOT_TOKEN, CREDENTIALS, ENV_FILE, Settings, reveal, unwrapped
from bots.host import env_file
from bots.host.doctor.finding import Finding, problem, warning

MISNAMED = (".env.txt", "env.txt", "env", ".env.env", ".env.rtf", ".env.example")
"""Editors add an extension that Windows and macOS then hide."""
VARIABLES = [name.upper() for name in Settings.model_fields]
LIKENESS = 80


def how_to_connect() -> str:
    return say("To connect one, run {taokost} setup telegram or {taokost} setup line.")


def slips() -> Iterator[Finding]:
    """Those that show without the settings, which may not load."""
    lines = _bindings(ENV_FILE)
    saved = _values(lines)
    for name in MISNAMED:
        if any(key in CREDENTIALS and not (saved.get(key) or os.environ.get(key)) for key in _values(_bindings(name))):
            yield problem(
                say("There are credentials in {file}, but the bot reads only a file named exactly .env.", file=name),
                say("Move them there, or let {taokost} setup write it."),
            )
    for line in lines:
        yield from _misspelt(line, saved)
    for name in CREDENTIALS:
        yield from overridden(name, saved.get(name, ""))
    for name in (*CREDENTIALS, "PUBLIC_URL"):
        if (value := os.environ.get(name) or saved.get(name, "")) != unwrapped(value):
            text = say("{name} has quotes or spaces around it.", name=name)
            yield warning(text, say("The bot ignores them, but they are no part of the value: remove them."))


def overridden(name: str, saved: str) -> Iterator[Finding]:
    if saved and (ambient := os.environ.get(name)) and unwrapped(ambient) != unwrapped(saved):
        text = say("The environment has another {name}, which wins over the one in .env.", name=name)
        yield warning(text, say("Unset it there, if the one in .env is right."))


def examine(settings: Settings) -> Iterator[Finding]:
    if not (settings.telegram_on or settings.line_on):
        yield problem(say("No platform is connected, so only the terminal chat works."), how_to_connect())
    for name in CREDENTIALS[1:]:
        if BOT_TOKEN.fullmatch(reveal(getattr(settings, name.lower()))):
            yield problem(say("{name} holds a Telegram token.", name=name), say("It belongs in TELEGRAM_BOT_TOKEN."))
    if (settings.public_url or "").endswith(("/line", "/telegram")):
        text = say("PUBLIC_URL ends in a webhook's path.")
        yield warning(text, say("Give the server's address alone: the bot adds /telegram and /line itself."))


def _bindings(name: str) -> list[Binding]:
    """A file that cannot be read is named when the settings load."""
    with suppress(OSError, UnicodeError):
        return env_file.bindings(Path(name))
    return []


def _values(lines: list[Binding]) -> dict[str, str]:
    return {line.key.upper(): line.value for line in lines if line.key and line.value}


def _misspelt(line: Binding, saved: dict[str, str]) -> Iterator[Finding]:
    number, key = env_file.line_number(line), (line.key or "").upper()
    if line.error or (key and (line.value is None or not re.fullmatch(r"\w{1,60}", key))):
        yield problem(
            say("Line {number} of .env is skipped, since it is not NAME=value.", number=number),
            say("Look for a missing name, a missing = or a quote that is not closed."),
        )
    elif key in VARIABLES and "\n" in (line.value or "").strip():
        yield problem(
            say("A quote on line {number} of .env is not closed, and takes in the next lines.", number=number)
        )
    elif line.value and key not in VARIABLES:
        unset = [name for name in VARIABLES if name not in saved and "_" in name]
        if near := process.extractOne(key, unset, scorer=fuzz.WRatio, score_cutoff=LIKENESS):
            text = say("Line {number} of .env sets a variable that the bot does not know.", number=number)
            yield warning(text, say("Perhaps it should be {name}.", name=near[0]))
