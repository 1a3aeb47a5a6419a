import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bots.config.settings import StartupError
from bots.store import chats, connect, events, migrations, schema
from bots.store.database import Database, UnavailableError
from tests.support.database import count, free_port, query
from tests.support.process import environment


def test_the_migrations_build_exactly_the_declared_schema(database_url):
    assert migrations.revisions()[0] == schema.REVISION
    with Database(database_url) as database, database.maintenance() as connection:
        migrations.upgrade(connection)
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_alembic_takes_a_new_database_as_up_to_date(database):
    with database.maintenance() as connection:
        migrations.upgrade(connection)
        assert MigrationContext.configure(connection).get_current_revision() == schema.REVISION


@pytest.mark.parametrize("revision", [None, "0001"])
def test_workers_that_start_together_migrate_once(database_url, revision):
    if revision:
        with Database(database_url) as old, old.maintenance() as connection:
            migrations.upgrade(connection, revision)
    code = (
        "import sys; import bots.store.migrations; from bots.store.database import Database;"
        "print(flush=True); input(); Database.open(sys.argv[1]).close()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with ExitStack() as stack:
        command = [sys.executable, "-c", code, database_url]
        workers = [stack.enter_context(subprocess.Popen(command, env=environment(), **pipes)) for _ in range(3)]
        for worker in workers:
            worker.stdout.readline()
        for worker in workers:
            worker.stdin.write(b"\n")
            worker.stdin.flush()
        assert [(worker.communicate()[1], worker.returncode) for worker in workers] == [(b"", 0)] * 3
    assert query(database_url, "SELECT * FROM alembic_version") == [(schema.REVISION,)]


def test_a_database_of_a_newer_release_is_left_alone(database, database_url):
    query(database_url, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StartupError, match="newer Taokost"):
        Database.open(database_url)


def test_no_update_is_lost_between_workers(database, database_url):
    def work(_):
        with Database.open(database_url) as own:
            for _ in range(25):
                with own.transaction() as transaction:
                    chat = chats.lock(transaction, "t:1")
                    chat.set_document(str(int(chat.document or 0) + 1))

    with ThreadPoolExecutor(4) as threads:
        list(threads.map(work, range(4)))
    assert query(database_url, "SELECT document FROM chats") == [("100",)]


@pytest.mark.parametrize("abandon", [False, True])
def test_a_transaction_is_all_or_nothing(database, database_url, abandon):
    with ExitStack() as stack:
        if not abandon:
            stack.enter_context(pytest.raises(ZeroDivisionError))
        transaction = stack.enter_context(database.transaction())
        chats.lock(transaction, "t:1").set_document("{}")
        events.record(transaction, "e", 0)
        if not abandon:
            raise ZeroDivisionError
        transaction.abandon()
    with database.transaction() as transaction:
        chats.peek(transaction, "t:1")
    assert (count(database_url, "chats"), count(database_url, "events")) == (0, 0)


def test_an_outage_is_named_and_ends_by_itself(postgres, postgres_url):
    with Database.open(postgres_url) as database:
        with pytest.raises(UnavailableError), database.transaction() as transaction:
            postgres.stop()
            chats.peek(transaction, "t:1")
        with pytest.raises(UnavailableError), database.transaction():
            pass
        postgres.start()
        with database.transaction() as transaction:
            assert events.record(transaction, "e", 0)


def test_a_restart_between_events_costs_none_of_them(postgres, postgres_url):
    with Database.open(postgres_url) as database:
        with ExitStack() as stack:
            for _ in range(database.connections):
                stack.enter_context(database.transaction())
        postgres.stop()
        postgres.start()
        with database.transaction() as transaction:
            assert events.record(transaction, "e", 0)


def test_a_locked_sqlite_file_is_an_outage(sqlite_url, monkeypatch):
    monkeypatch.setattr(connect, "LOCK_SECONDS", 0.05)
    with Database.open(sqlite_url) as database, closing(sqlite3.connect(connect.parse(sqlite_url).database)) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(UnavailableError), database.transaction():
            pass
        with database.transaction(write=False) as transaction:
            chats.peek(transaction, "t:1")


def test_sqlite_commits_are_durable(sqlite_url):
    with Database.open(sqlite_url) as database, database.maintenance() as connection:
        values = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")]
    assert values == ["wal", 2]


def test_a_new_file_gets_its_folder_and_is_private(tmp_path):
    Database.open(f"sqlite:///{tmp_path}/a/b/taokost.db").close()
    assert (tmp_path / "a/b/taokost.db").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "url",
    [
        "sqlite:///{folder}",
        "sqlite:///{folder}/text.txt",
        "sqlite:///{folder}/text.txt/inside.db",
        "postgres://taokost:hunter2@127.0.0.1:{port}/none",
        "postgres://taokost:hunter2@127.0.0.1:port/none",
        "mysql://taokost:hunter2@127.0.0.1/none",
        "hunter2",
    ],
)
def test_an_unusable_database_is_one_line_without_the_password(tmp_path, url):
    (tmp_path / "text.txt").write_text("This is no database. " * 20)
    with pytest.raises(StartupError, match="DATABASE_URL") as error:
        Database.open(url.format(folder=tmp_path, port=free_port()))
    assert "\n" not in str(error.value)
    assert "hunter2" not in str(error.value)


def test_a_read_only_postgres_is_refused_at_the_start(postgres_url):
    Database.open(postgres_url).close()
    with pytest.raises(StartupError, match="read-only"):
        Database.open(f"{postgres_url}?options=-c%20default_transaction_read_only%3Don")
