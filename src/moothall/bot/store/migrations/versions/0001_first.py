"""The first schema."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Date, Double, Index, Integer, String, Text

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
        Column("ended_at", Double),
        Index("ix_seats_user", "user_id", "open"),
        Index("ix_seats_ended", "user_id", "ended_at"),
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
    op.create_table(
        "results",
        Column("guild", BigInteger, primary_key=True, autoincrement=False),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("table_id", String(16), nullable=False, unique=True),
        Column("game", String(32), nullable=False),
        Column("season", Integer, nullable=False),
        Column("night", Integer, nullable=False),
        Column("ended_at", Double, nullable=False),
        Column("verdict", String(16), nullable=False),
        Column("level", String(16)),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "placings",
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("guild", BigInteger, primary_key=True, autoincrement=False),
        Column("user_id", BigInteger, primary_key=True, autoincrement=False),
        Column("game", String(32), nullable=False),
        Column("season", Integer, nullable=False),
        Column("ended_at", Double, nullable=False),
        Column("rated", Boolean, nullable=False),
        Column("place", Integer, nullable=False),
        Column("fate", String(8), nullable=False),
        Column("counted", Boolean, nullable=False),
        Column("quit", Boolean, nullable=False),
        Column("mu", Double),
        Column("sigma", Double),
        Index("ix_placings_time", "user_id", "guild", "rated", "ended_at", "number"),
        Index("ix_placings_skill", "user_id", "guild", "rated", "game", "season", "number"),
        Index("ix_placings_game", "guild", "rated", "game", "season", "number"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "standings",
        Column("guild", BigInteger, primary_key=True, autoincrement=False),
        Column("user_id", BigInteger, primary_key=True, autoincrement=False),
        Column("night", Integer, primary_key=True, autoincrement=False),
        Column("season", Integer, primary_key=True, autoincrement=False),
        Column("board", String(48), primary_key=True),
        Column("score", BigInteger, nullable=False),
        Column("counts", Text, nullable=False),
        Column("mu", Double, nullable=False),
        Column("sigma", Double, nullable=False),
        Column("latest", Integer, nullable=False),
        Index("ix_standings_order", "guild", "season", "night", "board", "score", "user_id"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rivals",
        Column("guild", BigInteger, primary_key=True, autoincrement=False),
        Column("user_id", BigInteger, primary_key=True, autoincrement=False),
        Column("rival", BigInteger, primary_key=True, autoincrement=False),
        Column("wins", Integer, nullable=False),
        Column("draws", Integer, nullable=False),
        Column("losses", Integer, nullable=False),
        Index("ix_rivals_rival", "rival"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rebuilds",
        Column("guild", BigInteger, primary_key=True, autoincrement=False),
        Column("game", String(32), primary_key=True),
        Column("season", Integer, primary_key=True, autoincrement=False),
        Column("start", Integer, nullable=False),
    )
    op.create_table(
        "memberships",
        Column("guild", BigInteger, primary_key=True, autoincrement=False),
        Column("removed_at", Double, index=True),
    )
    op.create_table(
        "daily_puzzles",
        Column("game", String(16), primary_key=True),
        Column("day", Date, primary_key=True),
        Column("code", String(64), nullable=False),
    )
    op.create_table(
        "puzzle_tries",
        Column("user_id", BigInteger, primary_key=True, autoincrement=False),
        Column("game", String(16), primary_key=True),
        Column("day", Date, nullable=False),
        Column("line", String(64), nullable=False),
        Column("fate", String(8), nullable=False),
        Column("streak", Integer, nullable=False),
        Column("best", Integer, nullable=False),
        Column("solved", Integer, nullable=False),
        Column("tried", Integer, nullable=False),
    )
    op.create_table(
        "puzzle_members",
        Column("guild", BigInteger, primary_key=True, autoincrement=False),
        Column("user_id", BigInteger, primary_key=True, autoincrement=False, index=True),
    )
