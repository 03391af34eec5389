"""Stores tables and their moves. Every change is conditional on the table's revision."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, bindparam, delete, insert, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from moothall.bot.faults import Refusal
from moothall.bot.store.batches import Batches
from moothall.bot.store.database import Database
from moothall.bot.store.results import Recorder
from moothall.bot.store.schema import headers, moves, seats, tables
from moothall.bot.tables.model import Status, Table
from moothall.bot.tables.sitting import Sitting
from moothall.engine.contract import Header, Move

Row = dict[str, Any]

TABLE_JSON = TypeAdapter(Table)
_HEADER_JSON = TypeAdapter(Header)
_UPDATE = update(tables).where(tables.c.id == bindparam("table_id"), tables.c.revision == bindparam("seen"))
_ADD_MOVES = insert(moves)


class Occupied(Refusal):
    def __init__(self) -> None:
        super().__init__("There is already a table here. `/board` shows it; or start yours in another channel.")


class Settled(NamedTuple):
    """Nothing is owed to this revision of a table until it is next due."""

    table_id: str
    seen: int
    delivered: int
    due_at: float | None


def _shard_key(guild: int | None) -> int:
    return (guild or 0) >> 22


def shard_of(guild: int | None, shard_count: int) -> int:
    return _shard_key(guild) % shard_count


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._recorder = Recorder(database)
        self.shared = not database.is_sqlite
        """Whether another process may be changing the same tables."""
        self._batches = Batches(self._write_ordinary)

    async def insert(self, sitting: Sitting, due_at: float) -> Sitting:
        """What was stored."""
        table = sitting.table
        fixed = {"id": table.id, "guild": table.guild, "shard_key": _shard_key(table.guild), "delivered": 0}
        try:
            async with self._database.write() as connection:
                sitting = await self._recorder.review(connection, None, sitting)
                await connection.execute(insert(tables), fixed | _columns(None, sitting.table, due_at))
                await _write_details(connection, None, sitting)
        except IntegrityError:
            raise Occupied from None
        return sitting

    async def update(self, before: Sitting, after: Sitting, due_at: float) -> Sitting | None:
        """What was stored, or `None` if the table is no longer as it was before."""
        guard = {"table_id": before.table.id, "seen": before.table.revision}
        # SQLite's one writer would otherwise be the limit on clicks. PostgreSQL writes in parallel by itself.
        if not self.shared and _is_ordinary(before, after):
            row = guard | _columns(before.table, after.table, due_at)
            if await self._batches.add((row, _added_moves(before, after))):
                return after
        try:
            async with self._database.write() as connection:
                if not (
                    await connection.execute(_UPDATE, guard | _columns(before.table, after.table, due_at))
                ).rowcount:
                    return None
                await _write_details(connection, before, after)
                # Only now that this change has won the table, so that a result is recorded exactly once.
                stored = await self._recorder.review(connection, before.table, after)
                if stored is not after:
                    body = TABLE_JSON.dump_json(stored.table).decode()
                    await connection.execute(_UPDATE, guard | {"seen": after.table.revision, "body": body})
        except IntegrityError:
            raise Occupied from None
        return stored

    async def _write_ordinary(self, changes: Sequence[tuple[Row, list[Row]]]) -> bool:
        # A result takes several times as long to write, and moves should not wait behind a queue of them.
        async with self._database.write(urgent=True) as connection:
            if (await connection.execute(_UPDATE, [row for row, _ in changes])).rowcount != len(changes):
                await connection.rollback()
                return False
            if added := [move for _, rows in changes for move in rows]:
                await connection.execute(_ADD_MOVES, added)
        return True

    async def load(self, table_id: str) -> tuple[Table, Header | None, tuple[Move, ...]] | None:
        own_row = select(tables.c.body, tables.c.revision, headers.c.header).where(tables.c.id == table_id)
        own_row = own_row.outerjoin(headers, headers.c.table_id == tables.c.id)
        own_moves = select(moves.c.move).where(moves.c.table_id == table_id).order_by(moves.c.number)
        async with self._database.read() as connection:
            while row := (await connection.execute(own_row)).first():
                played = tuple(await connection.scalars(own_moves))
                # Another process may have committed between the two reads.
                if not self.shared or await connection.scalar(_column("revision", table_id)) == row.revision:
                    header = _HEADER_JSON.validate_json(row.header) if row.header else None
                    return TABLE_JSON.validate_json(row.body), header, played
        return None

    async def revision(self, table_id: str) -> int | None:
        async with self._database.read() as connection:
            revision: int | None = await connection.scalar(_column("revision", table_id))
            return revision

    async def delivered(self, table_id: str) -> int:
        async with self._database.read() as connection:
            return await connection.scalar(_column("delivered", table_id)) or 0

    async def settle(self, settled: Iterable[Settled]) -> None:
        if rows := [one._asdict() for one in settled]:
            async with self._database.write() as connection:
                await connection.execute(_UPDATE, rows)

    async def postpone(self, table_id: str, due_at: float) -> None:
        async with self._database.write() as connection:
            await connection.execute(update(tables).where(tables.c.id == table_id).values(due_at=due_at))

    async def due(self, now: float, shards: Collection[int], shard_count: int, limit: int) -> list[str]:
        ours = (tables.c.shard_key % shard_count).in_(shards)
        query = select(tables.c.id).where(tables.c.due_at <= now, ours).order_by(tables.c.due_at).limit(limit)
        async with self._database.read() as connection:
            return list(await connection.scalars(query))

    async def open_in_channel(self, channel: int) -> list[Table]:
        return await self._find(tables.c.channel == channel, tables.c.open == True)  # noqa: E712

    async def open_in_server(self, guild: int) -> list[Table]:
        return await self._find(tables.c.guild == guild, tables.c.open)

    async def open_for(self, user: int) -> list[Table]:
        return await self._find(tables.c.id.in_(select(seats.c.table_id).where(seats.c.user_id == user, seats.c.open)))

    async def finished_for(self, user: int, guild: int | None, limit: int) -> list[Table]:
        """Games that were begun and are over, the newest first: in one server, or with `None` anywhere."""
        query = select(tables.c.body).join_from(seats, tables, tables.c.id == seats.c.table_id)
        query = query.where(seats.c.user_id == user, seats.c.ended_at.is_not(None))
        if guild is not None:
            query = query.where(tables.c.guild + 0 == guild)  # The sum keeps the planner off the server's index.
        async with self._database.read() as connection:
            bodies = await connection.scalars(query.order_by(seats.c.ended_at.desc()).limit(limit))
            return [TABLE_JSON.validate_json(body) for body in bodies]

    async def _find(self, *conditions: ColumnElement[bool]) -> list[Table]:
        async with self._database.read() as connection:
            bodies = await connection.scalars(select(tables.c.body).where(*conditions))
            return [TABLE_JSON.validate_json(body) for body in bodies]


async def delete_tables(connection: AsyncConnection, table_ids: Collection[str]) -> None:
    await connection.execute(delete(tables).where(tables.c.id.in_(table_ids)))
    for details in (headers, moves, seats):
        await connection.execute(delete(details).where(details.c.table_id.in_(table_ids)))


def _column(name: str, table_id: str) -> Any:
    return select(tables.c[name]).where(tables.c.id == table_id)


def _columns(before: Table | None, table: Table, due_at: float) -> dict[str, Any]:
    body = TABLE_JSON.dump_json(table).decode()
    columns: dict[str, Any] = {"revision": table.revision, "due_at": due_at, "body": body}
    # Left alone where unchanged, so that an ordinary move touches none of their indexes.
    if before is None or (before.channel, before.is_open, before.claim) != (table.channel, table.is_open, table.claim):
        columns |= {"channel": table.channel, "open": table.is_open, "claim": table.claim}
    return columns


async def _write_details(connection: AsyncConnection, before: Sitting | None, after: Sitting) -> None:
    table = after.table
    key = {"table_id": table.id}
    if after.header and not (before and before.header):
        await connection.execute(insert(headers), key | {"header": _HEADER_JSON.dump_json(after.header).decode()})
    if added := _added_moves(before, after):
        await connection.execute(_ADD_MOVES, added)
    elif before and len(after.moves) < len(before.moves):
        await connection.execute(delete(moves).where(moves.c.table_id == table.id, moves.c.number >= len(after.moves)))
    if before is None or (before.table.is_open, _seated(before.table)) != (table.is_open, _seated(table)):
        await connection.execute(delete(seats).where(seats.c.table_id == table.id))
        ended_at = table.ending.at if table.ending and after.header else None
        rows = [{**key, "user_id": user, "open": is_open, "ended_at": ended_at} for user, is_open in _seated(table)]
        await connection.execute(insert(seats), rows)


def _added_moves(before: Sitting | None, after: Sitting) -> list[Row]:
    stored = len(before.moves) if before else 0
    added = enumerate(after.moves[stored:], stored)
    return [{"table_id": after.table.id, "number": number, "move": move} for number, move in added]


def _is_ordinary(before: Sitting, after: Sitting) -> bool:
    """Whether a change touches only the body of a game in play, and perhaps adds moves."""
    old, new = before.table, after.table
    same = (old.channel, old.claim, _seated(old)) == (new.channel, new.claim, _seated(new))
    return old.status is new.status is Status.PLAYING and same and len(after.moves) >= len(before.moves)


def _seated(table: Table) -> list[tuple[int, bool]]:
    return [(seat.user, table.is_open and not seat.left) for seat in table.seats if seat.user is not None]
