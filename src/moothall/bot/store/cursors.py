"""Halves the trips that a statement makes to SQLite's thread, each of which waits its turn on a busy event loop."""

from collections.abc import Iterable
from sqlite3 import Row
from typing import Any, Self

import aiosqlite


class ThriftyCursor:
    """aiosqlite's own takes a trip to open and another to close. This one opens with its statement."""

    _cursor: aiosqlite.Cursor

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._holds_statement = False

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Iterable[Any] = ()) -> None:
        self._cursor = await self._connection.execute(sql, parameters)
        self._holds_statement = self._cursor.description is not None

    async def executemany(self, sql: str, parameters: Iterable[Iterable[Any]]) -> None:
        self._cursor = await self._connection.executemany(sql, parameters)
        self._holds_statement = True

    async def fetchall(self) -> Iterable[Row]:
        rows = await self._cursor.fetchall()
        self._holds_statement = False
        return rows

    async def close(self) -> None:
        if self._holds_statement:
            await self._cursor.close()

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "_cursor"), name)
