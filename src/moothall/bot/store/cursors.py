"""Spares a statement two of its trips to SQLite's thread, each of which waits its turn on a busy event loop."""

from collections.abc import Awaitable, Callable, Iterable
from functools import partial
from sqlite3 import Row
from typing import Any, Self

from aiosqlite import Connection, Cursor


def reuse_cursors(connection: Connection) -> None:
    """Opening a cursor is one trip, and closing it another. So one that has finished serves the next statement."""
    connection.cursor = partial(_Loan, connection.cursor, [])  # type: ignore[method-assign, assignment]


class _Loan:
    def __init__(self, open_cursor: Callable[[], Awaitable[Cursor]], spares: list[Cursor]) -> None:
        self._open = open_cursor
        self._spares = spares
        self._finished = False
        """Until then the cursor holds its statement, and perhaps a lock, which only closing it releases."""

    async def __aenter__(self) -> Self:
        self._cursor = self._spares.pop() if self._spares else await self._open()
        return self

    async def execute(self, *statement: Any) -> None:
        self._finished = False
        await self._cursor.execute(*statement)
        self._finished = self._cursor.description is None

    async def fetchall(self) -> Iterable[Row]:
        rows = await self._cursor.fetchall()
        self._finished = True
        return rows

    async def close(self) -> None:
        if self._finished:
            self._spares.append(self._cursor)
            self._spares = []  # Closing again must not lend it twice.
        else:
            await self._cursor.close()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._cursor, name)
