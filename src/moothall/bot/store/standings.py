"""Reads and writes the running totals that spare the boards from ever adding up the results."""

import json
from collections import Counter
from collections.abc import Collection, Mapping
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Insert, Row, bindparam, delete, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from moothall.bot.ratings.boards import Board, Standing, boards_of, earnings, meetings
from moothall.bot.ratings.results import Fate, Result
from moothall.bot.ratings.skill import Skill
from moothall.bot.store.schema import rivals, standings

WHOLE_SEASON = 0
_TALLIES = {Fate.WIN: "wins", Fate.DRAW: "draws", Fate.LOSS: "losses"}
_LOAD = select(standings).where(
    standings.c.guild == bindparam("guild"),
    standings.c.season == bindparam("season"),
    standings.c.user_id.in_(bindparam("users")),
    standings.c.night.in_(bindparam("nights")),
    standings.c.board.in_(bindparam("boards")),
)
_REMOVE = delete(standings).where(*(column == bindparam(column.name) for column in standings.primary_key))


class Line(NamedTuple):
    """Which of a season's standings."""

    user: int
    night: int
    board: Board


def read_standing(row: Row[*tuple[Any, ...]]) -> Standing:
    return Standing(Counter(json.loads(row.counts)), Skill(row.mu, row.sigma), row.latest)


async def load(
    connection: AsyncConnection,
    guild: int,
    season: int,
    users: Collection[int],
    nights: Collection[int],
    boards: Collection[Board],
) -> dict[Line, Standing]:
    wanted = {"users": list(users), "nights": [WHOLE_SEASON, *nights], "boards": [board.key for board in boards]}
    rows = await connection.execute(_LOAD, {"guild": guild, "season": season, **wanted})
    return {Line(row.user_id, row.night, Board.read(row.board)): read_standing(row) for row in rows}


async def save(connection: AsyncConnection, guild: int, season: int, lines: Mapping[Line, Standing]) -> None:
    """A standing with no games in it leaves its board."""
    kept, emptied = [], []
    for (user, night, board), standing in lines.items():
        key = {"guild": guild, "season": season, "user_id": user, "night": night, "board": board.key}
        if standing.games:
            totals = {"score": standing.score(board, night != WHOLE_SEASON), "counts": json.dumps(standing.counts)}
            kept.append({**key, **totals, **standing.skill._asdict(), "latest": standing.latest})
        else:
            emptied.append(key)
    if kept:
        await connection.execute(_upserts(connection.dialect.name)[0], kept)
    if emptied:
        await connection.execute(_REMOVE, emptied)


def count(lines: dict[Line, Standing], result: Result, night: int, undo: bool = False) -> None:
    """Add a result to the lines that it touches, or take it off them."""
    for placing in result.placings:
        earned = earnings(result, placing)
        for board in boards_of(result) if placing.counted else ():
            for period in (WHOLE_SEASON, night):
                standing = lines.setdefault(Line(placing.user, period, board), Standing())
                standing.counts = standing.counts - earned if undo else standing.counts + earned


async def count_meetings(connection: AsyncConnection, guild: int, result: Result, undo: bool = False) -> None:
    blank = dict.fromkeys(_TALLIES.values(), 0)
    rows = [
        {"guild": guild, "user_id": user, "rival": rival, **blank, _TALLIES[fate]: -1 if undo else 1}
        for user, rival, fate in meetings(result)
    ]
    if rows:
        await connection.execute(_upserts(connection.dialect.name)[1], rows)


@cache
def _upserts(dialect: str) -> tuple[Insert, Insert]:
    """One that replaces standings, and one that adds to rivals."""
    insert = sqlite.insert if dialect == "sqlite" else postgresql.insert
    standing, rival = insert(standings), insert(rivals)
    replaced = {column.name: standing.excluded[column.name] for column in standings.c if not column.primary_key}
    added = {name: rivals.c[name] + rival.excluded[name] for name in _TALLIES.values()}
    return (
        standing.on_conflict_do_update(index_elements=list(standings.primary_key), set_=replaced),
        rival.on_conflict_do_update(index_elements=list(rivals.primary_key), set_=added),
    )
