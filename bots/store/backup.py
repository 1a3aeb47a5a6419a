"""A whole database as one file that either kind of database can be restored from.

The file is gzipped JSON lines: a header, a `[table, row]` pair for each row, and the count of rows.
"""

import gzip
import itertools
import json
import os
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DataError, IntegrityError, StatementError

from bots.settings import StartupError
from bots.store import connect, schema
from bots.store.database import Database, revision_of
from engine.table import Table

FORMAT = "taokost backup 1"
BATCH_ROWS = 500


class _DamagedError(Exception):
    """The text says how, and quotes nothing of the file."""


def backup(url: str, path: Path) -> int:
    """Write one consistent moment of a database that may be in use, and say how many chats it holds.

    The file appears only when it is whole, and only its owner can read it. Raises `StartupError`.
    """
    _check_sqlite_file(url, path)
    with Database(url) as database, database.maintenance(write=False) as connection:
        if revision_of(connection) != schema.REVISION:
            raise StartupError(f"{database.description} is empty, or of another release. Run `taokost migrate` first.")
        try:
            _write_whole(connection, path)
        except OSError as error:
            raise StartupError(f"Cannot write {path}: {error.strerror}.") from None
        return _count_chats(connection)


def restore(url: str, path: Path, *, replace: bool = False) -> int:
    """Load a backup, all or nothing, and say how many chats it held. Raises `StartupError`.

    A database that already has chats is refused, unless `replace`.
    """
    try:
        file = gzip.open(path, "rt", encoding="utf-8")  # noqa: SIM115
    except OSError as error:
        raise StartupError(f"Cannot read {path}: {error.strerror}.") from None
    with file, Database.open(url) as database, database.maintenance() as connection:
        if _count_chats(connection) and not replace:
            raise StartupError(f"{database.description} already has chats. Use an empty database, or add --replace.")
        for table in reversed(schema.metadata.sorted_tables):
            connection.execute(table.delete())
        try:
            _load(connection, file)
        except _DamagedError as error:
            raise StartupError(f"Cannot restore {path}: {error}. Nothing was changed.") from None
        if not database.is_sqlite:
            _advance_sequences(connection)
        return _count_chats(connection)


def _check_sqlite_file(url: str, target: Path) -> None:
    parsed = connect.parse(url)
    if parsed.drivername == "sqlite":
        source = Path(parsed.database or "").expanduser()
        if not source.is_file():
            raise StartupError(f"There is no database at {source}. Check DATABASE_URL.")
        if target.exists() and target.samefile(source):
            raise StartupError(f"{target} is the database itself. Name another file for the backup.")


def _count_chats(connection: Connection) -> int:
    return connection.scalar(select(func.count()).where(schema.chats.c.moved_to.is_(None))) or 0


def _write_whole(connection: Connection, path: Path) -> None:
    descriptor, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(descriptor, "wb") as raw:
            with gzip.GzipFile("", "wb", 6, raw) as file:
                for line in _lines(connection):
                    file.write(json.dumps(line, ensure_ascii=False).encode() + b"\n")
            raw.flush()
            os.fsync(raw.fileno())
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _lines(connection: Connection) -> Iterator[object]:
    yield {"format": FORMAT, "revision": schema.REVISION}
    count = 0
    for table in schema.metadata.sorted_tables:
        rows = table.select().order_by(*table.primary_key).execution_options(yield_per=BATCH_ROWS)
        for row in connection.execute(rows).mappings():
            count += 1
            yield [table.name, dict(row)]
    yield {"rows": count}


def _load(connection: Connection, file: IO[str]) -> None:
    for name, pairs in itertools.groupby(_read(file), key=lambda pair: pair[0]):
        while batch := [row for _, row in itertools.islice(pairs, BATCH_ROWS)]:
            try:
                connection.execute(schema.metadata.tables[name].insert(), batch)
            except StatementError as error:
                if type(error) not in (StatementError, DataError, IntegrityError):
                    raise
                raise _DamagedError(f"a row of {name} is not valid") from None


def _read(file: IO[str]) -> Iterator[tuple[str, dict[str, Any]]]:
    try:
        lines = map(json.loads, file)
        header: Any = next(lines, {})
        if header.get("format") != FORMAT:
            raise _DamagedError("it is not a Taokost backup")
        if header["revision"] != schema.REVISION:
            raise _DamagedError("a newer Taokost made it")
        for count, line in enumerate(lines):
            if line == {"rows": count} and not file.read(1):
                return
            name, row = line
            _check_row(name, row)
            yield name, row
    except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError, AttributeError):
        raise _DamagedError("it is damaged, or not a Taokost backup") from None
    raise _DamagedError("it is cut short")


def _check_row(name: str, row: dict[str, Any]) -> None:
    if row.keys() != set(schema.metadata.tables[name].c.keys()):
        raise _DamagedError(f"a row of {name} has the wrong columns")
    if name == "chats" and row["document"] is not None:
        try:
            Table.load(row["document"])
        except Exception:
            raise _DamagedError(f"the table of chat {int(row['id'])} cannot be read") from None


def _advance_sequences(connection: Connection) -> None:
    for table in schema.metadata.sorted_tables:
        if "id" in table.c:
            sequence = func.pg_get_serial_sequence(table.name, "id")
            connection.execute(select(func.setval(sequence, func.coalesce(func.max(table.c.id), 0) + 1, False)))
