"""Starting quickly, and small."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_YOUNG_ONLY = (30_000, 1_000_000)
_TURN_SECONDS = 0.0002


@contextmanager
def for_good() -> Iterator[None]:
    """For imports and the like. What the block keeps lasts as long as the process, so the collector looks at it once.

    Left as it is, the collector walks the libraries' many classes again and again, and doubles the time of a start.
    Turned off, it leaves 5 MB of garbage. Meanwhile threads take short turns, so that no roll waits on the block.
    """
    threshold, turn = gc.get_threshold(), sys.getswitchinterval()
    gc.set_threshold(*_YOUNG_ONLY)
    sys.setswitchinterval(_TURN_SECONDS)
    try:
        yield
        gc.freeze()
    finally:
        gc.set_threshold(*threshold)
        sys.setswitchinterval(turn)
