"""`/healthz` and `/metrics`, served only when MOOTHALL_MONITOR_PORT is set."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from math import nan

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy import func, select

from moothall.bot.face.client import Client
from moothall.bot.faults import log
from moothall.bot.operating import metrics
from moothall.bot.settings import BadSettings
from moothall.bot.store.database import UnusableDatabase, explained
from moothall.bot.store.schema import tables

COUNTING_SECONDS = 2


class Monitor:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._hall = client.hall

    def troubles(self) -> list[str]:
        """A recent heartbeat shows both that a shard's clocks are running and that the database takes writes."""
        courier, now = self._client.courier, self._hall.clock.now()
        found = []
        for shard in self._hall.settings.shard_ids or range(courier.shard_count):
            if shard not in courier.connected_shards:
                found.append(f"Shard {shard} is not connected to Discord.")
            elif self._hall.heartbeat.outages(shard, now) is None:
                found.append(f"Shard {shard} has not stored a heartbeat lately.")
        return found

    async def health(self, _: web.Request) -> web.Response:
        troubles = self.troubles()
        return web.json_response({"healthy": not troubles, "troubles": troubles}, status=503 if troubles else 200)

    async def metrics(self, _: web.Request) -> web.Response:
        metrics.OPEN_TABLES.set(await self._open_tables())
        metrics.HEALTHY.set(not self.troubles())
        metrics.SHARDS_CONNECTED.set(len(self._client.courier.connected_shards))
        metrics.THINKING_JOBS.set(self._hall.thinker.waiting)
        metrics.THINKING_EFFORT.set(self._hall.thinker.effort)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _open_tables(self) -> float:
        """The other figures matter most when the database is down, so they do not wait for it."""
        try:
            with explained("Cannot count the open tables"):
                async with asyncio.timeout(COUNTING_SECONDS), self._hall.database.read() as connection:
                    # Every open table has a due time, and that column's index passes over the closed ones.
                    return await connection.scalar(select(func.count()).where(tables.c.due_at >= 0, tables.c.open)) or 0
        except UnusableDatabase:
            return nan


@asynccontextmanager
async def monitored(client: Client) -> AsyncIterator[None]:
    host, port = client.hall.settings.monitor_host, client.hall.settings.monitor_port
    if port is None:
        yield
        return
    monitor, app = Monitor(client), web.Application()
    app.add_routes([web.get("/healthz", monitor.health), web.get("/metrics", monitor.metrics)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise BadSettings(f"MOOTHALL_MONITOR_PORT: cannot listen on {host}:{port}: {error.strerror}.") from None
        log.info("Serving /healthz and /metrics on %s:%d.", host, port)
        yield
    finally:
        await runner.cleanup()
