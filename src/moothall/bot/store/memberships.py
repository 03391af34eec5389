"""Which servers the bot is in, and deleting what it holds for one that it has left."""

from collections.abc import Collection

from sqlalchemy import delete, select, tuple_, update
from sqlalchemy.ext.asyncio import AsyncConnection

from moothall.bot.store import schema
from moothall.bot.store.database import Database
from moothall.bot.store.puzzles import purge_puzzles
from moothall.bot.store.schema import memberships
from moothall.bot.store.tables import delete_tables, shard_of

TABLES_A_STEP = 50
ROWS_A_STEP = 1000


class Memberships:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def note(self, guild: int, removed_at: float | None) -> None:
        async with self._database.write() as connection:
            await connection.execute(self._database.upsert(memberships, {"guild": guild, "removed_at": removed_at}))

    async def reconcile(self, shard: int, shard_count: int, present: Collection[int], now: float) -> None:
        """`present` is every server of this shard. An earlier removal keeps its date."""
        async with self._database.write() as connection:
            rows = await connection.execute(select(memberships.c.guild).where(memberships.c.removed_at.is_(None)))
            known = {row.guild for row in rows if shard_of(row.guild, shard_count) == shard}
            for guild in known.difference(present):
                await connection.execute(update(memberships).filter_by(guild=guild).values(removed_at=now))
            for guild in set(present) - known:
                await connection.execute(self._database.upsert(memberships, {"guild": guild, "removed_at": None}))

    async def removed_before(self, time: float) -> list[int]:
        async with self._database.read() as connection:
            return list(await connection.scalars(select(memberships.c.guild).where(memberships.c.removed_at <= time)))

    async def purge_step(self, guild: int, removed_before: float) -> list[str] | None:
        """Delete a little of a server's data, and return the ids of any tables among it.

        `None` once all is gone, or if the server has added the bot again.
        """
        due = select(memberships.c.guild).where(
            memberships.c.guild == guild, memberships.c.removed_at <= removed_before
        )
        async with self._database.write() as connection:
            if await connection.scalar(due.with_for_update()) is None:
                return None
            own = select(schema.tables.c.id).filter_by(guild=guild).limit(TABLES_A_STEP)
            if table_ids := list(await connection.scalars(own)):
                await delete_tables(connection, table_ids)
                return table_ids
            if await _delete_some_results(connection, guild):
                return []
            await purge_puzzles(connection, guild)
            await connection.execute(delete(schema.servers).filter_by(id=guild))
            await connection.execute(delete(memberships).filter_by(guild=guild))
            return None


async def _delete_some_results(connection: AsyncConnection, guild: int) -> bool:
    for table in (schema.rebuilds, schema.standings, schema.rivals, schema.placings, schema.results):
        some = select(*table.primary_key).filter_by(guild=guild).limit(ROWS_A_STEP)
        if (await connection.execute(delete(table).where(tuple_(*table.primary_key).in_(some)))).rowcount:
            return True
    return False
