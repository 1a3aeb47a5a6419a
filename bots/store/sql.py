"""One transaction, and the little that differs between the two databases."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, Executable, Table

if TYPE_CHECKING:
    from sqlalchemy.dialects.sqlite import Insert

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(text: str) -> str:
    """The text with a space for each NUL and lone surrogate, which the databases refuse."""
    return _UNSTORABLE.sub(" ", text)


def upsert(table: Table, on_conflict: Callable[["Insert"], Executable]) -> Callable[[str], Executable]:
    """An insert for the dialect of that name, as only their own have `ON CONFLICT`. The other is never loaded."""
    return cache(lambda dialect: on_conflict(import_module(f"sqlalchemy.dialects.{dialect}").insert(table).inline()))


class Transaction:
    """An open transaction. It commits when its block ends, unless it was abandoned."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.dialect = connection.dialect.name
        self.abandoned = False
        self.before_commit: list[Callable[[], None]] = []

    def run(self, statement: Executable, /, **values: object) -> int:
        """Execute, and say how many rows changed."""
        return self._connection.execute(statement, values).rowcount

    def run_each(self, statement: Executable, rows: Sequence[Mapping[str, object]]) -> None:
        if rows:
            self._connection.execute(statement, rows)

    def rows(self, statement: Executable, /, **values: object) -> Sequence[Any]:
        return self._connection.execute(statement, values).all()

    def row(self, statement: Executable, /, **values: object) -> Any:
        """The first row, or None."""
        return self._connection.execute(statement, values).first()

    def write_changes(self) -> None:
        """Write the rows that were changed in memory. Their objects must not be used afterwards."""
        while self.before_commit:
            self.before_commit.pop(0)()

    def abandon(self) -> None:
        """Roll back at the end of the block."""
        self.abandoned = True
