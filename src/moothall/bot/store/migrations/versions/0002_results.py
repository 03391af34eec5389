"""Results, the boards that they add up to, and the servers that the bot is in."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Index, Integer, String, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("seats", Column("ended_at", Double))
    op.create_index("ix_seats_ended", "seats", ["user_id", "ended_at"])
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
