"""Computers' thinking: how hard, and in a worker that is ready before it is asked."""

import asyncio
import multiprocessing
import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from moothall.bot.background import Background
from moothall.bot.clock import Clock
from moothall.bot.thinking import jobs
from moothall.bot.thinking.compiler import Compiler
from moothall.bot.thinking.workers import Workers
from moothall.engine.catalogue import GAMES
from moothall.engine.contract import AnyGame, View
from moothall.engine.mind import FULL_EFFORT, LEVELS
from moothall.engine.review import is_solved

T = TypeVar("T")

EASY_QUEUE = 4
"""Jobs for each worker up to which computers think at full effort."""
LEAST_EFFORT = 0.05
SWAMPED_QUEUE = 40


class Thinker:
    def __init__(self, workers: int, clock: Clock) -> None:
        self._count = workers
        self._clock = clock
        self._workers = Workers(workers, clock)
        self._compiler: Compiler | None = None
        self._background = Background()
        self._ready: dict[tuple[str, bool], asyncio.Event] = {}
        self.waiting = 0

    @property
    def effort(self) -> float:
        easy = EASY_QUEUE * max(self._count, 1)
        return max(LEAST_EFFORT, min(FULL_EFFORT, easy / (self.waiting + 1)))

    @property
    def is_swamped(self) -> bool:
        return self.waiting > SWAMPED_QUEUE * max(self._count, 1)

    def compile_ahead(self) -> None:
        """After an install, so that the compiler has finished before anyone has set up a game."""
        if self._count:
            self._compiler = Compiler(self._clock)
            self._background.start("compiling the solvers", self._compiler.compile_all())

    def expect(self, game: str, level: str) -> asyncio.Event:
        """Get a worker ready for a computer that has sat down, while the people are still clicking."""
        need = game, level not in GAMES[game].plain_levels
        if need not in self._ready:
            self._ready[need] = asyncio.Event()
            if self._count:
                self._background.start("getting a worker ready", self._get_ready(*need))
            else:
                self._ready[need].set()
        return self._ready[need]

    async def _get_ready(self, game: str, compiled: bool) -> None:
        try:
            await (self.study(game, jobs.warm, GAMES[game]) if compiled else self.run(jobs.load, GAMES[game]))
        finally:
            self._ready[game, compiled].set()

    async def choose(self, game: str, level: str, view: View) -> jobs.Thought:
        ready = self.expect(game, level)
        if await self._would_keep_waiting(GAMES[game], level, view):
            return replace(await self.choose(game, GAMES[game].plain_levels[-1], view), weakened=True)
        if not ready.is_set():
            await self._clock.wait(ready.wait())
        return await self.run(jobs.choose, GAMES[game], level, view, self.effort, secrets.randbits(64))

    async def _would_keep_waiting(self, game: AnyGame, level: str, view: View) -> bool:
        """Just after an install. A perfect player has no stand-in, so the solved games are compiled first."""
        if level in game.plain_levels or (level == LEVELS[-1] and is_solved(game, view.seats)):
            return False
        return self._compiler is not None and not await self._compiler.is_in_time(game.key)

    async def study(self, game: str, job: Callable[..., T], *arguments: Any) -> T:
        """`run`, for a job that needs the game's compiled code."""
        if self._compiler:
            await self._compiler.compiled(game)
        return await self.run(job, *arguments)

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        """`job(*arguments)` in a worker. Both must pickle."""
        self.waiting += 1
        try:
            return await self._workers.run(job, *arguments)
        finally:
            self.waiting -= 1

    async def close(self) -> None:
        await self._background.close()
        self._workers.close()
        if self._count:
            for worker in multiprocessing.active_children():
                worker.terminate()
