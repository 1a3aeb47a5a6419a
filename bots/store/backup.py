"""A whole database as one file that either kind of database can be restored from.

The file is gzipped JSON lines: a header, a `[table, row]` pair for each row, and the count of rows. Rows are copied as
they are stored, whether or not they can be read. A restore builds the schema that the file was made from, and then
migrates it as it would any old database.
"""

import gzip
import itertools
import json
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Insert,
    LargeBinary,
    MetaData,
    String,
    Table,
    bindparam,
    cast,
    func,
    inspect,
    select,
)
from sqlalchemy.exc import DataError, IntegrityError, StatementError

from bots.config.files import replacing
from bots.config.language import say
from bots.config.settings import StartupError
from bots.store import connect, migrations, schema
from bots.store.database import Database, revision_of
from engine import formats
from engine.errors import NewerTableError, UnreadableTableError
from engine.parts import Parts
from engine.table import Table as GameTable

KIND = "taokost backup "
BATCH_ROWS = 500

Row = dict[str, Any]
"""Text that is not UTF-8 is `{"hex": …}`."""


@dataclass(slots=True)
class Census:
    """How many chats a database holds, and the addresses of those whose table cannot be read."""

    chats: int = 0
    damaged: list[str] = field(default_factory=list)
    newer: list[str] = field(default_factory=list)


class _UnusableError(Exception):
    """The text says why, and quotes nothing of the file."""


def backup(url: str, path: Path) -> Census:
    """Write one consistent moment of a database that may be in use, or of an earlier release. Raises `StartupError`.

    The file appears only when it is whole, and only its owner can read it.
    """
    _check_sqlite_file(url, path)
    with Database(url) as database, database.maintenance(write=False) as connection:
        if (revision := revision_of(connection)) is None:
            raise StartupError(say("{database} is empty. Check DATABASE_URL.", database=database.description))
        if revision not in migrations.revisions():
            text = say("{database} was written by a newer Taokost. Upgrade this one.", database=database.description)
            raise StartupError(text)
        try:
            _write_whole(_lines(connection, revision), path)
        except OSError as error:
            raise StartupError(say("Cannot write {path}: {reason}.", path=path, reason=error.strerror)) from None
        return census(connection)


def restore(url: str, path: Path, *, replace: bool = False) -> Census:
    """Load a backup, all or nothing. A database that has chats is refused, unless `replace`. Raises `StartupError`."""
    try:
        file = gzip.open(path, "rt", encoding="utf-8", newline="\n")  # noqa: SIM115
    except OSError as error:
        raise StartupError(say("Cannot read {path}: {reason}.", path=path, reason=error.strerror)) from None
    try:
        with file:
            revision = _revision_in(file)
            with Database.open(url) as database, database.maintenance() as connection:
                if connection.scalar(select(func.count()).select_from(schema.chats)) and not replace:
                    text = say(
                        "{database} already has chats. Use an empty database, or add --replace.",
                        database=database.description,
                    )
                    raise StartupError(text)
                _rebuild(connection, revision, file)
                return census(connection)
    except _UnusableError as error:
        raise StartupError(say("Cannot restore {path}: {why}. Nothing was changed.", path=path, why=error)) from None


def census(connection: Connection) -> Census:
    found, chats = Census(), Table("chats", MetaData(), autoload_with=connection)
    parts = Table("parts", MetaData(), autoload_with=connection) if inspect(connection).has_table("parts") else None
    for row in _rows(connection, chats):
        found.chats += row["moved_to"] is None
        try:
            stored = {
                (each["folder"], each["name"]): _text(each["body"]) for each in _parts(connection, parts, row["id"])
            }
            GameTable.open(_text(row["document"]), Parts(changes=stored)).read_all()
        except NewerTableError:
            found.newer.append(str(row["address"]))
        except (UnreadableTableError, UnicodeError):
            found.damaged.append(str(row["address"]))
    return found


def _parts(connection: Connection, parts: Table | None, chat_id: int) -> Iterable[Row]:
    """An earlier release's database has none."""
    return () if parts is None else _rows(connection, parts, parts.c.chat_id == chat_id)


def _text(value: Any) -> Any:
    return bytes.fromhex(value["hex"]).decode() if isinstance(value, dict) else value


def _check_sqlite_file(url: str, target: Path) -> None:
    parsed = connect.parse(url)
    if parsed.drivername == "sqlite":
        source = Path(parsed.database or "").expanduser()
        if not source.is_file():
            raise StartupError(say("There is no database at {path}. Check DATABASE_URL.", path=source))
        if target.exists() and target.samefile(source):
            raise StartupError(say("{path} is the database itself. Name another file for the backup.", path=target))


def _tables(connection: Connection, revision: str) -> list[Table]:
    """Those of a revision, each after the ones that it refers to. The database may hold other programs' tables too."""
    with Database("sqlite://") as scratch, scratch.maintenance() as empty:
        migrations.upgrade(empty, revision)
        ours = set(inspect(empty).get_table_names()) - {"alembic_version"}
    metadata = MetaData()
    metadata.reflect(connection, only=sorted(ours))
    return metadata.sorted_tables


def _rows(connection: Connection, table: Table, *only: ColumnElement[bool]) -> Iterator[Row]:
    columns: Iterable[ColumnElement[Any]] = table.c
    if connection.dialect.name == "sqlite":  # It keeps anything in any column, and its driver raises on bad UTF-8.
        columns = (cast(each, LargeBinary if isinstance(each.type, String) else each.type) for each in table.c)
    query = select(*columns).where(*only).order_by(*table.primary_key).execution_options(yield_per=BATCH_ROWS)
    for row in connection.execute(query):
        yield dict(zip(table.c.keys(), map(_portable, row), strict=True))


def _portable(value: Any) -> Any:
    try:
        return value.decode() if isinstance(value, bytes) else value
    except UnicodeDecodeError:
        return {"hex": value.hex()}


def _lines(connection: Connection, revision: str) -> Iterator[object]:
    yield {"format": f"{KIND}{formats.FORMAT}", "revision": revision}
    count = 0
    for table in _tables(connection, revision):
        for row in _rows(connection, table):
            count += 1
            yield [table.name, row]
    yield {"rows": count}


def _write_whole(lines: Iterable[object], path: Path) -> None:
    with replacing(path) as raw, gzip.GzipFile("", "wb", 6, raw) as file:
        for line in lines:
            file.write(json.dumps(line, ensure_ascii=False).encode() + b"\n")


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise _UnusableError(say("it is damaged, or not a Taokost backup")) from None


def _revision_in(file: IO[str]) -> str:
    with _reading():
        header = json.loads(file.readline())
        version, revision = int(header["format"].removeprefix(KIND)), str(header["revision"])
    if version > formats.FORMAT or revision not in migrations.revisions():
        raise _UnusableError(say("a newer Taokost made it, so upgrade this one"))
    return revision


def _rebuild(connection: Connection, revision: str, file: IO[str]) -> None:
    for table in reversed(_tables(connection, schema.REVISION)):
        table.drop(connection)
    connection.exec_driver_sql("DROP TABLE alembic_version")
    migrations.upgrade(connection, revision)
    tables = {table.name: table for table in _tables(connection, revision)}
    is_sqlite = connection.dialect.name == "sqlite"
    for name, pairs in itertools.groupby(_read(file, tables, is_sqlite), key=lambda pair: pair[0]):
        while batch := [row for _, row in itertools.islice(pairs, BATCH_ROWS)]:
            try:
                connection.execute(_insert(tables[name]), batch)
            except StatementError as error:
                if type(error) not in (StatementError, DataError, IntegrityError):
                    raise
                raise _UnusableError(say("a row of {table} is not valid", table=name)) from None
    for table in tables.values():
        if "id" in table.c and not is_sqlite:
            sequence = func.pg_get_serial_sequence(table.name, "id")
            connection.execute(select(func.setval(sequence, func.coalesce(func.max(table.c.id), 0) + 1, False)))
    migrations.upgrade(connection)


def _insert(table: Table) -> Insert:
    """The cast makes SQLite keep damaged bytes as the text that they were, and not as a blob."""
    texts = (column for column in table.c if isinstance(column.type, String))
    return table.insert().values({column: cast(bindparam(column.name), column.type) for column in texts})


def _read(file: IO[str], tables: dict[str, Table], is_sqlite: bool) -> Iterator[tuple[str, Row]]:
    """Rows of a chat that someone deleted by hand are passed over: the schema would have deleted them with it."""
    chats = set()
    with _reading():
        for count, line in enumerate(map(json.loads, file)):
            if line == {"rows": count} and not file.read(1):
                return
            name, row = line
            if row.keys() != set(tables[name].c.keys()):
                raise _UnusableError(say("a row of {table} is not valid", table=name))
            if name == "chats":
                chats.add(row["id"])
            if row.get("chat_id") is None or row["chat_id"] in chats:
                yield name, {column: _storable(value, is_sqlite) for column, value in row.items()}
    raise _UnusableError(say("it is cut short"))


def _storable(value: Any, is_sqlite: bool) -> Any:
    """PostgreSQL's text holds neither a NUL nor bad UTF-8, so there they are spelt as `::bytea` reads them back."""
    if isinstance(value, dict):
        raw = bytes.fromhex(value["hex"])
    elif isinstance(value, str) and "\0" in value:
        raw = value.encode()
    else:
        return value
    return raw if is_sqlite else f"\\x{raw.hex()}"
