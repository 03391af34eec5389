"""Real time for a bot that runs inside simcord."""

import asyncio
import contextvars
from collections.abc import Awaitable, Callable
from typing import TypeVar, cast

import simcord

from moothall.bot.clock import Clock

T = TypeVar("T")


class DemoClock(Clock):
    """simcord holds a click until the bot's work is done, and fires the bot's timers early to get there.

    So timers start in an empty context, where simcord does not see them, and waits are declared to it.
    """

    env: simcord.Env

    async def sleep(self, seconds: float) -> None:
        woken = asyncio.Event()
        timer = self.later(seconds, woken.set)
        try:
            await self.wait(woken.wait())
        finally:
            timer.cancel()

    async def wait(self, awaitable: Awaitable[T]) -> T:
        return cast(T, await self.env.external_wait(awaitable, reason="background work"))

    def later(self, seconds: float, callback: Callable[[], object]) -> asyncio.TimerHandle:
        loop = asyncio.get_running_loop()
        # The callback goes back into the bot's context, which holds its route to simcord.
        return contextvars.Context().run(loop.call_later, seconds, contextvars.copy_context().run, callback)
