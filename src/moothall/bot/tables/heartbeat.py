"""Knows when the bot was down, so that nobody's clock is charged for it."""

from collections.abc import Collection

from moothall.bot.clock import WEEK
from moothall.bot.store.heartbeats import HeartbeatStore
from moothall.bot.tables.clocks import Outage

BEAT_SECONDS = 3
REMEMBERED = 5 * WEEK
"""Longer than any clock runs."""


class Heartbeat:
    """A shard beats while it is connected and the database takes writes. Any longer silence is an outage."""

    def __init__(self, store: HeartbeatStore) -> None:
        self.tolerance: float = 3 * BEAT_SECONDS
        self._store = store
        self._beats: dict[int, float] = {}
        self._outages: dict[int, list[Outage]] = {}

    async def beat(self, shards: Collection[int], now: float) -> None:
        for shard in shards:
            last = self._beats.get(shard)
            if last is None or now - last > self.tolerance:
                self._outages[shard] = await self._store.resume(shard, now, forget_before=now - REMEMBERED)
                self._beats[shard] = now
        if due := [shard for shard in shards if now - self._beats[shard] >= BEAT_SECONDS]:
            await self._store.beat(due, now)
            self._beats.update(dict.fromkeys(due, now))

    def outages(self, shard: int, now: float) -> list[Outage] | None:
        """`None` unless the shard is beating in this process: only then may its tables' timers run here."""
        last = self._beats.get(shard)
        return None if last is None or now - last > self.tolerance else self._outages[shard]
