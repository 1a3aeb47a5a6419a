"""Prints the table in docs/performance.md, and exits with 1 if a target is missed. Linux only."""

import argparse
import importlib
import os
import platform
import re
import sys
from pathlib import Path

from benchmarks.figure import HEADER

MEASURES = (
    "cpu",
    "startup",
    "notation",
    "acknowledging",
    "scale",
    "size",
    "journal",
    "page",
    "memory",
    "limits",
    "uniformity",
    "pasting",
    "phone",
    "taps",
)


def machine() -> str:
    model = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    processor = model[1] if model else platform.machine()
    return f"{processor}, {len(os.sched_getaffinity(0))} cores, Linux, Python {platform.python_version()}."


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("measures", nargs="*", metavar="MEASURE", help=f"some of {', '.join(MEASURES)}; all by default")
    parser.add_argument("--scale", type=float, default=1.0, help="the share of the full load to run, such as 0.1")
    arguments = parser.parse_args()
    if unknown := set(arguments.measures) - set(MEASURES):
        parser.error(f"no such measure: {', '.join(sorted(unknown))}")
    if not 0 < arguments.scale <= 10:
        parser.error("--scale must be above 0 and at most 10")
    print(f"{machine()}\n\n{HEADER}", flush=True)
    met = True
    for name in arguments.measures or MEASURES:
        for figure in importlib.import_module(f"benchmarks.{name}").measure(arguments.scale):
            print(figure, flush=True)
            met &= figure.met
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
