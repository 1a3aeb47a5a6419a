"""Plays campaigns under faults, and exits with 1 if a promise is broken."""

import argparse
import sys
import tempfile
import time
from contextlib import ExitStack

from benchmarks.faults.run import run
from tests.support.database import Postgres

MOST_EVENTS = 500_000
LEAST_CHATS = 100
EVENTS_A_CHAT = 500
"""On average. It keeps each chat's rolls within the 1,000 that its log holds."""
LEAST_STEP, MOST_STEPS = 250, 50


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    parser.add_argument("--events", type=int, default=5000, help=f"how many, up to {MOST_EVENTS:,}; 5,000 by default")
    parser.add_argument("--sqlite", action="store_true", help="use SQLite, not a throwaway PostgreSQL")
    options = parser.parse_args()
    if not 0 < (events := options.events) <= MOST_EVENTS:
        parser.error(f"--events must be from 1 to {MOST_EVENTS}")
    chats, step = max(LEAST_CHATS, events // EVENTS_A_CHAT), max(LEAST_STEP, events // MOST_STEPS)
    started = time.monotonic()
    with ExitStack() as stack:
        postgres = None if options.sqlite else stack.enter_context(Postgres(durable=True))
        url = (
            postgres.create() if postgres else f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory())}/run.db"
        )
        report = run(url, events=events, chats=chats, step=step, postgres=postgres, realistic=True)
    for name, value in sorted(report.counts.items()):
        print(f"{name:<45}{value:>7}")
    print(*report.broken or [f"Every promise held, in {time.monotonic() - started:.0f} s."], sep="\n")
    return 1 if report.broken else 0


if __name__ == "__main__":
    sys.exit(main())
