"""One transaction, and the little that differs between the two databases."""

import re
from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from sqlalchemy import ClauseElement, Dialect, Executable, Table
from sqlalchemy.engine.interfaces import DBAPICursor

if TYPE_CHECKING:
    from sqlalchemy.dialects.sqlite import Insert

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(text: str) -> str:
    """The text with a space for each NUL and lone surrogate, which the databases refuse."""
    return _UNSTORABLE.sub(" ", text)


def upsert(table: Table, on_conflict: Callable[["Insert"], Executable]) -> Callable[[str], Executable]:
    """An insert for the dialect of that name, as only their own have `ON CONFLICT`. The other is never loaded."""
    return cache(lambda dialect: on_conflict(import_module(f"sqlalchemy.dialects.{dialect}").insert(table).inline()))


class _Prepared:
    """A statement as the driver takes it."""

    def __init__(self, statement: Executable, dialect: Dialect, names: tuple[str, ...]) -> None:
        self._compiled: Any = cast("ClauseElement", statement).compile(dialect=dialect, column_keys=names)
        self._defaults = self._compiled.construct_params(dict.fromkeys(names)) or {}
        columns = [each.key or "" for each in getattr(statement, "selected_columns", ())]
        self.row: Any = namedtuple("Row", columns, rename=True)  # type: ignore[misc]

    def __call__(self, values: Mapping[str, object]) -> tuple[str, Any]:
        compiled = self._compiled
        if compiled.post_compile_params:
            expanded = compiled.construct_expanded_state(values)
            return expanded.statement, expanded.positional_parameters if compiled.positional else expanded.parameters
        given = {**self._defaults, **values}
        return compiled.string, [given[name] for name in compiled.positiontup] if compiled.positional else given


_prepared = lru_cache(maxsize=500)(_Prepared)


class Transaction:
    """An open transaction. It commits when its block ends, unless it was abandoned.

    SQLAlchemy writes each statement once and the driver runs it, which takes less CPU than to execute it through
    SQLAlchemy. So statements are constants, and SQLite gives a boolean as a number.
    """

    def __init__(self, cursor: DBAPICursor, dialect: Dialect) -> None:
        self._cursor, self._dialect = cursor, dialect
        self.dialect = dialect.name
        self.abandoned = False
        self.before_commit: list[Callable[[], None]] = []

    def run(self, statement: Executable, /, **values: object) -> int:
        """Execute, and say how many rows changed."""
        self._cursor.execute(*_prepared(statement, self._dialect, tuple(values))(values))
        return self._cursor.rowcount

    def run_each(self, statement: Executable, rows: Sequence[Mapping[str, object]]) -> None:
        if rows:
            prepared = _prepared(statement, self._dialect, tuple(rows[0]))
            self._cursor.executemany(prepared(rows[0])[0], [prepared(row)[1] for row in rows])

    def rows(self, statement: Executable, /, **values: object) -> Sequence[Any]:
        prepared = _prepared(statement, self._dialect, tuple(values))
        self._cursor.execute(*prepared(values))
        return [*map(prepared.row._make, self._cursor.fetchall())]

    def row(self, statement: Executable, /, **values: object) -> Any:
        """The first row, or None."""
        return next(iter(self.rows(statement, **values)), None)

    def write_changes(self) -> None:
        """Write the rows that were changed in memory. Their objects must not be used afterwards."""
        while self.before_commit:
            self.before_commit.pop(0)()

    def abandon(self) -> None:
        """Roll back at the end of the block."""
        self.abandoned = True
