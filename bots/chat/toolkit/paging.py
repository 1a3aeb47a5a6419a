"""Long lists, a page at a time."""

from collections.abc import Sequence
from typing import TypeVar

from bots.chat.parse import values
from bots.chat.parse.options import Option

T = TypeVar("T")
PAGE = Option(None, values.number, "2")


def page_of(items: Sequence[T], page: int, size: int) -> tuple[Sequence[T], int | None]:
    """That page, counted from 1, and the one to offer next; after the last comes the first. None when there is one."""
    pages = max(1, -(-len(items) // size))
    page = min(max(page, 1), pages)
    return items[(page - 1) * size : page * size], page % pages + 1 if pages > 1 else None
