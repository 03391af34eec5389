"""A clock that moves only when a test says so."""

import asyncio
from datetime import UTC, datetime

from moothall.bot.clock import Clock

START = datetime(2027, 1, 2, 12, tzinfo=UTC).timestamp()


class _NoTimer:
    def cancel(self):
        pass


class ManualClock(Clock):
    def __init__(self):
        self.time = START
        self.env = None
        self._sleepers = []

    def now(self):
        return self.time

    async def sleep(self, seconds):
        woken = asyncio.Event()
        self._sleepers.append(woken)
        await self.env.external_wait(woken.wait(), reason="the test's clock")

    def later(self, seconds, callback):
        return _NoTimer()

    async def tick(self):
        """Wake whatever sleeps, and wait for all that follows."""
        sleepers, self._sleepers = self._sleepers, []
        for woken in sleepers:
            woken.set()
        await self.env.settle()
