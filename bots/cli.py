"""The `taokost` command."""

import io
import sys

from bots.config import loading


def main() -> None:
    """What the operator must put right is one line on stderr, and exit status 1."""
    with loading.for_good():
        from bots.config.settings import StartupError
        from bots.host.commands import app

    for stream in (sys.stdin, sys.stdout, sys.stderr):  # Whatever the locale says: Thai and Cyrillic survive a pipe.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="taokost")
    except StartupError as error:
        sys.exit(f"taokost: {error}")
