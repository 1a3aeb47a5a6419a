"""Core statements, compiled once for each database and run straight on the driver's cursor.

SQLAlchemy's own execution costs more than a short statement does. Skipping it also skips its type conversions, so
parameters and results are plain numbers, text and booleans (which SQLite gives back as 0 and 1).
"""

import re
from collections.abc import Callable
from typing import Any

from sqlalchemy import ClauseElement, Dialect, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPICursor

Insert = Callable[[Table], sqlite.Insert | postgresql.Insert]

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(text: str) -> str:
    """The text with a space for each NUL and lone surrogate, which the databases refuse."""
    return _UNSTORABLE.sub(" ", text)


class Statement:
    """A statement, or a function that builds one from the dialect's own `insert`, which has `ON CONFLICT`."""

    def __init__(self, source: ClauseElement | Callable[[Insert], ClauseElement]) -> None:
        self._source = source
        self._compiled: dict[str, tuple[str, dict[str, Any]]] = {}

    def compiled(self, dialect: Dialect) -> tuple[str, dict[str, Any]]:
        """The SQL, and the values of the constants in it."""
        if dialect.name not in self._compiled:
            insert: Insert = sqlite.insert if dialect.name == "sqlite" else postgresql.insert
            clause = self._source if isinstance(self._source, ClauseElement) else self._source(insert)
            compiled = clause.compile(dialect=dialect)
            constants = {name: value for name, value in (compiled.params or {}).items() if value is not None}
            self._compiled[dialect.name] = (compiled.string, constants)
        return self._compiled[dialect.name]


class Transaction:
    """An open transaction. It commits when its block ends, unless it was abandoned."""

    def __init__(self, cursor: DBAPICursor, dialect: Dialect) -> None:
        self._cursor = cursor
        self._dialect = dialect
        self.abandoned = False
        self.before_commit: list[Callable[[], None]] = []

    def run(self, statement: Statement, /, **values: object) -> int:
        """Execute, and say how many rows changed."""
        sql, constants = statement.compiled(self._dialect)
        self._cursor.execute(sql, constants | values if constants else values)
        return self._cursor.rowcount

    def rows(self, statement: Statement, /, **values: object) -> list[Any]:
        self.run(statement, **values)
        return list(self._cursor.fetchall())

    def row(self, statement: Statement, /, **values: object) -> Any:
        """The first row, or None."""
        rows = self.rows(statement, **values)
        return rows[0] if rows else None

    def write_changes(self) -> None:
        """Write the rows that were changed in memory. Their objects must not be used afterwards."""
        while self.before_commit:
            self.before_commit.pop(0)()

    def abandon(self) -> None:
        """Roll back at the end of the block."""
        self.abandoned = True
