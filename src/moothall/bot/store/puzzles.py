"""Stores the daily puzzles and each person's counted try. Every write is conditional, so no try happens twice."""

import json
import secrets
from dataclasses import asdict, dataclass, fields, replace
from datetime import date, timedelta
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Insert, RowMapping, Table, case, delete, func, or_, select, update
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.asyncio import AsyncConnection

from moothall.bot.store.database import Database
from moothall.bot.store.schema import daily_puzzles, installation, puzzle_members, puzzle_tries

_SECRET = "puzzle secret"
_A_DAY = timedelta(days=1)


class Fate(StrEnum):
    OPEN = "open"
    SOLVED = "solved"
    MISSED = "missed"


@dataclass(frozen=True, slots=True)
class Try:
    """A person's latest try at one game's daily puzzle, with their totals."""

    day: date
    line: str = ""
    """The moves played since the puzzle's position, spelt as in a puzzle's code."""
    fate: Fate = Fate.OPEN
    streak: int = 0
    best: int = 0
    solved: int = 0
    tried: int = 1

    def streak_on(self, day: date) -> int:
        return self.streak if day - self.day <= _A_DAY else 0

    def followed_by(self, day: date) -> "Try":
        """Opening a later puzzle gives up this one, if it is still open."""
        streak = self.streak_on(day) if self.fate is Fate.SOLVED else 0
        return Try(day, streak=streak, best=self.best, solved=self.solved, tried=self.tried + 1)

    def moved(self, line: str, fate: Fate) -> "Try":
        won = fate is Fate.SOLVED
        streak = 0 if fate is Fate.MISSED else self.streak + won
        return replace(self, line=line, fate=fate, streak=streak, best=max(self.best, streak), solved=self.solved + won)


class Placing(NamedTuple):
    place: int
    user: int
    streak: int
    solved: int
    solved_today: bool


class PuzzleStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def secret(self) -> str:
        async with self._database.write() as connection:
            await connection.execute(self._if_new(installation, id=_SECRET, body=json.dumps(secrets.token_hex(32))))
            kept = await connection.execute(select(installation.c.body).filter_by(id=_SECRET))
            return str(json.loads(kept.scalar_one()))

    async def daily(self, game: str, day: date) -> str | None:
        async with self._database.read() as connection:
            code: str | None = await connection.scalar(select(daily_puzzles.c.code).filter_by(game=game, day=day))
            return code

    async def set_daily(self, game: str, day: date, code: str) -> str:
        """The day's puzzle: this one, unless another was stored first."""
        async with self._database.write() as connection:
            await connection.execute(self._if_new(daily_puzzles, game=game, day=day, code=code))
        return await self.daily(game, day) or code

    async def tries(self, user: int) -> dict[str, Try]:
        async with self._database.read() as connection:
            return await _tries(connection, user)

    async def begin(self, user: int, game: str, day: date, guild: int | None) -> Try:
        """The person's try for the day, begun now unless it already was. It puts them on that server's board."""
        async with self._database.write() as connection:
            if guild is not None:
                await connection.execute(self._if_new(puzzle_members, guild=guild, user_id=user))
            await connection.execute(self._if_new(puzzle_tries, user_id=user, game=game, **asdict(Try(day))))
            latest = (await _tries(connection, user))[game]
            if latest.day < day:
                await _swap(connection, user, game, latest, latest.followed_by(day))
                latest = (await _tries(connection, user))[game]
            return latest

    async def advance(self, user: int, game: str, before: Try, after: Try) -> bool:
        """False if the try is no longer as it was before."""
        async with self._database.write() as connection:
            return await _swap(connection, user, game, before, after)

    async def board(self, guild: int, game: str, today: date, asker: int, length: int) -> list[Placing]:
        """The server's best by streak and then by puzzles solved, and the asker wherever they stand."""
        tries = puzzle_tries.c
        streak = case((tries.day >= today - _A_DAY, tries.streak), else_=0)
        merit = (streak.desc(), tries.solved.desc())
        ranked = (
            select(
                func.rank().over(order_by=merit).label("place"),
                tries.user_id,
                streak.label("streak"),
                tries.solved,
                ((tries.day == today) & (tries.fate == Fate.SOLVED.value)).label("today"),
                func.row_number().over(order_by=(*merit, tries.user_id)).label("number"),
            )
            .join_from(puzzle_members, puzzle_tries, puzzle_members.c.user_id == tries.user_id)
            .where(puzzle_members.c.guild == guild, tries.game == game, tries.solved > 0)
            .subquery()
        )
        query = select(ranked).where(or_(ranked.c.number <= length, ranked.c.user_id == asker))
        async with self._database.read() as connection:
            rows = await connection.execute(query.order_by(ranked.c.number))
            return [Placing(row.place, row.user_id, row.streak, row.solved, bool(row.today)) for row in rows]

    def _if_new(self, table: Table, **row: Any) -> Insert:
        dialect = sqlite if self._database.is_sqlite else postgresql
        statement: Insert = dialect.insert(table).values(row).on_conflict_do_nothing()
        return statement


async def _tries(connection: AsyncConnection, user: int) -> dict[str, Try]:
    rows = await connection.execute(select(puzzle_tries).filter_by(user_id=user))
    return {row["game"]: _read_try(row) for row in rows.mappings()}


def _read_try(row: RowMapping) -> Try:
    return replace(Try(**{field.name: row[field.name] for field in fields(Try)}), fate=Fate(row["fate"]))


async def _swap(connection: AsyncConnection, user: int, game: str, before: Try, after: Try) -> bool:
    unchanged = {"user_id": user, "game": game, "day": before.day, "line": before.line, "fate": before.fate}
    return bool((await connection.execute(update(puzzle_tries).filter_by(**unchanged).values(asdict(after)))).rowcount)


async def export_puzzles(connection: AsyncConnection, user: int) -> dict[str, Any]:
    """All that is stored about the person's puzzles, ready for JSON."""
    tries = await _tries(connection, user)
    servers = await connection.scalars(select(puzzle_members.c.guild).filter_by(user_id=user))
    return {
        "tries": {game: {**asdict(latest), "day": latest.day.isoformat()} for game, latest in tries.items()},
        "servers": sorted(servers),
    }


async def forget_puzzles(connection: AsyncConnection, user: int) -> None:
    for table in (puzzle_tries, puzzle_members):
        await connection.execute(delete(table).filter_by(user_id=user))


async def purge_puzzles(connection: AsyncConnection, guild: int) -> None:
    """Remove a server's board. A streak is the person's own, and stays."""
    await connection.execute(delete(puzzle_members).filter_by(guild=guild))
