"""Stores when each shard was last alive, and the gaps."""

from collections.abc import Collection

from sqlalchemy import delete, func, insert, select, update

from moothall.bot.store.database import Database
from moothall.bot.store.schema import heartbeats, outages


class HeartbeatStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def beat(self, shards: Collection[int], now: float) -> None:
        async with self._database.write() as connection:
            await connection.execute(update(heartbeats).where(heartbeats.c.shard.in_(shards)).values(beat_at=now))

    async def resume(self, shard: int, now: float, forget_before: float) -> list[tuple[float, float]]:
        """Record the gap since the shard's last beat, and return all its outages."""
        async with self._database.write() as connection:
            last = await connection.scalar(select(heartbeats.c.beat_at).where(heartbeats.c.shard == shard))
            if last is None:  # A new shard's servers were served by the others.
                last = await connection.scalar(select(func.min(heartbeats.c.beat_at)))
            if last is not None and last < now:
                await connection.execute(insert(outages).values(shard=shard, began_at=last, ended_at=now))
            await connection.execute(self._database.upsert(heartbeats, {"shard": shard, "beat_at": now}))
            await connection.execute(delete(outages).where(outages.c.ended_at < forget_before))
            rows = await connection.execute(
                select(outages.c.began_at, outages.c.ended_at).where(outages.c.shard == shard)
            )
            return [(row.began_at, row.ended_at) for row in rows]
