import gzip
import stat

import pytest

from bots.chat.model.incoming import Incoming
from bots.chat.model.records import Secret, UndoStep
from bots.chat.model.reply import Reply
from bots.service import direct
from bots.settings import StartupError
from bots.store import chats, events, outbox, schema
from bots.store.backup import backup, restore
from bots.store.chats import Note
from bots.store.database import Database
from bots.store.memory import StoredMemory
from tests.support.database import count, query


def fill(url, addresses=("telegram:1", "line:C1")):
    with Database.open(url) as database:
        for address in addresses:
            direct.play(database, None, address, Incoming(text="/ทอย d20 атака", sender="t:7", name="Анна"))
            with database.transaction() as transaction:
                chat = chats.lock(transaction, address)
                chat.keep_note(Note("key", "value", 60))
                events.record(transaction, address, 0, for_good=True)
                outbox.post(chat, Reply(headline="ไทย"), {}, "token", "m", 1.5)
                memory = StoredMemory(chat)
                memory.push_undo(UndoStep(snapshot="{}", summary="s", first_number=1, last_number=1))
                memory.keep_secret(Secret(number=1, roller="t:7", gm=None, caption="c", outcome="o"))


def contents(url):
    return {
        name: sorted(query(url, f"SELECT * FROM {name}"), key=lambda row: row[:2]) for name in schema.metadata.tables
    }


@pytest.mark.parametrize("to_postgres", [True, False])
def test_a_community_moves_between_databases_whole(sqlite_url, postgres_url, tmp_path, to_postgres):
    source, target = (sqlite_url, postgres_url) if to_postgres else (postgres_url, sqlite_url)
    fill(source)
    assert backup(source, tmp_path / "backup") == 2
    assert stat.S_IMODE((tmp_path / "backup").stat().st_mode) == 0o600
    assert restore(target, tmp_path / "backup") == 2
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
    "a bad table": rewrite(lambda lines: [line.replace(b'"document": "{', b'"document": "[') for line in lines]),
    "a bad column": rewrite(lambda lines: [line.replace(b'"undone"', b'"other"') for line in lines]),
}


def test_a_damaged_backup_changes_nothing(database_url, tmp_path):
    fill(database_url)
    backup(database_url, tmp_path / "good")
    before = contents(database_url)
    for name, damage in DAMAGE.items():
        (tmp_path / name).write_bytes(damage((tmp_path / "good").read_bytes()))
        with pytest.raises(StartupError, match="Nothing was changed"):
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
