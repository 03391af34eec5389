"""Takes a result off the boards, and works out the ratings that followed it again.

A rebuild goes through a season's results in their stored order, a few to a transaction, so that play goes on and a
restart loses nothing. A game that finishes meanwhile is rated from the old ratings, and the rebuild reaches it last.
"""

from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from sqlalchemy import bindparam, delete, func, select, true, update
from sqlalchemy.ext.asyncio import AsyncConnection

from moothall.bot.faults import Refusal
from moothall.bot.ratings.boards import Board, boards_of
from moothall.bot.ratings.skill import Skill, rate
from moothall.bot.store import history, standings
from moothall.bot.store.database import Database
from moothall.bot.store.history import Entry
from moothall.bot.store.results import hold_boards
from moothall.bot.store.schema import placings, rebuilds, results
from moothall.bot.tables.model import Verdict

PLACINGS_A_STEP = 100


class Rebuild(NamedTuple):
    guild: int
    game: str
    season: int


_earlier = placings.alias("earlier")
_previous = placings.alias("previous")
_PREVIOUS_NUMBER = (
    select(func.max(_earlier.c.number))
    .where(*(_earlier.c[name] == placings.c[name] for name in ("user_id", "guild", "rated", "game", "season")))
    .where(_earlier.c.number < placings.c.number)
    .correlate(placings)
    .scalar_subquery()
)
_IN_REBUILD = (*(placings.c[name] == bindparam(name) for name in Rebuild._fields), placings.c.rated == true())
_NEXT_NUMBERS = (
    select(placings.c.number)
    .where(*_IN_REBUILD, placings.c.number >= bindparam("start"))
    .order_by(placings.c.number)
    .limit(bindparam("most"))
)
_STEP = (
    select(placings, results.c.night, _previous.c.mu.label("old_mu"), _previous.c.sigma.label("old_sigma"))
    .select_from(placings)
    .join(results, (results.c.guild == placings.c.guild) & (results.c.number == placings.c.number))
    .outerjoin(
        _previous,
        (_previous.c.guild == placings.c.guild)
        & (_previous.c.number == _PREVIOUS_NUMBER)
        & (_previous.c.user_id == placings.c.user_id),
    )
    .where(*_IN_REBUILD, placings.c.number.between(bindparam("start"), bindparam("last")))
    .order_by(placings.c.number)
)
_CORRECT = update(placings).where(*(column == bindparam(f"own_{column.name}") for column in placings.primary_key))
_THIS_REBUILD = [rebuilds.c[name] == bindparam(f"own_{name}") for name in Rebuild._fields]


class Voiding:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def void(self, guild: int, number: int) -> Entry:
        """Records and points change at once. Ratings are left to `step`."""
        async with self._database.write() as connection:
            await hold_boards(self._database, connection, guild)
            found = await history.entries(connection, guild, [number])
            if not found or not found[0].counts:
                raise Refusal("That result already counts for nothing.")
            entry, result = found[0], found[0].result
            users = [placing.user for placing in result.placings]
            lines = await standings.load(connection, guild, entry.season, users, [entry.night], boards_of(result))
            standings.count(lines, result, entry.night, undo=True)
            await standings.save(connection, guild, entry.season, lines)
            await standings.count_meetings(connection, guild, result, undo=True)
            for table, change in ((results, {"verdict": Verdict.VOIDED}), (placings, {"counted": False})):
                await connection.execute(update(table).where(table.c.guild == guild, table.c.number == number), change)
            if result.is_rated:
                await self._schedule(connection, Rebuild(guild, result.game, entry.season), number)
        return entry

    async def rebuild(self, rebuild: Rebuild) -> None:
        """Have a season's ratings in one game worked out from nothing but its results."""
        async with self._database.write() as connection:
            await hold_boards(self._database, connection, rebuild.guild)
            await self._schedule(connection, rebuild, 0)

    async def pending(self) -> list[Rebuild]:
        async with self._database.read() as connection:
            return [Rebuild(row.guild, row.game, row.season) for row in await connection.execute(select(rebuilds))]

    async def step(self, rebuild: Rebuild) -> bool:
        """Rate the next few results again. True while more remain."""
        key = _own(rebuild)
        async with self._database.write() as connection:
            await hold_boards(self._database, connection, rebuild.guild)
            if (start := await connection.scalar(select(rebuilds.c.start).where(*_THIS_REBUILD), key)) is None:
                return False
            wanted = {**rebuild._asdict(), "start": start, "most": PLACINGS_A_STEP}
            numbers = list(await connection.scalars(_NEXT_NUMBERS, wanted))
            if numbers:
                await _rate_again(connection, rebuild, start, numbers[-1])
            if more := len(numbers) == PLACINGS_A_STEP:
                await connection.execute(update(rebuilds).where(*_THIS_REBUILD), {**key, "start": numbers[-1] + 1})
            else:
                await connection.execute(delete(rebuilds).where(*_THIS_REBUILD), key)
            return more

    async def _schedule(self, connection: AsyncConnection, rebuild: Rebuild, start: int) -> None:
        under_way = await connection.scalar(select(rebuilds.c.start).where(*_THIS_REBUILD), _own(rebuild))
        row = {**rebuild._asdict(), "start": start if under_way is None else min(start, under_way)}
        await connection.execute(self._database.upsert(rebuilds, row))


def _own(rebuild: Rebuild) -> dict[str, object]:
    return {f"own_{name}": value for name, value in rebuild._asdict().items()}


async def _rate_again(connection: AsyncConnection, rebuild: Rebuild, start: int, last: int) -> None:
    guild, game, season = rebuild
    rows = (await connection.execute(_STEP, {**rebuild._asdict(), "start": start, "last": last})).all()
    skills: dict[int, Skill] = {}
    outcomes: dict[tuple[int, int], Skill] = {}
    for number, group in groupby(rows, attrgetter("number")):
        table = list(group)
        for row in table:
            skills.setdefault(row.user_id, Skill() if row.old_mu is None else Skill(row.old_mu, row.old_sigma))
        skills |= rate([history.read_placing(row) for row in table], skills)
        outcomes |= {(number, row.user_id): skills[row.user_id] for row in table}
    corrections = [
        {"own_guild": guild, "own_number": row.number, "own_user_id": row.user_id, **skill._asdict()}
        for row in rows
        if (skill := outcomes[row.number, row.user_id]) != (row.mu, row.sigma)
    ]
    if corrections:
        await connection.execute(_CORRECT, corrections)
    # A standing shows the skill after its own latest game, so it changes only when that game is reached.
    lines = await standings.load(connection, guild, season, skills, {row.night for row in rows}, [Board(game)])
    moved = {}
    for line, standing in lines.items():
        if (skill := outcomes.get((standing.latest, line.user), standing.skill)) != standing.skill:
            standing.skill, moved[line] = skill, standing
    await standings.save(connection, guild, season, moved)
