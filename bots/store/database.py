"""Opening the database, and its transactions. Everything here blocks; the server calls it from threads."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Self

from sqlalchemy import Column, Connection, MetaData, String, Table, exc, false, inspect

from bots.config.language import say
from bots.config.settings import StartupError
from bots.store import connect, schema
from bots.store.sql import Transaction

SCHEMA_LOCK = 0x7461_6F6B_6F73_74
"""PostgreSQL's advisory lock for migrations and restores: "taokost" in ASCII."""

_OUR_MISTAKES = ("IntegrityError", "DataError", "ProgrammingError", "NotSupportedError")
"""Any other error of the driver's is the database's own trouble: away, locked, full, read-only or corrupt."""


class UnavailableError(Exception):
    """The database cannot be reached or written just now. Whatever was asked may be asked again."""


class Database:
    """One SQLite file or PostgreSQL database. Safe to share between threads."""

    def __init__(self, url: str) -> None:
        """Connects to nothing yet; `open` is the usual way in."""
        parsed = connect.parse(url)
        self.description = connect.describe(parsed)
        self.engine = connect.engine_for(parsed)
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        self.connections = 1 if self.is_sqlite else connect.POSTGRES_CONNECTIONS

    @classmethod
    def open(cls, url: str) -> Self:
        """Connect, migrate and check that it can be written, or raise `StartupError`."""
        database = cls(url)
        try:
            database.migrate()
        except BaseException:
            database.close()
            raise
        return database

    def close(self) -> None:
        self.engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def migrate(self) -> None:
        """Bring the schema up to date. Of workers that start together one does it, and the others wait."""
        with self.maintenance() as connection:
            found = revision_of(connection)
            if found is None:
                _create(connection)
            elif found != schema.REVISION:
                from bots.store import migrations

                if found not in migrations.revisions():
                    raise StartupError(
                        say("{database} was written by a newer Taokost. Upgrade this one.", database=self.description)
                    )
                migrations.upgrade(connection)
            connection.execute(schema.events.delete().where(false()))

    @contextmanager
    def maintenance(self, *, write: bool = True) -> Iterator[Connection]:
        """One long transaction for an operator's task: under the schema lock, or else a consistent snapshot.

        A failure of the database is raised as `StartupError`.
        """
        try:
            with self.engine.connect() as connection, connection.begin():
                for sql in self._maintenance_preamble(write):
                    connection.exec_driver_sql(sql)
                yield connection
        except (exc.DBAPIError, OSError) as error:
            cause = error.orig if isinstance(error, exc.DBAPIError) else error
            reason = " ".join(str(cause).partition("\n")[0].split())
            raise StartupError(
                say("Cannot use {database}: {reason}. Check DATABASE_URL.", database=self.description, reason=reason)
            ) from None

    def _maintenance_preamble(self, write: bool) -> list[str]:
        if self.is_sqlite:
            return [_sqlite_begin(write)]
        patience = ["SET LOCAL lock_timeout = 0", "SET LOCAL idle_in_transaction_session_timeout = 0"]
        if write:
            return [*patience, f"SELECT pg_advisory_xact_lock({SCHEMA_LOCK})"]
        return ["SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY", *patience]

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[Transaction]:
        """Commit at the end of the block, or roll back on an exception. An outage is an `UnavailableError`."""
        driver = self.engine.dialect.loaded_dbapi
        try:
            with closing(self.engine.raw_connection()) as connection:
                cursor = connection.cursor()
                if self.is_sqlite:
                    cursor.execute(_sqlite_begin(write))
                transaction = Transaction(cursor, self.engine.dialect)
                yield transaction
                if not transaction.abandoned:
                    transaction.write_changes()
                    connection.commit()
        except (driver.Error, exc.DBAPIError, exc.TimeoutError, OSError) as error:
            if isinstance(error, tuple(getattr(driver, name) for name in _OUR_MISTAKES)):
                raise
            raise UnavailableError from error


def _create(connection: Connection) -> None:
    """Today's tables, marked as Alembic would. Loading it would cost a new worker 7 MB for as long as it runs."""
    schema.metadata.create_all(connection)
    revisions = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))
    revisions.create(connection, checkfirst=True)
    connection.execute(revisions.insert(), {"version_num": schema.REVISION})


def _sqlite_begin(write: bool) -> str:
    """SQLite has no row locks, so a writer takes the whole file before it reads."""
    return "BEGIN IMMEDIATE" if write else "BEGIN"


def revision_of(connection: Connection) -> str | None:
    """The schema's revision, or None for an empty database."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    return revision
