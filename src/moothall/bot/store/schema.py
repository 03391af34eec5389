"""The database's tables as they stand today. A change here needs a migration beside it."""

from sqlalchemy import BigInteger, Boolean, Column, Date, Double, Index, Integer, MetaData, String, Table, Text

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
    Column("ended_at", Double),  # Only for a game that was played, and not for a lobby that closed.
    Index("ix_seats_user", "user_id", "open"),
    Index("ix_seats_ended", "user_id", "ended_at"),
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

# Numbered within a server, in the order in which they were rated. Games in DMs go under server 0.
results = Table(
    "results",
    metadata,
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

# A row a person. It repeats some of its result, so that each look-up is one range of one index.
# The key does not begin with the server, or SQLite's planner would take it for a short cut and read every row.
placings = Table(
    "placings",
    metadata,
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
    # After the game, if it was rated. A voided one stays, and passes the skill on unchanged.
    Column("mu", Double),
    Column("sigma", Double),
    Index("ix_placings_time", "user_id", "guild", "rated", "ended_at", "number"),
    Index("ix_placings_skill", "user_id", "guild", "rated", "game", "season", "number"),
    Index("ix_placings_game", "guild", "rated", "game", "season", "number"),
    sqlite_with_rowid=False,
)

# Night 0 is the whole season.
standings = Table(
    "standings",
    metadata,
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

rivals = Table(
    "rivals",
    metadata,
    Column("guild", BigInteger, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("rival", BigInteger, primary_key=True, autoincrement=False),
    Column("wins", Integer, nullable=False),
    Column("draws", Integer, nullable=False),
    Column("losses", Integer, nullable=False),
    Index("ix_rivals_rival", "rival"),
    sqlite_with_rowid=False,
)

# Ratings that are right only before result `start`.
rebuilds = Table(
    "rebuilds",
    metadata,
    Column("guild", BigInteger, primary_key=True, autoincrement=False),
    Column("game", String(32), primary_key=True),
    Column("season", Integer, primary_key=True, autoincrement=False),
    Column("start", Integer, nullable=False),
)

# Every server that the bot has been in, so that a removal is noticed even if no event told of it.
memberships = Table(
    "memberships",
    metadata,
    Column("guild", BigInteger, primary_key=True, autoincrement=False),
    Column("removed_at", Double, index=True),
)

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
