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
        self._roll_calls: dict[int, set[int]] = {}
        self._called: dict[int, float] = {}
        """When each shard's roll call was stored."""
        self._working: set[object] = set()

    def start(self) -> None:
        self._background.start("keeping house", self._go_round())

    def begin_roll_call(self, shard: int) -> None:
        self._called.pop(shard, None)
        self._roll_calls[shard] = set()

    async def end_roll_call(self, shard: int) -> None:
        # discord.py's own list will not do: it keeps servers from before a reconnection.
        in_outage = {guild.id for guild in self._client.guilds if guild.unavailable and self._shard(guild.id) == shard}
        if (answered := self._roll_calls.pop(shard, None)) is not None:
            shards, now = self._client.shard_count or 1, self._hall.clock.now()
            await self._hall.memberships.reconcile(shard, shards, answered | in_outage, now)
            self._called[shard] = now

    async def present(self, guild: int) -> None:
        if (answered := self._roll_calls.get(self._shard(guild))) is not None:
            answered.add(guild)
        else:
            await self._hall.memberships.note(guild, removed_at=None)

    async def removed(self, guild: int) -> None:
        self._roll_calls.get(self._shard(guild), set()).discard(guild)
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
