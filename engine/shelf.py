"""A stored dict whose values lie apart, so that a message reads only those that it asks for."""

from typing import TypeVar

T = TypeVar("T")

Shelf = dict[str, T]
