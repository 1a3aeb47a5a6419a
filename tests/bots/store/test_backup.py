import gzip
import re
import shutil
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from bots.chat.model.incoming import Incoming
from bots.chat.model.records import Secret
from bots.chat.model.reply import Reply, plain_text
from bots.config.settings import StartupError
from bots.service import direct
from bots.store import chats, events, outbox, schema, upkeep
from bots.store.backup import Census, backup, restore
from bots.store.chats import Note
from bots.store.database import Database
from bots.store.memory import StoredMemory
from tests.support.database import count, query

FIXTURES = Path(__file__).parents[2] / "fixtures"


def fill(url, addresses=("telegram:1", "line:C1")):
    with Database.open(url) as database:
        for address in addresses:
            direct.play(database, None, address, Incoming(text="/ทอย d20 атака", sender="t:7", name="Анна"))
            direct.play(database, None, address, Incoming(text="/char Анна", sender="t:7", name="Анна"))
            with database.transaction() as transaction:
                chat = chats.lock(transaction, address)
                chat.keep_note(Note("key", "value", 60))
                upkeep.add(chat, upkeep.Chore("menu", {"game": ""}), 1.5)
                events.record(transaction, address, 0, for_good=True)
                outbox.post(chat, Reply(headline="ไทย"), {}, "token", "m", 1.5)
                memory = StoredMemory(chat)
                memory.guests.invite(chat.id, "t:7", "ru")
                memory.keep_secret(Secret(number=1, roller="t:7", gm=None, caption="c", outcome="o"))


def contents(url):
    return {name: sorted(query(url, f"SELECT * FROM {name}"), key=repr) for name in schema.metadata.tables}


@pytest.mark.parametrize("to_postgres", [True, False])
def test_a_community_moves_between_databases_whole(sqlite_url, postgres_url, tmp_path, to_postgres):
    source, target = (sqlite_url, postgres_url) if to_postgres else (postgres_url, sqlite_url)
    fill(source)
    assert backup(source, tmp_path / "backup") == Census(2)
    assert stat.S_IMODE((tmp_path / "backup").stat().st_mode) == 0o600
    assert restore(target, tmp_path / "backup") == Census(2)
    assert all(contents(source).values())
    assert contents(target) == contents(source)
    fill(target, ["telegram:2"])
    assert [count(target, table) for table in ("chats", "secrets", "undo_steps")] == [3, 3, 3]


def test_a_database_in_use_is_replaced_only_when_asked(database_url, tmp_path):
    fill(database_url)
    backup(database_url, tmp_path / "backup")
    saved = contents(database_url)
    fill(database_url, ["telegram:2"])
    with pytest.raises(StartupError, match="already has chats"):
        restore(database_url, tmp_path / "backup")
    restore(database_url, tmp_path / "backup", replace=True)
    assert contents(database_url) == saved


def rewrite(change):
    return lambda data: gzip.compress(b"\n".join(change(gzip.decompress(data).splitlines())) + b"\n")


DAMAGE = {
    "not a backup": lambda data: b"hello",
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-30],
    "no checksum": lambda data: data[:-4],
    "no last line": rewrite(lambda lines: lines[:-1]),
    "a row missing": rewrite(lambda lines: lines[:-2] + lines[-1:]),
    "a row twice": rewrite(lambda lines: [*lines[:2], lines[1], *lines[3:]]),
    "newer": rewrite(lambda lines: [lines[0].replace(schema.REVISION.encode(), b"9999"), *lines[1:]]),
    "newer tables": rewrite(lambda lines: [re.sub(rb"backup \d+", b"backup 99", lines[0]), *lines[1:]]),
    "a bad column": rewrite(lambda lines: [line.replace(b'"undone"', b'"other"') for line in lines]),
}


def test_a_damaged_backup_changes_nothing(database_url, tmp_path):
    fill(database_url)
    backup(database_url, tmp_path / "good")
    before = contents(database_url)
    for name, damage in DAMAGE.items():
        (tmp_path / name).write_bytes(damage((tmp_path / "good").read_bytes()))
        with pytest.raises(StartupError, match=("newer Taokost.*" if "newer" in name else "") + "Nothing was changed"):
            restore(database_url, tmp_path / name, replace=True)
    assert contents(database_url) == before


def test_mistaken_paths_are_named_and_harm_nothing(sqlite_url, tmp_path):
    with pytest.raises(StartupError, match="no database"):
        backup(sqlite_url, tmp_path / "backup")
    with pytest.raises(StartupError, match="Cannot read"):
        restore(sqlite_url, tmp_path / "backup")
    assert list(tmp_path.iterdir()) == []
    fill(sqlite_url)
    with pytest.raises(StartupError, match="the database itself"):
        backup(sqlite_url, tmp_path / "taokost.db")
    with pytest.raises(StartupError, match="Cannot write"):
        backup(sqlite_url, tmp_path / "nowhere" / "backup")
    assert count(sqlite_url, "chats") == 2


BROKEN = {
    "cut": b'{"version": 2, "sav',
    "empty": b"",
    "wrong": b'{"version": 2, "savage": 7}',
    "deep": b"[" * 100_000,
    "nul": b'{"version": 2\0\0\0',
    "bytes": b'{"version": 2, "language": "\xff\xfe"}',
}
NEWER = {"later": b'{"version": 99}', "field": b'{"version": 2, "weather": "rain"}'}


def by_hand(url, sql, *values):
    """As the `sqlite3` program would: with no foreign keys."""
    with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection, connection:
        connection.execute(sql, values)


def say(url, address, text, sender="t:7"):
    with Database.open(url) as database:
        return direct.play(database, None, address, Incoming(text=text, sender=sender, name="GM"))


def test_unreadable_tables_spoil_nothing_keep_their_bytes_and_are_named(database_url, tmp_path):
    source, file = f"sqlite:///{tmp_path}/source.db", tmp_path / "backup"
    fill(source, ["sound", *BROKEN, *NEWER])
    say(source, "sound", "/save axe d8+777")
    for address, raw in (BROKEN | NEWER).items():
        by_hand(source, "UPDATE chats SET document = CAST(? AS TEXT) WHERE address = ?", raw, address)
    expected = Census(9, list(BROKEN), list(NEWER))
    assert backup(source, file) == restore(database_url, file) == expected
    assert backup(database_url, file) == restore(database_url, file, replace=True) == expected

    if database_url.startswith("sqlite"):
        kept = "CASE typeof(document) WHEN 'text' THEN CAST(document AS BLOB) END"
    else:
        kept = "CASE WHEN address IN ('nul', 'bytes') THEN document::bytea ELSE convert_to(document, 'UTF8') END"
    assert dict(query(database_url, f"SELECT address, {kept} FROM chats WHERE address <> 'sound'")) == BROKEN | NEWER
    assert count(database_url, "rolls") == 9
    assert "777" in plain_text(say(database_url, "sound", "/saved"))


def test_damage_beside_a_table_spoils_nothing(database_url, tmp_path):
    source = f"sqlite:///{tmp_path}/source.db"
    fill(source, ["sound", "deleted", "scratched"])
    by_hand(source, "DELETE FROM chats WHERE address = 'deleted'")
    by_hand(source, "UPDATE chats SET played_at = 'noon' WHERE address = 'scratched'")
    by_hand(source, "UPDATE undo_steps SET snapshot = CAST(x'ff00' AS TEXT) WHERE chat_id = 3")
    backup(source, tmp_path / "backup")
    assert restore(database_url, tmp_path / "backup").chats == 2
    assert [count(database_url, table) for table in ("rolls", "undo_steps")] == [2, 2]


def test_another_programs_table_is_neither_copied_nor_erased(sqlite_url, tmp_path):
    fill(sqlite_url)
    query(sqlite_url, "CREATE TABLE recipes AS SELECT 'borscht' AS name")
    backup(sqlite_url, tmp_path / "backup")
    restore(sqlite_url, tmp_path / "backup", replace=True)
    assert b"borscht" not in gzip.decompress((tmp_path / "backup").read_bytes())
    assert count(sqlite_url, "recipes") == 1


@pytest.mark.parametrize("made", ["by the first release", "today, before the migration"])
def test_a_format_1_backup_restores_whole_and_play_goes_on(database_url, tmp_path, made):
    old, file = f"sqlite:///{tmp_path}/old.db", FIXTURES / "format-1.backup.gz"
    shutil.copy(FIXTURES / "format-1.db", tmp_path / "old.db")
    if made != "by the first release":
        backup(old, file := tmp_path / "backup")
        assert query(old, "SELECT version_num FROM alembic_version") == [("0001",)]
    assert restore(database_url, file) == Census(2)
    Database.open(old).close()
    assert contents(database_url) == contents(old)
    assert query(database_url, "SELECT version_num FROM alembic_version") == [(schema.REVISION,)]

    [(russian, russian_gm), (thai, thai_gm)] = query(database_url, "SELECT address, gm FROM chats ORDER BY id")
    assert say(database_url, russian, "/sheet Анна", russian_gm).result["wounds"] == 1
    assert not say(database_url, russian, "/undo", russian_gm).failed
    assert say(database_url, russian, "/sheet Анна", russian_gm).result["wounds"] == 0
    assert say(database_url, thai, "/sheet ผี1", thai_gm).result["sdc"] == 25
    assert not say(database_url, thai, "/round", thai_gm).failed
    assert not say(database_url, "new", "/save axe d8").failed
