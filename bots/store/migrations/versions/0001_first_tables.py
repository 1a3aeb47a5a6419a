"""Create the first tables."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def _serial() -> Column[int]:
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def _chat(**options: Any) -> Column[int]:
    return Column("chat_id", BigInteger, ForeignKey("chats.id", ondelete="CASCADE"), nullable=False, **options)


def upgrade() -> None:
    op.create_table(
        "chats",
        _serial(),
        Column("address", Text, nullable=False, unique=True),
        Column("moved_to", BigInteger),
        Column("gm", Text, index=True),
        Column("played_at", Double, nullable=False),
        Column("logged", BigInteger, nullable=False),
        Column("posted", BigInteger, nullable=False),
        Column("holder", Text),
        Column("not_before", Double, nullable=False),
        Column("rested_at", Double, nullable=False),
        Column("document", Text),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "events",
        Column("key", Text, primary_key=True),
        Column("expires_at", Double, index=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rolls",
        _chat(primary_key=True),
        Column("position", BigInteger, primary_key=True),
        Column("number", BigInteger, nullable=False),
        Column("player", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("caption", Text, nullable=False),
        Column("outcome", Text, nullable=False),
        Column("thrown", Text, nullable=False),
        Column("message_id", Text),
        Column("undone", Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "undo_steps",
        _serial(),
        _chat(),
        Column("summary", Text, nullable=False),
        Column("first_number", BigInteger, nullable=False),
        Column("last_number", BigInteger, nullable=False),
        Column("snapshot", Text, nullable=False),
    )
    op.create_index("ix_undo_steps_chat", "undo_steps", ["chat_id", "id"])
    op.create_table(
        "secrets",
        _serial(),
        _chat(),
        Column("number", BigInteger, nullable=False),
        Column("roller", Text, nullable=False, index=True),
        Column("gm", Text, index=True),
        Column("caption", Text, nullable=False),
        Column("outcome", Text, nullable=False),
        Column("message_id", Text),
    )
    op.create_index("ix_secrets_chat", "secrets", ["chat_id", "id"])
    op.create_table(
        "notes",
        _chat(primary_key=True),
        Column("key", Text, primary_key=True),
        Column("value", Text, nullable=False),
        Column("expires_at", Double, nullable=False, index=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "outbox",
        _chat(primary_key=True),
        Column("position", BigInteger, primary_key=True),
        Column("created_at", Double, nullable=False),
        Column("message_id", Text),
        Column("token", Text),
        Column("waiting", Boolean, nullable=False),
        Column("attempts", Integer, nullable=False),
        Column("route", Text, nullable=False),
        Column("reply", Text, nullable=False),
    )
