"""Daily puzzles, tries at them, and who is on each server's puzzle board."""

from alembic import op
from sqlalchemy import BigInteger, Column, Date, Integer, String

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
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
