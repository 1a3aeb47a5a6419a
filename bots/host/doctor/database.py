"""The database's health. The doctor never migrates: a newer copy on a laptop must not change production's schema."""

import time
from collections.abc import Iterator

from bots.config.language import say
from bots.config.settings import Settings, StartupError, reveal
from bots.host import disk
from bots.host.doctor.finding import Finding, note, ok, problem, warning
from bots.store import backup, migrations, outbox, schema
from bots.store.database import Database, UnavailableError, revision_of

STUCK_SECONDS = 300


def examine(settings: Settings) -> Iterator[Finding]:
    try:
        disk.require_lasting_database(settings)
        with Database(reveal(settings.database_url)) as database:
            if database.is_sqlite and disk.is_temporary():
                yield warning(
                    say("This host wipes its disk at every restart, and SQLite's tables with it."),
                    say("Unless the file is on a mounted disk, add PostgreSQL and set DATABASE_URL to it."),
                )
            yield from _contents(database)
    except StartupError as error:
        yield problem(str(error))
    except UnavailableError:
        yield problem(say("It stopped answering during the check."), say("Check its server and its disk."))


def _contents(database: Database) -> Iterator[Finding]:
    with database.maintenance(write=False) as connection:
        revision, name = revision_of(connection), database.description
    if revision is None:
        yield note(say("{database} is empty. The first start fills it.", database=name))
    elif revision not in migrations.revisions():
        yield problem(say("{database} was written by a newer Taokost. Upgrade this one.", database=name))
    elif revision != schema.REVISION:
        yield note(say("{database} has an older schema. The next start upgrades it.", database=name))
        yield from _tables(database)
    else:
        database.migrate()  # There is nothing to migrate, so this only tries a write.
        yield ok(say("{database} is up to date and can be written.", database=name))
        yield from _tables(database)
        yield from _backlog(database)


def _tables(database: Database) -> Iterator[Finding]:
    with database.maintenance(write=False) as connection:
        census = backup.census(connection)
    if census.damaged:
        yield problem(
            say("These chats have a damaged table: {chats}.", chats=", ".join(census.damaged)),
            say("Other chats play on. In such a chat /forget starts afresh; an earlier backup may have the table."),
        )
    if census.newer:
        yield problem(
            say("These chats have a table from a newer Taokost: {chats}.", chats=", ".join(census.newer)),
            say("Upgrade this one. Until then it leaves them as they are."),
        )
    if not (census.damaged or census.newer):
        yield ok(say("Chats: {count}, and every table can be read.", count=census.chats))


def _backlog(database: Database) -> Iterator[Finding]:
    with database.transaction(write=False) as transaction:
        backlog = outbox.backlog(transaction)
    if backlog.oldest_ready_at and (age := time.time() - backlog.oldest_ready_at) > STUCK_SECONDS:
        text = say(
            "Unsent replies: {count}, the oldest from {minutes} min ago.", count=backlog.ready, minutes=round(age / 60)
        )
        yield warning(text, say("Check that {taokost} serve is running, and read its log."))
    if backlog.waiting:
        yield note(
            say("LINE replies that came too late: {count}. Each goes with its chat's next one.", count=backlog.waiting)
        )
