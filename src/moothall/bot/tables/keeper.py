"""Does whatever a table is owed after a commit: deliveries, computers' moves and deadlines."""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from cachetools import LRUCache

from moothall.bot.background import Background
from moothall.bot.clock import HOUR, WEEK, Clock
from moothall.bot.controls.contract import Step
from moothall.bot.faults import report
from moothall.bot.store.tables import Settled, shard_of
from moothall.bot.tables import absence, clocks
from moothall.bot.tables.endings import close
from moothall.bot.tables.heartbeat import Heartbeat
from moothall.bot.tables.model import End
from moothall.bot.tables.movers import Movers, while_at
from moothall.bot.tables.registry import CACHED_TABLES, GRACE, NoSuchTable, Registry
from moothall.bot.tables.sitting import Sitting

TICK_SECONDS = 1
DUE_A_TICK = 30
LATE = 5
"""A turn that reaches its player this many seconds late starts its clock again."""
DELIVERY_LIMIT = 90
"""Seconds after which a request that has had no answer is given up, and made again."""
PATIENCE = 1.5
"""Seconds of thinking after which the moves so far are shown without waiting for the rest."""


class Messenger(Protocol):
    """The keeper's reach into Discord."""

    @property
    def shard_count(self) -> int: ...

    @property
    def connected_shards(self) -> Collection[int]: ...

    async def deliver(self, sitting: Sitting) -> bool:
        """Bring the table's messages up to date. False if some must be tried again."""

    async def is_member(self, guild: int, user: int) -> bool: ...


@dataclass(slots=True)
class _Progress:
    delivered: int
    """The latest position that the players are known to have been shown."""
    failures: int = 0
    lag: float = 0
    """How long that position spent on its way, which is added to its deadline without another edit."""


class Keeper:
    """One task at a time attends each table. Whatever it leaves undone, the table's due time brings back."""

    def __init__(
        self, tables: Registry, movers: Movers, heartbeat: Heartbeat, messenger: Messenger, clock: Clock, pause: float
    ) -> None:
        self._tables = tables
        self._movers = movers
        self._heartbeat = heartbeat
        self._messenger = messenger
        self._clock = clock
        self._pause = pause
        self._background = Background()
        self._attending: dict[str, bool] = {}  # Whether it was asked for again meanwhile.
        self._progress: LRUCache[str, _Progress] = LRUCache(CACHED_TABLES)
        self._settled: dict[str, Settled] = {}

    def start(self) -> None:
        self._background.start("keeping time", self._keep_time())

    async def close(self) -> None:
        await self._background.close()
        await self._flush()

    def attend(self, table_id: str) -> None:
        busy = table_id in self._attending
        self._attending[table_id] = busy
        if not busy:
            self._background.start("attending a table", self._attend(table_id))

    async def _keep_time(self) -> None:
        while True:
            try:
                await self._tick()
            except Exception as error:
                report("keeping time", error)
            await self._clock.sleep(TICK_SECONDS)

    async def _tick(self) -> None:
        if not (shards := self._messenger.connected_shards):
            return
        await self._heartbeat.beat(shards, self._clock.now())
        await self._flush()
        limit = DUE_A_TICK + len(self._attending)
        for table_id in await self._tables.store.due(self._clock.now(), shards, self._messenger.shard_count, limit):
            if table_id not in self._attending:
                self.attend(table_id)

    async def _flush(self) -> None:
        """Due times are written in batches. Losing a batch only means looking at those tables once more."""
        settled, self._settled = self._settled, {}
        await self._tables.store.settle(settled.values())

    async def _attend(self, table_id: str) -> None:
        try:
            while True:
                self._attending[table_id] = False
                await self._follow_up(table_id)
                if not self._attending[table_id]:
                    return
        except NoSuchTable:
            return
        except Exception as error:
            report(f"attending table {table_id}", error)
            await self._tables.store.postpone(table_id, self._clock.now() + GRACE)
        finally:
            del self._attending[table_id]

    async def _follow_up(self, table_id: str) -> None:
        if (progress := self._progress.get(table_id)) is None:
            progress = self._progress[table_id] = _Progress(await self._tables.store.delivered(table_id))
        unshown: set[int] = set()
        while True:
            sitting = await self._run_clocks(await self._tables.get(table_id), progress)
            self._movers.expect(sitting)
            if (seat := self._movers.due(sitting)) is not None:
                if seat in unshown:  # A board's news has room for one move by each seat.
                    unshown.clear()
                    await self._deliver(sitting, progress)
                    if self._pause:
                        await self._clock.sleep(self._pause)
                    continue
                await self._move(sitting, progress)
                unshown.add(seat)
                continue
            now = self._clock.now()
            await self._deliver(sitting, progress)
            # Any write may have crossed a later one, so the last word is always about the latest revision.
            if (await self._tables.get(table_id)).table.revision == sitting.table.revision:
                due = self._next_due(sitting, progress, now)
                self._settled[table_id] = Settled(table_id, sitting.table.revision, progress.delivered, due)
                return

    async def _deliver(self, sitting: Sitting, progress: _Progress) -> None:
        delivered = False
        with suppress(TimeoutError):
            async with asyncio.timeout(DELIVERY_LIMIT):
                delivered = await self._messenger.deliver(sitting)
        if delivered:
            if progress.delivered != sitting.table.position:
                progress.lag = self._clock.now() - sitting.table.waiting_since
            progress.delivered, progress.failures = sitting.table.position, 0
        else:
            progress.failures += 1

    async def _move(self, sitting: Sitting, progress: _Progress) -> None:
        moving = asyncio.create_task(self._movers.move(sitting))
        try:
            while not (await self._clock.wait(asyncio.wait([moving], timeout=PATIENCE)))[0]:
                latest = await self._tables.get(sitting.table.id)
                if not latest.table.is_open and latest.table.position == sitting.table.position:
                    return
                await self._deliver(latest, progress)
            moving.result()
        finally:
            moving.cancel()

    def _next_due(self, sitting: Sitting, progress: _Progress, now: float) -> float | None:
        table = sitting.table
        if not progress.failures:
            return clocks.next_due(sitting, now)
        if table.ending and now > table.ending.at + WEEK:
            return None
        # Refused requests count towards a ban, so a table that cannot be reached is tried ever more rarely.
        retry = now + min(2 ** min(progress.failures, 16), 6 * HOUR)
        due = clocks.next_due(sitting, now) if progress.delivered == table.position else None
        return min(retry, due or retry)

    async def _run_clocks(self, sitting: Sitting, progress: _Progress) -> Sitting:
        table, now = sitting.table, self._clock.now()
        change = partial(self._tables.change, table.id)
        undelivered = progress.delivered < table.position and clocks.deadline(sitting) is not None
        if undelivered and self._tables.store.shared:
            undelivered = await self._tables.store.delivered(table.id) < table.position
        if undelivered and now - table.waiting_since > LATE:
            if now - table.moved_at > WEEK and progress.failures:
                return await change(lambda latest: close(latest, End.UNREACHABLE, now))
            return await change(while_at(table.position, lambda latest: latest.but(waiting_since=now)))
        outages = self._heartbeat.outages(shard_of(table.guild, self._messenger.shard_count), now)
        if outages is None:
            return sitting
        if clocks.credit(table, outages) is not table:
            sitting = await change(lambda latest: latest.at(clocks.credit(latest.table, outages)))
        if _expire(sitting, now) is not sitting:
            sitting = await change(partial(_expire, now=now))
        if not undelivered and _is_late(sitting, now - progress.lag):
            sitting = await self._time_out(sitting)
        return sitting

    async def _time_out(self, sitting: Sitting) -> Sitting:
        table, seat = sitting.table, sitting.turn
        assert seat is not None
        user = table.seats[seat].user
        stand_in: Step | None = None
        if table.guild is None or user is None or await self._messenger.is_member(table.guild, user):
            stand_in = await self._movers.stand_in(sitting, seat)

        def charge(latest: Sitting) -> Sitting:
            now = self._clock.now()
            if not _is_late(latest, now):
                return latest
            if stand_in is None:
                return absence.forfeit(latest, seat, "has left the server", now)
            return absence.miss(latest, seat, stand_in, now)

        return await self._tables.change(table.id, while_at(table.position, charge))


def _is_late(sitting: Sitting, now: float) -> bool:
    deadline = clocks.deadline(sitting)
    return deadline is not None and deadline <= now


def _expire(sitting: Sitting, now: float) -> Sitting:
    """Close an idle table, and forfeit seats that have been away too long."""
    if (lapse := clocks.lapse(sitting.table)) is not None and lapse <= now:
        return close(sitting, End.IDLE, now)
    for seat, limit in sorted(clocks.forfeits(sitting).items(), key=lambda item: item[1]):
        if limit <= now:
            sitting = absence.forfeit(sitting, seat, "was away for ten minutes", now)
    return sitting
