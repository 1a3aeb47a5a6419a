"""A throwaway PostgreSQL on loopback, and a look inside either kind of database."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import psycopg

from bots.store.database import Database

WAIT_SECONDS = 60
NO_POSTGRES = "PostgreSQL's initdb is not installed"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def postgres_binaries():
    """The folder that holds `initdb` and `postgres`, or None. Debian keeps them off the path."""
    on_path = shutil.which("initdb")
    found = [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found else None


class Postgres:
    """A server of its own, gone at the end of the block. `stop` and `start` make an outage."""

    def __init__(self, *, durable=False):
        self._binaries = postgres_binaries()
        assert self._binaries, NO_POSTGRES
        self._durable = durable
        self._names = itertools.count(1)
        self._process = None
        self.port = None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="taokost-postgres-"))
        self._as_user = {"cwd": self._folder}
        if os.name == "posix" and os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            import pwd

            nobody = pwd.getpwnam("nobody")
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
            self._as_user |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        try:
            options = ["-D", "data", "-U", "taokost", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync"]
            subprocess.run([self._binaries / "initdb", *options], check=True, capture_output=True, **self._as_user)
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self):
        """On the same port as before. Does nothing if it is running."""
        known_port, deadline = self.port, time.monotonic() + WAIT_SECONDS
        while True:
            if self._process is None or self._process.poll() is not None:
                self.port = known_port or free_port()
                self._launch()
            if self._is_ready():
                return
            assert time.monotonic() < deadline, (self._folder / "log").read_text()
            time.sleep(0.05)

    def stop(self, *, crash=False):
        if self._process:
            self._process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self._process.wait(WAIT_SECONDS)
            self._process = None

    def url(self, name="postgres"):
        return f"postgres://taokost@127.0.0.1:{self.port}/{name}"

    def create(self):
        """The URL of a new, empty database."""
        name = f"test{next(self._names)}"
        self._execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def drop(self, url):
        self._execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def _execute(self, sql):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(sql)

    def _launch(self):
        options = {"listen_addresses": "127.0.0.1", "port": self.port, "unix_socket_directories": ""}
        options |= {"shared_buffers": "32MB", "fsync": "on" if self._durable else "off"}
        command = [self._binaries / "postgres", "-D", "data", *(f"--{name}={value}" for name, value in options.items())]
        with (self._folder / "log").open("a") as log:
            self._process = subprocess.Popen(command, stdout=log, stderr=log, **self._as_user)

    def _is_ready(self):
        """By its own pid file, so that another program that took the port is never mistaken for it."""
        try:
            lines = (self._folder / "data" / "postmaster.pid").read_text().splitlines()
        except FileNotFoundError:
            return False
        return len(lines) > 7 and lines[0] == str(self._process.pid) and lines[7].strip() == "ready"


def query(url, sql):
    """The rows of one statement as tuples, or None if it returns none. Committed."""
    with Database(url) as database, database.maintenance(write=not sql.upper().startswith("SELECT")) as connection:
        result = connection.exec_driver_sql(sql.replace("%", "%" if database.is_sqlite else "%%"))
        return [tuple(row) for row in result] if result.returns_rows else None


def count(url, table):
    return query(url, f"SELECT count(*) FROM {table}")[0][0]
