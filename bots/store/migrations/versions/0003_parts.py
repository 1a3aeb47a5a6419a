"""Keep a table in parts. A release that stores format 2 no longer starts on the database."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Text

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
