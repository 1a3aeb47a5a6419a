"""Opening the database, and its transactions. Everything here blocks; the server calls it from threads."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Self

from sqlalchemy import Connection, PoolProxiedConnection, false, inspect
from sqlalchemy.engine.interfaces import DBAPICursor
from sqlalchemy.exc import DBAPIError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from bots.settings import StartupError
from bots.store import connect, schema
from bots.store.sql import Statement, Transaction

SCHEMA_LOCK = 0x7461_6F6B_6F73_74
"""PostgreSQL's advisory lock for migrations and restores: "taokost" in ASCII."""

_READ_NOTHING = Statement(schema.events.select().where(false()))
_WRITE_NOTHING = Statement(schema.events.delete().where(false()))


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
        self._driver = self.engine.dialect.loaded_dbapi
        self._outages = (self._driver.OperationalError, self._driver.InterfaceError, PoolTimeoutError, OSError)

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
            if found != schema.REVISION:
                from bots.store import migrations

                if found is not None and found not in migrations.revisions():
                    raise StartupError(f"{self.description} was written by a newer Taokost. Upgrade this one.")
                migrations.upgrade(connection)
            connection.exec_driver_sql(_WRITE_NOTHING.compiled(self.engine.dialect)[0])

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
        except (DBAPIError, self._driver.Error, OSError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            reason = " ".join(str(cause).partition("\n")[0].split())
            raise StartupError(f"Cannot use {self.description}: {reason}. Check DATABASE_URL.") from None

    def _maintenance_preamble(self, write: bool) -> list[str]:
        if self.is_sqlite:
            return ["BEGIN IMMEDIATE" if write else "BEGIN"]
        patience = ["SET LOCAL lock_timeout = 0", "SET LOCAL idle_in_transaction_session_timeout = 0"]
        if write:
            return ["BEGIN", *patience, f"SELECT pg_advisory_xact_lock({SCHEMA_LOCK})"]
        return ["BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", *patience]

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[Transaction]:
        """Commit at the end of the block, or roll back on an exception. An outage is an `UnavailableError`."""
        try:
            # SQLite has no row locks, so a writer takes the whole file before it reads.
            connection, cursor = self._begin("BEGIN IMMEDIATE" if write and self.is_sqlite else "BEGIN")
        except (*self._outages, DBAPIError) as error:
            raise UnavailableError from error
        try:
            transaction = Transaction(cursor, self.engine.dialect)
            yield transaction
            if not transaction.abandoned:
                transaction.write_changes()
                cursor.execute("COMMIT")
        except self._driver.Error as error:
            if self._is_outage(error, connection):
                raise UnavailableError from error
            raise
        finally:
            self._release(connection)

    def _begin(self, sql: str) -> tuple[PoolProxiedConnection, DBAPICursor]:
        """After a restart of PostgreSQL every pooled connection is dead, which shows here; go through them all."""
        attempts = 1 if self.is_sqlite else self.connections + 1
        while True:
            connection = self.engine.raw_connection()
            try:
                cursor = connection.cursor()
                cursor.execute(sql)
                return connection, cursor
            except self._driver.Error as error:
                self._release(connection)
                attempts -= 1
                if not attempts:
                    raise UnavailableError from error

    def _is_outage(self, error: Exception, connection: PoolProxiedConnection) -> bool:
        read_only = getattr(error, "sqlstate", None) == "25006"  # A primary that has become a standby.
        return isinstance(error, self._outages) or read_only or _is_broken(connection)

    def _release(self, connection: PoolProxiedConnection) -> None:
        """Give the connection back. The pool rolls back whatever was not committed."""
        if _is_broken(connection):
            connection.invalidate()
        with suppress(self._driver.Error):
            connection.close()


def probe(transaction: Transaction) -> None:
    """Raises unless the database answers, and has our tables."""
    transaction.rows(_READ_NOTHING)


def _is_broken(connection: PoolProxiedConnection) -> bool:
    return bool(getattr(connection.dbapi_connection, "closed", False))


def revision_of(connection: Connection) -> str | None:
    """The schema's revision, or None for an empty database."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    revision: str | None = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    return revision
