import pytest
from sqlalchemy import event

from bots.service import health
from tests.support.database import count, query
from tests.support.process import get
from tests.support.served import Served


def status(bot):
    return get(bot.url, "/healthz")[0]


def test_a_full_disk_is_red_until_writes_work_again(sqlite_url):
    room = {"pages": 1}  # SQLite takes this for as many as the file has.
    with Served(sqlite_url, platforms=["telegram"]) as bot:
        telegram, engine = bot.telegram, bot.service.db.database.engine
        group, anna = telegram.group(), telegram.user()
        assert status(bot) == 200
        event.listen(engine, "checkout", lambda raw, *_: raw.execute(f"PRAGMA max_page_count={room['pages']}").close())
        updates = (telegram.message(group, anna, f"/r d20 #{'x' * 50}") for _ in range(500))
        refused = next(update for update in updates if telegram.deliver(update) == 503)
        assert [status(bot) for _ in range(3)] == [503] * 3
        room["pages"] = 100_000
        assert status(bot) == 200
        assert telegram.deliver(refused) == 200


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
def test_a_database_that_only_reads_is_red_before_any_event(database_url, monkeypatch):
    monkeypatch.setattr(health, "TRUSTED_SECONDS", 0)
    with Served(database_url, platforms=["telegram"]) as bot:
        assert (status(bot), count(database_url, "events")) == (200, 0)
        query(
            database_url, "CREATE FUNCTION no_room() RETURNS trigger AS 'BEGIN RAISE disk_full; END' LANGUAGE plpgsql"
        )
        query(database_url, "CREATE TRIGGER no_room BEFORE INSERT ON events EXECUTE FUNCTION no_room()")
        assert status(bot) == 503
        query(database_url, "DROP TRIGGER no_room ON events")
        assert status(bot) == 200
