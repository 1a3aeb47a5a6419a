"""Logs as one JSON object a line, which cannot hold a token or a player's text.

Our own messages are fixed sentences, with ids and counts in `extra`. Of a library's record only the first line of its
template is kept, and of an exception only its type and its frames: their arguments and messages can quote anything.
"""

import json
import logging
import re
import sys
import traceback
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any

HIDDEN = "[hidden]"
OUR_LOGGER = "bots"
SHORTEST_SECRET = 6

_STANDARD_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime"}
_WORDING = re.compile(r"[A-Za-z0-9 ,.%_-]{0,120}")
"""A library that formats its own message puts the data after a colon, a quote or a bracket."""


class JsonFormatter(logging.Formatter):
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        super().__init__()
        self._secrets = [secret for secret in secrets if len(secret) >= SHORTEST_SECRET]

    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
        }
        if record.name.partition(".")[0] == OUR_LOGGER:
            entry["message"] = record.getMessage()
            entry |= {name: value for name, value in vars(record).items() if name not in _STANDARD_FIELDS}
        else:
            wording = _WORDING.match(record.msg) if isinstance(record.msg, str) else None
            entry["message"] = wording[0].strip() if wording else ""
            entry["at"] = f"{record.pathname}:{record.lineno}"
        if record.exc_info and record.exc_info[1]:
            entry["error"] = _describe(record.exc_info[1])
        line = json.dumps(entry, default=lambda value: type(value).__name__)
        for secret in self._secrets:
            line = line.replace(json.dumps(secret)[1:-1], HIDDEN)
        return line


def _describe(error: BaseException | None) -> list[dict[str, Any]]:
    """The exception, then what caused it, and so on."""
    chain: list[dict[str, Any]] = []
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        frames = [
            f"{frame.f_code.co_filename}:{line} in {frame.f_code.co_name}"
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        link: dict[str, Any] = {"type": f"{type(error).__module__}.{type(error).__qualname__}", "frames": frames}
        if code := getattr(error, "sqlstate", None) or getattr(error, "sqlite_errorname", None):
            link["code"] = code
        chain.append(link)
        error = error.__cause__ or error.__context__
    return chain


def configure(level: str, secrets: Iterable[str]) -> None:
    """Send all logging, warnings included, to stderr. `level` is for our own; libraries say only what went wrong."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(JsonFormatter(secrets))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    logging.getLogger(OUR_LOGGER).setLevel(level.upper())
