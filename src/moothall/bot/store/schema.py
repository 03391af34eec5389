"""The database's tables as they stand today. A change here needs a migration beside it."""

from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, MetaData, String, Table, Text

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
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

# Apart from the table's row, which every move rewrites, because a county's terrain is large.
headers = Table(
    "headers",
    metadata,
    Column("table_id", String(16), primary_key=True),
    Column("header", Text, nullable=False),
)

moves = Table(
    "moves",
    metadata,
    Column("table_id", String(16), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("move", String(32), nullable=False),
    sqlite_with_rowid=False,
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", String(16), primary_key=True),
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("open", Boolean, nullable=False),
    Index("ix_seats_user", "user_id", "open"),
)

heartbeats = Table(
    "heartbeats",
    metadata,
    Column("shard", Integer, primary_key=True, autoincrement=False),
    Column("beat_at", Double, nullable=False),
)

outages = Table(
    "outages",
    metadata,
    Column("shard", Integer, primary_key=True, autoincrement=False),
    Column("ended_at", Double, primary_key=True),
    Column("began_at", Double, nullable=False),
)

people = Table(
    "people",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
)

servers = Table(
    "servers",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("body", Text, nullable=False),
)

installation = Table(
    "installation",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("body", Text, nullable=False),
)
