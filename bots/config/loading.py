"""Starting quickly, and small."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_YOUNG_ONLY = (30_000, 1_000_000)


@contextmanager
def for_good() -> Iterator[None]:
    """For imports and the like. What the block keeps lasts as long as the process, so the collector looks at it once.

    Left as it is, the collector walks the libraries' many classes again and again, and doubles the time of a start.
    Turned off, it leaves 5 MB of garbage.
    """
    usual = gc.get_threshold()
    gc.set_threshold(*_YOUNG_ONLY)
    try:
        yield
        gc.freeze()
    finally:
        gc.set_threshold(*usual)
