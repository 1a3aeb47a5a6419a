"""Starting quickly."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def for_good() -> Iterator[None]:
    """For imports and the like. What the block makes lasts as long as the process, so the collector leaves it alone.

    Left on, it walks the libraries' many classes again and again while they load, and doubles the time of a start.
    """
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()
