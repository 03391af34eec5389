"""Fills Numba's cache on disk after a start, in a process that then ends and gives its memory back."""

import asyncio

from moothall.bot.clock import Clock
from moothall.bot.thinking import jobs
from moothall.bot.thinking.workers import Workers
from moothall.engine.catalogue import GAMES

LIFE_SECONDS = 5
"""CPU time after which the next game gets a new process, since the compiler keeps all the memory that it has used."""


class Compiler:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._process = Workers(1, clock)
        self._queue = list(GAMES)
        self._done = {game: asyncio.Event() for game in GAMES}

    async def compile_all(self) -> None:
        try:
            while self._queue:
                game = self._queue.pop(0)
                if await self._process.run(jobs.warm, GAMES[game]) > LIFE_SECONDS:
                    self._process.close()
                self._done[game].set()
        finally:
            self._process.close()
            for done in self._done.values():  # After a fault, workers compile what they need for themselves.
                done.set()

    async def compiled(self, game: str) -> None:
        """Put the game next, and wait for it: a worker that went ahead would only compile the same code beside it."""
        if game in self._queue:
            self._queue.remove(game)
            self._queue.insert(0, game)
        if not self._done[game].is_set():
            await self._clock.wait(self._done[game].wait())
