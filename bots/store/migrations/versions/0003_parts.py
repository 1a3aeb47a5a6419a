"""Keep a table in parts. A release that stores format 2 no longer starts on the database."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "parts",
        Column("chat_id", BigInteger, ForeignKey("chats.id", ondelete="CASCADE"), nullable=False, primary_key=True),
        Column("folder", Text, primary_key=True),
        Column("name", Text, primary_key=True),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "members",
        Column("chat_id", BigInteger, ForeignKey("chats.id", ondelete="CASCADE"), nullable=False, primary_key=True),
        Column("player", Text, primary_key=True, index=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "visits",
        Column("key", Text, primary_key=True),
        Column("chat_id", BigInteger, ForeignKey("chats.id", ondelete="CASCADE"), nullable=False),
        Column("player", Text, nullable=False, index=True),
        Column("entered", Boolean, nullable=False),
        Column("expires_at", Double, nullable=False, index=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "signing", Column("id", Integer, primary_key=True, autoincrement=False), Column("key", Text, nullable=False)
    )
