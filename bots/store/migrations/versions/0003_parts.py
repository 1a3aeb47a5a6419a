"""Keep a table in parts, a chat's campaigns and the page's visits.

A release that stores format 2 no longer starts on the database.
"""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, Text, column, select, table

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
    op.add_column("chats", Column("home_id", BigInteger))
    op.add_column("chats", Column("places", Text))
    op.create_index("ix_chats_home_id", "chats", ["home_id"])
    _set_aside_to_campaigns()


def _set_aside_to_campaigns() -> None:
    """A table that was set aside lay at the address `kept:CHAT:…`."""
    connection, chats = op.get_bind(), table("chats", column("id"), column("address"), column("home_id"))
    for key, address in connection.execute(
        select(chats.c.id, chats.c.address).where(chats.c.address.like("kept:%"))
    ).all():
        moved = {"home_id": int(address.split(":")[1]), "address": f"campaign:{key}"}
        connection.execute(chats.update().where(chats.c.id == key).values(moved))
