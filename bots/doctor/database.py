"""The database's health. The doctor never migrates: a newer copy on a laptop must not change production's schema."""

import os
import time
from collections.abc import Iterator

from sqlalchemy import select

from bots.doctor.finding import Finding, note, ok, problem, warning
from bots.settings import Settings, StartupError, reveal
from bots.store import migrations, outbox, schema
from bots.store.database import Database, UnavailableError, revision_of
from engine.table import Table

STUCK_SECONDS = 300
NAMED_CHATS = 5


def examine(settings: Settings) -> Iterator[Finding]:
    try:
        with Database(reveal(settings.database_url)) as database:
            if database.is_sqlite and "DYNO" in os.environ:
                advice = "Add PostgreSQL, and set DATABASE_URL to it."
                yield problem("This host's disk does not last, so SQLite loses every table at each restart.", advice)
            yield from _contents(database)
    except StartupError as error:
        yield problem(str(error))
    except UnavailableError:
        yield problem("It stopped answering during the check.", "Check its server and its disk, and try again.")


def _contents(database: Database) -> Iterator[Finding]:
    with database.maintenance(write=False) as connection:
        revision = revision_of(connection)
    if revision is None:
        yield note(f"{database.description} is empty. The first start fills it.")
    elif revision not in migrations.revisions():
        yield problem(f"{database.description} was written by a newer Taokost.", "Upgrade this one.")
    elif revision != schema.REVISION:
        yield note(f"{database.description} has an older schema.", "The next start, or taokost migrate, upgrades it.")
    else:
        database.migrate()  # There is nothing to migrate, so this only tries a write.
        yield ok(f"{database.description} is up to date and can be written.")
        yield _tables(database)
        yield from _backlog(database)


def _tables(database: Database) -> Finding:
    total, broken = 0, []
    documents = select(schema.chats.c.address, schema.chats.c.document).where(schema.chats.c.document.is_not(None))
    with database.maintenance(write=False) as connection:
        for address, document in connection.execute(documents):
            total += 1
            try:
                Table.load(document)
            except ValueError:
                broken.append(address)
    if not broken:
        return ok(f"Stored tables: {total}, all readable.")
    text = f"Stored tables that cannot be read: {len(broken)} of {total} ({', '.join(broken[:NAMED_CHATS])})."
    return problem(text, "If a newer Taokost wrote them, upgrade this one. Otherwise restore a backup.")


def _backlog(database: Database) -> Iterator[Finding]:
    with database.transaction(write=False) as transaction:
        backlog = outbox.backlog(transaction)
    if backlog.oldest_ready_at and (age := time.time() - backlog.oldest_ready_at) > STUCK_SECONDS:
        text = f"Unsent replies: {backlog.ready}, the oldest from {age / 60:.0f} minutes ago."
        yield warning(text, "Check that taokost serve is running, and read its log.")
    if backlog.waiting:
        yield note(f"LINE replies that missed their token: {backlog.waiting}. Each goes with its chat's next reply.")
