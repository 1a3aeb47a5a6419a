"""Jobs for the odds pool's children, which must be able to import them."""

import os
import sys
import time

from engine.dice.limits import DiceReason
from engine.errors import LimitError


def spin():
    while True:
        pass


def hoard():
    return len(bytearray(1024**3))


def refuse():
    raise LimitError(DiceReason.TOO_LONG, limit=5)


def crash():
    raise ValueError("what a player typed")


def die():
    os._exit(3)


def wait_for(path):
    """Say that it has begun, by making the file, and end when the file is gone."""
    path.touch()
    while path.exists():
        time.sleep(0.01)
    return 42


def packages():
    return {".".join(name.split(".")[:2]) for name in sys.modules}
