"""Records a result and moves the boards, inside the transaction that closes its table."""

from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy import bindparam, func, insert, select, true
from sqlalchemy.ext.asyncio import AsyncConnection

from moothall.bot.ratings import verdicts
from moothall.bot.ratings.boards import Board, Standing, boards_of
from moothall.bot.ratings.results import Result
from moothall.bot.ratings.skill import Skill, rate
from moothall.bot.store import standings
from moothall.bot.store.database import Database
from moothall.bot.store.documents import Documents, Server
from moothall.bot.store.schema import placings, results, servers
from moothall.bot.store.standings import WHOLE_SEASON, Line
from moothall.bot.tables.model import RatingChange, Status, Table, Verdict
from moothall.bot.tables.sitting import Sitting

NO_SERVER = 0

_LAST_NUMBER = select(func.max(results.c.number)).where(results.c.guild == bindparam("guild"))
_ADD_RESULT, _ADD_PLACINGS = insert(results), insert(placings)
_LATELY = (
    placings.c.user_id == bindparam("user"),
    placings.c.guild == bindparam("guild"),
    placings.c.ended_at >= bindparam("since"),
)
_QUITS = select(func.count()).where(*_LATELY, placings.c.rated.in_([True, False]), placings.c.quit)
_others = placings.alias("others")
_COMPANY = (
    select(_others.c.number, _others.c.user_id)
    .join(placings, (placings.c.guild == _others.c.guild) & (placings.c.number == _others.c.number))
    .where(*_LATELY, placings.c.rated == true(), _others.c.counted, ~_others.c.quit)
)


async def hold_boards(database: Database, connection: AsyncConnection, guild: int) -> None:
    """Before changing a server's results. Change any row of `tables` first, or two transactions could deadlock."""
    await database.hold(connection, f"boards/{guild}")


class Recorder:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._servers: Documents[int, Server] = Documents(database, servers, Server())

    async def review(self, connection: AsyncConnection, before: Table | None, after: Sitting) -> Sitting:
        """The sitting as it should be stored: a lobby knows whether it will count, and an ending what it did."""
        table = after.table
        if before is None or before.status is Status.LOBBY:
            over_limit = False
            if table.guild is not None and len(table.users) > 1:
                server = await self._servers.read(connection, table.guild)
                over_limit = await _is_over_limit(connection, table, server.dawn(table.waiting_since))
            return after if over_limit == table.over_limit else after.but(over_limit=over_limit)
        if not before.is_open or table.ending is None:
            return after
        if table.ending.places is None:
            return after.but(ending=replace(table.ending, verdict=Verdict.NO_RESULT))
        verdict, changes = await self._record(connection, after, table.ending.at)
        return after.but(ending=replace(table.ending, verdict=verdict, changes=changes))

    async def _record(
        self, connection: AsyncConnection, sitting: Sitting, now: float
    ) -> tuple[Verdict, tuple[RatingChange, ...]]:
        table, guild = sitting.table, sitting.table.guild or NO_SERVER
        await hold_boards(self._database, connection, guild)
        server = await self._servers.read(connection, guild)
        season, night = server.season, server.night(now)
        result = await _judge(connection, sitting, server, now)
        number = 1 + (await connection.scalar(_LAST_NUMBER, {"guild": guild}) or 0)
        lines: dict[Line, Standing] = {}
        if any(placing.counted for placing in result.placings):
            lines = await standings.load(connection, guild, season, table.users, [night], boards_of(result))
            standings.count(lines, result, night)
        skills, changes = _move_ratings(lines, table, result, number) if result.is_rated else ({}, ())
        await standings.save(connection, guild, season, lines)
        await standings.count_meetings(connection, guild, result)
        shared = {"guild": guild, "number": number, "game": table.game, "season": season, "ended_at": now}
        own = {"table_id": table.id, "night": night, "verdict": result.verdict, "level": result.level}
        await connection.execute(_ADD_RESULT, shared | own)
        await connection.execute(_ADD_PLACINGS, [shared | row for row in _placing_rows(result, skills)])
        return result.verdict, changes


async def _judge(connection: AsyncConnection, sitting: Sitting, server: Server, now: float) -> Result:
    table = sitting.table
    if not table.is_for_ratings:
        return verdicts.judge(sitting, table.over_limit, ())
    lately = {"guild": table.guild, "since": now - verdicts.QUITS_REMEMBERED}
    habitual = [
        user
        for user in verdicts.quitters(table)
        if (await connection.scalar(_QUITS, {"user": user, **lately}) or 0) >= verdicts.FREE_QUITS
    ]
    # Asked again, since the same people can be playing at several tables at once.
    return verdicts.judge(sitting, await _is_over_limit(connection, table, server.dawn(now)), habitual)


async def _is_over_limit(connection: AsyncConnection, table: Table, dawn: float) -> bool:
    """A group is whoever played. Counting those who quit too would let a string of no-shows make it new each time."""
    companies: dict[int, set[int]] = {}
    quit = verdicts.quitters(table)
    group = set(table.users) - quit
    if len(group) < 2:
        group = set(table.users)
    rows = await connection.execute(_COMPANY, {"user": min(group), "guild": table.guild, "since": dawn})
    for row in rows:
        companies.setdefault(row.number, set()).add(row.user_id)
    return sum(company == group for company in companies.values()) >= verdicts.RATED_A_DAY


def _move_ratings(
    lines: dict[Line, Standing], table: Table, result: Result, number: int
) -> tuple[dict[int, Skill], tuple[RatingChange, ...]]:
    board = Board(result.game)
    seasonal = {user: lines.get(Line(user, WHOLE_SEASON, board), Standing()) for user in table.users}
    before = {user: standing.skill for user, standing in seasonal.items()}
    after = rate(result.placings, before)
    for line, standing in lines.items():
        if line.board == board:
            standing.skill, standing.latest = after[line.user], number
    changes = (
        RatingChange(table.seat_of(user) or 0, before[user].rating, after[user].rating, seasonal[user].is_provisional)
        for user in (placing.user for placing in result.placings if placing.counted)
    )
    return after, tuple(changes)


def _placing_rows(result: Result, skills: Mapping[int, Skill]) -> list[dict[str, object]]:
    return [
        {
            "user_id": placing.user,
            "rated": result.is_rated,
            "place": placing.place,
            "fate": placing.fate,
            "counted": placing.counted,
            "quit": placing.quit,
            **(skills[placing.user]._asdict() if skills else dict.fromkeys(Skill._fields)),
        }
        for placing in result.placings
    ]
