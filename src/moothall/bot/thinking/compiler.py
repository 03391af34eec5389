"""Fills Numba's cache on disk after a start, in a process that then ends and gives its memory back."""

import asyncio
from collections.abc import Iterable

from moothall.bot.clock import Clock
from moothall.bot.thinking import jobs
from moothall.bot.thinking.workers import Workers
from moothall.engine.catalogue import GAMES

LIFE_SECONDS = 5
"""CPU time after which the next game gets a new process, since the compiler keeps all the memory that it has used."""
PATIENCE = 5
"""Seconds from the start for which a move may wait. Finding the code in the cache takes less than half of that."""


class Compiler:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._process = Workers(1, clock)
        self._queue = sorted(GAMES, key=lambda game: not GAMES[game].solved)
        self._done = {game: asyncio.Event() for game in GAMES}
        self._waited = {game: asyncio.Event() for game in GAMES}

    async def compile_all(self) -> None:
        timer = self._clock.later(PATIENCE, lambda: _set_all(self._waited.values()))
        try:
            while self._queue:
                game = self._queue.pop(0)
                if await self._process.run(jobs.warm, GAMES[game]) > LIFE_SECONDS:
                    await self._process.retire_idle()
                _set_all([self._done[game], self._waited[game]])
        finally:
            timer.cancel()
            self._process.close()
            # After a fault, workers compile what they need for themselves.
            _set_all([*self._done.values(), *self._waited.values()])

    async def compiled(self, game: str) -> None:
        """Put the game next, and wait for it: a worker that went ahead would only compile the same code beside it."""
        if game in self._queue:
            self._queue.remove(game)
            self._queue.insert(0, game)
        if not self._done[game].is_set():
            await self._clock.wait(self._done[game].wait())

    async def is_in_time(self, game: str) -> bool:
        """Whether the game is compiled by the time that `PATIENCE` runs out, or by now if it has."""
        if not self._waited[game].is_set():
            await self._clock.wait(self._waited[game].wait())
        return self._done[game].is_set()


def _set_all(events: Iterable[asyncio.Event]) -> None:
    for event in events:
        event.set()
