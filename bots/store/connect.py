"""From a `DATABASE_URL` to an engine."""

import sqlite3
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, QueuePool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

from bots.config.language import say
from bots.config.settings import StartupError

POSTGRES_CONNECTIONS = 4
"""For each worker. Small hosted plans allow 20 in all."""
LOCK_SECONDS = 10
CONNECT_SECONDS = 3
SILENCE_SECONDS = 10
"""How long a PostgreSQL server or a worker may be silent inside a transaction before the other gives up on it."""


def parse(text: str) -> URL:
    """The URL with the driver that is installed. A bad one is never quoted, since it may hold a password."""
    try:
        url = make_url(text)
        backend = url.get_backend_name()
    except (ArgumentError, ValueError):
        backend = ""
    if backend == "sqlite":
        return url.set(drivername="sqlite")
    if backend in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    raise StartupError(
        say("DATABASE_URL must look like sqlite:///path/to/file.db or postgres://user:password@host/name.")
    )


def describe(url: URL) -> str:
    """Where the database is, without credentials."""
    if url.drivername == "sqlite":
        return f"SQLite at {url.database or ':memory:'}"
    return f"PostgreSQL at {url.host or 'localhost'}:{url.port or 5432}/{url.database or ''}"


def engine_for(url: URL) -> Engine:
    return _sqlite(url) if url.drivername == "sqlite" else _postgres(url)


def _sqlite(url: URL) -> Engine:
    """The driver begins no transaction here: `Database` does, saying whether it will write."""

    def connect() -> sqlite3.Connection:
        path = Path(url.database or ":memory:").expanduser()
        if path.name != ":memory:" and not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(mode=0o600)  # It will hold secret rolls.
        connection = sqlite3.connect(path, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False)
        # Bytes that are not UTF-8 must reach the referee as a damaged table, and not look like an outage.
        connection.text_factory = partial(str, encoding="utf-8", errors="surrogateescape")
        _turn_wal_on(connection)
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute("PRAGMA foreign_keys=ON")
        connection.execute("PRAGMA secure_delete=FAST")
        return connection

    return create_engine(
        "sqlite://",
        creator=connect,
        poolclass=QueuePool,
        pool_size=1,
        max_overflow=0,
        hide_parameters=True,
    )


def _turn_wal_on(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for this one lock, so processes that start together must."""
    deadline = time.monotonic() + LOCK_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL").fetchall()
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.02)


def _postgres(url: URL) -> Engine:
    defaults = {
        "connect_timeout": CONNECT_SECONDS,
        "tcp_user_timeout": SILENCE_SECONDS * 1000,
        "keepalives_idle": SILENCE_SECONDS,
        "keepalives_interval": CONNECT_SECONDS,
        "application_name": "taokost",
        "client_encoding": "utf8",
    }
    engine = create_engine(
        url,
        connect_args={name: value for name, value in defaults.items() if name not in url.query},
        pool_pre_ping=True,
        pool_size=POSTGRES_CONNECTIONS,
        max_overflow=0,
        pool_use_lifo=True,
        use_native_hstore=False,
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def limit_waits(connection: Any, _: object) -> None:
        with closing(connection.cursor()) as cursor:
            cursor.execute(
                f"SET lock_timeout = '{LOCK_SECONDS}s'; SET idle_in_transaction_session_timeout = '{SILENCE_SECONDS}s'"
            )
        connection.commit()

    return engine
