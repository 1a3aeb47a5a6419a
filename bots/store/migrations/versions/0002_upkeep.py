"""Add the outbox's second lane. A release that stores format 1 no longer starts on the database."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, ForeignKey, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "upkeep",
        Column("chat_id", BigInteger, ForeignKey("chats.id", ondelete="CASCADE"), nullable=False, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("job", Text, nullable=False),
        Column("rank", Integer, nullable=False),
        Column("version", BigInteger, nullable=False),
        Column("attempts", Integer, nullable=False),
        Column("created_at", Double, nullable=False),
        Column("due_at", Double, nullable=False),
    )
