"""Long work that goes on between moves: rebuilding ratings, and deleting the data of servers that the bot has left."""

from collections.abc import Awaitable, Callable, Container
from functools import partial

import discord

from moothall.bot.background import Background
from moothall.bot.clock import DAY, MINUTE
from moothall.bot.faults import report
from moothall.bot.hall import Hall
from moothall.bot.store.tables import shard_of
from moothall.bot.store.voiding import Rebuild

KEPT_AFTER_REMOVAL = 30 * DAY
ROUND_SECONDS = 5 * MINUTE
BREATH = 0.02
"""Seconds between the steps of long work, in which play has the database to itself."""


class Housekeeper:
    """On connecting, Discord lists a shard's servers, those in an outage included. Any other has removed the bot."""

    def __init__(
        self, client: discord.AutoShardedClient, hall: Hall, background: Background, connected: Container[int]
    ) -> None:
        self._client = client
        self._hall = hall
        self._background = background
        self._connected = connected
        self._last_seen: dict[int, dict[int, discord.Guild]] = {}
        self._roll_calls: dict[int, dict[int, discord.Guild]] = {}
        """By shard, while Discord is listing its servers: those known from before that have yet to answer."""
        self._called: dict[int, float] = {}
        """When each shard's roll call was stored."""
        self._working: set[object] = set()

    def start(self) -> None:
        self._background.start("keeping house", self._go_round())

    def disconnected(self, shard: int) -> None:
        self._last_seen[shard] = self._cached(shard)

    def begin_roll_call(self, shard: int) -> None:
        self._called.pop(shard, None)
        self._roll_calls[shard] = self._last_seen.pop(shard, {})

    async def end_roll_call(self, shard: int) -> None:
        # discord.py never drops a server on reconnecting, but makes a new object for each one that is still listed.
        earlier = self._roll_calls.pop(shard, {})
        present = [key for key, guild in self._cached(shard).items() if guild is not earlier.get(key)]
        now = self._hall.clock.now()
        await self._hall.memberships.reconcile(shard, self._client.shard_count or 1, present, now)
        self._called[shard] = now

    async def present(self, guild: int) -> None:
        if (earlier := self._roll_calls.get(self._shard(guild))) is not None:
            earlier.pop(guild, None)
        else:
            await self._hall.memberships.note(guild, removed_at=None)

    async def removed(self, guild: int) -> None:
        await self._hall.memberships.note(guild, removed_at=self._hall.clock.now())

    def rebuild(self, rebuild: Rebuild) -> None:
        self._work(rebuild, partial(self._hall.voiding.step, rebuild))

    async def _go_round(self) -> None:
        clock = self._hall.clock
        while True:
            try:
                for rebuild in await self._hall.voiding.pending():
                    self.rebuild(rebuild)
                for guild in await self._hall.memberships.removed_before(clock.now() - KEPT_AFTER_REMOVAL):
                    self._work(guild, partial(self._purge_step, guild))
            except Exception as error:
                report("keeping house", error)
            await clock.sleep(ROUND_SECONDS)

    async def _purge_step(self, guild: int) -> bool:
        shard, now = self._shard(guild), self._hall.clock.now()
        # The server may have added the bot again while it was off, so Discord gets time to say so.
        if shard not in self._connected or now - self._called.get(shard, now) < ROUND_SECONDS:
            return False
        table_ids = await self._hall.memberships.purge_step(guild, now - KEPT_AFTER_REMOVAL)
        for table_id in table_ids or ():
            self._hall.tables.forget(table_id)
        return table_ids is not None

    def _work(self, task: object, step: Callable[[], Awaitable[bool]]) -> None:
        """Take steps until one says that none remain. Whatever is cut short, the next round finds again."""

        async def work() -> None:
            try:
                while await step():
                    await self._hall.clock.sleep(BREATH)
            finally:
                self._working.discard(task)

        if task not in self._working:
            self._working.add(task)
            self._background.start("keeping house", work())

    def _shard(self, guild: int) -> int:
        return shard_of(guild, self._client.shard_count or 1)

    def _cached(self, shard: int) -> dict[int, discord.Guild]:
        return {guild.id: guild for guild in self._client.guilds if self._shard(guild.id) == shard}
