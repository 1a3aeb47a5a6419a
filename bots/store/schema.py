"""The tables as they are today. A change here needs a migration. Times are seconds since the Unix epoch."""

from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

REVISION = "0003"
"""The newest migration, so that an up-to-date database opens without loading Alembic."""

metadata = MetaData()


def _serial() -> Column[int]:
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def _chat(**options: Any) -> Column[int]:
    return Column("chat_id", BigInteger, ForeignKey("chats.id", ondelete="CASCADE"), nullable=False, **options)


chats = Table(
    "chats",
    metadata,
    _serial(),
    Column("address", Text, nullable=False, unique=True),  # "telegram:-100123", "line:C4af…", "console:a", "campaign:…"
    Column("moved_to", BigInteger),  # Set on the stub that a migrated group leaves at its old address.
    Column("gm", Text, index=True),
    Column("played_at", Double, nullable=False),
    Column("logged", BigInteger, nullable=False),  # The last position used in `rolls`.
    Column("posted", BigInteger, nullable=False),  # The last position used in `outbox`.
    Column("holder", Text),  # The lease on this chat's outbox, which runs out at `not_before`.
    Column("not_before", Double, nullable=False),
    Column("rested_at", Double, nullable=False),  # When the chat may again send a whole burst.
    Column("document", Text),  # The table's head.
    Column("home_id", BigInteger, index=True),  # Set on a further campaign: its chat's row.
    Column("places", Text),  # JSON: for each topic that one of those has taken, its row.
    sqlite_autoincrement=True,
)

parts = Table(
    "parts",
    metadata,
    _chat(primary_key=True),
    Column("folder", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("body", Text, nullable=False),  # JSON
)

events = Table(
    "events",
    metadata,
    Column("key", Text, primary_key=True),
    Column("expires_at", Double, index=True),  # Empty for an event that is remembered for good.
    sqlite_with_rowid=False,
)

rolls = Table(
    "rolls",
    metadata,
    _chat(primary_key=True),
    Column("position", BigInteger, primary_key=True),
    Column("number", BigInteger, nullable=False),
    Column("player", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("caption", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("thrown", Text, nullable=False),  # JSON: [[sides, dice, sum of faces], …]
    Column("message_id", Text),
    Column("undone", Boolean, nullable=False),
    sqlite_with_rowid=False,
)

undo_steps = Table(
    "undo_steps",
    metadata,
    _serial(),
    _chat(),
    Column("summary", Text, nullable=False),
    Column("first_number", BigInteger, nullable=False),
    Column("last_number", BigInteger, nullable=False),
    Column("snapshot", Text, nullable=False),  # The way back: the parts that it changed, as they were.
    Index("ix_undo_steps_chat", "chat_id", "id"),
)

secrets = Table(
    "secrets",
    metadata,
    _serial(),
    _chat(),
    Column("number", BigInteger, nullable=False),
    Column("roller", Text, nullable=False, index=True),
    Column("gm", Text, index=True),
    Column("caption", Text, nullable=False),
    Column("outcome", Text, nullable=False),
    Column("message_id", Text),
    Index("ix_secrets_chat", "chat_id", "id"),
)

notes = Table(
    "notes",
    metadata,
    _chat(primary_key=True),
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
    Column("expires_at", Double, nullable=False, index=True),
    sqlite_with_rowid=False,
)

outbox = Table(
    "outbox",
    metadata,
    _chat(primary_key=True),
    Column("position", BigInteger, primary_key=True),
    Column("created_at", Double, nullable=False),
    Column("message_id", Text),
    Column("token", Text),
    Column("waiting", Boolean, nullable=False),  # Its token is spent, so it can only go with a later reply.
    Column("attempts", Integer, nullable=False),
    Column("route", Text, nullable=False),  # JSON, the adapter's own.
    Column("reply", Text, nullable=False),  # JSON, a `Reply`.
)

members = Table(
    "members",
    metadata,
    _chat(primary_key=True),
    Column("player", Text, primary_key=True, index=True),
    sqlite_with_rowid=False,
)

visits = Table(
    "visits",
    metadata,
    Column("key", Text, primary_key=True),  # The hash of a link's or a cookie's secret.
    _chat(),
    Column("player", Text, nullable=False, index=True),
    Column("entered", Boolean, nullable=False),
    Column("expires_at", Double, nullable=False, index=True),
    sqlite_with_rowid=False,
)

signing = Table(
    "signing",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("key", Text, nullable=False),
)

upkeep = Table(
    "upkeep",
    metadata,
    _chat(primary_key=True),
    Column("key", Text, primary_key=True),
    Column("job", Text, nullable=False),  # JSON, the adapter's own.
    Column("rank", Integer, nullable=False),
    Column("version", BigInteger, nullable=False),  # Counts how often a newer job has replaced it.
    Column("attempts", Integer, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("due_at", Double, nullable=False),  # Also its lease.
)
