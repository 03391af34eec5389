"""The processes in which computers think, started when first needed and replaced when they die."""

import asyncio
import multiprocessing
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from typing import Any, TypeVar

from moothall.bot.clock import Clock
from moothall.bot.faults import log
from moothall.bot.thinking import jobs
from moothall.engine.catalogue import GAMES
from moothall.engine.contract import View
from moothall.engine.mind import FULL_EFFORT

T = TypeVar("T")

EASY_QUEUE = 4
"""Jobs for each worker up to which computers think at full effort."""
LEAST_EFFORT = 0.05
SWAMPED_QUEUE = 40
ATTEMPTS = 3
_PROCESSES = multiprocessing.get_context("spawn")


class Thinker:
    def __init__(self, workers: int, clock: Clock) -> None:
        self._workers = workers
        self._clock = clock
        self._pool: Executor | None = None
        self.waiting = 0

    @property
    def effort(self) -> float:
        easy = EASY_QUEUE * max(self._workers, 1)
        return max(LEAST_EFFORT, min(FULL_EFFORT, easy / (self.waiting + 1)))

    @property
    def is_swamped(self) -> bool:
        return self.waiting > SWAMPED_QUEUE * max(self._workers, 1)

    def compile_ahead(self) -> None:
        """After an install, so that the compiler has finished before anyone has set up a game."""
        if self._workers:
            _PROCESSES.Process(target=jobs.compile_all, args=(list(GAMES.values()),), daemon=True).start()

    async def choose(self, game: str, level: str, view: View) -> jobs.Thought:
        return await self.run(jobs.choose, GAMES[game], level, view, self.effort)

    async def run(self, job: Callable[..., T], *arguments: Any) -> T:
        """`job(*arguments)` in a worker. Both must pickle."""
        self.waiting += 1
        try:
            for _ in range(ATTEMPTS - 1):
                try:
                    return await self._submit(job, arguments)
                except BrokenExecutor:
                    log.warning("A thinking process died, and is being replaced.")
            return await self._submit(job, arguments)
        finally:
            self.waiting -= 1

    async def _submit(self, job: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        pool = self._pool = self._pool or self._new_pool()
        try:
            return await self._clock.wait(asyncio.wrap_future(pool.submit(job, *arguments)))
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
                pool.shutdown(wait=False)
            raise

    def _new_pool(self) -> Executor:
        if not self._workers:
            return ThreadPoolExecutor(1)
        return ProcessPoolExecutor(self._workers, _PROCESSES, jobs.prepare_worker)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        if self._workers:
            for worker in multiprocessing.active_children():
                worker.terminate()
