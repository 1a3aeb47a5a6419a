"""Models whose fields are read from a table's parts when they are first touched. To a rule they are plain models."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Self, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

from engine.errors import BoundsReason, DamagedTableError, LimitError, NewerTableError

T = TypeVar("T")

_UNKNOWN_FIELD = frozenset({"extra_forbidden", "unexpected_keyword_argument"})
"""Pydantic's names for a field that no model has."""


def unreadable(error: ValidationError) -> Exception:
    return NewerTableError() if all(each["type"] in _UNKNOWN_FIELD for each in error.errors()) else DamagedTableError()


def read(adapter: TypeAdapter[T], text: str | None) -> T:
    """A stored part. Raises `UnreadableTableError`, and never drops a field."""
    try:
        return adapter.validate_json(text or "", extra="forbid")
    except ValidationError as error:
        raise unreadable(error) from None


def require_readable(adapter: TypeAdapter[Any], text: str) -> None:
    """Nothing is stored that breaks its model's bounds, whatever made it."""
    try:
        adapter.validate_json(text, extra="forbid")
    except ValidationError:
        raise LimitError(BoundsReason.PAST_THE_LIMITS) from None


class Lazy(BaseModel):
    """A field that is not yet in `__dict__` is unread. Whatever looks at the whole model reads all of them first."""

    __slots__ = ("_origin", "_table")

    def _read(self, name: str) -> None:
        """Put that field in `__dict__`, from `origin`."""
        raise NotImplementedError

    @property
    def origin(self) -> Any:
        """Where its unread fields lie. None for one that was not opened from parts."""
        return getattr(self, "_origin", None)

    @property
    def table(self) -> Any:
        """The table that it is at, if any. A copy is at the same one."""
        return getattr(self, "_table", None)

    def place(self, table: Any, origin: Any = None) -> None:
        object.__setattr__(self, "_table", table)
        if origin is not None:
            object.__setattr__(self, "_origin", origin)

    def read_all(self) -> None:
        """And put the fields in their declared order, which is the order that they are written in."""
        if self.origin is not None:
            fields = {name: getattr(self, name) for name in type(self).model_fields}
            object.__setattr__(self, "__dict__", fields | self.__dict__)

    def _copied(self, copy: Self) -> Self:
        copy.place(self.table, self.origin)
        return copy

    def __copy__(self) -> Self:
        self.read_all()
        return self._copied(super().__copy__())

    def __deepcopy__(self, memo: dict[int, Any] | None = None) -> Self:
        """What is unread stays so, since the copy can read its own."""
        return self._copied(super().__deepcopy__(memo))

    def __eq__(self, other: object) -> bool:
        if self is other or type(other) is not type(self):
            return self is other
        assert isinstance(other, Lazy)
        if any(other.__dict__.get(name, value) != value for name, value in self.__dict__.items()):
            return False
        return all(getattr(self, name) == getattr(other, name) for name in type(self).model_fields)

    def __iter__(self) -> Iterator[tuple[str, Any]]:  # type: ignore[override]
        self.read_all()
        return super().__iter__()

    def __getstate__(self) -> dict[Any, Any]:
        self.read_all()
        return super().__getstate__()

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name not in type(self).__pydantic_fields__:
                return super().__getattr__(name)
            self._read(name)
            return self.__dict__[name]

        def model_dump(self, **options):
            self.read_all()
            return super().model_dump(**options)

        def model_dump_json(self, **options):
            self.read_all()
            return super().model_dump_json(**options)
