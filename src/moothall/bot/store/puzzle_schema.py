"""The database's tables for puzzles."""

from sqlalchemy import BigInteger, Column, Date, Integer, String, Table

from moothall.bot.store.schema import metadata

# Kept, so that a day's puzzle stays the same through an upgrade that changes the search.
daily_puzzles = Table(
    "daily_puzzles",
    metadata,
    Column("game", String(16), primary_key=True),
    Column("day", Date, primary_key=True),
    Column("code", String(64), nullable=False),
)

# A person's latest try at a game's daily puzzle, and their totals. Earlier tries are not kept.
puzzle_tries = Table(
    "puzzle_tries",
    metadata,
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

puzzle_members = Table(
    "puzzle_members",
    metadata,
    Column("guild", BigInteger, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, primary_key=True, autoincrement=False, index=True),
)
