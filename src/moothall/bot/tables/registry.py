"""The one way to read or change a table: a bounded cache in front of conditional commits."""

import asyncio
from collections.abc import Callable, Sized
from weakref import WeakValueDictionary

from cachetools import TTLCache

from moothall.bot.clock import MINUTE, Clock
from moothall.bot.faults import Refusal
from moothall.bot.store.tables import TableStore
from moothall.bot.tables.sitting import Sitting

CACHED_TABLES = 1200
CACHED_FOR = 10 * MINUTE
"""After its last change. So memory follows the games in play, and finished ones do not pile up in it."""
GRACE = 10
"""Seconds after a commit at which the table is looked at again, in case its process died before following it up."""

Change = Callable[[Sitting], Sitting]


class NoSuchTable(Refusal):
    def __init__(self) -> None:
        super().__init__("That table no longer exists. Start a new one with `/play`.")


def _weight(sitting: Sitting) -> int:
    """In small tables' worth of memory. A county's terrain, or a long record, counts for several."""
    options = sitting.header.options.values() if sitting.header else ()
    entries = len(sitting.moves) // 4 + sum(len(value) for value in options if isinstance(value, Sized))
    return min(1 + entries // 40, CACHED_TABLES // 20)


class Registry:
    def __init__(self, store: TableStore, clock: Clock) -> None:
        self.store = store
        self._clock = clock
        self._cache: TTLCache[str, Sitting] = TTLCache(CACHED_TABLES, CACHED_FOR, getsizeof=_weight)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(self, sitting: Sitting) -> Sitting:
        sitting = await self.store.insert(sitting, self._clock.now() + GRACE)
        self._cache[sitting.table.id] = sitting
        return sitting

    async def get(self, table_id: str) -> Sitting:
        if not self.store.shared and (cached := self._cache.get(table_id)):
            return cached
        async with self._lock(table_id):
            return await self._current(table_id)

    async def change(self, table_id: str, change: Change) -> Sitting:
        """Commit `change(sitting)`. If another process got in first, it is asked again about what that left."""
        async with self._lock(table_id):
            while True:
                before = await self._current(table_id)
                after = change(before)
                if after is before:
                    return before
                try:
                    after = after.but(revision=before.table.revision + 1)
                    stored = await self.store.update(before, after, self._clock.now() + GRACE)
                except BaseException:
                    self.forget(table_id)  # Only the database knows whether the commit went through.
                    raise
                if stored is not None:
                    self._cache[table_id] = stored
                    return stored
                self.forget(table_id)

    def forget(self, table_id: str) -> None:
        self._cache.pop(table_id, None)

    def _lock(self, table_id: str) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    async def _current(self, table_id: str) -> Sitting:
        cached = self._cache.get(table_id)
        if cached and (not self.store.shared or await self.store.revision(table_id) == cached.table.revision):
            return cached
        stored = await self.store.load(table_id)
        if stored is None:
            raise NoSuchTable
        sitting = self._cache[table_id] = await asyncio.to_thread(Sitting.replayed, *stored)
        return sitting
