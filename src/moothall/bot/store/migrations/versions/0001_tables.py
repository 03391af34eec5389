"""Tables, their moves, heartbeats and settings."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, String, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", String(16), primary_key=True),
        Column("guild", BigInteger, index=True),
        Column("channel", BigInteger, nullable=False),
        Column("open", Boolean, nullable=False),
        Column("claim", String(48), unique=True),
        Column("shard_key", BigInteger, nullable=False),
        Column("revision", Integer, nullable=False),
        Column("delivered", Integer, nullable=False),
        Column("due_at", Double, index=True),
        Column("body", Text, nullable=False),
        Index("ix_tables_channel", "channel", "open"),
    )
    op.create_table(
        "headers",
        Column("table_id", String(16), primary_key=True),
        Column("header", Text, nullable=False),
    )
    op.create_table(
        "moves",
        Column("table_id", String(16), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("move", String(32), nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "seats",
        Column("table_id", String(16), primary_key=True),
        Column("user_id", BigInteger, primary_key=True, autoincrement=False),
        Column("open", Boolean, nullable=False),
        Index("ix_seats_user", "user_id", "open"),
    )
    op.create_table(
        "heartbeats",
        Column("shard", Integer, primary_key=True, autoincrement=False),
        Column("beat_at", Double, nullable=False),
    )
    op.create_table(
        "outages",
        Column("shard", Integer, primary_key=True, autoincrement=False),
        Column("ended_at", Double, primary_key=True),
        Column("began_at", Double, nullable=False),
    )
    op.create_table(
        "people",
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "servers",
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        Column("body", Text, nullable=False),
    )
    op.create_table(
        "installation",
        Column("id", String(64), primary_key=True),
        Column("body", Text, nullable=False),
    )
