"""The `.env` file, line by line."""

import io
import os
import re
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from bots.config.files import replacing
from bots.config.language import say
from bots.config.settings import ENV_FILE, StartupError

_NAME = re.compile(r"\s*(?:export\s+)?(\w+)\s*[=:]")


def bindings(path: Path) -> list[Binding]:
    """Every line, comments and broken ones too. Raises `OSError` and `UnicodeError`."""
    return list(parse_stream(io.StringIO(_text(path))))


def line_number(binding: Binding) -> int:
    """The parser counts the blank lines before a statement as part of it."""
    text = binding.original.string
    return binding.original.line + text[: len(text) - len(text.lstrip())].count("\n")


def check_writable() -> None:
    """So that nobody is sent to fetch a token that cannot be saved. Raises `StartupError`."""
    with _target() as path:
        tempfile.TemporaryFile(dir=path.parent).close()


def save(values: Mapping[str, str]) -> Path:
    """Set these variables, in place of whatever stood for them, and keep every other line. Raises `StartupError`."""
    with _target() as path:
        text, before = _with(values, _text(path)), path.stat() if path.exists() else None
        with replacing(path) as file:
            file.write(text.encode())
            if before and sys.platform != "win32":
                with suppress(PermissionError):  # Under sudo, the service that owned the file must still read it.
                    os.fchown(file.fileno(), before.st_uid, before.st_gid)
        return path


def _text(path: Path) -> str:
    return path.read_bytes().decode("utf-8-sig") if path.exists() else ""


@contextmanager
def _target() -> Iterator[Path]:
    try:
        yield Path(ENV_FILE).resolve()
    except OSError as error:
        text = say(
            "Cannot write .env in this folder: {reason}. Run this in a folder of your own.", reason=error.strerror
        )
        raise StartupError(text) from None


def _with(values: Mapping[str, str], before: str) -> str:
    """By plain lines, since the parser would take a quote that was never closed to run on into the next ones."""
    newline = "\r\n" if "\r\n" in before else "\n"
    unwritten = {name: f"{name}={value}{newline}" for name, value in values.items()}
    text = ""
    for line in io.StringIO(before, newline=""):
        name = named[1].upper() if (named := _NAME.match(line)) else ""
        text += unwritten.pop(name, "") if name in values else line
    return text + (newline if unwritten and text and not text.endswith("\n") else "") + "".join(unwritten.values())
