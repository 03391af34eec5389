"""Reads stored results back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from moothall.bot.ratings.results import Fate, Placing, Result
from moothall.bot.store.schema import placings, results
from moothall.bot.tables.model import Verdict

_RESULTS = select(results).where(results.c.guild == bindparam("guild"), results.c.number.in_(bindparam("numbers")))
_PLACINGS = (
    select(placings)
    .where(placings.c.guild == bindparam("guild"), placings.c.number.in_(bindparam("numbers")))
    .order_by(placings.c.number, placings.c.place)
)


@dataclass(frozen=True, slots=True)
class Entry:
    """A result, with where and when it was recorded."""

    number: int
    table_id: str
    season: int
    night: int
    ended_at: float
    result: Result

    @property
    def counts(self) -> bool:
        return any(placing.counted for placing in self.result.placings)


def read_placing(row: Row[*tuple[Any, ...]]) -> Placing:
    return Placing(row.user_id, row.place, Fate(row.fate), row.counted, row.quit)


async def entries(connection: AsyncConnection, guild: int, numbers: Sequence[int]) -> list[Entry]:
    """In the order asked for, leaving out any that does not exist."""
    wanted = {"guild": guild, "numbers": list(numbers)}
    found = {row.number: row for row in await connection.execute(_RESULTS, wanted)}
    people: dict[int, list[Placing]] = {number: [] for number in numbers}
    for row in await connection.execute(_PLACINGS, wanted):
        people[row.number].append(read_placing(row))
    rows = [found[number] for number in numbers if number in found]
    outcomes = [Result(row.game, Verdict(row.verdict), tuple(people[row.number]), row.level) for row in rows]
    return [
        Entry(row.number, row.table_id, row.season, row.night, row.ended_at, result)
        for row, result in zip(rows, outcomes, strict=True)
    ]


async def recent(connection: AsyncConnection, guild: int, user: int | None, count: int, skip: int = 0) -> list[Entry]:
    """The latest results of a server, or of one person in it, the newest first."""
    if user is None:
        latest = select(results.c.number).where(results.c.guild == guild).order_by(results.c.number.desc())
        return await entries(connection, guild, list(await connection.scalars(latest.limit(count).offset(skip))))
    own = select(placings.c.ended_at, placings.c.number).where(placings.c.user_id == user, placings.c.guild == guild)
    own = own.order_by(placings.c.ended_at.desc(), placings.c.number.desc()).limit(skip + count)
    # The index keeps rated games apart from the rest.
    both = [row for rated in (True, False) for row in await connection.execute(own.where(placings.c.rated == rated))]
    return await entries(connection, guild, [row.number for row in sorted(both, reverse=True)[skip : skip + count]])
