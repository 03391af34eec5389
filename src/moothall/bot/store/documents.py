"""Small values kept whole under one key: a person's preferences, a server's settings."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import Generic, TypeVar
from zoneinfo import ZoneInfo

from pydantic import TypeAdapter
from sqlalchemy import Table, bindparam, delete, select
from sqlalchemy.ext.asyncio import AsyncConnection

from moothall.bot.store.database import Database
from moothall.bot.tables.model import Pace, Preferences

K = TypeVar("K", int, str)
T = TypeVar("T")

DAWN = 6
"""The hour at which one night of games gives way to the next, so that midnight does not cut an evening in two."""


@dataclass(frozen=True, slots=True)
class Person:
    preferences: Preferences = field(default_factory=Preferences)
    introduced: tuple[str, ...] = ()
    """The games, and other things, that they have been told about once."""


@dataclass(frozen=True, slots=True)
class Server:
    time_zone: str = "UTC"
    pace: Pace = Pace.LIVE
    channels: tuple[int, ...] = ()
    """Where games may start. Empty means anywhere."""
    seasons: tuple[float, ...] = ()
    """When each season before the present one ended."""

    @property
    def season(self) -> int:
        return len(self.seasons) + 1

    def today(self, now: float) -> date:
        return datetime.fromtimestamp(now, ZoneInfo(self.time_zone)).date()

    def night(self, now: float) -> int:
        """The ordinal of the day whose dawn was the last."""
        return (datetime.fromtimestamp(now, ZoneInfo(self.time_zone)) - timedelta(hours=DAWN)).toordinal()

    def dawn(self, now: float) -> float:
        return datetime.combine(date.fromordinal(self.night(now)), time(DAWN), ZoneInfo(self.time_zone)).timestamp()


class Documents(Generic[K, T]):
    def __init__(self, database: Database, table: Table, default: T) -> None:
        self._database = database
        self._table = table
        self._default = default
        self._json: TypeAdapter[T] = TypeAdapter(type(default))
        self._select = select(table.c.body).where(table.c.id == bindparam("key"))

    async def get(self, key: K | None) -> T:
        if key is None:
            return self._default
        async with self._database.read() as connection:
            return await self.read(connection, key)

    async def change(self, key: K, change: Callable[[T], T]) -> T:
        async with self._database.write() as connection:
            await self._database.hold(connection, f"{self._table.name}/{key}")
            value = change(await self.read(connection, key))
            row = {"id": key, "body": self._json.dump_json(value).decode()}
            await connection.execute(self._database.upsert(self._table, row))
        return value

    async def remove(self, key: K) -> None:
        async with self._database.write() as connection:
            await connection.execute(delete(self._table).where(self._table.c.id == key))

    async def read(self, connection: AsyncConnection, key: K) -> T:
        body = await connection.scalar(self._select, {"key": key})
        return self._default if body is None else self._json.validate_json(body)
